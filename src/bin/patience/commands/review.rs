//! `patience review`: the move that lost a game.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use clap::Args;
use patience::coach::Foresight;
use patience::wording::{self, MoveStyle};
use serde::Serialize;

use crate::args::game::GameArgs;
use crate::args::position::PositionArgs;
use crate::args::search::SearchArgs;
use crate::failure::Outcome;
use crate::system::output::write_json;

/// The time for a review when neither a time nor a number of nodes is given.
const USUAL_TIME: Duration = Duration::from_secs(10);

/// The arguments of `review`.
#[derive(Args)]
#[command(mut_arg("time_limit", |arg| {
    arg.help("Give up on the review after this long [default: 10, or none with --node-limit]")
}))]
#[command(mut_arg("node_limit", |arg| arg.help("Give up on a position after this many nodes [default: none]")))]
pub struct ReviewArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// Print the review as one line of JSON
    #[arg(long)]
    json: bool,
    /// The position, and the moves to review.
    #[command(flatten)]
    position: PositionArgs,
    /// How much the search may spend.
    #[command(flatten)]
    search: SearchArgs,
}

/// A review, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name, without its options.
    game: &'a str,
    /// The deal's number, or what its file calls it.
    deal: Option<&'a str>,
    /// The verdict before the moves.
    start: String,
    /// The verdict after them.
    verdict: String,
    /// The move, counted from 1, that is proved to have lost a winnable game.
    lost_at: Option<usize>,
    /// A move in its place that keeps the win.
    instead: Option<String>,
    /// The moves after which the solver could not tell.
    undecided: Vec<usize>,
    /// Whether `analyse` calls the losing move a mistake.
    foreseeable: Option<bool>,
}

impl ReviewArgs {
    /// Reviews the moves and prints what is found.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let playthrough = self.position.start_or_saved(&game)?;
        let review = playthrough.review(&self.search.limits_within(USUAL_TIME))?;
        let foresight = review.lost_at().and_then(|number| playthrough.foresight(number));
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            let report = Report {
                game: game.name(),
                deal: playthrough.deal_name(),
                start: review.start_verdict().to_string(),
                verdict: review.verdict().to_string(),
                lost_at: review.lost_at(),
                instead: review.instead().map(|mv| mv.display(game.deck()).to_string()),
                undecided: review.undecided(),
                foreseeable: foresight.map(|foresight| foresight == Foresight::Mistake),
            };
            write_json(&mut out, &report)?;
        } else {
            writeln!(
                out,
                "# {}\n{}",
                wording::title(&playthrough),
                wording::hindsight(&playthrough, &review, foresight, MoveStyle::Typed).join("\n")
            )?;
        }
        Ok(out.flush()?)
    }
}
