//! Expectimax: the average over every card that could show, of the best plan after it, as deep as the nodes
//! allow.

use rustc_hash::FxHashMap;

use super::{Rival, rivals, sort};
use crate::cards::Card;
use crate::players::expert::budget::Budget;
use crate::players::expert::game_model::{GameModel, distinct_cards};
use crate::players::expert::node_kind::NodeKind;
use crate::players::expert::search_tree::SearchTree;

/// How much of a plan's value is what the deepest look says. The rest is what was thought before.
const TRUST: f32 = 0.85;
/// How far below the best a plan may seem and still be looked into.
const MARGIN: f32 = 0.05;
/// The most plans that are looked into beyond the next card, at the root and below it.
const DEEP_RIVALS: (usize, usize) = (4, 3);
/// How many times as many nodes a search gets if its plans are to be looked into.
const INNER_SEARCH: u64 = 3;

/// One look ahead, with what it has worked out.
struct Expectimax<'m, 'a, M: GameModel<'a>> {
    /// The game.
    model: &'m mut M,
    /// The searches after each card.
    search: &'m mut SearchTree<M::Node, M::Action>,
    /// The nodes that it may spend.
    shares: Budget,
    /// The value of each node at each depth. Plans often lead to the same nodes in another order.
    values: FxHashMap<(u64, usize), f32>,
}

/// Puts first the best of `rivals`, each of which shows one card.
pub(super) fn rank<'a, M: GameModel<'a>>(
    model: &mut M,
    search: &mut SearchTree<M::Node, M::Action>,
    rivals: &mut Vec<Rival<M::Node>>,
    unseen: &[Card],
    shares: Budget,
) {
    let mut look = Expectimax { model, search, shares, values: FxHashMap::default() };
    // Each round looks one card further, at fewer plans.
    for depth in 1..=unseen.len() {
        let (began, count) = (look.search.nodes(), rivals.len() as u64);
        let deepened = rivals.iter_mut().map_while(|rival| look.deepen(rival, unseen, depth)).count();
        rivals.truncate(deepened.max(1));
        sort(rivals);
        let best = rivals[0].value;
        rivals.retain(|rival| rival.value > best - MARGIN);
        rivals.truncate(DEEP_RIVALS.0);
        // A round is of no use unless it gets through two plans.
        let next_round = 2 * (look.search.nodes() - began) / count * (unseen.len() - depth) as u64;
        if rivals.len() < 2 || look.search.nodes() + next_round > shares.lookahead() {
            break;
        }
    }
}

impl<'a, M: GameModel<'a>> Expectimax<'_, 'a, M> {
    /// Values a plan anew by looking `depth` cards ahead, unless the nodes run out.
    fn deepen(&mut self, rival: &mut Rival<M::Node>, unseen: &[Card], depth: usize) -> Option<()> {
        if self.model.shows_one_card(&rival.node) {
            rival.value += TRUST * (rival.discount * self.average(&rival.node, unseen, depth)? - rival.value);
        }
        Some(())
    }

    /// The chance of winning from a node that is about to show one of the `unseen` cards.
    fn average(&mut self, end: &M::Node, unseen: &[Card], depth: usize) -> Option<f32> {
        let (key, mut sum) = ((self.model.identity(end), depth), 0.0);
        if let Some(&value) = self.values.get(&key) {
            return Some(value);
        }
        // Copies of a card are tried once.
        for (place, share) in distinct_cards(unseen) {
            let node = self.model.reveal(end, &mut [unseen[place]].into_iter());
            let rest = if depth > 1 { [&unseen[..place], &unseen[place + 1..]].concat() } else { Vec::new() };
            sum += share * self.best(&node, &rest, depth - 1)?;
        }
        self.values.insert(key, sum);
        Some(sum)
    }

    /// The value of the best plan from a node, looking `depth` more cards ahead.
    fn best(&mut self, node: &M::Node, unseen: &[Card], depth: usize) -> Option<f32> {
        if self.search.nodes() > self.shares.lookahead() {
            return None;
        }
        let nodes = self.shares.later_search() * if depth > 0 { INNER_SEARCH } else { 1 };
        let Some(best) = self.search.search(self.model, node, nodes) else { return Some(0.0) };
        if depth == 0 || best.kind() == NodeKind::Won {
            return Some(best.value());
        }
        let mut rivals = rivals(self.search, DEEP_RIVALS.1);
        rivals.retain(|rival| rival.value > best.value() - MARGIN);
        // The next card decides among them, and only the winner is followed further.
        for depth in 1..=depth {
            rivals.iter_mut().try_for_each(|rival| self.deepen(rival, unseen, depth))?;
            sort(&mut rivals);
            rivals.truncate(1);
        }
        rivals.first().map(|rival| rival.value)
    }
}
