//! Finding plans: a best-first search up to the next cards that show.

use super::game_model::{GameModel, TreeOf};
use super::plan_ends::PlanEnd;

/// The extra node budget while no plan is found, as a multiple of the usual one.
const EXTRA_BUDGET_FACTOR: u64 = 30;
/// The most nodes of that extra budget.
const MAX_EXTRA_NODES: u64 = 60_000;

/// Searches from `root` for about this many nodes, and gives the best plan. The others are left in `tree`.
pub(super) fn best_plan<'a, M: GameModel<'a>>(
    model: &mut M,
    tree: &mut TreeOf<'a, M>,
    root: &M::Node,
    nodes: u64,
) -> Option<PlanEnd> {
    tree.restart(root.clone(), model.key(root), M::MOVE_COST);
    model.begin(root);
    let usual_limit = tree.nodes() + nodes;
    let limit_without_plan = usual_limit + (EXTRA_BUDGET_FACTOR * nodes).min(MAX_EXTRA_NODES);
    // The likeliest node is expanded next, until the nodes are spent, none waits, or a win is found.
    loop {
        let best = tree.ends().best();
        let goes_on = match best {
            Some(best) => tree.nodes() <= usual_limit && !best.is_win(),
            None => tree.nodes() <= limit_without_plan,
        };
        if !goes_on {
            return best;
        }
        let Some(node) = tree.next_to_expand() else { return best };
        model.expand(&node, tree);
    }
}

/// The chance of winning from `root`, by the best plan that a search of so many nodes finds.
pub(super) fn win_chance<'a, M: GameModel<'a>>(
    model: &mut M,
    tree: &mut TreeOf<'a, M>,
    root: &M::Node,
    nodes: u64,
) -> f32 {
    match best_plan(model, tree, root, nodes) {
        Some(best) => best.value(),
        None => f32::from(model.is_won(root)),
    }
}
