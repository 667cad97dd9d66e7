//! A Klondike table with any deck, and the steps that can be made on it.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use tinyvec::TinyVec;

use super::puzzle::Puzzle;
use crate::engine::hash::strong_mix;
use crate::players::expert::talon::{Code, Reach, Talon};
use crate::rules::{Move, View};

/// The number of piles.
pub(super) const PILES: usize = 7;

/// Where a step takes its cards from.
#[derive(Clone, Copy, Debug)]
pub(in crate::players::expert) enum Source {
    /// This many cards of a pile.
    Pile(usize, usize),
    /// The card at this place of the talon.
    Talon(usize, Reach),
    /// A foundation.
    Home,
}

/// A card, with any that lie on it, goes from its source to a pile, or else home.
pub(super) type Shift = (Code, Source, Option<usize>);

/// A position.
#[derive(Clone, Debug)]
pub(in crate::players::expert) struct Table {
    /// The face-up cards of each pile, bottom card first.
    piles: [TinyVec<[Code; 13]>; PILES],
    /// How many cards of each pile lie face down.
    face_down: [u16; PILES],
    /// How many copies of each card are home.
    home: TinyVec<[u16; 64]>,
    /// The waste and the stock.
    talon: Talon,
}

impl Table {
    /// The table of a view.
    pub(super) fn new(view: &View<'_>, puzzle: &Puzzle) -> Self {
        let face_down: [u16; PILES] = std::array::from_fn(|pile| view.face_down_len(pile) as u16);
        let mut piles: [TinyVec<_>; PILES] =
            std::array::from_fn(|pile| view.face_up(pile).iter().map(|&card| puzzle.code(card)).collect());
        piles.iter_mut().for_each(|pile| pile.reverse());
        let mut home: TinyVec<_> = std::iter::repeat_n(0, puzzle.codes()).collect();
        view.foundations()
            .iter()
            .flat_map(|home| home.cards())
            .for_each(|&card| home[usize::from(puzzle.code(card))] += 1);
        let talon = Talon::new(view, puzzle.rules(), |card| puzzle.code(card));
        Self { piles, face_down, home, talon }
    }

    /// The face-up cards of each pile, bottom card first, and how many lie face down.
    #[inline]
    pub(super) fn piles(&self) -> impl Iterator<Item = (&[Code], usize)> {
        self.piles.iter().map(|pile| &pile[..]).zip(self.face_down.map(usize::from))
    }

    /// How many cards lie face down.
    #[inline]
    pub(super) fn hidden(&self) -> usize {
        self.face_down.iter().sum::<u16>().into()
    }

    /// How many copies of each card are home.
    #[inline]
    pub(super) fn home(&self) -> &[u16] {
        &self.home
    }

    /// How many cards are home.
    #[inline]
    pub(super) fn cards_home(&self) -> usize {
        self.home.iter().sum::<u16>().into()
    }

    /// The waste and the stock.
    #[inline]
    pub(super) fn talon(&self) -> &Talon {
        &self.talon
    }

    /// The table after a draw toward unknown cards, unless one of `shifts` must be made instead.
    pub(super) fn drawn(&self, shifts: &[Shift]) -> Option<Self> {
        let is_useful = |&(_, source, _): &Shift| match source {
            Source::Pile(from, count) => count == self.piles[from].len() && self.face_down[from] > 0,
            Source::Talon(..) => true,
            Source::Home => false,
        };
        Some(Self { talon: self.talon.drawn(shifts.iter().any(is_useful))?, ..self.clone() })
    }

    /// The table once the cards that are about to show have shown, as the next of `codes`.
    pub(super) fn revealed(&self, mut codes: impl Iterator<Item = Code>) -> Self {
        let mut next = self.clone();
        if let Some(pile) = self.turning() {
            next.face_down[pile] -= 1;
            next.piles[pile].extend(codes.next());
        }
        next.talon.reveal(codes);
        next
    }

    /// A pile's top card.
    #[inline]
    fn top(&self, pile: usize) -> Option<Code> {
        self.piles[pile].last().copied()
    }

    /// The pile in which a card is about to turn up.
    #[inline]
    pub(super) fn turning(&self) -> Option<usize> {
        (0..PILES).find(|&pile| self.piles[pile].is_empty() && self.face_down[pile] > 0)
    }

    /// A hash that does not depend on the order of the piles.
    pub(super) fn key(&self) -> u64 {
        let hash = |cards: &[u16], more: u64| {
            let mut hasher = FxHasher::default();
            (cards, more).hash(&mut hasher);
            strong_mix(hasher.finish())
        };
        let piles =
            self.piles.iter().zip(self.face_down).map(|(pile, face_down)| hash(pile, face_down.into()));
        piles.fold(hash(&self.home, self.talon.key()), u64::wrapping_add)
    }

