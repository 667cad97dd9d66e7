//! What has been worked out about the position on the table.

use std::collections::VecDeque;

use super::{Notice, Review, Tone};
use crate::players::Stuck;
use crate::rules::Move;

/// Whether the game can be won, with every card known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Outlook {
    /// It can, by these moves.
    Winnable(VecDeque<Move>),
    /// It cannot.
    Lost,
    /// The search could not tell, or could not be made.
    Unsure,
}

impl Outlook {
    /// A verdict, or the wait for one, with the reminder that it is not fair.
    pub(super) fn in_words(outlook: Option<&Self>) -> Notice {
        let (tone, word) = match outlook {
            Some(Self::Winnable(_)) => (Tone::Good, "winnable."),
            Some(Self::Lost) => (Tone::Bad, "lost."),
            Some(Self::Unsure) => (Tone::Plain, "not sure."),
            None => (Tone::Plain, "thinking..."),
        };
        (tone, format!("Verdict (knows the hidden cards): {word}"))
    }
}

/// The answers that hold for one position. Each is `None` until it has been asked for.
#[derive(Clone, Debug, Default)]
pub(super) struct Insight {
    /// Whether the game is over.
    pub(super) stuck: Option<Option<Stuck>>,
    /// Whether it can be won.
    pub(super) outlook: Option<Outlook>,
    /// The move that is being pointed out, and whether it is the next of the winning line.
    pub(super) advice: Option<(Move, bool)>,
    /// Whether a step of the solution led here, and there is another.
    pub(super) is_solving: bool,
    /// The review of the moves so far.
    pub(super) review: Option<Review>,
    /// The rest of the expert's plan.
    pub(super) plan: VecDeque<Move>,
}

impl Insight {
    /// What still holds once a move is made: a loss, and a line or a plan that the move follows.
    pub(super) fn after(self, mv: Move) -> Self {
        let rest = |mut line: VecDeque<Move>| (line.pop_front() == Some(mv)).then_some(line);
        let outlook = match self.outlook {
            Some(Outlook::Winnable(line)) => rest(line).map(Outlook::Winnable),
            outlook => outlook.filter(|outlook| *outlook == Outlook::Lost),
        };
        let stuck = self.stuck.filter(|&stuck| stuck == Some(Stuck::Proved));
        Self { stuck, outlook, plan: rest(self.plan).unwrap_or_default(), ..Self::default() }
    }
}
