//! The engine's board together with its hidden cards, which is what the search moves on.

use super::known_deal::KnownDeal;
use super::slot_set::SlotSet;
use crate::engine::klondike_any::{Board, CardMove, Code, Source, Talon, Variant};
use crate::rules::Position;

/// A board whose face-down cards are known, so that they turn up by themselves.
#[derive(Clone)]
pub(super) struct KnownBoard<'a> {
    /// The order of the hidden cards.
    deal: &'a KnownDeal,
    /// Where the cards lie.
    board: Board,
    /// The slots of the deal's talon whose cards are still in the board's.
    slots: SlotSet,
    /// The pile that the next move must go to, because a bridge is being built on it.
    bridge: Option<usize>,
}

impl<'a> KnownBoard<'a> {
    /// The board of `start`, from which `deal` was made.
    pub(super) fn new(deal: &'a KnownDeal, start: &Position) -> Self {
        let rules = deal.variant().rules();
        let len = deal.talon().len();
        // A player may need one turning-over to see the cards. The solver does not, so for it one for each
        // card is already as good as no limit.
        let redeals = rules.redeals_after(start.pass(), len).filter(|&left| usize::from(left) < len);
        let talon = Talon::known(deal.talon(), start.waste().len(), rules.draw, redeals);
        let board = Board::new(&start.view(), deal.variant(), talon);
        Self { deal, board, slots: SlotSet::full(len), bridge: None }
    }

    /// Becomes the same as `other`, reusing its own memory.
    #[inline]
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.board.copy_from(&other.board);
        self.slots.words_mut().copy_from_slice(other.slots.words());
        self.bridge = other.bridge;
    }

    /// The order of the hidden cards.
    #[inline]
    pub(super) fn deal(&self) -> &'a KnownDeal {
        self.deal
    }

    /// The rules and the deck.
    #[inline]
    pub(super) fn variant(&self) -> &'a Variant {
        self.deal.variant()
    }

    /// Where the cards lie.
    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    /// The board and the slots, for reading them from a key. They must be left in agreement.
    #[inline]
    pub(super) fn parts_mut(&mut self) -> (&mut Board, &mut SlotSet) {
        (&mut self.board, &mut self.slots)
    }

    /// The slots of the deal's talon that still have their cards.
    #[inline]
    pub(super) fn slots(&self) -> &SlotSet {
        &self.slots
    }

    /// The pile that the next move must go to, if there is one.
    #[inline]
    pub(super) fn bridge(&self) -> Option<usize> {
        self.bridge
    }

    /// Binds the next move to go to a pile, or to none.
    #[inline]
    pub(super) fn set_bridge(&mut self, pile: Option<usize>) {
        self.bridge = pile;
    }

    /// Whether the talon is a *reserve*: any of its cards can be had at any time, at no cost.
    #[inline]
    pub(super) fn has_reserve(&self) -> bool {
        self.board.talon().is_unordered()
    }

    /// A pile's face-down cards, bottom card first.
    #[inline]
    pub(super) fn face_down(&self, pile: usize) -> &'a [Code] {
        &self.deal.face_down(pile)[..self.board.face_down(pile)]
    }

    /// The places of a card in the talon, in order. Only a deck with copies has more than one.
    #[inline]
    pub(super) fn in_talon(&self, code: Code) -> impl Iterator<Item = Source> {
        self.deal.slots_of(code).filter_map(|slot| self.slots.place_of(slot)).map(Source::Talon)
    }

    /// Plays a legal move, and turns up the card that it uncovers.
    #[inline]
    pub(super) fn play(&mut self, mv: CardMove) {
        self.bridge = None;
        self.board.play(self.deal.variant(), mv);
        match mv.source() {
            Source::Pile { pile, under: 0 } => {
                if let Some(&uncovered) = self.face_down(pile).last() {
                    self.board.turn_up(pile, uncovered);
                }
            }
            Source::Talon(place) => {
                debug_assert_eq!(
                    self.slots.slot_at(place).map(|slot| self.deal.talon()[slot]),
                    Some(mv.card())
                );
                self.slots.remove_at(place);
            }
            Source::Pile { .. } | Source::Home => {}
        }
    }
}