    /// A step home that can cost nothing, if there is one.
    pub(super) fn safe_shift(&self, puzzle: &Puzzle) -> Option<Shift> {
        let tops = (0..PILES).filter_map(|pile| Some((self.top(pile)?, Source::Pile(pile, 1))));
        let reserve = self.in_reach().take_while(|_| self.talon.is_unordered());
        let is_safe = |&(code, _): &(Code, Source)| {
            puzzle.goes_home(code, &self.home) && puzzle.is_safe(code, &self.home)
        };
        tops.chain(reserve).find(is_safe).map(|(code, source)| (code, source, None))
    }

    /// The cards of the talon that can be reached.
    fn in_reach(&self) -> impl Iterator<Item = (Code, Source)> {
        self.talon.in_reach().map(|(place, code, reach)| (code, Source::Talon(place, reach)))
    }

    /// Pushes every step worth trying.
    pub(super) fn push_shifts(&self, puzzle: &Puzzle, shifts: &mut Vec<Shift>) {
        let first_empty = (0..PILES).find(|&pile| self.piles[pile].is_empty());
        let parts = (0..PILES).flat_map(|pile| {
            let movable = if puzzle.rules().whole_runs_only { 1 } else { usize::MAX };
            let cards = &self.piles[pile];
            (0..cards.len())
                .take(movable)
                .map(move |place| (cards[place], Source::Pile(pile, cards.len() - place)))
        });
        // One empty pile is as good as another.
        for (code, source) in parts.chain(self.in_reach()).chain(self.taken_back(puzzle)) {
            let targets = (0..PILES).filter(|&to| !self.piles[to].is_empty() || Some(to) == first_empty);
            let useful =
                targets.filter(|&to| puzzle.fits(code, self.top(to)) && self.gains(puzzle, source, to));
            shifts.extend(useful.map(|to| (code, source, Some(to))));
        }
        let tops = (0..PILES).filter_map(|pile| Some((self.top(pile)?, Source::Pile(pile, 1))));
        let homing = tops.chain(self.in_reach()).filter(|&(code, _)| puzzle.goes_home(code, &self.home));
        shifts.extend(homing.map(|(code, source)| (code, source, None)));
    }

    /// The cards that may come back from the foundations and could be of use.
    fn taken_back(&self, puzzle: &Puzzle) -> impl Iterator<Item = (Code, Source)> {
        let lowest_top = |mut codes: std::ops::Range<usize>| {
            let (end, home) = (codes.end, &self.home);
            codes.find(|&code| home[code] > if code + 1 < end { home[code + 1] } else { 0 })
        };
        let tops = puzzle.suits().filter(|_| puzzle.rules().take_back).filter_map(lowest_top);
        tops.filter(|&code| !puzzle.is_safe(code as Code, &self.home))
            .map(|code| (code as Code, Source::Home))
    }

    /// Whether a move to a pile does more than swap one pile, or one parent, for its like.
    fn gains(&self, puzzle: &Puzzle, source: Source, to: usize) -> bool {
        let Source::Pile(from, count) = source else { return true };
        let under = self.piles[from].len().checked_sub(count + 1).map(|place| self.piles[from][place]);
        match (under, self.top(to)) {
            _ if from == to => false,
            (None, None) => self.face_down[from] > 0,
            (Some(under), Some(top)) if puzzle.rank(under) == puzzle.rank(top) => {
                let colours = [under, top].map(|code| puzzle.card(code).suit());
                puzzle.goes_home(under, &self.home) || !puzzle.deck().same_colour(colours[0], colours[1])
            }
            _ => true,
        }
    }

    /// The table after a step.
    pub(super) fn after(&self, (code, source, to): Shift) -> Self {
        let mut next = self.clone();
        let moved = match source {
            Source::Pile(from, count) => {
                let place = self.piles[from].len() - count;
                next.piles[from].truncate(place);
                &self.piles[from][place..]
            }
            Source::Talon(place, reach) => {
                next.talon.take(place, reach);
                &[code]
            }
            Source::Home => {
                next.home[usize::from(code)] -= 1;
                &[code]
            }
        };
        match to {
            Some(to) => next.piles[to].extend_from_slice(moved),
            None => next.home[usize::from(code)] += 1,
        }
        next
    }

    /// The moves that make a step.
    pub(super) fn moves(&self, puzzle: &Puzzle, (code, source, to): Shift) -> Vec<Move> {
        let (draws, last) = match source {
            Source::Pile(from, count) => {
                (0, to.map_or(Move::PileToFoundation(from), |to| Move::CardsToPile(from, to, count)))
            }
            Source::Talon(place, _) => {
                (self.talon.draws_to(place), to.map_or(Move::WasteToFoundation, Move::WasteToPile))
            }
            Source::Home => (0, Move::FoundationToPile(puzzle.card(code).suit(), to.unwrap_or(0))),
        };
        std::iter::repeat_n(Move::Deal, draws).chain([last]).collect()
    }
}
