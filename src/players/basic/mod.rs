//! The basic strategies: fixed lists of preferences, as a baseline.

mod klondike;
mod piles;
mod spider;

use super::Player;
use crate::rules::{Family, Move, View};

/// Plays by a short list of preferences, one for each family, and looks no move ahead.
///
/// ```
/// use patience::{BasicPlayer, DealId, play_out};
///
/// let start = "solvitaire:3".parse::<DealId>()?.deal(&"klondike-basic".parse()?)?;
/// let game = play_out(&mut BasicPlayer::new(), start)?;
/// println!("won: {}, in {} moves", game.is_won(), game.moves().len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct BasicPlayer {
    /// What it remembers in Klondike.
    klondike: klondike::Strategy,
    /// What it remembers in Spider.
    spider: spider::Strategy,
}

impl BasicPlayer {
    /// A player at the start of its game.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Player for BasicPlayer {
    fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        match view.game().family() {
            Family::Klondike => self.klondike.choose(view),
            Family::Spider => self.spider.choose(view),
        }
    }
}
