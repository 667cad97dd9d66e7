//! A pile on the table: face-up cards on face-down ones.

use super::Card;
use crate::list::List;

/// A pile of cards, held in linked lists with the top card at the head.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    /// The cards that show, top card first.
    face_up: List<Card>,
    /// The cards under them, `None` where even the position's author does not know one.
    face_down: List<Option<Card>>,
}

impl Pile {
    /// A pile of these cards, each list top card first.
    pub(crate) fn new(face_up: List<Card>, face_down: List<Option<Card>>) -> Self {
        Self { face_up, face_down }
    }

    /// The face-up cards, top card first.
    pub fn face_up(&self) -> &List<Card> {
        &self.face_up
    }

    /// The face-down cards, top card first. `None` is a card that the position does not name.
    pub fn face_down(&self) -> &List<Option<Card>> {
        &self.face_down
    }

    /// The top card, unless the pile is empty.
    pub fn top(&self) -> Option<Card> {
        self.face_up.front().copied()
    }

    /// The number of cards, face up or down.
    pub fn len(&self) -> usize {
        self.face_up.len() + self.face_down.len()
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many cards at the top are of one suit, each one rank below the card that it lies on.
    pub(crate) fn suited_run(&self) -> usize {
        let pairs = self.face_up.iter().zip(self.face_up.iter().skip(1));
        let links = pairs.take_while(|&(upper, lower)| upper.is_just_below(*lower)).count();
        (links + 1).min(self.face_up.len())
    }

    /// Takes off the top `count` face-up cards.
    pub(crate) fn lift(&mut self, count: usize) -> List<Card> {
        self.face_up.remove_first(count)
    }

    /// Lays cards on the pile, face up and in their order.
    pub(crate) fn lay(&mut self, cards: List<Card>) {
        self.face_up.prepend(cards);
    }

    /// Lays one card on the pile, face up.
    pub(crate) fn push(&mut self, card: Card) {
        self.face_up.push_front(card);
    }

    /// Turns up the top card if it lies face down, and says whether it did.
    /// Gives `None`, and leaves it face down, if that card is unknown.
    pub(crate) fn turn_up(&mut self) -> Option<bool> {
        if !self.face_up.is_empty() || self.face_down.is_empty() {
            return Some(false);
        }
        let card = (*self.face_down.front()?)?;
        self.face_down.pop_front();
        self.face_up.push_front(card);
        Some(true)
    }
}
