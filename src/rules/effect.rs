//! What a move did, read off the positions before and after it.

use super::details::{MoveDetails, MoveKind};
use super::moves::Move;
use super::place::Place;
use super::position::Position;
use crate::cards::Card;

/// What a move did: the cards that it carried and turned up. A front end animates or
/// announces a move from this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEffect {
    /// The cards that were carried, and their places.
    details: MoveDetails,
    /// Each card that was turned face up, and where it then lay.
    turned_up: Vec<(Place, Card)>,
}

impl MoveEffect {
    /// The effect of `mv`, which turned `before` into `after`; `None` if it is not legal there.
    pub(crate) fn between(before: &Position, mv: Move, after: &Position) -> Option<Self> {
        let details = before.view().details(mv)?;
        let mut turned_up = out_of_stock(before, details.kind(), after);
        // A pile may turn up two cards, if the first completes a suit that then leaves.
        for (pile, (old, new)) in before.piles().iter().zip(after.piles()).enumerate() {
            let count = old.face_down().len() - new.face_down().len();
            let cards = old.face_down().iter().take(count).flatten();
            turned_up.extend(cards.map(|&card| (Place::Pile(pile), card)));
        }
        Some(Self { details, turned_up })
    }

    /// The cards that the move carried, and their places.
    pub fn details(&self) -> &MoveDetails {
        &self.details
    }

    /// The cards that were turned face up, each with its place: first those from the stock, in the order
    /// drawn or dealt, then those of the piles, from the left.
    pub fn turned_up(&self) -> &[(Place, Card)] {
        &self.turned_up
    }
}

/// The cards that a move of this kind took from the stock, each with the place that it went to.
fn out_of_stock(before: &Position, kind: MoveKind, after: &Position) -> Vec<(Place, Card)> {
    let count = before.stock().len().saturating_sub(after.stock().len());
    let place_of = |index| if kind == MoveKind::DealRow { Place::Pile(index) } else { Place::Waste };
    let cards = before.stock().iter().take(count).flatten();
    cards.enumerate().map(|(index, &card)| (place_of(index), card)).collect()
}
