//! Choosing among the best plans by what could follow each.

mod exact;
mod sampled;

use super::budget::Budget;
use super::game_model::GameModel;
use super::node_kind::NodeKind;
use super::plan::Prospect;
use super::random::Random;
use super::search_tree::{Ending, SearchTree};
use crate::cards::Card;

/// The steps of a plan, each with the node that it starts from.
type Line<'a, M> = Vec<(<M as GameModel<'a>>::Node, <M as GameModel<'a>>::Action)>;

/// A plan that is still in the running.
struct Rival<N> {
    /// The plan.
    ending: Ending,
    /// The node in which it ends.
    node: N,
    /// What is left of a chance after its moves.
    discount: f32,
    /// Its chance of winning, as far as that has been worked out.
    value: f32,
}

/// The steps of the best plan from `root` or why there is none, and the nodes spent.
pub(super) fn best_line<'a, M: GameModel<'a>>(
    model: &mut M,
    root: &M::Node,
    unseen: &[Card],
    shares: Budget,
    random: Random,
) -> (Result<Line<'a, M>, Prospect>, u64) {
    let (mut first, mut later) = (SearchTree::new(), SearchTree::new());
    let Some(best) = first.search(model, root, shares.first_search()) else {
        return (
            Err(if M::IS_COMPLETE && first.is_exhausted() { Prospect::Hopeless } else { Prospect::Stumped }),
            first.nodes(),
        );
    };
    let mut rivals = rivals(&mut first, if best.kind() == NodeKind::Won { 0 } else { shares.rivals() });
    if rivals.len() > 1 && shares.lookahead() > 0 {
        match rivals.iter().all(|rival| model.shows_one_card(&rival.node)) {
            true => exact::rank(model, &mut later, &mut rivals, unseen, shares),
            false => sampled::rank(model, &mut later, &mut rivals, unseen.to_vec(), shares, random),
        }
    }
    (Ok(first.line(rivals.first().map_or(&best, |rival| &rival.ending))), first.nodes() + later.nodes())
}

/// The best few plans of a search, best first.
fn rivals<N: Clone, S: Copy>(search: &mut SearchTree<N, S>, most: usize) -> Vec<Rival<N>> {
    let endings = search.varied_endings(most);
    let rival = |ending: Ending| {
        let (node, discount) = (search.end_of(&ending).clone(), search.discount(&ending));
        Rival { ending, node, discount, value: ending.value() }
    };
    endings.into_iter().map(rival).collect()
}

/// Puts the best plan first.
fn sort<N>(rivals: &mut [Rival<N>]) {
    rivals.sort_by(|one, other| other.value.total_cmp(&one.value));
}
