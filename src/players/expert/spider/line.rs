//! From a plan's supermoves to single moves that a person can follow.

use crate::engine::spider::PackedMove;
use crate::engine::spider::known::{Setup, shortened};
use crate::engine::spider::visible::{VisibleGame, VisibleState, single_moves};
use crate::rules::{Move, Position};

/// The moves of `line` without detours. `position` is its first node with the unseen cards guessed.
pub(super) fn plan_moves(
    game: &VisibleGame,
    position: &Position,
    line: &[(VisibleState, PackedMove)],
) -> Vec<Move> {
    let mut moves = Vec::new();
    // A deal is one move already.
    for (node, action) in line {
        if action.is_shift() {
            moves.extend(single_moves(game.stacks(), node.piles(), *action));
        } else {
            moves.push(*action);
        }
    }
    // A run that is parked on its own suit may complete it, and then the rest of the plan no longer fits.
    let mut now = position.clone();
    let is_last =
        |mv: &PackedMove| now.play(mv.unpack()).is_err() || now.cards_home() > position.cards_home();
    if let Some(last) = moves.iter().position(is_last) {
        moves.truncate(last + 1);
    }
    // The last move shows cards or sends a suit home, so it must stay last. The others show no guessed card.
    let last = moves.pop();
    let mut moves = shortened(position, &Setup::new(position, game.rules()), moves);
    moves.extend(last.map(PackedMove::unpack));
    moves
}
