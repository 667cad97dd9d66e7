//! A real position that supermoves are made on, and the moves that they come to.

use crate::engine::spider::PackedMove;
use crate::solve::spider::relaxation::layout::Layout;
use crate::solve::spider::relaxation::numbered::NumberedPiles;
use crate::solve::spider::relaxation::slots::{self, GROUNDS, Slot, has};

/// Why a plan was broken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// It found no way to go on.
    Stuck,
    /// A whole suit has left by itself, so the cards are no longer those that it was made for.
    SuitLeft,
}

/// The piles, and the moves since they were taken up.
#[derive(Clone, Debug)]
pub(super) struct TableTop<'a> {
    /// The cards.
    layout: &'a Layout,
    /// Where they lie.
    piles: NumberedPiles,
    /// The moves.
    moves: Vec<PackedMove>,
}

impl<'a> TableTop<'a> {
    /// Takes up these `piles`.
    pub(super) fn new(piles: NumberedPiles, layout: &'a Layout) -> Self {
        Self { layout, piles, moves: Vec::new() }
    }

    /// Where the cards lie.
    pub(super) fn piles(&self) -> &NumberedPiles {
        &self.piles
    }

    /// The moves so far.
    pub(super) fn moves(&self) -> &[PackedMove] {
        &self.moves
    }

    /// Gives up the piles and the moves.
    pub(super) fn into_parts(self) -> (NumberedPiles, Vec<PackedMove>) {
        (self.piles, self.moves)
    }

    /// Sends home the whole suit that `head` is the highest card of, in a game where it does not leave by itself.
    pub(super) fn send_home(&mut self, head: Slot) {
        self.play(PackedMove::home(self.piles.pile_of(head)));
    }

    /// Deals a row, if the rules allow that.
    pub(super) fn deal(&mut self) -> Result<(), Halt> {
        let first_empty = slots::lowest(self.piles.tops() & GROUNDS).map(|ground| self.piles.pile_of(ground));
        if self.layout.rules().pile_blocking_deal(first_empty, || self.piles.card_count()).is_some() {
            return Err(Halt::Stuck);
        }
        self.play(PackedMove::DEAL);
        Ok(())
    }

    /// Moves the cards from `card` up onto `target`, if the rules allow that.
    pub(super) fn shift(&mut self, card: Slot, target: Slot) -> Result<(), Halt> {
        let source = self.piles.pile_of(card);
        let count = self.piles.cards_from(card).len();
        let run_len = self.piles.run_len(source, self.layout);
        let fewest = if has(GROUNDS, target) { self.layout.rules().fewest_onto_empty(run_len) } else { 1 };
        if !(fewest..=run_len).contains(&count) || !has(self.piles.tops() & slots::fitted_by(card), target) {
            return Err(Halt::Stuck);
        }
        let cards_before = self.piles.card_count();
        self.play(PackedMove::shift(source, self.piles.pile_of(target), count as u16));
        if self.piles.card_count() < cards_before { Err(Halt::SuitLeft) } else { Ok(()) }
    }

    /// Makes a legal move.
    fn play(&mut self, mv: PackedMove) {
        self.piles.play(mv, self.layout);
        self.moves.push(mv);
    }
}
