//! Getting ready for a deal: filling, one by one, the empty piles that hold it up.

use super::evaluator::Evaluator;
use crate::engine::spider::visible::{Base, VisibleGame, VisibleState};
use crate::engine::spider::{PILES, PackedMove};
use crate::players::expert::net::Sum;
use crate::players::expert::search_tree::SearchTree;

/// How far below the best plan, in log-odds, a deal may seem for its empty piles to be worth filling.
const FILLING_MARGIN: f32 = 0.1;

/// A node on the way to a deal, with its value.
#[derive(Clone, Copy)]
struct Valued {
    /// The position, with a row about to be dealt.
    node: VisibleState,
    /// The sum of its piles' features.
    sum: Sum,
    /// Its log-odds of winning.
    log_odds: f32,
}

/// The node to deal on and its log-odds, once each empty pile that holds up the deal from `node` is filled in
/// the way that looks best. Those moves are added to `tree`, so the deal must be the last action offered.
///
/// There is none if a pile cannot be filled, or if the deal looks worse than a plan that has been found.
pub(super) fn choose_deal(
    game: &mut VisibleGame,
    evaluator: &mut Evaluator<'_>,
    node: &VisibleState,
    sum: Sum,
    tree: &mut SearchTree<VisibleState, PackedMove>,
) -> Option<(VisibleState, f32)> {
    let node = node.about_to_deal();
    let mut now = Valued { node, sum, log_odds: evaluator.log_odds(game.stacks(), &node, &sum) };
    // Each round fills one pile.
    while let Some(to) = game.pile_blocking_deal(&now.node) {
        if tree.ends().best().is_some_and(|best| now.log_odds + FILLING_MARGIN < best.log_odds()) {
            tree.count_node();
            return None;
        }
        let mut best: Option<(PackedMove, Valued)> = None;
        // Each other pile is tried as the source. Of equally good ones, the last is taken.
        for from in 0..PILES {
            let Some((mv, filled)) = fill(game, evaluator, &now, from, to) else { continue };
            tree.count_node();
            if best.as_ref().is_none_or(|(_, best)| filled.log_odds.total_cmp(&best.log_odds).is_ge()) {
                best = Some((mv, filled));
            }
        }
        let (mv, filled) = best?;
        tree.pass_through(mv, 1, filled.node);
        now = filled;
    }
    Some((now.node, now.log_odds))
}

/// Fills pile `to` from pile `from`: with its run if that lies on a face-up card, and else with one card of it.
/// There is no such move if it would empty the source, turn a card up or send a suit home.
fn fill(
    game: &mut VisibleGame,
    evaluator: &mut Evaluator<'_>,
    now: &Valued,
    from: usize,
    to: usize,
) -> Option<(PackedMove, Valued)> {
    let run = &game.stacks()[now.node.piles()[from]];
    let count = match run.base() {
        Base::Link | Base::Break => run.len(),
        Base::Ground | Base::FaceDown if run.len() > 1 => 1,
        Base::Ground | Base::FaceDown => return None,
    };
    let mv = PackedMove::shift(from, to, count);
    let (node, turning) = game.after(&now.node, mv);
    if turning.is_some() || node.suits_home() != now.node.suits_home() {
        return None;
    }
    let sum = evaluator.sum_after(game.stacks(), &now.sum, &now.node, &node, mv);
    Some((mv, Valued { node, sum, log_odds: evaluator.log_odds(game.stacks(), &node, &sum) }))
}
