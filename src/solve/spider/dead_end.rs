//! A proof that a Spider game is over for a fair player too: no card can turn up, and no suit can leave.

use rustc_hash::FxHashSet;

use crate::engine::spider::known::{CostWeights, KnownGame, KnownState, Setup};
use crate::rules::{Position, SpiderRules};

/// Whether the stock is gone, and no sequence of moves turns a card up or sends a suit home. The answer is
/// no if proving that would take more than `max_positions`.
///
/// The search stops as soon as a card would turn up, so the face-down cards of `position` may be guesses.
pub(crate) fn is_dead_end(position: &Position, rules: SpiderRules, max_positions: usize) -> bool {
    if !position.stock().is_empty() {
        return false;
    }
    let setup = Setup::new(position, rules);
    let (mut game, start) = KnownGame::new(position, &setup, CostWeights::default());
    let counts_at_start = card_counts(&game, &start);
    let mut seen = FxHashSet::from_iter([game.canonical(start)]);
    let mut unexpanded = vec![start];
    let mut moves = Vec::new();
    // Every legal move is tried, from every position that is met.
    while let Some(state) = unexpanded.pop() {
        if seen.len() > max_positions || card_counts(&game, &state) != counts_at_start {
            return false;
        }
        game.list_moves(&state, &mut moves);
        for &mv in &moves {
            let next = game.after(state, mv);
            if seen.insert(game.canonical(next)) {
                unexpanded.push(next);
            }
        }
    }
    true
}

/// How many cards lie face down, and how many lie in the piles at all.
fn card_counts(game: &KnownGame<'_>, state: &KnownState) -> (u16, usize) {
    let face_down = state.piles().iter().map(|&pile| game.store()[pile].face_down()).sum();
    (face_down, game.store().card_count(state.piles()))
}
