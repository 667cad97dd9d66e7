//! Spider's moves and its bound, for the A* of a [`ShortSearch`](crate::solve::short_search::ShortSearch).

use crate::engine::spider::PackedMove;
use crate::engine::spider::card;
use crate::engine::spider::known::{KnownGame, KnownState};
use crate::rules::Move;
use crate::solve::short_search::{Distance, Space};
use crate::solve::spider::deadlock::is_deadlocked;
use crate::solve::spider::exhaustive::RUN_BYTES;

impl Space for KnownGame<'_> {
    type State = KnownState;
    type Step = PackedMove;

    fn copy(state: &mut KnownState, other: &KnownState) {
        *state = *other;
    }

    fn pack(&self, state: &KnownState, key: &mut Vec<u32>) {
        key.clear();
        key.extend(self.canonical(*state).words());
    }

    fn unpack(&self, key: &[u32], state: &mut KnownState) {
        *state = KnownState::of_words(key);
    }

    fn list_steps(&self, state: &KnownState, steps: &mut Vec<PackedMove>) {
        steps.clear();
        if !is_deadlocked(self, state) {
            self.list_moves(state, steps);
        }
    }

    fn take(&mut self, state: &mut KnownState, step: PackedMove, moves: Option<&mut Vec<Move>>) -> u32 {
        if let Some(moves) = moves {
            moves.push(step.unpack());
        }
        *state = self.after(*state, step);
        1
    }

    /// Each row must be dealt. Each run must move, unless it starts with the highest card of its suit, and then it
    /// must be sent home if suits do not leave by themselves.
    fn distance(&self, state: &KnownState) -> Distance {
        let setup = self.store().setup();
        let runs = state.piles().iter().flat_map(|&pile| self.store().runs(pile));
        let moving = runs.filter(|run| {
            !setup.rules().suits_leave
                || card::parent_rank(run.top(), run.len()) < setup.suits().of_card(run.top())
        });
        let at_least = (self.rows_left(state) + moving.count()).max(usize::from(!self.is_won(state))) as u32;
        Distance::new(at_least, at_least * Distance::MOVE, 0)
    }

    fn peak_bytes(&self) -> usize {
        self.store().len() * RUN_BYTES
    }
}
