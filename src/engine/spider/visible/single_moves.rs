//! Spelling a supermove out as moves of one run each.

use super::stack::StackId;
use super::store::{StackPiles, StackStore};
use super::targets::Targets;
use crate::engine::spider::card;
use crate::engine::spider::moves::PackedMove;

/// Runs of a chain that move together to one pile, where they stay or are parked.
struct Batch {
    /// The length of each run, from the top down.
    runs: Vec<u16>,
    /// The pile that they go to first.
    to: usize,
}

/// The single moves that make a supermove on `piles`.
pub(crate) fn single_moves(
    stacks: &StackStore,
    piles: &StackPiles,
    supermove: PackedMove,
) -> Vec<PackedMove> {
    let targets = Targets::new(stacks, piles);
    let empty_except = |to: usize| targets.empty().filter(|&pile| pile != to).collect::<Vec<_>>();
    let batches = cut_into_batches(stacks, piles[supermove.source()], &targets, supermove);
    let mut moves = Vec::new();
    // The upper batches are parked, and then the lowest goes to the target.
    for batch in batches.iter().rev() {
        transfer(supermove.source(), batch.to, &batch.runs, &empty_except(batch.to), &mut moves);
    }
    // The parked batches follow it.
    for batch in &batches[1..] {
        transfer(batch.to, supermove.target(), &batch.runs, &empty_except(supermove.target()), &mut moves);
    }
    moves
}

/// Cuts a supermove's cards, which lie on `pile`, into as few batches as the empty piles allow. The lowest
/// batch comes first.
fn cut_into_batches(
    stacks: &StackStore,
    pile: StackId,
    targets: &Targets,
    supermove: PackedMove,
) -> Vec<Batch> {
    let mut to = supermove.target();
    let mut depth = supermove.count();
    let fills_empty = targets.empty().any(|empty| empty == to);
    let max_runs = (targets.capacity() >> u32::from(fills_empty)) as usize;
    let mut batches = Vec::new();
    // Each batch reaches as far up as it can: to the top, or to a cut at which the rest can be parked.
    while depth > 0 {
        let parking = |cut: u16| match cut {
            0 => Some(to),
            _ => targets.ending_in(card::parent_rank(stacks[pile].top(), cut)).next(),
        };
        let mut cuts = (0..depth).filter(|&cut| runs_between(stacks, pile, cut, depth).len() <= max_runs);
        let (cut, next_to) = cuts.find_map(|cut| Some((cut, parking(cut)?))).unwrap_or((0, to));
        batches.push(Batch { runs: runs_between(stacks, pile, cut, depth), to });
        depth = cut;
        to = next_to;
    }
    batches
}

/// The lengths of the runs that lie between two cuts of a pile, from the top down. A cut is given as the
/// number of cards above it.
fn runs_between(stacks: &StackStore, pile: StackId, upper: u16, lower: u16) -> Vec<u16> {
    let mut lengths = Vec::new();
    let mut start = 0;
    // A cut may go through a run, of which only a part then counts.
    for run in stacks.runs(pile) {
        let end = start + run.len();
        let len = end.min(lower).saturating_sub(start.max(upper));
        if len > 0 {
            lengths.push(len);
        }
        start = end;
    }
    lengths
}

/// Adds the moves that take `runs` from one pile to another by way of the `spare` empty piles, as in the
/// towers of Hanoi.
fn transfer(from: usize, to: usize, runs: &[u16], spare: &[usize], moves: &mut Vec<PackedMove>) {
    match spare.split_first() {
        Some((&via, others)) if runs.len() > 1 => {
            let (upper, lower) = runs.split_at(runs.len().saturating_sub(1 << others.len()).max(1));
            transfer(from, via, upper, others, moves);
            transfer(from, to, lower, others, moves);
            transfer(via, to, upper, others, moves);
        }
        _ => moves.push(PackedMove::shift(from, to, runs.iter().sum())),
    }
}
