//! The depth-first search of the real game, which leaves out the states that its relaxation proves lost.
//!
//! Every move frees a card, so no state comes round again, and the recursion is at most as deep as the deck
//! is large.
//!
//! A state is searched together with its *choices*: the stock cards that may be the next one taken. What
//! follows from taking a card does not depend on where the cursor stood, so results are kept for each choice.

use super::context::Context;
use super::relaxed_search::{NoAnswer, RelaxedSearch};
use super::transposition_table::{Key, Lookup, NO_CARD, TranspositionTable};
use crate::engine::klondike::bitboard::Cards;
use crate::engine::klondike::{Deal, State, push_successors};

/// Why a try ended without a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Interruption {
    /// It has gone back as often as it may.
    OutOfBacktracks,
    /// The relaxation gave no answer.
    NoAnswer(NoAnswer),
}

impl<E: Into<NoAnswer>> From<E> for Interruption {
    fn from(error: E) -> Self {
        Self::NoAnswer(error.into())
    }
}

/// The search of one deal, which can be tried again and again, and keeps the losses that it has found.
pub(super) struct Search<'a> {
    /// The choices that lose.
    transposition_table: TranspositionTable,
    /// The easier game that is asked about the states.
    relaxed: RelaxedSearch<'a>,
    /// The most nodes for one question to it.
    nodes_per_question: u64,
    /// How many more states may fail in this try.
    backtracks_left: u64,
    /// How many tries have begun.
    tries: u64,
    /// What the relaxation sees of the last state that it won.
    last_hopeful: Option<Key>,
    /// A stack of the successors of the states on the present path.
    successors: Vec<State>,
    /// The cards freed on the way to a win, last first.
    winning_cards: Vec<Cards>,
    /// The state with the most cards free in this try, or the one that meets the target.
    furthest: State,
}

impl<'a> Search<'a> {
    /// A search of `deal` that knows nothing yet.
    pub(super) fn new(deal: &'a Deal, start: State) -> Self {
        Self {
            transposition_table: TranspositionTable::default(),
            relaxed: RelaxedSearch::new(deal),
            nodes_per_question: 0,
            backtracks_left: 0,
            tries: 0,
            last_hopeful: None,
            successors: Vec::with_capacity(64),
            winning_cards: Vec::with_capacity(64),
            furthest: start,
        }
    }

    /// The easier game that prunes this one.
    pub(super) fn relaxed(&mut self) -> &mut RelaxedSearch<'a> {
        &mut self.relaxed
    }

    /// The state with the most cards free in the last try. After a win, it is the one that meets the target.
    pub(super) fn furthest(&self) -> State {
        self.furthest
    }

    /// The cards to free, in order, after a try has won.
    pub(super) fn winning_cards(&self) -> Vec<Cards> {
        self.winning_cards.iter().rev().copied().collect()
    }

    /// Tries once more to meet the target from `start`, and gives whether that can be done.
    pub(super) fn try_from(
        &mut self,
        start: &State,
        backtracks: u64,
        nodes_per_question: u64,
        context: &mut Context<'_, '_>,
    ) -> Result<bool, Interruption> {
        self.tries += 1;
        self.last_hopeful = None;
        self.backtracks_left = backtracks;
        self.nodes_per_question = nodes_per_question;
        self.successors.clear();
        self.winning_cards.clear();
        self.furthest = *start;
        Ok(self.relaxed.ask(start, nodes_per_question, context)? && self.wins(start, context)?)
    }

    /// Searches a state with every choice that its stock offers, in this pass or the next.
    fn wins(&mut self, state: &State, context: &mut Context<'_, '_>) -> Result<bool, Interruption> {
        // One more pass is all that can bring a card into reach.
        for state in [Some(*state), state.redealt()].into_iter().flatten() {
            let choices = context.deal().stock().reach(state.free, state.cursor);
            if self.wins_choosing(&state, choices | NO_CARD, context)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Searches a state in which the next stock card to be taken must be one of `choices`.
    fn wins_choosing(
        &mut self,
        state: &State,
        choices: Cards,
        context: &mut Context<'_, '_>,
    ) -> Result<bool, Interruption> {
        if context.target().is_met(state) {
            self.furthest = *state;
            return Ok(true);
        }
        if let card @ 1.. = context.deal().forced(state) {
            return self.wins_freeing(state, card, choices, context);
        }
        let key = Key::new(state, 0);
        let Lookup::Open(open @ 1..) = self.transposition_table.look_up(key, choices) else {
            return Ok(false);
        };
        context.meter().spend()?;
        if self.may_win(state, context)? && self.try_moves(state, open, context)? {
            return Ok(true);
        }
        self.transposition_table.record(key, open, false, context.spare_bytes())?;
        self.backtracks_left = self.backtracks_left.checked_sub(1).ok_or(Interruption::OutOfBacktracks)?;
        Ok(false)
    }

    /// Whether the relaxation leaves hope for a state. It is not asked about one that it could hardly tell from the
    /// last that it won, nor in the first try, which decides most deals sooner without it.
    #[inline]
    fn may_win(&mut self, state: &State, context: &mut Context<'_, '_>) -> Result<bool, NoAnswer> {
        let cursor = if context.deal().stock().is_unordered() { 0 } else { state.cursor };
        let outline = Some(Key::new(&State { free: state.free & self.relaxed.solid(), ..*state }, cursor));
        if self.tries > 1 && outline != self.last_hopeful {
            if !self.relaxed.ask(state, self.nodes_per_question, context)? {
                return Ok(false);
            }
            self.last_hopeful = outline;
        }
        Ok(true)
    }

    /// Tries to free each top, and each of the `choices`.
    #[inline]
    fn try_moves(
        &mut self,
        state: &State,
        choices: Cards,
        context: &mut Context<'_, '_>,
    ) -> Result<bool, Interruption> {
        if state.free.count_ones() > self.furthest.free.count_ones() {
            self.furthest = *state;
        }
        // The first move that wins ends the search.
        for card in context.best_first(state, (state.tops | choices) & state.placeable()) {
            if self.wins_freeing(state, card, choices, context)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Searches each state in which `card` has been freed.
    fn wins_freeing(
        &mut self,
        state: &State,
        card: Cards,
        choices: Cards,
        context: &mut Context<'_, '_>,
    ) -> Result<bool, Interruption> {
        let start = self.successors.len();
        push_successors(context.deal(), state, card, &mut self.successors);
        // A card from the stock is itself the choice, and opens new ones. Any other leaves them as they were.
        for index in start..self.successors.len() {
            let next = self.successors[index];
            let wins = match card & state.tops {
                0 => self.wins(&next, context)?,
                _ => self.wins_choosing(&next, choices, context)?,
            };
            if wins {
                self.winning_cards.push(card);
                return Ok(true);
            }
        }
        self.successors.truncate(start);
        Ok(false)
    }
}
