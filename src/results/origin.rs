//! Which deal a result is about.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::SurveyError;
use crate::cards::Card;
use crate::deals::DealId;
use crate::rules::{Game, Position};
use crate::text::printable;

/// The identity of a deal: two results with equal keys are about the same deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DealKey {
    /// A numbered deal before its first move, whether or not it came through a file.
    Number(DealId),
    /// Any other position, by its fingerprint.
    Position(u64),
}

impl DealKey {
    /// The deal's number, if it has one.
    pub fn number(&self) -> Option<DealId> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Position(_) => None,
        }
    }
}

/// A deal's name and, if it came from a file, its place there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// Its number, or what its file calls it.
    deal: Option<String>,
    /// Its place among the deals of its file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<u64>,
    /// The fingerprint of its cards in hexadecimal, unless `deal` is a number that gives those cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl Origin {
    /// The origin of a deal that was asked for by its number.
    pub fn numbered(number: DealId) -> Self {
        Self { deal: Some(number.to_string()), index: None, position: None }
    }

    /// The deal at `index` in a file or a list, from 1. Its `name` is believed only if that number deals these cards.
    pub fn listed(position: &Position, name: Option<&str>, index: u64) -> Self {
        let number = name.and_then(|name| name.parse::<DealId>().ok());
        let is_as_numbered =
            number.is_some_and(|number| number.deal(position.game()).as_ref() == Ok(position));
        let position = if is_as_numbered { None } else { Some(format!("{:016x}", fingerprint(position))) };
        Self { deal: name.map(str::to_owned), index: Some(index), position }
    }

    /// Drops a fingerprint that says no more than the deal's number does in the `game`. A release that did not
    /// have that numbering wrote one, and its result is still about the numbered deal.
    pub(super) fn drop_needless_fingerprint(&mut self, game: impl FnOnce() -> Option<Game>) {
        if self.position.is_some()
            && let Some(DealKey::Position(stored)) = self.key()
            && let Some(Ok(number)) = self.deal.as_deref().map(str::parse::<DealId>)
            && let Some(game) = game()
            && number.deal(&game).is_ok_and(|dealt| fingerprint(&dealt) == stored)
        {
            self.position = None;
        }
    }

    /// Its place among the deals of its file, from 1, if it came from one.
    pub fn index(&self) -> Option<u64> {
        self.index
    }

    /// Checks that a stored result with this origin is about the `wanted` deal.
    ///
    /// # Errors
    /// If it is about another. The message tells the user how the two differ.
    pub fn must_be(&self, wanted: &Self) -> Result<(), SurveyError> {
        if self == wanted {
            Ok(())
        } else if self.to_string() == wanted.to_string() {
            Err(SurveyError(format!("this result is for other cards than deal {wanted} now has")))
        } else {
            Err(SurveyError(format!("this result is for deal {self}, where this survey has deal {wanted}")))
        }
    }

    /// What identifies the deal, unless a stored line has lost it.
    pub fn key(&self) -> Option<DealKey> {
        match &self.position {
            Some(digits) => u64::from_str_radix(digits, 16).ok().map(DealKey::Position),
            None => self.deal.as_ref()?.parse().ok().map(DealKey::Number),
        }
    }
}

impl fmt::Display for Origin {
    /// Names the deal for a person.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.deal.as_deref().map(printable), self.index) {
            (Some(name), Some(index)) => write!(f, "{name} (index {index})"),
            (Some(name), None) => f.write_str(&name),
            (None, index) => write!(f, "index {}", index.unwrap_or_default()),
        }
    }
}

/// The 64-bit FNV-1a hash of where every card lies. Results store it, so nothing here may change.
fn fingerprint(position: &Position) -> u64 {
    let mut hasher = FnvHasher::default();
    // Each pile is two rows of cards, so that turning a card up changes the hash.
    for pile in position.piles() {
        hash_row(&mut hasher, pile.face_down().iter().copied());
        hash_row(&mut hasher, pile.face_up().iter().copied().map(Some));
    }
    hash_row(&mut hasher, position.stock().iter().copied());
    hash_row(&mut hasher, position.waste().iter().copied());
    // Empty foundations are hashed too, as a mark for the end of a row.
    for foundation in position.foundations() {
        hash_row(&mut hasher, foundation.cards().iter().copied().map(Some));
    }
    hasher.write(&position.pass().to_le_bytes());
    hasher.finish()
}

/// Hashes a row of cards, top card first, and a mark for its end.
fn hash_row(hasher: &mut FnvHasher, cards: impl Iterator<Item = Option<Card>>) {
    // A card's code starts at 1 << 16, which leaves 1 for an unknown card and 0 for the end.
    for card in cards {
        let code = match card {
            Some(card) => ((1 + card.suit().index() as u32) << 16) | card.rank().index() as u32,
            None => 1,
        };
        hasher.write(&code.to_le_bytes());
    }
    hasher.write(&0_u32.to_le_bytes());
}
