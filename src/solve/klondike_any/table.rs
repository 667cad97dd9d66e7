//! A position in the form that the search changes quickly.

use super::key::{Reader, Writer};
use super::puzzle::{Puzzle, bottom_first};
use super::talon::Talon;
use crate::cards::{Card, Pile, Rank, Suit};
use crate::rules::Position;

/// How many piles Klondike has, whatever the deck.
pub(super) const PILES: usize = 7;

/// Where a card is taken from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// This pile, from above this many face-up cards. The cards on top of it come along.
    Pile(usize, usize),
    /// This slot of the talon, after whatever drawing it takes.
    Talon(usize),
    /// Its foundation.
    Home,
}

/// A move other than a draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step(pub(super) Card, pub(super) Source, pub(super) Target);

impl Step {
    /// Whether it takes a card back or splits a run, which wins seldom need.
    pub(super) fn is_detour(self) -> bool {
        matches!(self, Self(_, Source::Home | Source::Pile(_, 1..), Target::Pile(_)))
    }
}

/// Where a card is put.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    /// This pile.
    Pile(usize),
    /// Its foundation.
    Home,
}

/// One pile.
#[derive(Clone, Default)]
struct Column {
    /// How many of the puzzle's face-down cards it still has.
    down: usize,
    /// Its face-up cards, bottom card first.
    up: Vec<Card>,
}

/// Where the cards of a puzzle lie.
#[derive(Clone)]
pub(super) struct Table<'a> {
    /// The puzzle.
    puzzle: &'a Puzzle,
    /// The piles.
    columns: [Column; PILES],
    /// The height of each foundation: suit by suit, and the fullest first within a suit.
    heights: Vec<usize>,
    /// The stock and the waste.
    talon: Talon,
    /// The pile that the next step must go to, because a bridge is being built on it.
    bridge: Option<usize>,
}

impl<'a> Table<'a> {
    /// The table of `start`, from which `puzzle` was made.
    pub(super) fn new(puzzle: &'a Puzzle, start: &Position) -> Self {
        let column =
            |pile: &Pile| Column { down: pile.face_down().len(), up: bottom_first(pile.face_up().iter()) };
        Self {
            puzzle,
            columns: std::array::from_fn(|pile| column(&start.piles()[pile])),
            heights: start.foundations().iter().map(|home| home.cards().len()).collect(),
            talon: Talon::new(puzzle, start),
            bridge: None,
        }
    }

    /// Becomes the same as `other`, reusing its own memory.
    pub(super) fn copy(&mut self, other: &Self) {
        for (column, from) in self.columns.iter_mut().zip(&other.columns) {
            column.down = from.down;
            column.up.clone_from(&from.up);
        }
        self.heights.copy_from_slice(&other.heights);
        self.talon.copy(&other.talon);
        self.bridge = other.bridge;
    }

    /// The puzzle.
    pub(super) fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    /// The stock and the waste.
    pub(super) fn talon(&self) -> &Talon {
        &self.talon
    }

    /// The pile that the next step must go to, if there is one.
    pub(super) fn bridge(&self) -> Option<usize> {
        self.bridge
    }

    /// Binds the next step to go to `pile`.
    pub(super) fn begin_bridge(&mut self, pile: usize) {
        self.bridge = Some(pile);
    }

    /// A pile's face-up cards, bottom card first.
    pub(super) fn face_up(&self, pile: usize) -> &[Card] {
        &self.columns[pile].up
    }

    /// A pile's top card.
    pub(super) fn top(&self, pile: usize) -> Option<Card> {
        self.face_up(pile).last().copied()
    }

