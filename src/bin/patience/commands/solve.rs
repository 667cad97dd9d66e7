//! `patience solve`: decide one position.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use clap::Args;
use patience::notation::move_names;
use patience::text::counted;
use patience::wording::{self, move_in_words, with_card_names};
use patience::{Card, Move, Position, Solution, Verdict};
use serde::Serialize;

use crate::args::game::GameArgs;
use crate::args::position::PositionArgs;
use crate::args::search::SearchArgs;
use crate::failure::{Failure, Outcome};
use crate::results::Finding;
use crate::system::output::{milliseconds, readable_time, write_json};

/// The arguments of `solve`.
#[derive(Args)]
pub struct SolveArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    /// Which deal, file or save to start from.
    #[command(flatten)]
    position: PositionArgs,
    /// How much the search may spend.
    #[command(flatten)]
    search: SearchArgs,
}

/// A finished search, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name, without its options.
    game: &'a str,
    /// The deal's number, or what its file calls it.
    deal: Option<&'a str>,
    /// What the search found.
    #[serde(flatten)]
    finding: Finding,
}

impl SolveArgs {
    /// Searches the position and prints the verdict.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let start = self.position.start(&game)?;
        let (solution, time) = self.search.solve(start.position())?;
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            let finding = Finding::of_search(start.position(), &solution, time, true);
            write_json(&mut out, &Report { game: game.name(), deal: start.deal_name(), finding })?;
        } else {
            writeln!(out, "{}: {}", wording::title(&start), self.verdict_in_words(&solution, time))?;
            list_moves(&mut out, start.position().clone(), solution.moves())?;
        }
        Ok(out.flush()?)
    }

    /// The verdict, and what it cost.
    fn verdict_in_words(&self, solution: &Solution, time: Duration) -> String {
        let nodes = solution.nodes();
        let detail = match solution.verdict() {
            Verdict::Winnable => format!(" in {}", counted(solution.moves().len(), "move")),
            Verdict::Lost => ", whatever is played".to_owned(),
            Verdict::Unknown => format!(", as the search reached {}", self.search.limit_reached(nodes, time)),
        };
        let nodes = counted(nodes as usize, "node");
        let time = readable_time(milliseconds(time));
        format!("{}{detail} ({nodes}, {time})", solution.verdict())
    }
}

/// Lists `moves` as `--after` reads them, each with a comment that names its cards.
fn list_moves(out: &mut impl Write, mut position: Position, moves: &[Move]) -> Outcome {
    // Turns of the stock that follow one another share a line.
    for step in moves.chunk_by(|&one, &next| one == Move::Deal && next == Move::Deal) {
        let before = position.clone();
        let played = step.iter().try_for_each(|&mv| position.play(mv));
        played.map_err(|refusal| Failure::Other(refusal.to_string()))?;
        let typed = move_names(position.game().deck(), step).join(", ");
        match comment(step[0], &before, &position) {
            Some(comment) => writeln!(out, "{typed:<11} # {comment}")?,
            None => writeln!(out, "{typed}")?,
        }
    }
    Ok(())
}

/// What a person sees happen when `mv` turns the position `before` into the one `after`.
fn comment(mv: Move, before: &Position, after: &Position) -> Option<String> {
    let deck = before.game().deck();
    let name = |card: Card| card.display(deck).to_string();
    match mv {
        Move::Deal => Some(format!("until the waste shows {}", name((*after.waste().front()?)?))),
        _ => Some(with_card_names(&move_in_words(deck, &before.view().details(mv)?), deck, name)),
    }
}
