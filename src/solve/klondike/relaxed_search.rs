//! The depth-first search of a relaxation. It branches only on solid cards, and on turning the waste over.
//!
//! As in the [real game's search](mod@super::search), results are kept for each *choice* of the next stock card.

use super::context::Context;
use super::relaxation::Relaxation;
use super::transposition_table::{Key, Lookup, NO_CARD, TranspositionTable};
use crate::engine::klondike::bitboard::Cards;
use crate::engine::klondike::{Deal, State};
use crate::solve::meter::Exhausted;

/// Why a relaxation gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoAnswer {
    /// The question would take more nodes than it was given.
    TooHard,
    /// One of the caller's limits is reached.
    Exhausted,
}

impl From<Exhausted> for NoAnswer {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

/// A relaxation, and what is known of its states.
pub(super) struct RelaxedSearch<'a> {
    /// The rules.
    relaxation: Relaxation<'a>,
    /// The choices that win, and those that lose.
    transposition_table: TranspositionTable,
    /// How many more nodes the present question may take.
    nodes_left: u64,
    /// A stack of the successors that are still to be tried on the present path.
    successors: Vec<State>,
}

impl<'a> RelaxedSearch<'a> {
    /// The search of the game with no solid card.
    pub(super) fn new(deal: &'a Deal) -> Self {
        Self {
            relaxation: Relaxation::new(deal, 0),
            transposition_table: TranspositionTable::default(),
            nodes_left: 0,
            successors: Vec::new(),
        }
    }

    /// The cards that keep all the rules.
    #[inline]
    pub(super) fn solid(&self) -> Cards {
        self.relaxation.solid()
    }

    /// Starts afresh, on the game in which these cards are `solid`.
    pub(super) fn restart(&mut self, solid: Cards, context: &mut Context<'a, '_>) {
        self.relaxation = Relaxation::new(context.deal(), solid);
        self.transposition_table.clear(context.spare_bytes());
    }

    /// Keeps only the losses, for a target that has become harder.
    pub(super) fn forget_wins(&mut self) {
        self.transposition_table.forget_wins();
    }

    /// Whether the relaxation can be won from a `state` of the real game, if so many `nodes` can tell.
    pub(super) fn ask(
        &mut self,
        state: &State,
        nodes: u64,
        context: &mut Context<'_, '_>,
    ) -> Result<bool, NoAnswer> {
        self.nodes_left = nodes;
        self.successors.clear();
        self.wins(state, context)
    }

    /// Searches a state with every choice that its cursor offers.
    #[inline]
    fn wins(&mut self, state: &State, context: &mut Context<'_, '_>) -> Result<bool, NoAnswer> {
        self.wins_choosing(state, self.relaxation.reach(state), context)
    }

    /// Searches a state in which these `choices` are in reach, beside any that the ghosts bring into reach.
    fn wins_choosing(
        &mut self,
        state: &State,
        choices: Cards,
        context: &mut Context<'_, '_>,
    ) -> Result<bool, NoAnswer> {
        let (state, choices) = self.relaxation.settled(*state, choices);
        if context.target().could_be_met(state.free) {
            return Ok(true);
        }
        // Where passes are limited, the cursor also says which ghosts are still to come.
        let key = Key::new(&state, state.cursor);
        let open = match self.transposition_table.look_up(key, choices | NO_CARD) {
            Lookup::Wins => return Ok(true),
            Lookup::Open(0) => return Ok(false),
            Lookup::Open(open) => open,
        };
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(NoAnswer::TooHard)?;
        context.meter().spend()?;
        let winners = self.winners(&state, open, context)?;
        let decided = if winners == 0 { open } else { winners };
        self.transposition_table.record(key, decided, winners != 0, context.spare_bytes())?;
        Ok(winners != 0)
    }

    /// Tries the moves of a settled state. Gives some of the `open` choices among which one wins, or none if all lose.
    /// To call too many of them winners costs time, and never a proof.
    fn winners(
        &mut self,
        state: &State,
        open: Cards,
        context: &mut Context<'_, '_>,
    ) -> Result<Cards, NoAnswer> {
        let cards = open & !NO_CARD;
        let any = if cards == 0 { NO_CARD } else { cards };
        // A card from the stock is itself the choice. After a top, it is not known which choice wins.
        for card in context.best_first(state, self.relaxation.candidates(state, cards)) {
            if self.wins_freeing(state, card, cards, context)? {
                return Ok(if card & state.tops == 0 { card } else { any });
            }
        }
        match state.redealt() {
            Some(redealt) if self.wins(&redealt, context)? => Ok(NO_CARD),
            _ => Ok(0),
        }
    }

    /// Searches each state in which `card` has been freed.
    #[inline]
    fn wins_freeing(
        &mut self,
        state: &State,
        card: Cards,
        choices: Cards,
        context: &mut Context<'_, '_>,
    ) -> Result<bool, NoAnswer> {
        let start = self.successors.len();
        self.relaxation.push_successors(state, card, &mut self.successors);
        let mut wins = false;
        // A card from the stock opens new choices. A top leaves them as they were.
        while !wins && let Some(next) = self.successors.get(start).copied() {
            self.successors.swap_remove(start);
            let choices = if card & state.tops == 0 { self.relaxation.reach(&next) } else { choices };
            wins = self.wins_choosing(&next, choices, context)?;
        }
        self.successors.truncate(start);
        Ok(wins)
    }
}
