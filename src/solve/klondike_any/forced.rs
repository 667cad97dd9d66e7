//! Forced moves: safe cards go home without a choice, because no win needs them on a pile.

use super::known_board::KnownBoard;
use crate::engine::klondike_any::{CardMove, Code, PILES, Source, Target};

/// Sends safe cards home until none is left. `record` is told of each.
pub(super) fn send_safe_cards_home(known: &mut KnownBoard<'_>, record: &mut impl FnMut(CardMove)) {
    // One card at home may uncover the next, or make it safe.
    while has_safe_cards(known)
        && let Some(mv) = safe_pile_card(known).or_else(|| safe_reserve_card(known))
    {
        known.play(mv);
        record(mv);
    }
}

/// The move home of a safe card that takes no draw. No line is longer for making it first.
pub(super) fn safe_card_at_hand(known: &KnownBoard<'_>) -> Option<CardMove> {
    if !has_safe_cards(known) {
        return None;
    }
    let talon = known.board().talon();
    // Drawing several cards at a time, taking one changes which others can be reached.
    let waste_top = talon.waste_len().checked_sub(1).filter(|_| talon.draw() == 1);
    let safe_waste_top = waste_top.filter(|&place| is_safe(known, talon.codes()[place]));
    let from_waste =
        safe_waste_top.map(|place| CardMove::new(talon.codes()[place], Source::Talon(place), Target::Home));
    from_waste.or_else(|| safe_pile_card(known))
}

/// Whether any card is ever safe. With copies, a card sent home can bar the take-back of another foundation's card.
#[inline]
fn has_safe_cards(known: &KnownBoard<'_>) -> bool {
    known.variant().deck().copies() == 1 || !known.variant().rules().take_back
}

/// Whether a card that is not home is safe. If it is, its foundation takes it.
#[inline(always)]
fn is_safe(known: &KnownBoard<'_>, code: Code) -> bool {
    let variant = known.variant();
    // Few cards are the next of their suit, and that is much quicker to see than the rest of the rule.
    let is_next = known.board().least_height(variant, variant.suit(code)) == variant.rank(code);
    is_next && known.board().is_safe(variant, code, known.deal().margin())
}

/// The move home of a safe card on top of a pile.
fn safe_pile_card(known: &KnownBoard<'_>) -> Option<CardMove> {
    let board = known.board();
    let pile = (0..PILES).find(|&pile| board.top(pile).is_some_and(|code| is_safe(known, code)))?;
    let (code, source) = board.top_source(pile)?;
    Some(CardMove::new(code, source, Target::Home))
}

/// The move home of a safe card of the reserve. In any other talon, taking a card changes which others can be
/// reached, so none is forced.
fn safe_reserve_card(known: &KnownBoard<'_>) -> Option<CardMove> {
    if !known.has_reserve() {
        return None;
    }
    let variant = known.variant();
    // Only the next card of a suit can be safe.
    for suit in variant.deck().suits() {
        let height = known.board().least_height(variant, suit);
        if height == variant.deck().suit_len(suit) {
            continue;
        }
        let code = variant.code_at(suit, height);
        if let Some(source) = known.in_talon(code).next()
            && is_safe(known, code)
        {
            return Some(CardMove::new(code, source, Target::Home));
        }
    }
    None
}
