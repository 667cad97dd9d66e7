//! Which of a board's moves the expert tries. Unlike the solver, it may leave out a move that a win needs.

use arrayvec::ArrayVec;

use crate::engine::klondike_any::{Board, CardMove, Code, Margin, PILES, Source, Target, Variant};

/// The top card of each pile.
#[inline]
fn tops(board: &Board) -> impl Iterator<Item = (Code, Source)> {
    (0..PILES).filter_map(|pile| board.top_source(pile))
}

/// A move home that can cost nothing, if there is one. It is then the only move tried.
#[inline]
pub(super) fn safe_move(board: &Board, variant: &Variant) -> Option<CardMove> {
    let is_safe = |&(code, _): &(Code, Source)| board.is_safe(variant, code, Margin::Narrow);
    let mut safe = tops(board).find(is_safe);
    // Taking a card of an ordered talon changes which others can be reached.
    if safe.is_none() && board.talon().is_unordered() {
        safe = board.talon_sources().find(is_safe);
    }
    safe.map(|(code, source)| CardMove::new(code, source, Target::Home))
}

/// Pushes every move worth trying: first those to the piles, then those to the foundations.
pub(super) fn push_moves(board: &Board, variant: &Variant, moves: &mut Vec<CardMove>) {
    let targets: ArrayVec<_, PILES> = board.target_piles().collect();
    let from_piles = (0..PILES).flat_map(|pile| board.pile_sources(variant, pile));
    // A safe card is of no use on a pile.
    let from_home =
        board.home_sources(variant).filter(|&(code, _)| !board.is_safe(variant, code, Margin::Narrow));
    for (code, source) in from_piles.chain(board.talon_sources()).chain(from_home) {
        // The card is tried on each pile where it fits.
        for &(to, _) in targets.iter().filter(|&&(_, top)| variant.fits(code, top)) {
            if board.is_real_change(source, to) && !is_idle_change_of_parent(board, variant, source, to) {
                moves.push(CardMove::new(code, source, Target::Pile(to)));
            }
        }
    }
    let homing = tops(board).chain(board.talon_sources()).filter(|&(code, _)| board.goes_home(variant, code));
    moves.extend(homing.map(|(code, source)| CardMove::new(code, source, Target::Home)));
}

/// Whether a move only swaps a card's parent for one of the same rank and colour, and the old one cannot then
/// go home.
#[inline]
fn is_idle_change_of_parent(board: &Board, variant: &Variant, source: Source, to: usize) -> bool {
    let Source::Pile { pile, under: under @ 1.. } = source else { return false };
    let Some(new) = board.top(to) else { return false };
    let old = board.face_up(pile)[under - 1];
    variant.rank(old) == variant.rank(new)
        && variant.deck().same_colour(variant.suit(old), variant.suit(new))
        && !board.goes_home(variant, old)
}

/// Whether a move turns a card up, or takes one from the talon.
#[inline]
pub(super) fn makes_progress(board: &Board, mv: CardMove) -> bool {
    match mv.source() {
        Source::Pile { pile, under } => under == 0 && board.face_down(pile) > 0,
        Source::Talon(_) => true,
        Source::Home => false,
    }
}
