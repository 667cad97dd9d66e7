//! Positions as a fair player sees them, and how moves and cards that show change them.

use super::stack::{EMPTY, StackId};
use super::store::{StackPiles, StackStore};
use crate::cards::Card;
use crate::engine::hash::strong_mix;
use crate::engine::spider::card;
use crate::engine::spider::moves::PackedMove;
use crate::engine::spider::piles::PILES;
use crate::engine::spider::suits::SuitLengths;
use crate::rules::{SpiderRules, View};

/// What is about to happen in a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The player moves.
    Moving,
    /// A card turns up.
    Turning,
    /// A row is dealt, once any empty piles that hold it up are filled.
    Dealing,
}

/// A position of a [`VisibleGame`], perhaps with cards about to show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VisibleState {
    /// The piles, as ids in the game's store.
    piles: StackPiles,
    /// How many rows the stock has.
    rows_left: u16,
    /// How many suits are home.
    suits_home: u16,
    /// How many copies of each suit are home, in four bits each. Larger decks wrap round and overflow.
    copies_home: u16,
    /// What is about to happen.
    phase: Phase,
}

impl VisibleState {
    /// The piles, as ids in the game's store.
    #[inline]
    pub(crate) fn piles(&self) -> &StackPiles {
        &self.piles
    }

    /// How many rows the stock has.
    #[inline]
    pub(crate) fn rows_left(&self) -> u16 {
        self.rows_left
    }

    /// How many suits are home.
    #[inline]
    pub(crate) fn suits_home(&self) -> u16 {
        self.suits_home
    }

    /// How many copies of the suit with this index are home, if the deck is the standard one.
    #[inline]
    pub(crate) fn copies_home(&self, suit: usize) -> u8 {
        (self.copies_home >> (suit % 4 * 4) & 0xF) as u8
    }

    /// Counts one more copy of the suit with this index as home.
    #[inline]
    fn count_home(&mut self, suit: usize) {
        self.suits_home += 1;
        self.copies_home = self.copies_home.wrapping_add(1 << (suit % 4 * 4));
    }

    /// What is about to happen.
    #[inline]
    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether every card is home.
    #[inline]
    pub(crate) fn is_won(&self) -> bool {
        self.rows_left == 0 && self.piles == [EMPTY; PILES]
    }

    /// The same piles, with a row about to be dealt.
    #[inline]
    pub(crate) fn about_to_deal(&self) -> Self {
        debug_assert!(self.rows_left > 0);
        Self { phase: Phase::Dealing, ..*self }
    }
}

/// A game that is made from a view, and so holds no hidden card. A whole suit always goes home at once.
pub(crate) struct VisibleGame {
    /// Which Spider game is played.
    rules: SpiderRules,
    /// How long a run must be to go home.
    suits: SuitLengths,
    /// The piles met so far.
    stacks: StackStore,
}

impl VisibleGame {
    /// The game of a view, and the view's position as a state.
    pub(crate) fn new(view: &View<'_>, rules: SpiderRules) -> (Self, VisibleState) {
        debug_assert_eq!(view.pile_count(), PILES);
        let face_down: [u16; PILES] = std::array::from_fn(|pile| view.face_down_len(pile) as u16);
        let mut stacks = StackStore::new(face_down.into_iter().max().unwrap_or(0));
        let piles = std::array::from_fn(|pile| {
            let top_first: Vec<_> = view.face_up(pile).iter().collect();
            let base = stacks.all_face_down(face_down[pile]);
            top_first.into_iter().rfold(base, |id, &card| stacks.lay(id, card::pack(card), 1))
        });
        let rows_left = (view.stock_len() / PILES) as u16;
        let mut state =
            VisibleState { piles, rows_left, suits_home: 0, copies_home: 0, phase: Phase::Moving };
        for home in view.foundations().iter().filter(|home| !home.cards().is_empty()) {
            state.count_home(home.suit().index());
        }
        (Self { rules, suits: SuitLengths::of(view.game().deck()), stacks }, state)
    }

    /// Which Spider game is played.
    pub(crate) fn rules(&self) -> SpiderRules {
        self.rules
    }

    /// The piles met so far.
    #[inline]
    pub(crate) fn stacks(&self) -> &StackStore {
        &self.stacks
    }

