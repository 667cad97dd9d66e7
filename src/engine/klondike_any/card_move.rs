//! A move of the engine: one card goes somewhere, after any draws that it takes to reach it.

use super::variant::Code;

/// Where a card is taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// A pile. The cards on top of the card come along.
    Pile {
        /// The pile's number.
        pile: usize,
        /// How many face-up cards lie under the card, and stay.
        under: usize,
    },
    /// This place of the talon, after whatever drawing it takes.
    Talon(usize),
    /// Its foundation.
    Home,
}

/// Where a card is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// The pile with this number.
    Pile(usize),
    /// Its foundation.
    Home,
}

/// Any move other than a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CardMove {
    /// The card that moves. Of a run, it is the one that the others lie on.
    card: Code,
    /// Where it is taken from.
    source: Source,
    /// Where it is put.
    target: Target,
}

impl CardMove {
    /// The move of `card` from `source` to `target`.
    #[inline]
    pub(crate) fn new(card: Code, source: Source, target: Target) -> Self {
        Self { card, source, target }
    }

    /// The card that moves. Of a run, it is the one that the others lie on.
    #[inline]
    pub(crate) fn card(self) -> Code {
        self.card
    }

    /// Where the card is taken from.
    #[inline]
    pub(crate) fn source(self) -> Source {
        self.source
    }

    /// Where the card is put.
    #[inline]
    pub(crate) fn target(self) -> Target {
        self.target
    }
}
