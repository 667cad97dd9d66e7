//! The moves that make themselves: safe cards going home, and the end of a game that is as good as won.

use std::collections::VecDeque;

use crate::cards::Card;
use crate::engine::klondike_any::is_safe_to_send_home;
use crate::rules::{Family, Move, Place, Position, Score, View};

/// A Klondike move that sends home a card which no win needs on the table.
pub(super) fn safe_move(view: &View<'_>) -> Option<Move> {
    // With a larger draw, a card that leaves the waste changes which others can be reached.
    let may_use_waste = view.game().draw()? == 1;
    let mut moves = moves_home(view).filter(|&(_, mv)| may_use_waste || mv != Move::WasteToFoundation);
    moves.find(|&(card, _)| is_safe_to_send_home(view, card)).map(|(_, mv)| mv)
}

/// The moves that win, if every card is known and obvious moves that cost no points are enough.
pub(super) fn obvious_finish(view: &View<'_>) -> Option<VecDeque<Move>> {
    if view.unseen_len() > 0 {
        return None;
    }
    let mut position = view.masked();
    let mut moves = VecDeque::new();
    let mut idle_draws = 0;
    // Every move but a draw is progress, and two idle passes show that drawing leads nowhere.
    while !position.is_won() {
        let before = position.clone();
        let mv = obvious_move(&position.view())?;
        position.play(mv).ok()?;
        idle_draws = if mv == Move::Deal { idle_draws + 1 } else { 0 };
        let draws_in_a_pass = before.stock().len() + before.waste().len() + 1;
        if idle_draws > 2 * draws_in_a_pass || costs_points(&before, mv, &position) {
            return None;
        }
        moves.push_back(mv);
    }
    Some(moves)
}

/// Each legal move to a foundation, with its card.
fn moves_home(view: &View<'_>) -> impl Iterator<Item = (Card, Move)> {
    let moves = (0..view.pile_count()).map(Move::PileToFoundation).chain([Move::WasteToFoundation]);
    moves.filter_map(|mv| Some((*view.details(mv)?.cards().first()?, mv)))
}

/// Whether a move is a turning-over of the waste that is charged for.
fn costs_points(before: &Position, mv: Move, after: &Position) -> bool {
    // A score cannot fall below zero, so the cost shows only on a high one.
    let high = Score::of_points(i32::MAX);
    mv == Move::Deal && !before.game().is_for_money() && high.after_move(before, mv, after) != high
}

/// The move that sends the lowest card home; else a draw in Klondike, or a run onto its own suit in Spider.
fn obvious_move(view: &View<'_>) -> Option<Move> {
    if let Some((_, mv)) = moves_home(view).min_by_key(|(card, _)| card.rank()) {
        return Some(mv);
    }
    match view.game().family() {
        Family::Klondike => Some(Move::Deal),
        Family::Spider => (0..view.pile_count()).find_map(|from| join_own_suit(view, from)),
    }
}

/// The move of a pile's whole run onto the next card of its suit, if that is on top of a pile.
fn join_own_suit(view: &View<'_>, from: usize) -> Option<Move> {
    let run = view.face_up(from).iter().take(view.movable_at(Place::Pile(from)));
    let bottom = *run.last()?;
    let takes_run = |&to: &usize| view.face_up(to).front().is_some_and(|&top| bottom.is_just_below(top));
    (0..view.pile_count()).find(takes_run).map(|to| Move::PileToPile(from, to))
}
