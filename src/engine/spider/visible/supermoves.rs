//! Listing *supermoves*, in which part of a chain goes to another pile as if it were one run.
//!
//! The rules move one run at a time. So the upper runs are *parked* on empty piles or on other cards, and
//! follow once the lowest has moved. [`single_moves`](super::single_moves::single_moves) spells that out.

use super::stack::Base;
use super::store::{StackPiles, StackStore};
use super::targets::Targets;
use crate::engine::spider::card;
use crate::engine::spider::moves::PackedMove;
use crate::engine::spider::piles::PILES;

/// A shift whose cards may be several runs, and about how many single moves it takes.
pub(crate) type Supermove = (PackedMove, u32);

/// Replaces `found` with the supermoves on `piles`.
///
/// They do not reach all that the rules can. A run is split only to join its own suit, or for a while to be
/// parked, and only the first empty pile is a target.
#[inline]
pub(crate) fn list_supermoves(stacks: &StackStore, piles: &StackPiles, found: &mut Vec<Supermove>) {
    let targets = Targets::new(stacks, piles);
    found.clear();
    // The order decides between plans of equal value, so it is fixed: from the left.
    for from in 0..PILES {
        push_supermoves(stacks, piles, &targets, from, found);
    }
}

/// Adds the supermoves from pile `from`.
#[inline]
fn push_supermoves(
    stacks: &StackStore,
    piles: &StackPiles,
    targets: &Targets,
    from: usize,
    found: &mut Vec<Supermove>,
) {
    let mut cards_above = 0;
    // A batch is the runs between two cuts at which the cards above can be parked on a card. Each batch must
    // move as one, by way of the empty piles.
    let mut batch_runs = 0;
    let mut largest_batch = 0;
    // Down the top chain, one run at a time.
    for (runs_above, run) in (0..).zip(stacks.runs(piles[from])) {
        batch_runs += 1;
        largest_batch = batch_runs.max(largest_batch);
        if largest_batch > targets.capacity() {
            return;
        }
        let moves = 2 * runs_above + 1;
        // An empty pile that is the target cannot also hold parked runs, which halves the capacity.
        let may_fill_empty = 2 * largest_batch <= targets.capacity() && run.base() != Base::Ground;
        // The cut lies under `part` cards of this run.
        for part in 1..=run.len() {
            let is_whole = part == run.len();
            if is_whole
                && may_fill_empty
                && let Some(to) = targets.empty().next()
            {
                found.push((PackedMove::shift(from, to, cards_above + part), moves));
            }
            for to in targets.ending_in(card::parent_rank(run.top(), part)) {
                // The cards above the cut can be parked here, so a new batch starts with the rest of the run.
                batch_runs = u32::from(!is_whole);
                if is_whole || card::joins(run.top(), part, stacks[piles[to]].top()) {
                    found.push((PackedMove::shift(from, to, cards_above + part), moves));
                }
            }
        }
        if run.base() != Base::Link {
            return;
        }
        cards_above += run.len();
    }
}
