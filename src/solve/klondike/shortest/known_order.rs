//! The order in which a known win frees the cards. A beam that keeps to it cannot end in dead ends alone.

use crate::engine::klondike::bitboard::{self, Cards};
use crate::rules::{Move, Position};

/// The cards that a win frees, in their order, and then a card that is never free.
pub(super) struct KnownOrder(Vec<Cards>);

impl KnownOrder {
    /// The order of `win`, which starts from `position` with these cards `free`.
    pub(super) fn new(position: &Position, mut free: Cards, win: &[Move]) -> Self {
        let mut position = position.clone();
        let mut order = Vec::new();
        // A card is freed by the first move that it takes part in.
        for &mv in win {
            if mv != Move::Deal
                && let Some(details) = position.view().details(mv)
            {
                let freed = details.cards().iter().map(|&card| bitboard::bit(card)).sum::<Cards>() & !free;
                order.extend(bitboard::each(freed));
                free |= freed;
            }
            if position.play(mv).is_err() {
                break;
            }
        }
        order.push(0);
        Self(order)
    }

    /// How many cards from the start of the order are `free`, given that the first `followed` are.
    #[inline]
    pub(super) fn followed(&self, mut followed: u8, free: Cards) -> u8 {
        // One move may free a card whose successors in the order were freed early.
        while self.0[usize::from(followed)] & free != 0 {
            followed += 1;
        }
        followed
    }
}
