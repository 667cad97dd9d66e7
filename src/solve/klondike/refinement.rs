//! Choosing the solid cards: few, but enough to refute the dead ends that the real game has run into.
//!
//! Nothing here decides a verdict, since any set of solid cards makes a true relaxation.

use super::context::Context;
use super::relaxation::Relaxation;
use super::relaxed_search::{NoAnswer, RelaxedSearch};
use crate::engine::klondike::bitboard::{self, ACES, Cards, DECK};
use crate::engine::klondike::leads::LeadSet;
use crate::engine::klondike::{Deal, State};
use crate::solve::meter::Exhausted;

/// A state of the real game that is lost, though the relaxation of the time could be won from it.
struct DeadEnd {
    /// The state.
    state: State,
    /// The solid cards without which it was last found not to be refuted.
    needs: Cards,
}

/// The dead ends that the solid cards have to refute.
pub(super) struct Refinement<'a> {
    /// The dead ends, newest first.
    dead_ends: Vec<DeadEnd>,
    /// Tries out other sets of solid cards.
    trial: RelaxedSearch<'a>,
}

impl<'a> Refinement<'a> {
    /// A refinement of `deal` that has met no dead end.
    pub(super) fn new(deal: &'a Deal) -> Self {
        Self { dead_ends: Vec::new(), trial: RelaxedSearch::new(deal) }
    }

    /// Forgets the dead ends.
    pub(super) fn forget(&mut self) {
        self.dead_ends.clear();
    }

    /// Gives the `relaxed` search solid cards that also refute a dead end near the real state `near`. No question
    /// takes more than so many `nodes`.
    pub(super) fn refine(
        &mut self,
        relaxed: &mut RelaxedSearch<'a>,
        near: State,
        nodes: u64,
        context: &mut Context<'a, '_>,
    ) -> Result<(), Exhausted> {
        let state = match dead_end_from(near, relaxed, nodes, context) {
            Ok(Some(state)) => state,
            Ok(None) | Err(NoAnswer::TooHard) => return Ok(()),
            Err(NoAnswer::Exhausted) => return Err(Exhausted),
        };
        let old = relaxed.solid();
        let blocking = blocking_cards(context.deal(), &state, old);
        self.dead_ends.insert(0, DeadEnd { state, needs: blocking & !old });
        // Some moves need no blocking, as they lead nowhere. Then the new cards may do the work of old ones.
        let mut solid = self.without_needless(blocking, blocking & !old, 1, nodes, context)?;
        solid = self.without_needless(solid, old, self.dead_ends.len(), nodes, context)?;
        if solid != old {
            relaxed.restart(solid, context);
        }
        Ok(())
    }

    /// The `solid` cards without each of the `suspects` that the newest `count` dead ends are refuted without.
    fn without_needless(
        &mut self,
        mut solid: Cards,
        suspects: Cards,
        count: usize,
        nodes: u64,
        context: &mut Context<'a, '_>,
    ) -> Result<Cards, Exhausted> {
        let stock = context.deal().stock().cards();
        // Stock cards go first, since they make a relaxation the largest.
        for card in lowest_first(suspects & stock).chain(lowest_first(suspects & !stock)) {
            self.trial.restart(solid ^ card, context);
            if self.trial_refutes_all(card, count, nodes, context)? {
                solid ^= card;
            }
        }
        Ok(solid)
    }

    /// Whether the trial, which does without `card`, refutes the newest `count` dead ends.
    fn trial_refutes_all(
        &mut self,
        card: Cards,
        count: usize,
        nodes: u64,
        context: &mut Context<'a, '_>,
    ) -> Result<bool, Exhausted> {
        let dead_ends = self.dead_ends.iter_mut().take(count);
        let (likely, others): (Vec<_>, Vec<_>) = dead_ends.partition(|dead_end| dead_end.needs & card != 0);
        // One that needed the card before is the likeliest to need it now.
        for dead_end in likely.into_iter().chain(others) {
            match self.trial.ask(&dead_end.state, nodes, context) {
                Ok(false) => dead_end.needs &= !card,
                Ok(true) | Err(NoAnswer::TooHard) => {
                    dead_end.needs |= card;
                    return Ok(false);
                }
                Err(NoAnswer::Exhausted) => return Err(Exhausted),
            }
        }
        Ok(true)
    }
}

/// Each of the `cards`, the lower ranks first.
fn lowest_first(cards: Cards) -> impl Iterator<Item = Cards> {
    let ranks = std::iter::successors(Some(ACES), |rank| Some(rank << 1 & DECK).filter(|&next| next != 0));
    ranks.flat_map(move |rank| bitboard::each(cards & rank))
}

/// Plays on from `state` to one that the `relaxed` game can win, though it cannot after any move of the real game.
/// There is none if it cannot win `state` either, or if the moves reach the target.
fn dead_end_from(
    state: State,
    relaxed: &mut RelaxedSearch<'_>,
    nodes: u64,
    context: &mut Context<'_, '_>,
) -> Result<Option<State>, NoAnswer> {
    let strict = Relaxation::new(context.deal(), DECK);
    let mut options = vec![state];
    let mut reached = None;
    // Each move that the relaxation still wins after brings new options.
    while let Some(option) = options.pop() {
        if relaxed.ask(&option, nodes, context)? {
            let (settled, choices) = strict.settled(option, strict.reach(&option));
            if context.target().could_be_met(settled.free) {
                return Ok(None);
            }
            let state = State { cursor: option.cursor, ..settled };
            options.clear();
            for card in context.best_first(&state, strict.candidates(&state, choices)) {
                strict.push_successors(&state, card, &mut options);
            }
            options.extend(state.redealt());
            options.reverse();
            reached = Some(state);
        }
    }
    Ok(reached)
}

/// The `old` solid cards, and few enough others, so that a relaxation has only the real moves at a `dead_end`.
fn blocking_cards(deal: &Deal, dead_end: &State, old: Cards) -> Cards {
    let moves_with = |solid| moves_at(Relaxation::new(deal, solid), dead_end);
    let real_moves = moves_with(DECK);
    let movable = real_moves.iter().fold(0, |cards, (free, ..)| cards | free & !dead_end.free);
    let most_home = dead_end.most_home();
    let in_the_way = dead_end.free & !(most_home & bitboard::safe(most_home));
    let out_of_the_row = if deal.stock().is_unordered() { 0 } else { dead_end.free & deal.stock().cards() };
    let mut solid = old | movable | in_the_way | out_of_the_row;
    // Only those cards can matter, and most of them do not.
    for card in lowest_first(solid & !old) {
        if moves_with(solid ^ card) == real_moves {
            solid ^= card;
        }
    }
    solid
}

/// The free cards, the floor and the leads of `state` once it is settled, and after each move from there.
fn moves_at(relaxation: Relaxation<'_>, state: &State) -> Vec<(Cards, Cards, LeadSet)> {
    let (state, choices) = relaxation.settled(*state, relaxation.reach(state));
    let mut states = vec![state];
    bitboard::each(relaxation.candidates(&state, choices))
        .for_each(|card| relaxation.push_successors(&state, card, &mut states));
    states.iter().map(|state| (state.free, state.floor, state.leads)).collect()
}
