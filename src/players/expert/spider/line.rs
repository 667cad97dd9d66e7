//! From Spider's steps to moves that a person can follow.

use super::Piles;
use super::stacks::Stacks;
use super::steps::Targets;
use crate::rules::{Move, Position, SpiderRules};
use crate::solve::spider::{rank, shortened};

/// A move or a step: the source, the target and the number of cards.
type Shift = (usize, usize, u16);

/// Runs of a chain that move together to a pile, where they stay or wait.
struct Batch {
    /// The length of each run, from the top down.
    runs: Vec<u16>,
    /// The pile.
    to: usize,
}

/// The single moves that take `count` cards from one pile to another.
pub(super) fn moves(stacks: &Stacks, piles: &Piles, (from, to, count): Shift) -> Vec<Move> {
    let targets = Targets::new(stacks, piles);
    let spare: Vec<usize> = targets.empty().filter(|&pile| pile != to).collect();
    let (batches, mut shifts) = (batches(stacks, piles, &targets, (from, to, count)), Vec::new());
    // The upper batches step aside, the lowest goes across, and the others follow it.
    for batch in batches.iter().rev() {
        let spare: Vec<usize> = targets.empty().filter(|&pile| pile != batch.to).collect();
        transfer(from, batch.to, &batch.runs, &spare, &mut shifts);
    }
    batches.iter().skip(1).for_each(|batch| transfer(batch.to, to, &batch.runs, &spare, &mut shifts));
    shifts.into_iter().map(|(from, to, count)| Move::CardsToPile(from, to, count.into())).collect()
}

/// A plan's moves without their detours. The last stays last, as it shows cards or sends a suit home.
pub(super) fn tidied(position: &Position, rules: SpiderRules, mut moves: Vec<Move>) -> Vec<Move> {
    let mut now = position.clone();
    // A run that waits on its own suit may complete it, and then the rest of the plan no longer fits.
    let surprise =
        moves.iter().position(|&mv| now.play(mv).is_err() || now.cards_home() > position.cards_home());
    moves.truncate(surprise.map_or(moves.len(), |place| place + 1));
    let last = moves.pop();
    shortened(position, rules, &moves).into_iter().chain(last).collect()
}

/// Cuts the cards into as few batches as the empty piles allow, the lowest first.
fn batches(
    stacks: &Stacks,
    piles: &Piles,
    targets: &Targets,
    (from, mut to, mut count): Shift,
) -> Vec<Batch> {
    let lowest_rank = rank(stacks[piles[from]].top());
    let runs_between = |upper: u16, lower: u16| {
        let ends = stacks
            .runs(piles[from])
            .scan(0, |end, run| Some((*end, *end + run.len())).inspect(|run| *end = run.1));
        ends.map(|(start, end)| end.min(lower).saturating_sub(start.max(upper)))
            .filter(|&len| len > 0)
            .collect::<Vec<_>>()
    };
    let room = (targets.capacity() >> targets.empty().filter(|&pile| pile == to).count()) as usize;
    let mut batches = Vec::new();
    // Each batch reaches as far up as it can, to the top or to a cut that has a card to wait on.
    while count > 0 {
        let waits_on =
            |cut: u16| if cut == 0 { Some(to) } else { targets.ending_in(lowest_rank + cut).next() };
        let cuts = (0..count).filter(|&cut| runs_between(cut, count).len() <= room);
        let (cut, next) = cuts.filter_map(|cut| Some((cut, waits_on(cut)?))).next().unwrap_or((0, to));
        batches.push(Batch { runs: runs_between(cut, count), to });
        (count, to) = (cut, next);
    }
    batches
}

/// Moves `runs` by way of the `spare` empty piles, as in the towers of Hanoi.
fn transfer(from: usize, to: usize, runs: &[u16], spare: &[usize], shifts: &mut Vec<Shift>) {
    let (&[_, _, ..], Some((&via, others))) = (runs, spare.split_first()) else {
        return shifts.push((from, to, runs.iter().sum()));
    };
    let (upper, lower) = runs.split_at(runs.len().saturating_sub(1 << others.len()).max(1));
    transfer(from, via, upper, others, shifts);
    transfer(from, to, lower, others, shifts);
    transfer(via, to, upper, others, shifts);
}
