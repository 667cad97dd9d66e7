//! The stock and the waste as one row of cards, any of which is taken in a single step.

use super::key::{Reader, Writer};
use super::puzzle::Puzzle;
use crate::cards::Card;
use crate::rules::Position;

/// How many slots share a word.
const WORD: usize = u32::BITS as usize;

/// What is left of a puzzle's talon.
#[derive(Clone)]
pub(super) struct Talon {
    /// A bit for each slot that still has its card.
    words: Vec<u32>,
    /// How many cards are left.
    len: usize,
    /// How many of them are in the waste.
    drawn: usize,
    /// How often the waste may still be turned over; without a limit, always 1.
    turns: usize,
}

impl Talon {
    /// The talon of `start`.
    pub(super) fn new(puzzle: &Puzzle, start: &Position) -> Self {
        let len = puzzle.talon().len();
        let word = |first: usize| u32::MAX >> (first + WORD).saturating_sub(len);
        Self {
            words: (0..len).step_by(WORD).map(word).collect(),
            len,
            drawn: start.waste().len(),
            turns: puzzle.rules().passes.map_or(1, |limit| limit.saturating_sub(start.pass()) as usize),
        }
    }

    /// Becomes the same as `other`, without allocating.
    pub(super) fn copy(&mut self, other: &Self) {
        self.words.copy_from_slice(&other.words);
        (self.len, self.drawn, self.turns) = (other.len, other.drawn, other.turns);
    }

    /// How many cards are left.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The slots that still have their cards, in order.
    pub(super) fn slots(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| index * WORD + rest.trailing_zeros() as usize)
        })
    }

    /// The first slot that still has `card`.
    pub(super) fn find(&self, puzzle: &Puzzle, card: Card) -> Option<usize> {
        puzzle.slots_of(card).iter().copied().find(|&slot| self.has(slot))
    }

    /// Whether a slot still has its card.
    pub(super) fn has(&self, slot: usize) -> bool {
        self.words[slot / WORD] >> (slot % WORD) & 1 == 1
    }

    /// How many cards the waste holds when this slot's is on top.
    pub(super) fn depth(&self, slot: usize) -> usize {
        let before: u32 = self.words[..slot / WORD].iter().map(|word| word.count_ones()).sum();
        (before + (self.words[slot / WORD] << (WORD - 1 - slot % WORD)).count_ones()) as usize
    }

    /// Whether drawing can bring the waste to this depth, in this pass or the next. Any later pass
    /// would only repeat the next.
    pub(super) fn reaches(&self, puzzle: &Puzzle, depth: usize) -> bool {
        let draw = puzzle.rules().draw;
        self.reaches_in_this_pass(draw, depth) || self.turns > 0 && depth.is_multiple_of(draw)
    }

    /// Whether drawing can bring the waste to this depth before it is turned over.
    fn reaches_in_this_pass(&self, draw: usize, depth: usize) -> bool {
        depth == self.len || depth.checked_sub(self.drawn).is_some_and(|ahead| ahead.is_multiple_of(draw))
    }

    /// Draws up to a slot that can be reached, and takes its card.
    pub(super) fn take(&mut self, puzzle: &Puzzle, slot: usize) {
        let (depth, rules) = (self.depth(slot), puzzle.rules());
        self.turns -= usize::from(rules.passes.is_some() && !self.reaches_in_this_pass(rules.draw, depth));
        self.words[slot / WORD] &= !(1 << (slot % WORD));
        self.len -= 1;
        self.drawn = depth - 1;
    }

    /// Writes the talon into a key. With unlimited passes, a waste that reaches the same cards as an
    /// empty one is written as empty.
    pub(super) fn pack(&self, puzzle: &Puzzle, key: &mut Writer<'_>) {
        self.words.iter().for_each(|&word| key.bits(word, u32::BITS));
        if !puzzle.has_reserve() {
            let rules = puzzle.rules();
            let is_aligned = self.drawn == self.len || self.drawn.is_multiple_of(rules.draw);
            key.count(if is_aligned && rules.passes.is_none() { 0 } else { self.drawn });
            key.count(self.turns);
        }
    }

    /// Reads what [`pack`](Self::pack) wrote.
    pub(super) fn unpack(&mut self, puzzle: &Puzzle, key: &mut Reader<'_>) {
        self.words.fill_with(|| key.bits(u32::BITS));
        self.len = self.words.iter().map(|word| word.count_ones() as usize).sum();
        (self.drawn, self.turns) = if puzzle.has_reserve() { (0, 1) } else { (key.count(), key.count()) };
    }
}
