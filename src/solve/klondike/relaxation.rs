//! Relaxations: easier games, so that a position which is lost in one is lost in the real game too.
//!
//! In each, some of the stock is a *reserve*. Its cards go home whenever their turn comes, and can be
//! *borrowed* as parents at any time. `docs/klondike-solver.md` argues that every real win survives.

use crate::engine::klondike::bitboard::{self, Cards, KINGS, twins, within};
use crate::engine::klondike::leads::{ANY_LEAD, LEADS, ceiling};
use crate::engine::klondike::{Deal, State, Tableau};

/// The relaxations, easiest first: how many stock cards keep their order, and which of the others stay free
/// once borrowed.
pub(super) const RELAXATIONS: [(usize, Kept); 6] = [
    (0, Kept::None),
    (0, Kept::Scarce),
    (0, Kept::All),
    (0, Kept::ScarceAndPlayed),
    (6, Kept::Scarce),
    (12, Kept::Scarce),
];

/// The most sets of borrowed cards that are told apart for one move.
const MOST_BORROWED_SETS: usize = 32;

/// Which cards of a reserve stay free once they are borrowed.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kept {
    /// None, which makes a very small game.
    None,
    /// The kings, and the cards whose twin is not in the reserve. That spares most choices between twins.
    Scarce,
    /// Every card of the reserve.
    All,
    /// As `Scarce`, but a card whose twin has turned up in a column is no longer borrowed. It is played by
    /// a move of its own, so it cannot take over its twin's child without a place for both.
    ScarceAndPlayed,
}

/// A game in which the cards of a reserve can go home, or be borrowed as parents, at any time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Relaxation {
    /// The cards of the stock that are in the reserve.
    reserve: Cards,
    /// Those of them that stay free once borrowed. The others go back when they are not needed.
    kept: Cards,
    /// Those that must be played, not borrowed, once their twin has turned up.
    played: Cards,
}

impl Relaxation {
    /// The game with this reserve.
    pub(super) fn new(reserve: Cards, kept: Kept) -> Self {
        let without_twin = reserve & !twins(reserve);
        let scarce = without_twin | reserve & KINGS;
        match kept {
            Kept::None => Self { reserve, kept: 0, played: 0 },
            Kept::Scarce => Self { reserve, kept: scarce, played: 0 },
            Kept::All => Self { reserve, kept: reserve, played: 0 },
            Kept::ScarceAndPlayed => Self { reserve, kept: scarce, played: without_twin },
        }
    }

    /// The cards of the stock that are in the reserve.
    #[inline]
    pub(super) fn reserve(self) -> Cards {
        self.reserve
    }

    /// The cards of the reserve that cannot be borrowed in `state`, and are played by moves of their own.
    #[inline]
    pub(super) fn played(self, state: &State) -> Cards {
        self.played & twins(state.free | state.tops)
    }

    /// Whether it may be asked about the states of another relaxation. Those leave out cards that
    /// the real game has played, which is harmless only if they can be borrowed again.
    pub(super) fn takes_relaxed_states(self) -> bool {
        self.played == 0
    }

    /// This game's state for a state of the real game, or of a harder relaxation.
    #[inline]
    pub(super) fn image(self, state: &State) -> State {
        State {
            free: state.free & (!self.reserve | self.kept),
            floor: state.floor & !self.reserve,
            leads: ANY_LEAD,
            ..*state
        }
    }

    /// Pushes states in which `card` has been freed. However the real game frees it, one of them has no more
    /// cards free, and no more home for good.
    #[inline]
    pub(super) fn push_successors(self, deal: &Deal, state: &State, card: Cards, out: &mut Vec<State>) {
        let start = out.len();
        let reserve_left = self.reserve & !state.free & !card;
        let allowed = reserve_left & !self.played(state);
        let tableau = deal.tableau_freeing(state, card);
        let most_home = bitboard::from_aces(state.free | reserve_left);
        let borrowing = |lead, may_go_home| Borrowing {
            tableau,
            home: ceiling(most_home, may_go_home, lead),
            lead,
            kept: self.kept,
            start,
        };
        let mut freed = deal.freed(state, card);
        // Without take-backs, a card that has no place on the piles goes home for good.
        if !deal.takes_back()
            && LEADS.into_iter().all(|lead| borrowing(lead, 0).borrowed(allowed, state.floor).is_none())
        {
            freed.floor |= bitboard::down_to_ace(card) & !self.reserve;
        }
        // A card of the reserve is played only to a pile, since it can go home without a move.
        let may_go_home = card & !self.reserve;
        // Try each lead, until one frees the card and keeps nothing. No other state can beat that one.
        for lead in LEADS {
            borrowing(lead, may_go_home).push_successors(&freed, 0, allowed, out);
            if out.len() > start && out[start].free == freed.free {
                return;
            }
        }
    }
}

/// The search for sets of reserve cards that make room for one move, under one lead.
struct Borrowing {
    /// The tableau during the move.
    tableau: Tableau,
    /// The most that can be home during the move.
    home: Cards,
    /// The lanes of the leading suits.
    lead: Cards,
    /// The cards that stay free once borrowed.
    kept: Cards,
    /// Where this move's states start in the output.
    start: usize,
}

impl Borrowing {
    /// The kept cards of some set of `allowed` that makes room while `floor` stays home, if there is one.
    #[inline]
    fn borrowed(&self, allowed: Cards, floor: Cards) -> Option<Cards> {
        let (home, borrowed) = self.tableau.highest_borrowing(self.home, self.lead, allowed)?;
        within(floor, home).then_some(borrowed & self.kept)
    }

    /// Pushes `freed` with sets of borrowed cards added. Afterwards every set that makes room, and that lies
    /// between `assumed` and `allowed`, contains one of the pushed sets.
    fn push_successors(&self, freed: &State, mut assumed: Cards, allowed: Cards, out: &mut Vec<State>) {
        let mut pushed_sets = out[self.start..].iter().map(|state| state.free ^ freed.free);
        let known = pushed_sets.find(|&set| within(set, allowed));
        let Some(set) = known.or_else(|| self.push_new_set(freed, allowed, out)) else { return };
        // Any set that does not contain this one has a first card of it that it does without.
        for card in bitboard::each(set & !assumed) {
            self.push_successors(freed, assumed, allowed & !card, out);
            assumed |= card;
        }
    }

    /// Finds a set of `allowed` that makes room, and pushes `freed` with it in place of any larger sets.
    #[inline]
    fn push_new_set(&self, freed: &State, allowed: Cards, out: &mut Vec<State>) -> Option<Cards> {
        let borrowed = self.borrowed(allowed, freed.floor)?;
        // When there are too many sets, the empty one stands for them all. That only makes the game easier.
        let set = if out.len() - self.start < MOST_BORROWED_SETS { borrowed } else { 0 };
        let free = freed.free | set;
        out.extract_if(self.start.., |other| within(free, other.free)).for_each(drop);
        out.push(State { free, ..*freed });
        Some(set)
    }
}
