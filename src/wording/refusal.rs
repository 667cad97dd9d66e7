//! Why a move is refused, in a player's words.

use std::fmt;

use super::cards::{at_place, card_name};
use super::moves::MoveStyle;
use crate::cards::{Card, Deck, Rank};
use crate::rules::{Place, Refusal, RefusalReason};
use crate::text::counted;

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_words(self.deck(), self.reason()))
    }
}

impl fmt::Debug for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Refusal").field(&self.to_string()).finish()
    }
}

impl std::error::Error for Refusal {}

/// A reason as one line, with no capital and no full stop.
#[expect(clippy::too_many_lines, reason = "one line of words for each reason")]
fn in_words(deck: &Deck, reason: RefusalReason) -> String {
    use RefusalReason::*;
    let name = |card| card_name(deck, card);
    let cards = |count| counted(count, "card");
    match reason {
        NoSuchPile(pile, count) => format!("there is no pile {pile}: they are 0 to {}", count - 1),
        SamePile(pile) => format!("pile {pile} cannot move onto itself"),
        EmptyPile(pile) => format!("pile {pile} is empty"),
        NoCards => "a move takes at least one card".into(),
        TooFewMove(pile, most) => format!("only {} can move from pile {pile}", cards(most)),
        NeedsRank(card, onto) => format!("{} cannot go on {}: {}", name(card), name(onto), needs(deck, card)),
        SameColour(card, onto) => {
            format!("{} cannot go on {}: both are {}", name(card), name(onto), deck.colour(card.suit()))
        }
        NoPartFits(bottom, top, onto) => {
            let run = format!("{} to {}", name(bottom), name(top));
            format!("no card from {run} can go on {}: {}", name(onto), takes(deck, onto))
        }
        WrongCount(count, onto) => format!("{} takes exactly {} of that run", name(onto), cards(count)),
        EmptyNeedsHighest(card) => {
            let highest = with_article(deck.rank_code(deck.highest_rank()));
            format!("{} cannot go on an empty pile: only {highest} can", name(card))
        }
        LongestRunOnly(count) => format!("an empty pile takes the longest run: {}", cards(count)),
        WholeRunOnly(count) => format!("the face-up cards move only together: all {count}"),
        NotNextInSuit(card) => {
            format!("{} cannot go to a foundation yet: {}", name(card), follows(deck, card))
        }
        NoWholeSuit(pile) => format!("pile {pile} does not end in a whole suit lying as one run"),
        SuitsLeaveByThemselves => "only a whole suit goes home, and it leaves by itself".into(),
        NoWaste => "Spider has no waste".into(),
        EmptyWaste => "the waste is empty".into(),
        NoTakeBack => "cards cannot come back from a foundation in this game".into(),
        EmptyFoundation => "that suit has no card on a foundation".into(),
        NoRowsLeft => "the stock is empty: there are no rows left to deal".into(),
        EmptyPileBlocksDeal(pile) => format!("pile {pile} is empty: fill it before you deal"),
        NothingToDraw => "the stock and the waste are empty".into(),
        NoPassesLeft => "the stock is empty, and that was the last pass".into(),
        ShowsUnknown => {
            "that would show an unknown card: name each after the move, as in 3 5 = 7H or d = 2C 9D KS".into()
        }
        FaceDown => "that card lies face down".into(),
        NotOneRun => "only a run of one suit, in order, moves together".into(),
        UnderTopOfWaste => "only the top card of the waste can be played".into(),
        OneCardAtATime => "cards go to a foundation one at a time".into(),
        NoSuchMove => "cards cannot go there".into(),
        NowhereToGo(card) => format!("{} has nowhere to go", name(card)),
        NothingPicked => "there is no card to move".into(),
        AlreadyPlaced(card, first, second) => already_placed(&name(card), first, second, MoveStyle::Typed),
        SuitNotInPlay(card) => format!("{} would be one suit more than this game has", name(card)),
        ShowsAnother(card, named) => format!("that shows {}, and not {}", name(card), name(named)),
        NameLeftOver(card) => format!("{} is one more card than shows", name(card)),
        EveryCardPlaced => "every card has a place: first take a face-down card off a pile".into(),
        NothingToCount => "that count cannot go any further".into(),
    }
}

/// That a `card` lies at a place, or its copies at two.
pub(super) fn already_placed(card: &str, first: Place, second: Option<Place>, style: MoveStyle) -> String {
    let first = at_place(first, style);
    match second {
        None => format!("{card} is already {first}"),
        Some(second) => {
            format!("every {card} is placed already: one is {first}, and one {}", at_place(second, style))
        }
    }
}

/// A rank or a colour with its article: `a 9`, `an 8`, `an ace`.
pub(super) fn with_article(words: &str) -> String {
    let first = words.split(' ').next().unwrap_or(words).to_ascii_uppercase();
    let starts_with_vowel_sound =
        first.starts_with(['8', 'A', 'E', 'I', 'O']) || ["11", "18"].contains(&&*first);
    format!("{} {words}", if starts_with_vowel_sound { "an" } else { "a" })
}

/// What `card` could lie on.
fn needs(deck: &Deck, card: Card) -> String {
    match deck.ranks().nth(card.rank().index() + 1) {
        Some(rank) => format!("it needs {}", with_article(deck.rank_code(rank))),
        None => "it goes only on an empty pile".into(),
    }
}

/// What could lie on `target`.
fn takes(deck: &Deck, target: Card) -> String {
    match rank_below(target) {
        Some(rank) => format!("it takes {}", with_article(deck.rank_code(rank))),
        None => "nothing goes on the lowest rank".into(),
    }
}

/// Why no foundation takes `card`.
fn follows(deck: &Deck, card: Card) -> String {
    match rank_below(card) {
        Some(rank) => format!("it follows {}", card_name(deck, Card::new(card.suit(), rank))),
        None => "none is free".into(),
    }
}

/// The rank below a card's, unless that is the lowest.
pub(super) fn rank_below(card: Card) -> Option<Rank> {
    card.rank().index().checked_sub(1).map(Rank::new)
}
