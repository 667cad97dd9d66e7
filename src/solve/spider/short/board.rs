//! A position in the beam for short wins, and the moves that are tried from it.

use super::scorer::{PileScore, StageScorer, When};
use crate::engine::spider::card;
use crate::engine::spider::known::{ALL_EMPTY, GROUND, RunPiles, RunStore};
use crate::engine::spider::{PILES, PackedMove, set_bits};
use crate::solve::spider::move_tree::{EMPTY_LINE, LineId, MoveTree};

/// The set of all the piles.
const ALL_PILES: u32 = (1 << PILES) - 1;

/// A position, with the line that led to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShortBoard {
    /// The piles, as ids in the store of its stage.
    piles: RunPiles,
    /// The moves that led here.
    line: LineId,
    /// How many they are.
    moves: u32,
    /// How many suits they have sent home.
    suits_home: u16,
}

impl ShortBoard {
    /// The position that a search starts from.
    pub(super) fn start(piles: RunPiles) -> Self {
        Self { piles, line: EMPTY_LINE, moves: 0, suits_home: 0 }
    }

    /// The piles, as ids in the store of its stage.
    #[inline]
    pub(super) fn piles(&self) -> &RunPiles {
        &self.piles
    }

    /// The moves that led here.
    pub(super) fn line(&self) -> LineId {
        self.line
    }

    /// How many moves led here.
    #[inline]
    pub(super) fn moves(&self) -> u32 {
        self.moves
    }

    /// How many suits they have sent home.
    #[inline]
    pub(super) fn suits_home(&self) -> u16 {
        self.suits_home
    }

    /// Whether no card is left on the piles.
    #[inline]
    pub(super) fn is_cleared(&self) -> bool {
        self.piles == ALL_EMPTY
    }

    /// The board with these `piles` in place of its own.
    #[inline]
    pub(super) fn with_piles(self, piles: RunPiles) -> Self {
        Self { piles, ..self }
    }

    /// Adds a move to its line.
    #[inline]
    pub(super) fn record(&mut self, mv: PackedMove, lines: &mut MoveTree) {
        self.line = lines.extend(self.line, mv);
        self.moves += 1;
    }

    /// Takes the whole suits off a pile, with a move where the rules want one.
    #[inline]
    pub(super) fn send_suits_home(&mut self, pile: usize, store: &RunStore<'_>, lines: &mut MoveTree) {
        // A suit that leaves may uncover another.
        while store.ends_in_whole_suit(self.piles[pile]) {
            self.piles[pile] = store[self.piles[pile]].below();
            self.suits_home += 1;
            if !store.setup().rules().suits_leave {
                self.record(PackedMove::home(pile), lines);
            }
        }
    }

    /// Its score once the next row is dealt, if the rules allow that now.
    #[inline]
    pub(super) fn score_after_row(&self, scorer: &StageScorer<'_>) -> Option<i32> {
        let row = scorer.row().filter(|_| scorer.store().may_deal(&self.piles))?;
        Some(scorer.total(When::Dealt, scorer.after_row(&self.piles, row), self.moves + 1, self.suits_home))
    }

    /// Tells `found` of each shift that is worth trying, with the score that it leads to. One that would score above
    /// `hopeless` by its two piles alone is left out.
    #[inline]
    pub(super) fn score_shifts(
        &self,
        scorer: &StageScorer<'_>,
        hopeless: i32,
        mut found: impl FnMut(PackedMove, i32),
    ) {
        let scores: [PileScore; PILES] =
            std::array::from_fn(|pile| scorer.stored(When::Now, pile, self.piles[pile]));
        let total = |piles| scorer.total(When::Now, piles, self.moves + 1, self.suits_home);
        let unchanged = total(scores.into_iter().fold(PileScore::default(), PileScore::with));
        self.for_each_shift(scorer, |mv| {
            let changed = scorer.after_shift(&self.piles, mv);
            if unchanged + changed.cost() - scores[mv.source()].cost() - scores[mv.target()].cost()
                <= hopeless
            {
                let others = set_bits(ALL_PILES ^ 1 << mv.source() ^ 1 << mv.target());
                found(mv, total(others.map(|pile| scores[pile]).fold(changed, PileScore::with)));
            }
        });
    }

    /// Tells `found` of each shift that is worth trying.
    #[inline]
    fn for_each_shift(&self, scorer: &StageScorer<'_>, mut found: impl FnMut(PackedMove)) {
        let store = scorer.store();
        let tops = self.piles.map(|id| store[id].top());
        let empty: u32 = (0..PILES).map(|pile| u32::from(self.piles[pile] == GROUND) << pile).sum();
        let mut try_shift = |from, to, count| found(PackedMove::shift(from, to, count));
        // Once no row is left to fall on them, the first empty pile is as good as any other.
        let has_row = scorer.row().is_some();
        let open = if has_row { empty } else { empty & empty.wrapping_neg() };
        let splits = has_row && !store.setup().rules().deals_on_empty;
        // Each run may go to the cards that take a part of it, and to the empty piles.
        for from in set_bits(ALL_PILES ^ empty) {
            let run = &store[self.piles[from]];
            let takes_part = |to: usize| card::fitting_count(run.top(), run.len(), tops[to]).is_some();
            // Exactly the part that fits moves.
            for to in set_bits((0..PILES).map(|to| u32::from(takes_part(to)) << to).sum()) {
                try_shift(from, to, card::rank(tops[to]) - card::rank(run.top()));
            }
            // An empty pile that holds up the deal may have to be filled by splitting a run.
            for to in set_bits(open) {
                if run.below() != GROUND {
                    try_shift(from, to, run.len());
                }
                if splits && run.len() > 1 {
                    try_shift(from, to, 1);
                }
            }
        }
    }
}
