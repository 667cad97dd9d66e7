//! Taking the detours out of a line: where cards move twice, once or not at all may do.

use super::cost::CostWeights;
use super::game::{KnownGame, KnownState};
use super::setup::Setup;
use crate::engine::spider::moves::PackedMove;
use crate::rules::{Move, Position};

/// A legal `line` from `position` without its detours, and with a count only where one is needed.
pub(crate) fn shortened(position: &Position, setup: &Setup, mut line: Vec<PackedMove>) -> Vec<Move> {
    let (mut game, mut state) = KnownGame::new(position, setup, CostWeights::default());
    let mut index = 0;
    // `state` is the position before the move at `index`.
    while index < line.len() {
        if let Some((end, shorter)) = shortcut(&mut game, state, &line[index..]) {
            line.splice(index..=index + end, shorter);
        } else {
            state = game.after(state, line[index]);
            index += 1;
        }
    }
    position.as_typed(line.iter().map(|mv| mv.unpack()))
}

/// If the cards of the first move of `line` move on before the next deal: the index of that second move,
/// and fewer moves that do the same as those up to it.
fn shortcut(
    game: &mut KnownGame<'_>,
    start: KnownState,
    line: &[PackedMove],
) -> Option<(usize, Vec<PackedMove>)> {
    let first = line[0];
    if !first.is_shift() {
        return None;
    }
    let mut before_deal = line[1..].iter().take_while(|&&mv| mv != PackedMove::DEAL);
    let end = 1 + before_deal.position(|mv| mv.source() == first.target() && mv.count() == first.count())?;
    let between = &line[1..end];
    let direct = [PackedMove::shift(first.source(), line[end].target(), first.count())];
    let goal = line[..=end].iter().fold(start, |state, &mv| game.after(state, mv));
    // The cards might stay where they are, go straight there now, or go straight there later.
    let options = [between.to_vec(), [&direct, between].concat(), [between, &direct].concat()];
    let shorter = options.into_iter().find(|option| play_if_legal(game, start, option) == Some(goal))?;
    Some((end, shorter))
}

/// The state after `line`, if each of its moves is legal.
fn play_if_legal(game: &mut KnownGame<'_>, mut state: KnownState, line: &[PackedMove]) -> Option<KnownState> {
    let mut legal = Vec::new();
    // A move that was legal in the longer line may not be in this one.
    for &mv in line {
        game.list_moves(&state, &mut legal);
        if !legal.contains(&mv) {
            return None;
        }
        state = game.after(state, mv);
    }
    Some(state)
}
