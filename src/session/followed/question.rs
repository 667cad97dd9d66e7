//! What a followed game needs to be told before play can go on.

use super::{FollowedGame, Mode};
use crate::cards::Card;
use crate::rules::{MoveKind, Place};

/// What a [`FollowedGame`] asks. A card answers any of these, by [`FollowedGame::name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Which card has turned up at this place? So many names are wanted in all, this one included.
    TurnedUp(Place, usize),
    /// Which card was dealt face up on this pile? So many names are wanted, from here to the right.
    Dealt(usize, usize),
    /// Which card was drawn?
    Drawn {
        /// Its place in the draw, from 1. The last lies on top of the waste.
        number: usize,
        /// How many cards were drawn.
        of: usize,
        /// How many names are wanted, this one included.
        count: usize,
    },
    /// Which card lies next at this place, while the table is being edited?
    Placing(Place),
    /// Which card was named wrongly? It can also be [pointed at](FollowedGame::point_at).
    WrongCard,
    /// Which copy of this card is the wrong one? It must be pointed at.
    WhichCopy(Card),
    /// What is this card, at this place, really?
    RightCard(Card, Place),
}

impl Question {
    /// How many cards answer it.
    pub fn count(self) -> usize {
        match self {
            Self::TurnedUp(_, count) | Self::Dealt(_, count) | Self::Drawn { count, .. } => count,
            Self::Placing(_) | Self::WrongCard | Self::WhichCopy(_) | Self::RightCard(..) => 1,
        }
    }

    /// The place that it is about, if it is about one.
    pub fn place(self) -> Option<Place> {
        match self {
            Self::TurnedUp(place, _) | Self::Placing(place) | Self::RightCard(_, place) => Some(place),
            Self::Dealt(pile, _) => Some(Place::Pile(pile)),
            Self::Drawn { .. } => Some(Place::Waste),
            Self::WrongCard | Self::WhichCopy(_) => None,
        }
    }

    /// Whether it is part of correcting a name.
    pub fn is_correction(self) -> bool {
        matches!(self, Self::WrongCard | Self::WhichCopy(_) | Self::RightCard(..))
    }
}

impl FollowedGame {
    /// What it needs to be told before play can go on. It never asks for a card that it knows or can deduce.
    pub fn question(&self) -> Option<Question> {
        match self.mode {
            Mode::Playing => self.question_of_play(),
            Mode::Editing(place) => Some(Question::Placing(place)),
            Mode::FindingWrongCard => Some(Question::WrongCard),
            Mode::FindingCopy(card) => Some(Question::WhichCopy(card)),
            Mode::Renaming(spot, _) => Some(Question::RightCard(self.shown.card_at(spot)?, spot.place())),
        }
    }

    /// Where each card shows that waits for its name, in order.
    pub(super) fn names_wanted(&self) -> Vec<Place> {
        if !self.last_position().has_unknown_cards() {
            return Vec::new();
        }
        let showings = self.last_position().showings(self.pending).into_iter();
        showings.filter(|showing| showing.is_unknown()).map(|showing| showing.place()).collect()
    }

    /// The question about the next card that waits for its name.
    fn question_of_play(&self) -> Option<Question> {
        let wanted = self.names_wanted();
        let &place = wanted.first()?;
        let before = self.last_position();
        // The last unknown card of all needs no name.
        let count = wanted.len().min(self.unknown_count().saturating_sub(1).max(1));
        let kind = self.pending.and_then(|mv| before.view().details(mv)).map(|details| details.kind());
        let drawn = before.stock().len().saturating_sub(self.shown.stock().len());
        Some(match (kind, place) {
            (Some(MoveKind::Draw), _) => {
                Question::Drawn { number: drawn + 1, of: before.showings(self.pending).len(), count }
            }
            (Some(MoveKind::DealRow), Place::Pile(pile)) if drawn == pile => Question::Dealt(pile, count),
            (None, Place::Pile(pile)) => Question::Dealt(pile, count),
            _ => Question::TurnedUp(place, count),
        })
    }
}
