//! Rating a line of moves: the mean value of where it leads, over many guesses at the cards that it shows.

use super::budget::SearchSize;
use super::dispatch::with_model;
use super::game_model::GameModel;
use super::net::Net;
use super::random::Random;
use super::search::value_of;
use super::search_tree::SearchTree;
use crate::cards::Card;
use crate::rules::{Family, Move, Position, View};

/// The fewest guesses that a line is rated on.
const MIN_GUESSES: u64 = 4;
/// The most. Beyond them the net's own errors outweigh the noise.
const MAX_GUESSES: u64 = 192;

/// Rates lines from one view, all on the same guesses.
pub(super) struct Rater<'a> {
    /// Values the positions.
    net: &'a Net,
    /// The search that values the position after a line.
    search: SearchSize,
    /// The guesses: orders of the unseen cards.
    guesses: Vec<Vec<Card>>,
}

impl<'a> Rater<'a> {
    /// A rater for lines from `view`, that spends about so many `nodes` on each.
    pub(super) fn new(view: &View<'_>, net: &'a Net, nodes: u64, mut random: Random) -> Self {
        let family = view.game().family();
        let search_nodes = match family {
            Family::Spider => 800,
            Family::Klondike => 150,
        };
        let count = (nodes / search_nodes).clamp(MIN_GUESSES, MAX_GUESSES) as usize;
        let search = SearchSize::usual(family, search_nodes.min(nodes / MIN_GUESSES));
        Self { net, search, guesses: even_guesses(view.unseen_cards(), count, &mut random) }
    }

    /// The mean value of the position after `moves`, of which only the last may show cards.
    pub(super) fn rate(&self, view: &View<'_>, moves: &[Move]) -> f32 {
        let mut sum = 0.0;
        // Each guess is played out as if it were the real game.
        for (number, guess) in (0..).zip(&self.guesses) {
            let mut position = view.guessed(guess);
            let is_played = moves.iter().all(|&mv| position.play(mv).is_ok());
            debug_assert!(is_played, "a plan's moves are legal, however the unseen cards lie");
            sum += self.value(&position, number);
        }
        sum / self.guesses.len() as f32
    }

    /// The value of a position to a player who sees only its view. If there are cards of the stock that can be
    /// looked at for nothing, they are shuffled by `seed`.
    pub(super) fn value(&self, position: &Position, seed: u64) -> f32 {
        let view = position.view();
        with_model!(&view, value_after_looking(&view, self.net, self.search, seed))
    }
}

/// About `count` orders of `cards`. They are rotations of a few shuffles, so that as far as the count allows, each
/// card comes to lie in each place equally often.
fn even_guesses(mut cards: Vec<Card>, count: usize, random: &mut Random) -> Vec<Vec<Card>> {
    let rotations = cards.len().clamp(1, count);
    let shuffles = if cards.len() > 1 { (count / rotations).min(cards.len() - 1) } else { 1 };
    let mut guesses = Vec::new();
    for _ in 0..shuffles {
        random.shuffle(&mut cards);
        for _ in 0..rotations {
            guesses.push(cards.clone());
            let step = cards.len().min(1);
            cards.rotate_left(step);
        }
    }
    guesses
}

/// The value of a view once the cards that can be looked at for nothing are known.
fn value_after_looking<'a, M: GameModel<'a>>(
    rules: M::Rules,
    view: &View<'_>,
    net: &'a Net,
    search: SearchSize,
    seed: u64,
) -> f32 {
    let (mut model, mut root) = M::new(view, rules, net);
    if view.game().has_waste() {
        let mut unseen = view.unseen_cards();
        Random::new(seed).shuffle(&mut unseen);
        root = model.reveal(&root, &mut unseen.into_iter());
    }
    value_of(&mut model, &mut SearchTree::new(), &root, search)
}
