//! A real position whose cards keep their slots as they move, so that the relaxation knows it again.

use super::layout::Layout;
use super::slots::{self, Slot, Slots, has, only};
use super::state::{Skeleton, State};
use super::supports::Supports;
use crate::engine::spider::{PILES, PackedMove};
use crate::rules::Position;

/// The piles of a real position.
#[derive(Clone, Debug)]
pub(super) struct NumberedPiles {
    /// The cards of each pile, from the bottom up.
    piles: Box<[Vec<Slot>; PILES]>,
    /// How many cards of each pile lie face down.
    face_down: [usize; PILES],
    /// How many of the layout's rows have been dealt.
    dealt: usize,
}

impl NumberedPiles {
    /// The piles of the `position` that `layout` has numbered.
    pub(super) fn new(position: &Position, layout: &Layout) -> Self {
        let piles = position.piles();
        Self {
            piles: Box::new(std::array::from_fn(|pile| layout.column(pile)[..piles[pile].len()].to_vec())),
            face_down: std::array::from_fn(|pile| piles[pile].face_down().len()),
            dealt: 0,
        }
    }

    /// How many cards lie in the piles.
    pub(super) fn card_count(&self) -> usize {
        self.piles.iter().map(Vec::len).sum()
    }

    /// The bare support of each pile: its top card, or its ground.
    pub(super) fn tops(&self) -> Slots {
        (0..PILES).map(|pile| only(self.piles[pile].last().copied().unwrap_or(slots::ground(pile)))).sum()
    }

    /// The pile that has a card or a ground.
    pub(super) fn pile_of(&self, slot: Slot) -> usize {
        let has_it = |&pile: &usize| slots::ground(pile) == slot || self.piles[pile].contains(&slot);
        (0..PILES).find(has_it).expect("a slot of the piles")
    }

    /// A card of the piles, and those above it.
    pub(super) fn cards_from(&self, card: Slot) -> &[Slot] {
        let cards = &self.piles[self.pile_of(card)];
        &cards[cards.iter().take_while(|&&other| other != card).count()..]
    }

    /// How many cards the run on a pile has.
    pub(super) fn run_len(&self, pile: usize, layout: &Layout) -> usize {
        let joins = |&under: &Slot, &card: &Slot| has(layout.suit_of(card) & slots::fitted_by(card), under);
        self.piles[pile][self.face_down[pile]..].chunk_by(joins).next_back().map_or(0, <[Slot]>::len)
    }

    /// Makes a legal move.
    pub(super) fn play(&mut self, mv: PackedMove, layout: &Layout) {
        if mv.is_shift() {
            let [source, target] =
                self.piles.get_disjoint_mut([mv.source(), mv.target()]).expect("two piles");
            target.extend(source.drain(source.len() - usize::from(mv.count())..));
        } else if mv == PackedMove::DEAL {
            let row = layout.rows()[self.dealt];
            // Each pile's column has one card of the row.
            for (pile, cards) in self.piles.iter_mut().enumerate() {
                cards.extend(layout.column(pile).iter().filter(|&&card| has(row, card)));
            }
            self.dealt += 1;
        } else {
            self.send_suit_home(mv.source(), layout);
        }
        // A suit that leaves by itself may uncover another.
        for pile in 0..PILES {
            self.turn_up(pile);
            while layout.rules().suits_leave && self.send_suit_home(pile, layout) {
                self.turn_up(pile);
            }
        }
    }

    /// Turns up a pile's top card.
    fn turn_up(&mut self, pile: usize) {
        self.face_down[pile] = self.face_down[pile].min(self.piles[pile].len().saturating_sub(1));
    }

    /// Takes a whole suit off a pile, and gives whether there was one.
    fn send_suit_home(&mut self, pile: usize, layout: &Layout) -> bool {
        let len = self.piles[pile].len();
        let Some(0) = self.piles[pile].last().map(|&top| slots::rank(top)) else { return false };
        let head = len - self.run_len(pile, layout);
        let is_whole = has(layout.suit_heads(), self.piles[pile][head]);
        self.piles[pile].truncate(if is_whole { head } else { len });
        is_whole
    }

    /// The state of the relaxation that stands for this position alone.
    pub(super) fn state(&self, layout: &Layout) -> State {
        let mut supports = Supports::new(layout.suits().clone());
        let (mut in_piles, mut anchors, mut open): (Slots, Slots, Slots) = (0, 0, 0);
        // What is open in a pile starts afresh at each anchor.
        for (pile, cards) in self.piles.iter().enumerate() {
            let mut under = slots::ground(pile);
            let mut chain = only(under);
            for (height, &card) in cards.iter().enumerate() {
                let hides = (1..=self.face_down[pile]).contains(&height);
                if !hides && has(slots::fitted_by(card), under) {
                    supports.add_on(card, under);
                    chain |= only(card);
                } else {
                    anchors |= only(card);
                    chain = only(card);
                }
                in_piles |= only(card);
                under = card;
            }
            open |= chain;
        }
        State::new(Skeleton::new(in_piles, anchors, open, self.dealt), supports)
    }
}
