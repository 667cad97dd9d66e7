//! Deciding one position, in rounds. Each tries the real game, and teaches the relaxation where that got stuck.

use super::context::Context;
use super::move_order::MoveOrder;
use super::refinement::Refinement;
use super::relaxed_search::NoAnswer;
use super::search::{Interruption, Search};
use super::target::Target;
use crate::engine::klondike::bitboard::{Cards, DECK};
use crate::engine::klondike::{Deal, State};
use crate::solve::meter::{Exhausted, Meter};

/// How many states may fail in a try of the real game.
const BACKTRACKS: Allowance = Allowance { first: 50, nodes_for_one_more: 30 };
/// The nodes for a question to the relaxation. If they are too few, it has too many solid cards.
const QUESTION_NODES: Allowance = Allowance { first: 300, nodes_for_one_more: 15 };
/// The nodes for a question about a dead end.
const DEAD_END_NODES: Allowance = Allowance { first: 300, nodes_for_one_more: 50 };
/// The noise in the order of moves. Round after round takes the next of these.
const NOISES: [u32; 3] = [200, 400, 800];

/// An amount that grows with the nodes that have been spent.
#[derive(Clone, Copy)]
struct Allowance {
    /// The amount in the first round.
    first: u64,
    /// How many nodes must be spent for it to grow by one.
    nodes_for_one_more: u64,
}

impl Allowance {
    /// The amount once so many nodes are `spent`.
    fn after(self, spent: u64) -> u64 {
        self.first + spent / self.nodes_for_one_more
    }
}

/// The searches of one position.
pub(super) struct Decider<'a, 'b> {
    /// The position.
    start: State,
    /// What the searches share.
    context: Context<'a, 'b>,
    /// The real game, with its relaxation.
    search: Search<'a>,
    /// Chooses the relaxation's solid cards.
    refinement: Refinement<'a>,
}

impl<'a, 'b> Decider<'a, 'b> {
    /// The searches for a `target` from `start`, in the usual order of moves.
    pub(super) fn new(deal: &'a Deal, start: State, target: Target, meter: &'a mut Meter<'b>) -> Self {
        Self::in_context(start, Context::new(deal, target, MoveOrder::fitted(deal), meter))
    }

    /// The searches from `start` in this `context`.
    pub(super) fn in_context(start: State, context: Context<'a, 'b>) -> Self {
        let deal = context.deal();
        Self { start, context, search: Search::new(deal, start), refinement: Refinement::new(deal) }
    }

    /// Tries first the cards that come first in `cards`.
    pub(super) fn prefer_order(&mut self, cards: &[Cards]) {
        self.context.move_order().prefer(cards);
    }

    /// Asks for so many `cards` home from now on, which must be more than before.
    pub(super) fn raise_target(&mut self, cards: u32) {
        self.context.set_target(Target::CardsHome(cards));
        // What could not reach the old target cannot reach this one.
        self.search.relaxed().forget_wins();
    }

    /// The cards to free, in order, once the target has been met.
    pub(super) fn winning_cards(&self) -> Vec<Cards> {
        self.search.winning_cards()
    }

    /// The cards that can be home once those are free.
    pub(super) fn winning_home(&self) -> Cards {
        self.search.furthest().reachable_home()
    }

    /// Whether the target can be met.
    pub(super) fn decide(&mut self) -> Result<bool, Exhausted> {
        let nodes_at_start = self.context.meter().nodes();
        let mut round = 0;
        // The real game keeps its losses from round to round, so this ends with a verdict or when the meter runs out.
        loop {
            let spent = self.context.meter().nodes() - nodes_at_start;
            if let Some(is_met) = self.play_round(spent)? {
                return Ok(is_met);
            }
            let move_order = self.context.move_order();
            move_order.learn(DECK & !self.search.furthest().free);
            move_order.replace_noise(NOISES[round % NOISES.len()]);
            round += 1;
        }
    }

    /// Tries the real game once, after so many nodes are `spent`. Without a verdict, it changes the relaxation.
    fn play_round(&mut self, spent: u64) -> Result<Option<bool>, Exhausted> {
        let Self { start, context, search, refinement } = self;
        match search.try_from(start, BACKTRACKS.after(spent), QUESTION_NODES.after(spent), context) {
            Ok(is_met) => return Ok(Some(is_met)),
            Err(Interruption::OutOfBacktracks) => {
                let furthest = search.furthest();
                refinement.refine(search.relaxed(), furthest, DEAD_END_NODES.after(spent), context)?;
            }
            Err(Interruption::NoAnswer(NoAnswer::TooHard)) => {
                refinement.forget();
                search.relaxed().restart(0, context);
            }
            Err(Interruption::NoAnswer(NoAnswer::Exhausted)) => return Err(Exhausted),
        }
        Ok(None)
    }
}
