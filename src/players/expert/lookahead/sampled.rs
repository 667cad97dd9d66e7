//! Sequential halving, where too much could show to try it all. Every plan meets the same guesses at the
//! unseen cards, and the worse half drops out after each round.

use super::candidate::Candidate;
use crate::cards::Card;
use crate::players::expert::budget::Budget;
use crate::players::expert::game_model::{GameModel, TreeOf};
use crate::players::expert::random::Random;
use crate::players::expert::search::value_of;

/// A plan's value is a running mean, in which the net's own estimate counts as this many guesses.
const PRIOR_GUESSES: f32 = 6.0;
/// How much of a guess more that estimate counts as, for each guess that is made.
const PRIOR_PER_GUESS: f32 = 0.3;
/// How far below the best a plan may seem, roughly in log-odds, and still be tried.
const MARGIN: f32 = 0.35;
/// The chance of winning below which no guess is worth making.
const HOPELESS: f32 = 0.01;
/// The most guesses for each unseen card. More would mostly repeat them.
const MAX_GUESSES_PER_CARD: usize = 8;
/// The fraction of the golden ratio, whose multiples spread as evenly as any.
const GOLDEN: f64 = 0.618_033_988_749_895;

/// Guesses at the order in which the unseen cards will show.
struct Guesses {
    /// The unseen cards, by rank.
    by_rank: Vec<Card>,
    /// The same cards, in the order of the present guess.
    guess: Vec<Card>,
    /// How many guesses have been made.
    made: usize,
    /// The source of shuffles.
    random: Random,
}

impl Guesses {
    /// Guesses at the order of `unseen`.
    fn new(unseen: &[Card], random: Random) -> Self {
        let mut by_rank = unseen.to_vec();
        by_rank.sort_by_key(|card| card.rank().index());
        Self { by_rank, guess: Vec::new(), made: 0, random }
    }

    /// Whether another guess is worth making.
    fn has_more(&self) -> bool {
        self.made < (MAX_GUESSES_PER_CARD * self.by_rank.len()).max(1)
    }

    /// Makes the next guess. Its first card, which is often the only one to show, runs evenly through the ranks.
    fn advance(&mut self) {
        self.made += 1;
        self.guess.clone_from(&self.by_rank);
        if !self.guess.is_empty() {
            let first = ((self.made as f64 * GOLDEN).fract() * self.by_rank.len() as f64) as usize;
            self.guess.swap(0, first);
            self.random.shuffle(&mut self.guess[1..]);
        }
    }
}

/// Puts the best of `candidates` first.
pub(super) fn rank<'a, M: GameModel<'a>>(
    model: &mut M,
    tree: &mut TreeOf<'a, M>,
    candidates: &mut Vec<Candidate<M::Node>>,
    unseen: &[Card],
    budget: Budget,
    random: Random,
) {
    let best = candidates[0].value();
    if best < HOPELESS {
        return;
    }
    candidates.retain(|plan| best - plan.value() <= MARGIN * best * (1.0 - best));
    let rounds = u64::from(candidates.len().next_power_of_two().ilog2());
    let mut guesses = Guesses::new(unseen, random);
    // Each round gets an equal share of the nodes.
    for round in 1..=rounds {
        while tree.nodes() < budget.lookahead() * round / rounds && guesses.has_more() {
            guesses.advance();
            let total_weight = PRIOR_GUESSES + guesses.made as f32 * (1.0 + PRIOR_PER_GUESS);
            // Each plan's mean moves toward what this guess found, and a little toward the net's estimate.
            for plan in candidates.iter_mut() {
                let node = model.reveal(plan.node(), &mut guesses.guess.iter().copied());
                let toward_guess = plan.error(value_of(model, tree, &node, budget.later_search()));
                let toward_prior = PRIOR_PER_GUESS * (plan.end().value() - plan.value());
                plan.adjust((toward_guess + toward_prior) / total_weight);
            }
        }
        Candidate::sort(candidates);
        candidates.truncate(candidates.len().div_ceil(2));
    }
}
