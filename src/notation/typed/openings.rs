//! New deals whose writers left out the face-down cards, or did not mark them.

use crate::notation::dealt::Dealt;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::reachable::builds_on;
use crate::rules::Game;

/// Completes a draft that can only be a new deal. `is_programs` says that the board is in PySol's form,
/// in which KSolve marks no card as face down and has `?` among the named ones.
pub(super) fn complete(game: &Game, dealt: &Dealt, is_programs: bool, draft: &mut Draft) {
    if draft.foundations.iter().any(|foundation| !foundation.is_empty()) || !has_dealt_stock(dealt, draft) {
        return;
    }
    if draft.piles.iter().all(|pile| matches!(pile[..], [Entry { card: Some(_), .. }])) {
        add_face_down(dealt, draft);
    } else if is_unmarked(game, dealt, is_programs, draft) {
        // The top cards turn up again when the position is made.
        for entry in draft.piles.iter_mut().flatten() {
            entry.face_down = true;
        }
        if !is_programs {
            draft.note(Some(
                "the piles have the sizes of a new deal, so only their top cards are face up".into(),
            ));
        }
    }
}

/// Whether the stock and the waste have all the cards that were dealt there, or may have.
fn has_dealt_stock(dealt: &Dealt, draft: &Draft) -> bool {
    let stock = match &draft.stock {
        DraftStock::Cards(cards) => cards.len(),
        DraftStock::Unknown(len, _) => *len,
        DraftStock::TheRest => return true,
    };
    stock.checked_add(draft.waste.len()) == Some(dealt.stock_len())
}

/// Puts under each pile's one card the unknown cards that are dealt there.
fn add_face_down(dealt: &Dealt, draft: &mut Draft) {
    // The piles are dealt from the left.
    for (pile, len) in draft.piles.iter_mut().zip(dealt.pile_lens()) {
        let top = pile[0];
        *pile = vec![Entry { card: None, face_down: true, ..top }; len - 1];
        pile.push(top);
    }
    draft.note(Some("each pile has one card, so they are read as the face-up cards of a new deal".into()));
}

/// Whether the piles are a new deal with no named card marked as face down, and could not lie as written.
/// Klondike without unknown cards is left to the rule that every format shares.
fn is_unmarked(game: &Game, dealt: &Dealt, is_programs: bool, draft: &Draft) -> bool {
    let entries = || draft.piles.iter().flatten();
    let lens: Vec<usize> = draft.piles.iter().map(Vec::len).collect();
    if !dealt.has_pile_lens(&lens) || entries().any(|entry| entry.card.is_some() && entry.face_down) {
        return false;
    }
    let may_lie = |pair: &[Entry]| match (pair[0].card, pair[1].card) {
        (Some(lower), Some(upper)) => builds_on(game, upper, lower),
        (lower, _) => lower.is_none(),
    };
    let has_unknown = entries().any(|entry| entry.card.is_none());
    let is_ours_to_read = if has_unknown { is_programs } else { !game.has_waste() };
    is_ours_to_read && !draft.piles.iter().all(|pile| pile.windows(2).all(may_lie))
}

/// Notes cards that lie face down only because the writer put whole piles in brackets, as lists are.
pub(super) fn note_bracketed_piles(dealt: &Dealt, draft: &mut Draft) {
    let entries = || draft.piles.iter().flatten();
    let is_dealt = dealt.has_pile_lens(&draft.piles.iter().map(Vec::len).collect::<Vec<_>>());
    let mut covered = draft.piles.iter().flat_map(|pile| pile.iter().rev().skip(1));
    if !is_dealt && entries().all(|entry| entry.face_down) && covered.any(|entry| entry.card.is_some()) {
        draft.note(Some(
            "cards in brackets lie face down, so only the top card of each pile is face up".into(),
        ));
    }
}
