//! The moves that make themselves: safe cards going home, and the end of a game that is as good as won.

use super::{Grip, Place, ends_of};
use crate::cards::{Card, Suit};
use crate::rules::{Family, Move, Position, Score, View};

/// A Klondike move that sends home a card which no win needs on the table.
pub(super) fn safe_move(view: &View<'_>) -> Option<Move> {
    // With a larger draw, a card that leaves the waste changes which others can be reached.
    let waste_is_free = view.game().draw()? == 1;
    let is_safe =
        |&(card, mv): &(Card, Move)| (waste_is_free || mv.source().is_some()) && is_needless(view, card);
    homeward(view).find(is_safe).map(|(_, mv)| mv)
}

/// Whether all that could come to lie on `card`, or on those, is at home or could go there instead.
fn is_needless(view: &View<'_>, card: Card) -> bool {
    let (deck, rank) = (view.game().deck(), card.rank().index());
    let is_ready = |suit: Suit, height: usize| {
        // Every copy of its own suit must be ready for it, or it might take the place of a twin that is in the way.
        let needed = rank.saturating_sub((suit != card.suit() && deck.same_colour(suit, card.suit())).into());
        height >= needed.min(deck.suit_len(suit))
    };
    rank <= 1 && deck.copies() == 1
        || view.foundations().iter().all(|home| is_ready(home.suit(), home.cards().len()))
}

/// Each move to a foundation that is legal, with its card.
fn homeward(view: &View<'_>) -> impl Iterator<Item = (Card, Move)> {
    let moves = (0..view.pile_count()).map(Move::PileToFoundation).chain([Move::WasteToFoundation]);
    moves.filter(|&mv| view.is_legal(mv)).filter_map(|mv| Some((ends_of(view, mv).0.card(view)?, mv)))
}

/// The moves that win, last first, if every card is known and obvious moves that cost no points are enough.
pub(super) fn finish(view: &View<'_>) -> Option<Vec<Move>> {
    let mut position = (view.unseen_len() == 0).then(|| view.masked())?;
    let (mut moves, mut idle_draws) = (Vec::new(), 0);
    // Every move but a draw is progress, and two idle passes show that drawing leads nowhere.
    while !position.is_won() {
        let (before, mv) = (position.clone(), obvious_move(&position.view())?);
        position.play(mv).ok()?;
        idle_draws = if mv == Move::Deal { idle_draws + 1 } else { 0 };
        if idle_draws > 2 * (before.stock().len() + before.waste().len() + 1) || costs(&before, mv, &position)
        {
            return None;
        }
        moves.push(mv);
    }
    Some(moves.into_iter().rev().collect())
}

/// Whether a move is a turning-over of the waste that is charged for.
fn costs(before: &Position, mv: Move, after: &Position) -> bool {
    let ample = Score::of_points(i32::MAX);
    mv == Move::Deal && !before.game().is_for_money() && ample.after_move(before, mv, after) != ample
}

/// The lowest card that goes home; else a draw in Klondike, or in Spider a whole run onto its own suit.
fn obvious_move(view: &View<'_>) -> Option<Move> {
    let join = |(from, to): (usize, usize)| {
        let run = Grip::new(view, Place::Pile(from), None).ok()?.card(view)?;
        run.is_just_below(*view.face_up(to).front()?).then_some(Move::PileToPile(from, to))
    };
    let mut pairs = (0..view.pile_count()).flat_map(|from| (0..view.pile_count()).map(move |to| (from, to)));
    homeward(view).min_by_key(|(card, _)| card.rank()).map(|(_, mv)| mv).or_else(|| {
        match view.game().family() {
            Family::Klondike => Some(Move::Deal),
            Family::Spider => pairs.find_map(join),
        }
    })
}
