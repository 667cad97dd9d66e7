//! Whether a game is over, for all that a fair player can tell.

use serde::{Deserialize, Serialize};

use super::expert::{Planner, Prospect};
use crate::rules::{Move, View};

/// The nodes of each search for a useful move. The first finds one in almost every position that has one.
const SEARCHES: [u64; 2] = [100, 60_000];

/// Why a game that is not won is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stuck {
    /// It is proved that no card can be turned up, or that there is no win with none left to turn.
    Proved,
    /// A long search found no way on, but could not rule one out.
    Stumped,
}

impl Stuck {
    /// Whether the game of this view is over, and how sure that is.
    pub(crate) fn of(view: &View<'_>) -> Option<Self> {
        let shows_stock = view.seen_stock().is_none() && view.stock_len() > 0 && view.is_legal(Move::Deal);
        if shows_stock || view.masked().is_won() {
            return None;
        }
        // A short search that proves nothing is followed by a long one. Spider's own proof needs only one try.
        for nodes in SEARCHES {
            let plan = Planner::hasty(view, nodes).plan(view);
            match if nodes == SEARCHES[0] { plan.with_proof(view) } else { plan }.prospect() {
                Prospect::Hopeless => return Some(Self::Proved),
                Prospect::Stumped => {}
                Prospect::Hopeful | Prospect::CashingOut => return None,
            }
        }
        Some(Self::Stumped)
    }

    /// What the player is told.
    pub(crate) fn in_words(self, view: &View<'_>) -> &'static str {
        match self {
            Self::Proved if view.unseen_len() > 1 => {
                "No useful moves left: nothing can turn up another card."
            }
            Self::Proved => "No useful moves left: nothing leads to a win.",
            Self::Stumped => "No useful moves left, as far as a long search can see.",
        }
    }
}
