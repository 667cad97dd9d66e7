//! Why a move is refused, at a table that points at its cards. No pile is named by its number.

use super::cards::card_name;
use super::moves::MoveStyle;
use super::refusal::{already_placed, rank_below, with_article};
use crate::cards::{Card, Deck, Rank};
use crate::rules::{Family, Place, Refusal, RefusalReason, View};
use crate::session::Spotlight;
use crate::text::counted;

/// A refusal in `view` as one line, with no capital and no full stop. `tried` is the move, if it was made by hand.
pub(super) fn refusal_in_words(view: &View<'_>, refusal: &Refusal, tried: Option<Spotlight>) -> String {
    use RefusalReason::*;
    let deck = view.game().deck();
    let name = |card| card_name(deck, card);
    if let Some((upper, lower)) = tried.and_then(|tried| clash_of_suits(view, tried)) {
        let clash = format!("{} and {} are of different suits", name(lower), name(upper));
        return format!("{clash}, and only a run of one suit moves together");
    }
    match refusal.reason() {
        NeedsRank(card, onto) | SameColour(card, onto) => {
            format!("{} goes on {}, not on {}", name(card), needed(view, card), name(onto))
        }
        NoPartFits(_, _, onto) if let Some(rank) = rank_below(onto) => {
            format!("{} takes {}, and that run has none", name(onto), with_article(&said(deck, rank)))
        }
        EmptyNeedsHighest(card) => {
            format!(
                "{} cannot go on an empty pile: only {} can",
                name(card),
                with_article(&said(deck, deck.highest_rank()))
            )
        }
        NotNextInSuit(card) if let Some(rank) = rank_below(card) => {
            let below = name(Card::new(card.suit(), rank));
            format!("{} cannot go to its foundation yet: it needs the {below}", name(card))
        }
        SamePile(_) => "those cards are there already".into(),
        EmptyPile(_) => "that pile is empty".into(),
        TooFewMove(_, most) => format!("only {} can move from that pile", counted(most, "card")),
        NoWholeSuit(_) => "only a whole suit, lying as one run, goes to a foundation".into(),
        EmptyPileBlocksDeal(_) => "fill every empty pile before you deal".into(),
        NotOneRun => "those cards are not in order, and only a run moves together".into(),
        ShowsUnknown => "that would show a card that is not known".into(),
        AlreadyPlaced(card, first, second) => already_placed(&name(card), first, second, MoveStyle::Words),
        _ => refusal.to_string(),
    }
}

/// The upper and the lower card where the suit changes, if nothing else stops the Spider move that was `tried`.
fn clash_of_suits(view: &View<'_>, tried: Spotlight) -> Option<(Card, Card)> {
    let cards = view.cards_at(tried.source());
    let suited = view.movable_at(tried.source());
    let in_order =
        1 + cards.windows(2).take_while(|pair| pair[0].rank().is_just_below(pair[1].rank())).count();
    let mixed = cards.get(suited..in_order).filter(|_| view.game().sends_whole_suits())?;
    let is_meant = match tried.target() {
        target if target == tried.source() => (suited + 1..=in_order).contains(&tried.count()),
        Place::Pile(pile) => {
            let onto = view.face_up(pile).front()?;
            mixed.iter().any(|card| card.rank().is_just_below(onto.rank()))
        }
        _ => false,
    };
    Some((*cards.get(suited.checked_sub(1)?)?, *mixed.first()?)).filter(|_| is_meant)
}

/// What `card` could lie on: `a red 9`. The colour is given where the rules leave only one.
fn needed(view: &View<'_>, card: Card) -> String {
    let deck = view.game().deck();
    let Some(rank) = deck.ranks().nth(card.rank().index() + 1) else { return "an empty pile".into() };
    let others = deck.suits().filter(|&suit| !deck.same_colour(suit, card.suit()));
    let mut colours: Vec<&str> = others.map(|suit| deck.colour(suit)).collect();
    colours.dedup();
    match (view.game().family(), &colours[..]) {
        (Family::Spider, _) => with_article(&said(deck, rank)),
        (Family::Klondike, [colour]) => with_article(&format!("{colour} {}", said(deck, rank))),
        (Family::Klondike, _) => with_article(&said(deck, rank)) + " of another colour",
    }
}

/// A rank as it is said: `8`, `queen`.
fn said(deck: &Deck, rank: Rank) -> String {
    let code = deck.rank_code(rank);
    let is_number = code.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { code } else { deck.rank_name(rank) }.to_lowercase()
}
