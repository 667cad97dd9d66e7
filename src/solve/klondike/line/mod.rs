//! From the order in which a win frees the cards to moves that a person can follow.

mod heights;
mod path;
mod tidy;

use crate::engine::klondike::bitboard::{Cards, within};
use crate::engine::klondike::line::{LineState, Placement, to_moves, to_moves_in_order};
use crate::engine::klondike::{Deal, State};
use crate::rules::{Move, Position};

/// A win, as the placements of single cards.
pub(super) struct WinningLine<'a> {
    /// Where the cards were dealt.
    deal: &'a Deal,
    /// Where the win starts.
    start: LineState,
    /// Each card's way to a pile or home, in order.
    placements: Vec<Placement>,
    /// Whether any placement takes a card back from a foundation.
    takes_back: bool,
}

impl<'a> WinningLine<'a> {
    /// The line that frees the winning `cards` in turn, from `start` with `start_home` on the foundations. It
    /// ends with `end_home` there, which is every card unless the search had a lower target.
    pub(super) fn new(
        deal: &'a Deal,
        start: &State,
        start_home: Cards,
        cards: &[Cards],
        end_home: Cards,
    ) -> Self {
        let mut placements = Vec::with_capacity(128);
        let mut takes_back = false;
        let mut state = *start;
        let mut home = start_home;
        // Bring the foundations to the heights that each card's move needs, and make the move.
        for (&card, during) in cards.iter().zip(heights::schedule(deal, start, start_home, cards, end_home)) {
            takes_back |= !within(home, during);
            path::push_path(&state, home, during & !card, &mut placements);
            placements.push(if card & during == 0 { Placement::Pile(card) } else { Placement::Home(card) });
            state = deal.freed(&state, card);
            home = during;
        }
        debug_assert!(within(end_home, state.free), "only free cards go home");
        path::push_path(&state, home, end_home, &mut placements);
        Self { deal, start: LineState::new(*start, start_home), placements, takes_back }
    }

    /// Whether any card is taken back from a foundation.
    pub(super) fn takes_back(&self) -> bool {
        self.takes_back
    }

    /// The line, tidied, as moves from `position`.
    pub(super) fn into_moves(mut self, position: &Position) -> Vec<Move> {
        tidy::drop_needless_moves(self.deal, self.start, &mut self.placements);
        tidy::take_cards_in_passing(self.deal, self.start, &mut self.placements);
        to_moves(self.deal, position, self.start, &self.placements)
    }

    /// The few moves that it takes to free the first of the `wanted` cards that the line frees.
    pub(super) fn into_moves_that_free(mut self, position: &Position, wanted: Cards) -> Vec<Move> {
        let first = self.placements.iter().position(|placement| placement.card() & wanted != 0);
        self.placements.truncate(first.map_or(0, |index| index + 1));
        tidy::keep_what_the_last_needs(self.deal, self.start, &mut self.placements);
        tidy::take_cards_in_passing(self.deal, self.start, &mut self.placements);
        to_moves_in_order(self.deal, position, self.start, &self.placements)
    }

    /// The moves of a line that stops short of a win. It leaves out the cards that help none to go home, and digs
    /// out every card that is to go there.
    pub(super) fn into_partial_moves(mut self, position: &Position) -> Vec<Move> {
        tidy::drop_idle_cards(self.deal, self.start, &mut self.placements);
        tidy::drop_needless_moves(self.deal, self.start, &mut self.placements);
        tidy::take_cards_in_passing(self.deal, self.start, &mut self.placements);
        to_moves_in_order(self.deal, position, self.start, &self.placements)
    }
}
