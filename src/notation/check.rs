//! The checks that make a real position of a draft.

use std::cmp::Reverse;

use super::NotationError;
use super::card_count::CardCount;
use super::draft::{Draft, DraftStock, Entry, foundation_order};
use crate::cards::{Card, Deck, Pile, Suit};
use crate::list::List;
use crate::rules::{Family, Foundation, Game, Layout, Position};
use crate::sorting::Arrange;
use crate::text::counted;

/// The position of `game` that the draft describes, if it describes one.
pub(super) fn to_position(game: &Game, draft: &Draft) -> Result<Position, NotationError> {
    check_shape(game, draft)?;
    let count = CardCount::check(game, draft)?;
    let piles = draft.piles.iter().map(|entries| to_pile(game.deck(), entries));
    let layout = Layout {
        piles: piles.collect::<Result<_, _>>()?,
        foundations: to_foundations(game, draft, count.foundation_suits())?,
        stock: to_stock(game, draft, count.unlisted_stock())?,
        waste: draft.waste.iter().rev().map(|entry| entry.card).collect(),
        pass: to_pass(game, draft)?,
    };
    let hidden_by_suit = "a whole suit leaves its pile and shows an unknown card: name that card";
    Position::new(game, layout).ok_or_else(|| NotationError(hidden_by_suit.into()))
}

/// Checks the number of piles, that there is a waste only if the game has one, and that top cards are known.
fn check_shape(game: &Game, draft: &Draft) -> Result<(), NotationError> {
    if draft.piles.len() != game.piles() {
        let piles = counted(draft.piles.len(), "pile");
        return Err(NotationError(format!("there are {piles}, but {} has {}", game.name(), game.piles())));
    }
    if !game.has_waste()
        && let Some(entry) = draft.waste.first()
    {
        return Err(entry.place.error(format!("{} has no waste", game.family())));
    }
    let mut tops = draft.piles.iter().chain([&draft.waste]).filter_map(|entries| entries.last());
    match tops.find(|top| top.card.is_none()) {
        Some(top) => Err(top.place.error("the top card lies face up, so it must be named (it comes last)")),
        None => Ok(()),
    }
}

/// The pile that holds `entries`, whose face-down cards must come first.
fn to_pile(deck: &Deck, entries: &[Entry]) -> Result<Pile, NotationError> {
    let (down, up) = entries.split_at(entries.iter().take_while(|entry| entry.face_down).count());
    if let Some(stray) = up.iter().find(|entry| entry.face_down) {
        let card = stray.card.map_or_else(|| "an unknown card".into(), |card| card.display(deck).to_string());
        let cause = format!("{card} lies face down on a face-up card (the bottom card comes first)");
        return Err(stray.place.error(cause));
    }
    let face_up = up.iter().rev().filter_map(|entry| entry.card).collect();
    let face_down = down.iter().rev().map(|entry| entry.card).collect();
    Ok(Pile::new(face_up, face_down))
}

/// One foundation for each of `suits`, the fullest first within a suit.
fn to_foundations(game: &Game, draft: &Draft, suits: &[Suit]) -> Result<Vec<Foundation>, NotationError> {
    let written = draft.foundations.iter().filter(|entries| !entries.is_empty());
    let mut started = written.map(|entries| to_foundation(game, entries)).collect::<Result<Vec<_>, _>>()?;
    started.arrange_by_key(|foundation| Reverse(foundation.cards().len()));
    let mut foundations = Vec::new();
    // No card is doubled, so a suit has no more started foundations than places for them.
    for &suit in suits {
        foundations.push(match started.iter().position(|foundation| foundation.suit() == suit) {
            Some(index) => started.remove(index),
            None => Foundation::new(suit, List::new()),
        });
    }
    Ok(foundations)
}

/// The foundation that holds `entries`, of which there is at least one.
fn to_foundation(game: &Game, entries: &[Entry]) -> Result<Foundation, NotationError> {
    let place = entries[0].place;
    let Some(cards) = entries.iter().map(|entry| entry.card).collect::<Option<Vec<Card>>>() else {
        return Err(place.error("a card on a foundation cannot be unknown"));
    };
    let suit = cards[0].suit();
    let order = foundation_order(game, suit);
    let first = order[0].display(game.deck());
    let last = order[order.len() - 1].display(game.deck());
    match game.family() {
        Family::Spider if cards != order => {
            Err(place.error(format!("a foundation holds one whole suit, from {first} down to {last}")))
        }
        Family::Klondike if !order.starts_with(&cards) => {
            Err(place.error(format!("a foundation runs up from {first} in one suit, with no gaps")))
        }
        Family::Spider | Family::Klondike => Ok(Foundation::new(suit, cards.into_iter().rev().collect())),
    }
}

/// The stock, which is `unlisted` unknown cards if the draft does not list it.
fn to_stock(game: &Game, draft: &Draft, unlisted: usize) -> Result<List<Option<Card>>, NotationError> {
    let stock: List<_> = match &draft.stock {
        DraftStock::Cards(entries) => entries.iter().map(|entry| entry.card).collect(),
        DraftStock::Unknown(..) | DraftStock::TheRest => vec![None; unlisted].into(),
    };
    let row = game.piles();
    match game.family() {
        Family::Spider if !stock.len().is_multiple_of(row) => {
            let cards = counted(stock.len(), "card");
            Err(NotationError(format!("the stock has {cards}, which is not whole rows of {row}")))
        }
        Family::Spider | Family::Klondike => Ok(stock),
    }
}

/// The pass, if the game has one of that number. It is the first unless the draft gives it.
fn to_pass(game: &Game, draft: &Draft) -> Result<u32, NotationError> {
    let Some((pass, place)) = draft.pass else { return Ok(1) };
    if pass == 0 {
        return Err(place.error("passes are counted from 1"));
    }
    // Without a waste to turn over, the stock is gone through once.
    let last_pass = if game.has_waste() { game.passes() } else { Some(1) };
    match last_pass {
        Some(last) if pass > last => {
            Err(place.error(format!("there is no pass {pass}: this game ends with pass {last}")))
        }
        _ => Ok(pass),
    }
}
