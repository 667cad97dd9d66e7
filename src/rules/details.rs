//! What a move picks up and where it puts it down, as far as a player can tell before making it.

use super::klondike::foundation_for;
use super::moves::Move;
use super::place::Place;
use super::view::View;
use crate::cards::Card;

/// What a player sees a move do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveKind {
    /// It carries face-up cards from one place to another.
    Carry,
    /// It deals a card from the stock onto each pile.
    DealRow,
    /// It draws from the stock to the waste.
    Draw,
    /// It turns the waste over to be the stock again.
    TurnWasteOver,
}

/// A legal move with its cards and places, from [`View::details`]. It names no hidden card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveDetails {
    /// Whether it carries cards or uses the stock.
    kind: MoveKind,
    /// Where the player reaches.
    source: Place,
    /// Where the cards are put down.
    target: Place,
    /// The cards that are carried, bottom card first.
    cards: Vec<Card>,
    /// The top card of the pile that they go onto.
    onto: Option<Card>,
}

impl MoveDetails {
    /// Whether the move carries cards or uses the stock.
    pub fn kind(&self) -> MoveKind {
        self.kind
    }

    /// Where the cards are picked up. It is the stock for every kind but [`MoveKind::Carry`].
    pub fn source(&self) -> Place {
        self.source
    }

    /// Where they are put down. It too is the stock for every kind but [`MoveKind::Carry`].
    pub fn target(&self) -> Place {
        self.target
    }

    /// The cards that are carried, bottom card first. The other kinds carry none.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The card that they are laid on, if the target is a pile that has cards.
    pub fn onto(&self) -> Option<Card> {
        self.onto
    }
}

impl View<'_> {
    /// The cards and places of a move; `None` if the rules do not allow it.
    pub fn details(&self, mv: Move) -> Option<MoveDetails> {
        let count = self.cards_moved(mv)?;
        let source = match mv {
            Move::Deal => return Some(self.details_of_stock_move()),
            Move::FoundationToPile(suit, _) => self.foundation_of(suit),
            _ => mv.source().map_or(Place::Waste, Place::Pile),
        };
        let mut cards = self.cards_at(source);
        let target = match mv.target() {
            Some(pile) => Place::Pile(pile),
            // A whole Spider suit goes where its top card, the lowest, would.
            None => Place::Foundation(foundation_for(self.foundations(), *cards.first()?)?),
        };
        cards.truncate(count);
        cards.reverse();
        let onto = mv.target().and_then(|pile| self.face_up(pile).front().copied());
        Some(MoveDetails { kind: MoveKind::Carry, source, target, cards, onto })
    }

    /// The details of [`Move::Deal`].
    fn details_of_stock_move(&self) -> MoveDetails {
        let kind = if !self.game().has_waste() {
            MoveKind::DealRow
        } else if self.stock_len() == 0 {
            MoveKind::TurnWasteOver
        } else {
            MoveKind::Draw
        };
        MoveDetails { kind, source: Place::Stock, target: Place::Stock, cards: Vec::new(), onto: None }
    }
}
