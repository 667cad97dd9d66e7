//! Finding plans: a best-first search up to the next cards that show, and a final in which the judge values the best.

use super::budget::SearchSize;
use super::game_model::{GameModel, TreeOf};
use super::plan_ends::PlanEnd;
use crate::interrupt::is_interrupted;

/// The extra node budget while no plan is found, as a multiple of the usual one.
const EXTRA_BUDGET_FACTOR: u64 = 30;
/// The most nodes of that extra budget.
const MAX_EXTRA_NODES: u64 = 60_000;

/// Searches from `root`, and gives the best plan. The other finalists are left in `tree`. Work that is being
/// abandoned finds no plan, which soon ends all that is built on it.
pub(super) fn best_plan<'a, M: GameModel<'a>>(
    model: &mut M,
    tree: &mut TreeOf<'a, M>,
    root: &M::Node,
    size: SearchSize,
) -> Option<PlanEnd> {
    tree.restart(root.clone(), model.key(root), M::MOVE_COST);
    model.begin(root);
    if let Some(floor) = model.floor(root) {
        tree.offer_stop(floor);
    }
    if !is_interrupted() {
        find_plans(model, tree, size.nodes());
    }
    if model.net().has_judge() && tree.ends().best().is_some_and(|best| !best.is_win()) {
        tree.hold_final(size.finalists(), |node, description, log_odds| {
            let head = model.describe(node, description)?;
            Some(model.net().correction(description, head, log_odds))
        });
    }
    tree.ends().best_or_stop()
}

/// Expands the likeliest node again and again, until about so many `nodes` are spent, none waits, or a win is found.
fn find_plans<'a, M: GameModel<'a>>(model: &mut M, tree: &mut TreeOf<'a, M>, nodes: u64) {
    let usual_limit = tree.nodes() + nodes;
    let limit_without_plan = usual_limit + (EXTRA_BUDGET_FACTOR * nodes).min(MAX_EXTRA_NODES);
    let goes_on = |tree: &TreeOf<'a, M>| match tree.ends().best() {
        Some(best) => tree.nodes() <= usual_limit && !best.is_win(),
        None => tree.nodes() <= limit_without_plan,
    };
    while goes_on(tree)
        && let Some(node) = tree.next_to_expand()
    {
        model.expand(&node, tree);
    }
}
