//! Notes on a table whose cards are not all known. Unlike a position, they can be changed card by card.

mod editing;
mod stored;

pub(crate) use stored::StoredNotes;

use super::{Foundation, Game, Layout, Place, Position, Spot};
use crate::cards::{Card, Pile, Suit};
use crate::list::List;

/// Where each of a game's cards lies, and which card it is if that is known. Lists run in the order of
/// [heights](Spot::height). No card is named more often than the game has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The rules and the deck.
    game: Game,
    /// The cards of each pile.
    piles: Vec<Vec<Option<Card>>>,
    /// How many of each pile's cards lie face down. A top card that waits for its name is one of them.
    face_down: Vec<usize>,
    /// The cards drawn and not played.
    waste: Vec<Option<Card>>,
    /// The cards still to be dealt or drawn.
    stock: Vec<Option<Card>>,
    /// The foundations that have cards.
    homes: Vec<Foundation>,
    /// Which pass through the stock this is, from 1.
    pass: u32,
}

impl Notes {
    /// The notes on a new deal, of which no card has been named yet.
    pub(crate) fn of_new_deal(game: &Game) -> Self {
        let total = game.cards().len();
        let receivers = Layout::rows(game.rules(), total);
        let face_down: Vec<usize> =
            (0..game.piles()).map(|pile| receivers.iter().filter(|&&to| to == pile).count()).collect();
        Self {
            game: game.clone(),
            piles: face_down.iter().map(|&len| vec![None; len]).collect(),
            face_down,
            waste: Vec::new(),
            stock: vec![None; total - receivers.len()],
            homes: Vec::new(),
            pass: 1,
        }
    }

    /// All that a position says.
    pub(crate) fn of(position: &Position) -> Self {
        let piles = 0..position.piles().len();
        Self {
            game: position.game().clone(),
            piles: piles.map(|pile| position.cards_by_height(Place::Pile(pile))).collect(),
            face_down: position.piles().iter().map(|pile| pile.face_down().len()).collect(),
            waste: position.cards_by_height(Place::Waste),
            stock: position.cards_by_height(Place::Stock),
            homes: position.foundations().iter().filter(|home| !home.cards().is_empty()).cloned().collect(),
            pass: position.pass(),
        }
    }

    /// The position that they describe. Top cards that have no name yet lie face down in it.
    pub(crate) fn position(&self) -> Position {
        let pile = |(cards, &face_down): (&Vec<Option<Card>>, &usize)| {
            let (down, up) = cards.split_at(face_down);
            Pile::new(up.iter().rev().flatten().copied().collect(), down.iter().rev().copied().collect())
        };
        let layout = Layout {
            piles: self.piles.iter().zip(&self.face_down).map(pile).collect(),
            foundations: self.foundations(),
            stock: self.stock.iter().copied().collect(),
            waste: self.waste.iter().rev().copied().collect(),
            pass: self.pass,
        };
        Position::half_settled(&self.game, layout)
    }

    /// Whether the cards lie as those of a new deal do, so that a restart on another table leads here.
    pub(crate) fn is_new_deal(&self) -> bool {
        let has_one_face_up =
            |(cards, &face_down): (&Vec<_>, &usize)| cards.len() <= face_down + 1 && !cards.is_empty();
        self.stock.len() == Self::of_new_deal(&self.game).stock.len()
            && self.pass == 1
            && self.waste.is_empty()
            && self.homes.is_empty()
            && self.piles.iter().zip(&self.face_down).all(has_one_face_up)
    }

    /// Names unknown cards. Each name comes after its card's place among the unknown ones.
    pub(crate) fn name_unknown(&mut self, names: &[(usize, Card)]) {
        let cards = self.piles.iter_mut().flatten().chain(&mut self.waste).chain(&mut self.stock);
        let mut unknown: Vec<&mut Option<Card>> = cards.filter(|card| card.is_none()).collect();
        // The numbers are those from before any of these names.
        for &(number, card) in names {
            *unknown[number] = Some(card);
        }
    }

    /// Says which card lies at a spot, or with `None` forgets it. Says whether it could: not on a foundation.
    pub(crate) fn set(&mut self, spot: Spot, card: Option<Card>) -> bool {
        let slot = self.cards_at(spot.place()).and_then(|cards| cards.get_mut(spot.height()));
        slot.map(|slot| *slot = card).is_some()
    }

    /// The cards of a place, unless it is a foundation.
    fn cards_at(&mut self, place: Place) -> Option<&mut Vec<Option<Card>>> {
        match place {
            Place::Stock => Some(&mut self.stock),
            Place::Waste if self.game.has_waste() => Some(&mut self.waste),
            Place::Pile(pile) => self.piles.get_mut(pile),
            Place::Waste | Place::Foundation(_) => None,
        }
    }

    /// Every foundation, in the suits that the named cards show.
    fn foundations(&self) -> Vec<Foundation> {
        let named = self.piles.iter().flatten().chain(&self.waste).chain(&self.stock).flatten();
        let shown: Vec<Suit> =
            named.map(|card| card.suit()).chain(self.homes.iter().map(Foundation::suit)).collect();
        let suits = self.game.suits_in_play(&shown).unwrap_or_else(|| self.game.usual_suits());
        let mut started = self.homes.clone();
        let foundation = |suit| match started.iter().position(|home| home.suit() == suit) {
            Some(index) => started.remove(index),
            None => Foundation::new(suit, List::new()),
        };
        self.game.foundation_suits(&suits).into_iter().map(foundation).collect()
    }
}