    /// A hash of a state that ignores the order of its piles.
    #[inline]
    pub(crate) fn key(&self, state: &VisibleState) -> u64 {
        let rows = strong_mix(!u64::from(state.rows_left));
        state.piles.iter().fold(rows, |key, &pile| key.wrapping_add(self.stacks[pile].hash()))
    }

    /// A hash of all that there is to a state, the order of its piles included.
    pub(crate) fn identity(&self, state: &VisibleState) -> u64 {
        let counts = [state.rows_left, state.suits_home, state.copies_home, state.phase as u16];
        let stage = counts.into_iter().fold(0, |all, count| all << 16 | u64::from(count));
        state.piles.iter().fold(strong_mix(stage), |hash, &pile| strong_mix(hash ^ self.stacks[pile].hash()))
    }

    /// The key of `next`, which a shift reached from `state`, whose key is `key`. Only two piles are read.
    #[inline]
    pub(crate) fn key_after(
        &self,
        key: u64,
        state: &VisibleState,
        next: &VisibleState,
        mv: PackedMove,
    ) -> u64 {
        let both_piles = |state: &VisibleState| {
            let source = self.stacks[state.piles[mv.source()]].hash();
            source.wrapping_add(self.stacks[state.piles[mv.target()]].hash())
        };
        key.wrapping_sub(both_piles(state)).wrapping_add(both_piles(next))
    }

    /// The first empty pile, if the rules want it filled before a row is dealt.
    #[inline]
    pub(crate) fn pile_blocking_deal(&self, state: &VisibleState) -> Option<usize> {
        let first_empty = state.piles.iter().position(|&pile| pile == EMPTY);
        let card_count = || state.piles.iter().map(|&pile| self.stacks.height(pile)).sum();
        self.rules.pile_blocking_deal(first_empty, card_count)
    }

    /// The state after a supermove, and the pile on which a card is then about to turn up, if any.
    #[inline]
    pub(crate) fn after(&mut self, state: &VisibleState, mv: PackedMove) -> (VisibleState, Option<usize>) {
        let (from, to) = (mv.source(), mv.target());
        let mut next = *state;
        (next.piles[from], next.piles[to]) =
            self.stacks.shift(state.piles[from], state.piles[to], mv.count());
        self.send_suits_home(&mut next, to);
        self.send_suits_home(&mut next, from);
        let turning = [from, to].into_iter().find(|&pile| self.stacks[next.piles[pile]].is_turning());
        if turning.is_some() {
            next.phase = Phase::Turning;
        }
        (next, turning)
    }

    /// The state once the cards that are about to show have shown, as the next of `cards`.
    pub(crate) fn reveal(
        &mut self,
        state: &VisibleState,
        cards: &mut dyn Iterator<Item = Card>,
    ) -> VisibleState {
        let mut next = VisibleState { phase: Phase::Moving, ..*state };
        if state.phase == Phase::Dealing {
            next.rows_left -= 1;
            // One card goes on each pile, from the left.
            for pile in &mut next.piles {
                *pile = self.with_card(*pile, cards.next());
            }
        }
        // A suit that leaves may uncover a card, and in a tiny deck that may be a whole suit again.
        for pile in 0..PILES {
            self.send_suits_home(&mut next, pile);
            while self.stacks[next.piles[pile]].is_turning() {
                let rest = self.stacks.all_face_down(self.stacks[next.piles[pile]].face_down() - 1);
                next.piles[pile] = self.with_card(rest, cards.next());
                self.send_suits_home(&mut next, pile);
            }
        }
        next
    }

    /// A pile with one more card face up. If the guessed cards have run out, the pile counts as empty.
    #[inline]
    fn with_card(&mut self, pile: StackId, card: Option<Card>) -> StackId {
        card.map_or(EMPTY, |card| self.stacks.lay(pile, card::pack(card), 1))
    }

    /// Takes the whole suits off a pile.
    #[inline]
    fn send_suits_home(&self, state: &mut VisibleState, pile: usize) {
        // A suit that leaves may uncover another.
        while let run = &self.stacks[state.piles[pile]]
            && run.len() > 0
            && self.suits.is_whole_suit(run.top(), run.len())
        {
            state.piles[pile] = run.below();
            state.count_home(card::suit(run.top()));
        }
    }
}
