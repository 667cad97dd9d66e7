//! `patience hint`: the fair player's move, and why.

use std::io::{self, BufWriter, Write};

use clap::Args;
use patience::internal::Spelling;
use patience::notation::move_names;
use patience::{Family, Move, Position};
use serde::Serialize;

use crate::args::game::GameArgs;
use crate::args::player::ThinkingArgs;
use crate::args::position::PositionArgs;
use crate::failure::Outcome;
use crate::system::output::write_json;

/// The arguments of `hint`.
#[derive(Args)]
pub struct HintArgs {
    /// The game.
    #[command(flatten)]
    game: GameArgs,
    /// How the expert thinks.
    #[command(flatten)]
    thinking: ThinkingArgs,
    /// Print the hint as one line of JSON
    #[arg(long)]
    json: bool,
    /// The position.
    #[command(flatten)]
    position: PositionArgs,
}

/// A hint, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name.
    game: &'a str,
    /// The deal's name.
    deal: Option<&'a str>,
    /// The move, unless nothing useful is left.
    #[serde(rename = "move")]
    first_move: Option<String>,
    /// What the move does, or why there is none.
    reason: &'a str,
    /// The moves meant to follow.
    plan: Vec<String>,
}

impl HintArgs {
    /// Prints the hint.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let start = self.position.start(&game)?;
        let (hint, deck) = (self.thinking.hint(&start.position().view()), game.deck());
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            let first_move = hint.first_move().map(|mv| mv.display(deck).to_string());
            let (reason, plan) = (hint.reason(), move_names(deck, hint.plan()));
            write_json(
                &mut out,
                &Report { game: game.name(), deal: start.deal(), first_move, reason, plan },
            )?;
        } else {
            writeln!(out, "# {}", start.title())?;
            let moves = [hint.first_move().as_slice(), hint.plan()].concat();
            writeln!(out, "{}", Spelling::Typed.hint(&game, &moves, hint.reason()))?;
            if may_lack_its_pass(start.position()) && hint.first_move() == Some(Move::Deal) {
                writeln!(
                    out,
                    "# If the waste has been turned over before, add the line `pass: 2` to the board."
                )?;
            }
        }
        Ok(out.flush()?)
    }
}

/// Whether it is a copied Klondike board that counts as a first pass, perhaps only because it names none.
fn may_lack_its_pass(position: &Position) -> bool {
    position.game().family() == Family::Klondike && position.has_unknown_cards() && position.pass() == 1
}
