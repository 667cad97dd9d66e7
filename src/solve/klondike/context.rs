//! What the searches of one deal share.

use super::move_order::{MoveOrder, Ranked};
use super::target::Target;
use crate::engine::klondike::bitboard::Cards;
use crate::engine::klondike::{Deal, State};
use crate::solve::meter::Meter;

/// What the real game's search and those of its relaxations all work with.
pub(super) struct Context<'a, 'b> {
    /// Where the cards were dealt.
    deal: &'a Deal,
    /// What counts as a win.
    target: Target,
    /// Decides which card is tried first.
    move_order: MoveOrder<'a>,
    /// Counts the nodes against the caller's limits.
    meter: &'a mut Meter<'b>,
    /// How many more bytes the transposition tables may take.
    spare_bytes: usize,
}

impl<'a, 'b> Context<'a, 'b> {
    /// The context for searching `deal` for a `target`.
    pub(super) fn new(
        deal: &'a Deal,
        target: Target,
        move_order: MoveOrder<'a>,
        meter: &'a mut Meter<'b>,
    ) -> Self {
        Self { deal, target, move_order, spare_bytes: meter.memory_bytes(), meter }
    }

    /// Where the cards were dealt.
    #[inline]
    pub(super) fn deal(&self) -> &'a Deal {
        self.deal
    }

    /// What counts as a win.
    #[inline]
    pub(super) fn target(&self) -> Target {
        self.target
    }

    /// Counts another `target` as a win.
    pub(super) fn set_target(&mut self, target: Target) {
        self.target = target;
    }

    /// What decides which card is tried first.
    pub(super) fn move_order(&mut self) -> &mut MoveOrder<'a> {
        &mut self.move_order
    }

    /// These `cards` of `state`, the most promising first.
    #[inline]
    pub(super) fn best_first(&self, state: &State, cards: Cards) -> Ranked {
        self.move_order.rank(self.deal, state, cards)
    }

    /// What counts the nodes against the caller's limits.
    #[inline]
    pub(super) fn meter(&mut self) -> &mut Meter<'b> {
        self.meter
    }

    /// How many more bytes the transposition tables may take.
    #[inline]
    pub(super) fn spare_bytes(&mut self) -> &mut usize {
        &mut self.spare_bytes
    }
}
