//! Which card to try first. The order decides how soon a win is found, and never a verdict.

use super::weights::{Term, Weights};
use crate::engine::klondike::bitboard::{
    self, Cards, DECK, KINGS, both_twins, children_of, either_twin, parents_of, twins,
};
use crate::engine::klondike::{Deal, State};
use crate::engine::random::Random;

/// What a card's score gains for having stayed stuck in the last try.
const STUCK_GAIN: i16 = 40;
/// What its twin's score loses, as the twin may have taken its place.
const TWIN_LOSS: i16 = 80;
/// The percentage of such gains and losses that lasts from one try to the next.
const LASTING_PERCENT: i16 = 60;
/// What a card's score loses for each card before it in a preferred order.
const LATENESS_LOSS: i16 = 20;

/// The cards of a state that are still to be tried, which it gives best first.
pub(super) struct Ranked {
    /// The cards.
    cards: Cards,
    /// The score of each of them, by its bit.
    scores: [i16; 64],
}

impl Iterator for Ranked {
    type Item = Cards;

    /// Most states try only a card or two, so this costs less than sorting.
    #[inline]
    fn next(&mut self) -> Option<Cards> {
        let with_score = |index: usize| i32::from(self.scores[index]) << 6 | index as i32;
        let best = 1 << (bitboard::each(self.cards).map(bitboard::index).map(with_score).max()? & 63);
        self.cards ^= best;
        Some(best)
    }
}

/// Ranks moves, with some noise so that each restart of a search goes another way.
#[derive(Debug)]
pub(super) struct MoveOrder<'a> {
    /// What each trait of a card adds to its score.
    weights: &'a Weights,
    /// The part of each card's score that does not depend on the state, by its bit.
    base: [i16; 64],
    /// How much of that was learned from earlier tries.
    learned: [i16; 64],
    /// How much of it is noise.
    noise: [i16; 64],
    /// Makes the noise.
    random: Random,
}

impl<'a> MoveOrder<'a> {
    /// The usual order for this deal, without noise.
    pub(super) fn fitted(deal: &Deal) -> Self {
        Self::new(deal, Weights::fitted(deal.stock()))
    }

    /// The order by these `weights`.
    pub(super) fn new(deal: &Deal, weights: &'a Weights) -> Self {
        let mut base = [0; 64];
        // Where a card was dealt, and what it is, never changes.
        for card in bitboard::each(DECK) {
            let is_in = |set: Cards| i16::from(card & set != 0);
            base[bitboard::index(card)] = if card & deal.stock().cards() == 0 {
                weights[Term::Top]
                    + weights[Term::Depth] * i16::from(deal.depth(card))
                    + weights[Term::Bottom] * is_in(deal.bottoms())
                    + weights[Term::TopRank] * bitboard::rank(card) as i16
                    + weights[Term::TopKing] * is_in(KINGS)
            } else {
                weights[Term::Place] * i16::from(deal.stock().place(card))
                    + weights[Term::StockKing] * is_in(KINGS)
            };
        }
        Self { weights, base, learned: [0; 64], noise: [0; 64], random: Random::new(0) }
    }

    /// Ranks higher the cards that come earlier in `cards`.
    pub(super) fn prefer(&mut self, cards: &[Cards]) {
        // The first card loses nothing.
        for (place, &card) in (0..).zip(cards) {
            self.base[bitboard::index(card)] -= LATENESS_LOSS * place;
        }
    }

    /// Ranks higher the cards that a try left `stuck`, and lower their twins.
    pub(super) fn learn(&mut self, stuck: Cards) {
        // What older tries taught fades.
        for card in bitboard::each(DECK) {
            let index = bitboard::index(card);
            let change =
                if card & stuck != 0 { STUCK_GAIN } else { -TWIN_LOSS * i16::from(card & twins(stuck) != 0) };
            let learned = self.learned[index] * LASTING_PERCENT / 100 + change;
            self.base[index] += learned - self.learned[index];
            self.learned[index] = learned;
        }
    }

    /// Gives each card new noise, of at most this much, in place of the old.
    pub(super) fn replace_noise(&mut self, most: u32) {
        // A card keeps its noise through a round, so the real game and its relaxation go the same way.
        for index in bitboard::each(DECK).map(bitboard::index) {
            let noise = self.random.below(most as usize + 1) as i16;
            self.base[index] += noise - std::mem::replace(&mut self.noise[index], noise);
        }
    }

    /// Ranks these `cards`, which are tops or in the stock.
    #[inline]
    pub(super) fn rank(&self, deal: &Deal, state: &State, cards: Cards) -> Ranked {
        let mut scores = self.base;
        if !cards.is_power_of_two() {
            // A card scores for each set of cards that it is in.
            for (set, weight) in self.traits(deal, state) {
                bitboard::each(set & cards).for_each(|card| scores[bitboard::index(card)] += weight);
            }
        }
        Ranked { cards, scores }
    }

    /// The sets of cards that have each trait in `state`, with the traits' weights.
    #[inline]
    fn traits(&self, deal: &Deal, state: &State) -> [(Cards, i16); 7] {
        let parents = state.free | state.tops;
        let most_home = state.most_home();
        let stock = deal.stock().cards() & !state.free;
        let loose = state.free & !most_home;
        let homing = bitboard::next_home(most_home);
        let with_two_parents = children_of(both_twins(parents));
        let with_unused_parent = children_of(either_twin(parents)) & !either_twin(loose);
        let with_gap = KINGS * Cards::from(state.gaps > bitboard::count_kings(loose));
        let with_room = with_two_parents | with_unused_parent | with_gap;
        let wanted = parents_of(either_twin(state.tops & !with_room & !homing)) & stock;
        let rivals = twins(!(state.free | stock)) & !homing & !with_two_parents;
        [
            (state.tops & rivals, self.weights[Term::TopRival]),
            (stock & rivals, self.weights[Term::StockRival]),
            (stock & homing, self.weights[Term::Homing]),
            (stock & bitboard::next_safe(most_home), self.weights[Term::Safe]),
            (wanted, self.weights[Term::Parent]),
            (parents_of(either_twin(wanted & !with_room)) & stock, self.weights[Term::Grandparent]),
            (deal.stock().waste(state.cursor), self.weights[Term::InWaste]),
        ]
    }
}
