//! The spot where one card lies, and following a card back through a move.

use super::{Move, MoveKind, Place, Position};
use crate::cards::Card;

/// Where one card lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    /// The pile or other place.
    place: Place,
    /// How many cards lie under it. In the stock, it is how many are drawn before it.
    height: usize,
}

impl Spot {
    /// The spot at this `height` of a place.
    pub(crate) fn new(place: Place, height: usize) -> Self {
        Self { place, height }
    }

    /// The pile or other place.
    pub(crate) fn place(self) -> Place {
        self.place
    }

    /// How many cards lie under it. In the stock, it is how many are drawn before it.
    pub(crate) fn height(self) -> usize {
        self.height
    }

    /// Where the card at this spot `after` a move lay `before` it. A suit that went home whole is not followed.
    pub(crate) fn before(self, before: &Position, mv: Move, after: &Position) -> Option<Self> {
        let details = before.view().details(mv)?;
        let len = |place| before.cards_by_height(place).len();
        let from_stock = before.stock().len().saturating_sub(after.stock().len());
        match (self.place, details.kind(), self.height.checked_sub(len(self.place))) {
            (Place::Stock, MoveKind::TurnWasteOver, _) => Some(Self::new(Place::Waste, self.height)),
            (Place::Stock, ..) => Some(Self::new(Place::Stock, self.height + from_stock)),
            (_, _, None) => Some(self),
            (Place::Foundation(_), ..) if before.game().sends_whole_suits() => None,
            (Place::Pile(pile), MoveKind::DealRow, _) => Some(Self::new(Place::Stock, pile)),
            (_, MoveKind::Carry, Some(carried)) => {
                let left_behind = len(details.source()) - details.cards().len();
                Some(Self::new(details.source(), left_behind + carried))
            }
            (_, _, Some(drawn)) => Some(Self::new(Place::Stock, drawn)),
        }
    }
}

impl Position {
    /// The cards of a place, in the order of their [heights](Spot::height). `None` is an unknown card.
    pub(crate) fn cards_by_height(&self, place: Place) -> Vec<Option<Card>> {
        let mut cards: Vec<Option<Card>> = match place {
            Place::Stock => return self.stock().iter().copied().collect(),
            Place::Waste => self.waste().iter().copied().collect(),
            Place::Pile(pile) if pile < self.piles().len() => {
                let pile = &self.piles()[pile];
                pile.face_up().iter().copied().map(Some).chain(pile.face_down().iter().copied()).collect()
            }
            Place::Pile(_) | Place::Foundation(_) => {
                self.view().cards_at(place).into_iter().map(Some).collect()
            }
        };
        cards.reverse();
        cards
    }

    /// Every spot with its card. No move changes the order in which the unknown cards come here.
    pub(crate) fn spots(&self) -> impl Iterator<Item = (Spot, Option<Card>)> {
        let piles = (0..self.piles().len()).map(Place::Pile);
        let foundations = (0..self.foundations().len()).map(Place::Foundation);
        piles.chain([Place::Waste, Place::Stock]).chain(foundations).flat_map(|place| {
            let cards = self.cards_by_height(place).into_iter().enumerate();
            cards.map(move |(height, card)| (Spot::new(place, height), card))
        })
    }

    /// The spots that hold `card`, or with `None` an unknown card.
    pub(crate) fn spots_of(&self, card: Option<Card>) -> Vec<Spot> {
        self.spots().filter(|&(_, there)| there == card).map(|(spot, _)| spot).collect()
    }

    /// The card at a spot, if there is one and it is known.
    pub(crate) fn card_at(&self, spot: Spot) -> Option<Card> {
        *self.cards_by_height(spot.place).get(spot.height)?
    }
}
