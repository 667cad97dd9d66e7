//! Which cards are safe to send home: the one statement of that rule, for every Klondike.
//!
//! A card is *safe* when no win needs it on a pile. That is so once the foundations are high enough that
//! every card which could come to lie on it is home, or could go home instead. The users of the rule
//! differ in how far behind they let the other foundations be:
//!
//! - The solver and the expert on bitboards use [`Margin::Wide`], as their piles are always runs.
//! - The solver of any Klondike prunes all that it can: it uses `Wide` if the piles are runs, and
//!   [`Margin::Narrow`] if not.
//! - The expert in any Klondike uses `Narrow`, which is sound on every board. Its net was trained that way.
//! - The automatic move, [`is_safe_to_send_home`], uses `Narrow` too. A win survives `Wide`, but the player
//!   would lose a card that they might have meant to build on.
//!
//! `docs/general-search.md` proves that both margins lose no win.

use crate::cards::{Card, Deck, Suit};
use crate::rules::View;

/// How far the other suits' foundations may lag behind that of a safe card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Margin {
    /// Every card that could lie on it is home already. Other suits of its colour may lag by one rank.
    Narrow,
    /// Every card that could lie on it could go home instead. Other colours may lag by one rank, and other
    /// suits of its colour by two. This holds only where all piles are runs, as the cards on top of such a
    /// card must be able to go home before it.
    Wide,
}

/// Whether `card` is safe. `height` tells how many cards the lowest foundation of a suit has.
#[inline]
pub(crate) fn is_safe(deck: &Deck, card: Card, margin: Margin, height: impl Fn(Suit) -> usize) -> bool {
    let rank = card.rank().index();
    let is_high_enough = |suit: Suit| {
        let lag = usize::from(margin == Margin::Wide) + usize::from(deck.same_colour(suit, card.suit()));
        height(suit) >= rank.saturating_sub(lag).min(deck.suit_len(suit))
    };
    // Every foundation of its own suit must be ready for it, or it might take the place of a copy that is
    // in the way.
    height(card.suit()) >= rank && deck.suits().all(is_high_enough)
}

/// Whether a game in progress may send `card` home for the player, once a foundation takes it.
///
/// That is the [`Margin::Narrow`] rule, and also any ace or two of a deck without copies: only an ace could
/// lie on a two, and an ace can always go home.
pub(crate) fn is_safe_to_send_home(view: &View<'_>, card: Card) -> bool {
    let deck = view.game().deck();
    let height = |suit: Suit| {
        let foundations = view.foundations().iter().filter(|home| home.suit() == suit);
        // A suit that is not in play holds nothing up.
        foundations.map(|home| home.cards().len()).min().unwrap_or(usize::MAX)
    };
    let is_ace_or_two = card.rank().index() <= 1 && deck.copies() == 1;
    is_ace_or_two || is_safe(deck, card, Margin::Narrow, height)
}
