//! Where too much could show to try it all: every plan meets the same guesses, and the worse half drops out.

use super::{Rival, sort};
use crate::cards::Card;
use crate::players::expert::budget::Budget;
use crate::players::expert::game_model::GameModel;
use crate::players::expert::random::Random;
use crate::players::expert::search_tree::SearchTree;

/// How many guesses the net's own estimate of a plan counts as, and how much of one more for each that is
/// made.
const PRIOR: (f32, f32) = (6.0, 0.3);
/// How far below the best a plan may seem, roughly in log-odds, and still be tried.
const MARGIN: f32 = 0.35;
/// The chance of winning below which no guess is worth making.
const HOPELESS: f32 = 0.01;
/// The most guesses for each unseen card. More would mostly repeat them.
const MOST_GUESSES: usize = 8;
/// The fraction of the golden ratio, whose multiples spread as evenly as any.
const GOLDEN: f64 = 0.618_033_988_749_895;

/// Guesses at the order in which the unseen cards will show.
struct Guesses {
    /// The unseen cards, by rank.
    by_rank: Vec<Card>,
    /// The present guess.
    guess: Vec<Card>,
    /// How many have been made.
    made: usize,
    /// The source of shuffles.
    random: Random,
}

impl Guesses {
    /// The next guess. Its first card, which is often the only one to show, runs evenly through the ranks.
    fn next(&mut self) -> &[Card] {
        self.made += 1;
        self.guess.clone_from(&self.by_rank);
        if !self.guess.is_empty() {
            self.guess.swap(0, ((self.made as f64 * GOLDEN).fract() * self.by_rank.len() as f64) as usize);
            self.random.shuffle(&mut self.guess[1..]);
        }
        &self.guess
    }
}

/// Puts the best of `rivals` first.
pub(super) fn rank<'a, M: GameModel<'a>>(
    model: &mut M,
    search: &mut SearchTree<M::Node, M::Action>,
    rivals: &mut Vec<Rival<M::Node>>,
    mut unseen: Vec<Card>,
    shares: Budget,
    random: Random,
) {
    let best = rivals[0].value;
    rivals.retain(|rival| best - rival.value <= MARGIN * best * (1.0 - best));
    rivals.truncate(if best < HOPELESS { 1 } else { usize::MAX });
    unseen.sort_by_key(|card| card.rank().index());
    let (most, rounds) =
        ((MOST_GUESSES * unseen.len()).max(1), u64::from(rivals.len().next_power_of_two().ilog2()));
    let mut guesses = Guesses { by_rank: unseen, guess: Vec::new(), made: 0, random };
    // Each round gets an equal share of the nodes.
    for round in 1..=rounds {
        while search.nodes() < shares.lookahead() * round / rounds && guesses.made < most {
            let weight = PRIOR.0 + (guesses.made + 1) as f32 * (1.0 + PRIOR.1);
            let guess = guesses.next();
            for rival in rivals.iter_mut() {
                let node = model.reveal(&rival.node, &mut guess.iter().copied());
                let found = rival.discount * search.value(model, &node, shares.later_search());
                rival.value +=
                    (found - rival.value + PRIOR.1 * (rival.ending.value() - rival.value)) / weight;
            }
        }
        sort(rivals);
        rivals.truncate(rivals.len().div_ceil(2));
    }
}
