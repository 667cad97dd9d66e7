//! `losses`: how much the solver can say about the games that a player does not win.

use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use patience::session::Playthrough;
use patience::{BasicPlayer, DealId, DealRange, ExpertPlayer, Game, Limits, Verdict, play_out, solve};

use crate::error::Fallible;
use crate::parallel;
use crate::statistics::percentage;

/// Who plays the games.
#[derive(Clone, Copy, ValueEnum)]
enum Who {
    /// The basic player
    Basic,
    /// The expert
    Expert,
}

/// The flags of `losses`.
#[derive(Args)]
pub(crate) struct Losses {
    /// The game to play
    #[arg(long, default_value = "spider-4")]
    game: Game,
    /// The deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B")]
    deals: DealRange,
    /// Who plays them
    #[arg(long, default_value = "basic")]
    player: Who,
    /// Solve the first position with no stock in each game, in place of reviewing the games that were not won
    #[arg(long)]
    endings: bool,
    /// The time for each review or ending
    #[arg(long, value_name = "N", default_value_t = 10)]
    seconds: u32,
}

impl Losses {
    /// Prints a line for each game that is not explained, and then the share that is.
    pub(crate) fn run(&self) -> Fallible<()> {
        let results =
            parallel::map(self.deals.clone(), |deal| self.explains(deal).map_err(|error| error.to_string()));
        let results: Vec<Option<bool>> = results.into_iter().collect::<Result<_, _>>()?;
        let shares: Vec<f64> = results.into_iter().flatten().map(f64::from).collect();
        if shares.is_empty() {
            return Err("no game was of the kind to look at".into());
        }
        let what = if self.endings { "endings decided" } else { "losing moves proved" };
        println!(
            "{}: {} of {} {what}, {}%",
            self.game,
            shares.iter().sum::<f64>(),
            shares.len(),
            percentage(&shares)
        );
        Ok(())
    }

    /// Whether the solver explains the player's game of a deal, if there is anything to explain.
    fn explains(&self, deal: DealId) -> Fallible<Option<bool>> {
        let played = self.play(deal)?;
        let deadline = Instant::now() + Duration::from_secs(self.seconds.into());
        let limits = Limits::new().stop_when(move || Instant::now() >= deadline);
        if self.endings {
            let mut positions = (0..=played.moves().len()).map(|moves| played.position_after(moves));
            let Some(ending) = positions.find(|position| position.stock().is_empty()) else {
                return Ok(None);
            };
            let is_decided = solve(ending, &limits)?.verdict() != Verdict::Unknown;
            if !is_decided {
                println!("{deal}: the ending is unknown");
            }
            return Ok(Some(is_decided));
        }
        let review = played.review(&limits)?;
        // A game that could still be won has no losing move, and nor has a deal that was lost from the start.
        if review.verdict() == Verdict::Winnable || review.start_verdict() == Verdict::Lost {
            return Ok(None);
        }
        if review.lost_at().is_none() {
            let undecided = review.undecided_positions();
            let stock = played.position_after(undecided.start).stock().len();
            println!(
                "{deal}: positions {undecided:?} are unknown, the first with {stock} cards in the stock"
            );
        }
        Ok(Some(review.lost_at().is_some()))
    }

    /// The player's game of a deal.
    fn play(&self, deal: DealId) -> Fallible<Playthrough> {
        let start = deal.deal(&self.game)?;
        let playout = match self.player {
            Who::Basic => play_out(&mut BasicPlayer::new(), start.clone())?,
            Who::Expert => play_out(&mut ExpertPlayer::new(), start.clone())?,
        };
        let mut played = Playthrough::new(start);
        playout.moves().iter().try_for_each(|&mv| played.play(mv).map(drop))?;
        Ok(played)
    }
}
