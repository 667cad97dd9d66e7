//! From the search's steps to a player's moves.

use super::table::{Source, Step, Table, Target};
use crate::rules::{Move, Position};

/// The moves that play `steps` from `start`, whose table is `first`.
pub(super) fn moves(start: &Position, first: &Table<'_>, steps: &[Step]) -> Vec<Move> {
    let (mut table, mut drawn) = (first.clone(), start.waste().len());
    let mut moves = Vec::new();
    for &step in steps {
        if let Step(_, Source::Talon(slot), _) = step {
            let depth = table.talon().depth(slot);
            moves.extend(std::iter::repeat_n(Move::Deal, deals(&table, drawn, depth)));
            drawn = depth - 1;
        }
        moves.push(as_move(&table, step));
        table.play(step);
    }
    moves
}

/// How many `d` moves take the waste from `drawn` cards to a `depth` that can be reached.
fn deals(table: &Table<'_>, drawn: usize, depth: usize) -> usize {
    let (draw, len) = (table.puzzle().rules().draw, table.talon().len());
    match depth.checked_sub(drawn) {
        Some(ahead) if depth == len || ahead.is_multiple_of(draw) => ahead.div_ceil(draw),
        _ => (len - drawn).div_ceil(draw) + 1 + depth / draw,
    }
}

/// The move of a step, with a count only if more cards would fit.
fn as_move(table: &Table<'_>, Step(card, source, target): Step) -> Move {
    match (source, target) {
        (Source::Pile(from, under), Target::Pile(to)) => {
            let cards = table.face_up(from);
            if cards[..under].iter().any(|&lower| table.puzzle().fits(lower, table.top(to))) {
                Move::CardsToPile(from, to, cards.len() - under)
            } else {
                Move::PileToPile(from, to)
            }
        }
        (Source::Pile(from, _), Target::Home) => Move::PileToFoundation(from),
        (Source::Home, Target::Pile(to)) => Move::FoundationToPile(card.suit(), to),
        (_, Target::Pile(to)) => Move::WasteToPile(to),
        (_, Target::Home) => Move::WasteToFoundation,
    }
}
