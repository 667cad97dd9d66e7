//! The places on the table that a player can point at, and the cards that show there.

use serde::{Deserialize, Serialize};

use super::klondike::last_started;
use super::rule_set::RuleSet;
use super::view::View;
use crate::cards::{Card, Suit};

/// Somewhere on the table that cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Place {
    /// The cards still to be dealt or drawn.
    Stock,
    /// The cards drawn and not yet played.
    Waste,
    /// The foundation with this index in [`View::foundations`].
    Foundation(usize),
    /// The pile with this number, from 0 on the left.
    Pile(usize),
}

impl View<'_> {
    /// The face-up cards at a place, top card first. The stock has none, nor has a place that is not there.
    pub fn cards_at(&self, place: Place) -> Vec<Card> {
        match place {
            Place::Waste => self.waste().iter().map_while(|&card| card).collect(),
            Place::Foundation(index) if index < self.foundations().len() => {
                self.foundations()[index].cards().iter().copied().collect()
            }
            Place::Pile(pile) if pile < self.pile_count() => self.face_up(pile).iter().copied().collect(),
            Place::Stock | Place::Foundation(_) | Place::Pile(_) => Vec::new(),
        }
    }

    /// The most cards that can be picked up together at a place.
    pub fn movable_at(&self, place: Place) -> usize {
        let showing = self.cards_at(place).len();
        if showing == 0 {
            return 0;
        }
        match (place, self.game().rules()) {
            (Place::Pile(pile), RuleSet::Spider(_)) => self.suited_run(pile),
            (Place::Pile(_), RuleSet::Klondike(_)) => showing,
            (Place::Waste, _) => 1,
            (Place::Foundation(_), RuleSet::Klondike(rules)) => rules.take_back.into(),
            (Place::Foundation(_), RuleSet::Spider(_)) | (Place::Stock, _) => 0,
        }
    }

    /// The top cards of the waste that lie fanned out, as many as one draw, bottom card first.
    pub fn fanned_waste(&self) -> Vec<Card> {
        let mut cards = self.cards_at(Place::Waste);
        cards.truncate(self.game().draw().unwrap_or(0));
        cards.reverse();
        cards
    }

    /// The foundation that a card of `suit` would come back from: the last that has cards, else the first.
    pub fn foundation_of(&self, suit: Suit) -> Place {
        let first = self.foundations().iter().position(|foundation| foundation.suit() == suit);
        let index = last_started(self.foundations(), suit).or(first);
        Place::Foundation(index.unwrap_or(0))
    }
}