    /// A pile's face-down cards, bottom card first.
    pub(super) fn hidden(&self, pile: usize) -> &'a [Card] {
        &self.puzzle.face_down(pile)[..self.columns[pile].down]
    }

    /// How many cards lie face down in all.
    pub(super) fn face_down(&self) -> usize {
        self.columns.iter().map(|column| column.down).sum()
    }

    /// Whether every card is at home.
    pub(super) fn is_won(&self) -> bool {
        self.talon.len() == 0 && self.columns.iter().all(|column| column.up.is_empty())
    }

    /// The heights of a suit's foundations, the fullest first.
    pub(super) fn heights(&self, suit: Suit) -> &[usize] {
        let copies = self.puzzle.deck().copies();
        &self.heights[suit.index() * copies..][..copies]
    }

    /// Whether a foundation takes `card`.
    pub(super) fn goes_home(&self, card: Card) -> bool {
        self.heights(card.suit()).contains(&card.rank().index())
    }

    /// The card of this suit that may be taken back, if any.
    pub(super) fn comes_back(&self, suit: Suit) -> Option<Card> {
        let height = self.heights(suit).iter().rfind(|&&height| height > 0)?;
        self.puzzle.rules().take_back.then(|| Card::new(suit, Rank::new(height - 1)))
    }

    /// Plays a legal step.
    pub(super) fn play(&mut self, Step(card, source, target): Step) {
        self.bridge = None;
        match (source, target) {
            (Source::Pile(from, under), Target::Pile(to)) => {
                if let Ok([from, to]) = self.columns.get_disjoint_mut([from, to]) {
                    to.up.extend_from_slice(&from.up[under..]);
                }
            }
            (_, Target::Pile(to)) => self.columns[to].up.push(card),
            (_, Target::Home) => self.shift_height(card.suit(), card.rank().index(), card.rank().index() + 1),
        }
        match source {
            Source::Pile(from, under) => self.cut(from, under),
            Source::Talon(slot) => self.talon.take(self.puzzle, slot),
            Source::Home => self.shift_height(card.suit(), card.rank().index() + 1, card.rank().index()),
        }
    }

    /// Leaves a pile with `kept` face-up cards, and turns one up if that is none.
    fn cut(&mut self, pile: usize, kept: usize) {
        let column = &mut self.columns[pile];
        column.up.truncate(kept);
        if kept == 0 && column.down > 0 {
            column.down -= 1;
            column.up.push(self.puzzle.face_down(pile)[column.down]);
        }
    }

    /// Changes one of a suit's foundations from height `old` to the neighbouring `new`, keeping their order.
    fn shift_height(&mut self, suit: Suit, old: usize, new: usize) {
        let copies = self.puzzle.deck().copies();
        let mut fitting =
            self.heights[suit.index() * copies..][..copies].iter_mut().filter(|height| **height == old);
        if let Some(height) = if new > old { fitting.next() } else { fitting.next_back() } {
            *height = new;
        }
    }

    /// Writes the table's key. No rule tells piles apart, so those with nothing face down are
    /// sorted among their places.
    pub(super) fn pack(&self, key: &mut Writer<'_>) {
        let (mut bare, mut count) = ([0; PILES], 0);
        for pile in (0..PILES).filter(|&pile| self.columns[pile].down == 0) {
            bare[count] = pile;
            count += 1;
        }
        bare[..count].sort_unstable_by_key(|&pile| (self.face_up(pile), self.bridge == Some(pile)));
        let mut sorted = bare.into_iter();
        // Each place gets its own pile, or the next bare one.
        for (place, column) in self.columns.iter().enumerate() {
            let pile = if column.down == 0 { sorted.next().unwrap_or(place) } else { place };
            key.bits((self.bridge == Some(pile)).into(), 1);
            key.count(column.down);
            key.count(self.face_up(pile).len());
            self.face_up(pile).iter().for_each(|&card| key.card(card));
        }
        self.heights.iter().for_each(|&height| key.count(height));
        self.talon.pack(self.puzzle, key);
    }

    /// Reads what [`pack`](Self::pack) wrote.
    pub(super) fn unpack(&mut self, key: &mut Reader<'_>) {
        self.bridge = None;
        for (pile, column) in self.columns.iter_mut().enumerate() {
            self.bridge = (key.bits(1) == 1).then_some(pile).or(self.bridge);
            column.down = key.count();
            column.up.clear();
            column.up.extend((0..key.count()).map(|_| key.card()));
        }
        self.heights.fill_with(|| key.count());
        self.talon.unpack(self.puzzle, key);
    }
}
