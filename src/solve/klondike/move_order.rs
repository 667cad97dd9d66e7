//! Which card to try first. The order decides how soon a win is found, and never a verdict.

use arrayvec::ArrayVec;

use super::weights::Weights;
use crate::engine::klondike::bitboard::{
    self, Cards, DECK, KINGS, both_twins, children_of, either_twin, parents_of, twins,
};
use crate::engine::klondike::{Deal, State};

/// What a card's score gains for having stayed stuck in the last try.
const STUCK_GAIN: i32 = 40;
/// What its twin's score loses, as the twin may have taken its place.
const TWIN_LOSS: i32 = 80;
/// The percentage of such gains and losses that lasts from one try to the next.
const LASTING_PERCENT: i32 = 60;
/// What a card's score loses for each card before it in a preferred order.
const LATENESS_LOSS: i32 = 20;

/// The cards to try, best last. Each is a number with its score above the six bits of its index.
pub(super) type Ranked = ArrayVec<i32, 52>;

/// The card of an element of [`Ranked`].
#[inline]
pub(super) fn card_of(ranked: i32) -> Cards {
    1 << (ranked & 63)
}

/// Ranks moves, with some noise so that each restart of a search goes another way.
#[derive(Debug)]
pub(super) struct MoveOrder {
    /// What each trait of a card adds to its score.
    weights: &'static Weights,
    /// The part of each card's score that does not depend on the state, by its bit.
    base: [i32; 64],
    /// How much of that was learned from earlier tries.
    learned: [i32; 64],
    /// The most noise that is added to a score.
    noise: u32,
    /// The state of the noise's generator.
    random: u64,
}

impl MoveOrder {
    /// The order for this deal, without noise.
    pub(super) fn new(deal: &Deal) -> Self {
        let weights = Weights::of(deal.stock());
        let mut base = [0; 64];
        // Where a card was dealt, and what it is, never changes.
        for card in bitboard::each(DECK) {
            let is_in = |set: Cards| i32::from(card & set != 0);
            base[bitboard::index(card)] = if card & deal.stock().cards() == 0 {
                weights.top
                    + weights.depth * i32::from(deal.depth(card))
                    + weights.bottom * is_in(deal.bottoms())
                    + weights.top_rank * bitboard::rank(card) as i32
                    + weights.top_king * is_in(KINGS)
            } else {
                weights.place * i32::from(deal.stock().place(card)) + weights.stock_king * is_in(KINGS)
            };
        }
        Self { weights, base, learned: [0; 64], noise: 0, random: 1 }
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
                if card & stuck != 0 { STUCK_GAIN } else { -TWIN_LOSS * i32::from(card & twins(stuck) != 0) };
            let learned = self.learned[index] * LASTING_PERCENT / 100 + change;
            self.base[index] += learned - self.learned[index];
            self.learned[index] = learned;
        }
    }

    /// Sets the most noise that is added to a score, and gives the old amount.
    pub(super) fn replace_noise(&mut self, noise: u32) -> u32 {
        std::mem::replace(&mut self.noise, noise)
    }

    /// Ranks the tops and the stock's `choices`, leaving out only cards that have nowhere to go.
    #[inline]
    pub(super) fn rank(&mut self, deal: &Deal, state: &State, choices: Cards, reserve: Cards) -> Ranked {
        let parents = state.free | state.tops | reserve;
        let most_home = bitboard::from_aces(state.free | reserve);
        // A card needs a parent that is face up, home or in the reserve; or its foundation; or a gap.
        let placeable = children_of(either_twin(parents))
            | bitboard::next_home(most_home)
            | (KINGS * Cards::from(state.gaps > 0));
        let traits = self.traits(deal, state, parents, most_home);
        let mut ranked = Ranked::new();
        // A card scores for each set of cards that it is in.
        for index in bitboard::each((state.tops | choices) & placeable).map(bitboard::index) {
            let score: i32 = traits.iter().map(|&(set, weight)| (set >> index & 1) as i32 * weight).sum();
            ranked.push((self.base[index] + score + self.next_noise()) << 6 | index as i32);
        }
        ranked.sort_unstable();
        ranked
    }

    /// The sets of cards that have each trait in `state`, with the traits' weights. `parents` can carry a
    /// child, and `most_home` can be home.
    #[inline]
    fn traits(&self, deal: &Deal, state: &State, parents: Cards, most_home: Cards) -> [(Cards, i32); 7] {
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
            (state.tops & rivals, self.weights.top_rival),
            (stock & rivals, self.weights.stock_rival),
            (stock & homing, self.weights.homing),
            (stock & bitboard::next_safe(most_home), self.weights.safe),
            (wanted, self.weights.parent),
            (parents_of(either_twin(wanted & !with_room)) & stock, self.weights.grandparent),
            (deal.stock().waste(state.cursor), self.weights.in_waste),
        ]
    }

    /// The next amount of noise, from a linear congruential generator.
    #[inline]
    fn next_noise(&mut self) -> i32 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.random >> 32) * u64::from(self.noise)) >> 32) as i32
    }
}
