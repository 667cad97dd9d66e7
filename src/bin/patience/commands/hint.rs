//! `patience hint`: the fair player's move, and why.

use std::io::{self, BufWriter, Write};

use clap::Args;
use patience::notation::move_names;
use patience::wording::{self, MoveStyle};
use patience::{Move, Position};
use serde::Serialize;

use crate::args::game::GameArgs;
use crate::args::player::ThinkingArgs;
use crate::args::position::PositionArgs;
use crate::failure::Outcome;
use crate::system::output::write_json;

/// The arguments of `hint`.
#[derive(Args)]
pub struct HintArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// The expert's effort and seed.
    #[command(flatten)]
    thinking: ThinkingArgs,
    /// Print the hint as one line of JSON
    #[arg(long)]
    json: bool,
    /// Which deal, file or save to start from.
    #[command(flatten)]
    position: PositionArgs,
}

/// A hint, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name, without its options.
    game: &'a str,
    /// The deal's number, or what its file calls it.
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
        let hint = self.thinking.hint(&start.view());
        let deck = game.deck();
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            let first_move = hint.first_move().map(|mv| mv.display(deck).to_string());
            let reason = hint.reason();
            let plan = move_names(deck, hint.plan());
            write_json(
                &mut out,
                &Report { game: game.name(), deal: start.deal_name(), first_move, reason, plan },
            )?;
        } else {
            writeln!(out, "# {}", wording::title(&start))?;

            writeln!(out, "{}", wording::hint(&game, hint.advice(), MoveStyle::Typed))?;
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
    position.game().has_waste() && position.has_unknown_cards() && position.pass() == 1
}
