//! Whether a game is over, for all that a fair player can tell.

use serde::{Deserialize, Serialize};

use crate::players::expert::{Planner, Prospect};
use crate::rules::{Move, View};

/// The nodes of the first search, which finds a useful move in almost every position that has one.
const SHORT_SEARCH: u64 = 100;
/// The nodes of the search that follows if the first decides nothing.
const LONG_SEARCH: u64 = 60_000;

/// Why no useful move is left in a game that is not won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DeadEnd {
    /// It is proved that no moves turn up another card.
    NoNewCard,
    /// Every card is known, and it is proved that no moves win.
    NoWin,
    /// A long search found no way on, but could not rule one out.
    NoMoveFound,
}

impl DeadEnd {
    /// Searches for a useful move, from the view alone. Gives `None` if there is one, or the game is won.
    pub fn find(view: &View<'_>) -> Option<Self> {
        let can_draw_new_card =
            view.seen_stock().is_none() && view.stock_len() > 0 && view.is_legal(Move::Deal);
        if can_draw_new_card || view.masked().is_won() {
            return None;
        }
        // Spider's proof does not depend on the search's nodes, so it is tried only once.
        let mut prospect = Planner::hasty(view, SHORT_SEARCH).plan(view).with_proof(view).prospect();
        if prospect == Prospect::Stumped {
            prospect = Planner::hasty(view, LONG_SEARCH).plan(view).prospect();
        }
        match prospect {
            Prospect::Hopeful | Prospect::Winning | Prospect::CashingOut => None,
            Prospect::Hopeless if view.knows_every_card() => Some(Self::NoWin),
            Prospect::Hopeless => Some(Self::NoNewCard),
            Prospect::Stumped => Some(Self::NoMoveFound),
        }
    }

    /// Whether it is a proof, and so holds whatever is played next.
    pub fn is_proved(self) -> bool {
        match self {
            Self::NoNewCard | Self::NoWin => true,
            Self::NoMoveFound => false,
        }
    }
}
