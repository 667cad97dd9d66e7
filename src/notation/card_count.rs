//! Counting a draft's cards against the game's, so that a slip is never read as another deal.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use super::NotationError;
use super::draft::{Draft, DraftStock};
use super::error::Location;
use crate::cards::{Card, Deck, Suit};
use crate::rules::Game;
use crate::text::counted;

/// The most cards that one message names as doubled, or as missing.
const MOST_NAMED: usize = 24;

/// Where a draft has each of the game's cards, and how many it leaves unknown.
pub(super) struct CardCount<'a> {
    /// The game whose cards are due.
    game: &'a Game,
    /// The suit of each foundation. The game has one whole suit of cards for each.
    foundation_suits: Vec<Suit>,
    /// What is due and what was found, card by card.
    cards: BTreeMap<Card, Occurrences>,
    /// How many cards are written as unknown.
    written_unknown: usize,
    /// How many cards the stock has that the draft does not list.
    unlisted_stock: usize,
}

/// How often one card belongs in a position, and where the draft has it.
#[derive(Default)]
struct Occurrences {
    /// How many copies the game has.
    due: usize,
    /// Where each copy was found.
    places: Vec<Location>,
}

impl<'a> CardCount<'a> {
    /// Checks that the draft has each of the game's cards as often as it should, unknown ones aside.
    pub(super) fn check(game: &'a Game, draft: &Draft) -> Result<Self, NotationError> {
        let mut count = Self::empty(game, &suits_in_play(game, draft)?);
        // Each written card is noted with its place, for the messages.
        for entry in draft.entries() {
            match entry.card {
                Some(card) => count.cards.entry(card).or_default().places.push(entry.place),
                None => count.written_unknown += 1,
            }
        }
        let due = count.due();
        count.unlisted_stock = match draft.stock {
            DraftStock::Cards(_) => 0,
            DraftStock::Unknown(len, place) if len > due => {
                return Err(place.error(format!("a stock of {len} is more than all {due} cards")));
            }
            DraftStock::Unknown(len, _) => len,
            DraftStock::TheRest => due.saturating_sub(draft.entries().count()),
        };
        let faults = count.faults();
        match draft.stock {
            _ if faults.is_empty() => Ok(count),
            DraftStock::Unknown(len, place) if count.found() != due => {
                Err(place.error(format!("with a stock of {len}, {}", faults.join("; "))))
            }
            _ => Err(NotationError(faults.join("; "))),
        }
    }

    /// The suit of each foundation, in the deck's order.
    pub(super) fn foundation_suits(&self) -> &[Suit] {
        &self.foundation_suits
    }

    /// How many cards the stock has that the draft does not list.
    pub(super) fn unlisted_stock(&self) -> usize {
        self.unlisted_stock
    }

    /// The count for a game that is played in these `suits`, before any card is found.
    fn empty(game: &'a Game, suits: &[Suit]) -> Self {
        let foundation_suits = game.foundation_suits(suits);
        let mut cards = BTreeMap::<Card, Occurrences>::new();
        // A card is due once for each foundation of its suit.
        for card in foundation_suits.iter().flat_map(|&suit| game.deck().cards_of(suit)) {
            cards.entry(card).or_default().due += 1;
        }
        Self { game, foundation_suits, cards, written_unknown: 0, unlisted_stock: 0 }
    }

    /// How many cards the game has.
    fn due(&self) -> usize {
        self.cards.values().map(|card| card.due).sum()
    }

    /// How many cards the draft has and does not name.
    fn unknown(&self) -> usize {
        self.written_unknown + self.unlisted_stock
    }

    /// How many cards the draft has, named or not.
    fn found(&self) -> usize {
        let named: usize = self.cards.values().map(|card| card.places.len()).sum();
        named + self.unknown()
    }

    /// All that is wrong with the count, in words. It is empty if the count is right.
    fn faults(&self) -> Vec<String> {
        let deck = self.game.deck();
        let found = self.found();
        let due = self.due();
        let doubled: Vec<_> = self.cards.iter().filter(|(_, card)| card.places.len() > card.due).collect();
        if doubled.is_empty() && found == due {
            return Vec::new();
        }
        let named = doubled.iter().take(MOST_NAMED);
        let mut faults: Vec<_> = named.map(|&(&card, seen)| doubled_in_words(deck, card, seen)).collect();
        // When unknown cards make up the number, there is no telling which card is missing.
        if self.unknown() == 0 || found < due {
            faults.extend(self.missing_in_words());
        }
        if found != due {
            faults.push(format!("there are {}, but {} has {due}", counted(found, "card"), self.game.name()));
        }
        // With one card doubled, the slip may be in either of its places.
        if let [(card, Occurrences { due: 1, places })] = doubled[..]
            && places[0] != places[1]
        {
            faults.push(format!("the first {} is in {}", card.display(deck), places[0]));
        }
        faults
    }

    /// Names the cards that were not found, if they are more than the unknown ones.
    fn missing_in_words(&self) -> Option<String> {
        let copies_missing =
            |(&card, seen): (&Card, &Occurrences)| repeat_n(card, seen.due.saturating_sub(seen.places.len()));
        let missing: Vec<Card> = self.cards.iter().flat_map(copies_missing).collect();
        let unknown = self.unknown();
        // A long list of cards that are mostly just unseen would hide the count, which says more.
        if missing.len() <= unknown || (unknown > 0 && missing.len() > MOST_NAMED) {
            return None;
        }
        let name = |card: &Card| card.display(self.game.deck()).to_string();
        let mut names: Vec<_> = missing.iter().take(MOST_NAMED).map(name).collect();
        if missing.len() > MOST_NAMED {
            names.push(format!("and {} more", missing.len() - MOST_NAMED));
        }
        let verb = if missing.len() == 1 { "is" } else { "are" };
        let despite =
            if unknown > 0 { format!(", with only {unknown} marked unknown") } else { String::new() };
        Some(format!("{} {verb} missing{despite}", names.join(" ")))
    }
}

/// Says that `card` is found more often than is due, and where the first one too many stands.
fn doubled_in_words(deck: &Deck, card: Card, Occurrences { due, places }: &Occurrences) -> String {
    let times = if places.len() == 2 { "twice".into() } else { format!("{} times", places.len()) };
    let instead = if *due > 1 { format!(", not {due}") } else { String::new() };
    format!("{}: {} appears {times}{instead}", places[*due], card.display(deck))
}

/// The suits that the position is played in: those that it shows, and the usual ones for the rest.
fn suits_in_play(game: &Game, draft: &Draft) -> Result<Vec<Suit>, NotationError> {
    let deck = game.deck();
    let usual = game.usual_suits();
    let is_shown =
        |&suit: &Suit| draft.entries().filter_map(|entry| entry.card).any(|card| card.suit() == suit);
    let suits: Vec<Suit> = deck.suits().filter(is_shown).collect();
    // Too few suits are a fault only if no unknown or missing card could be of another.
    let has_too_few = suits.len() < usual.len() && names_a_whole_pack(game, draft);
    game.suits_in_play(&suits).filter(|_| !has_too_few).ok_or_else(|| {
        let codes: Vec<_> = suits.iter().map(|&suit| deck.suit_code(suit).to_string()).collect();
        let shown = format!("{} ({})", counted(suits.len(), "suit"), codes.join(" "));
        NotationError(format!("the cards are of {shown}, but {} has {}", game.name(), usual.len()))
    })
}

/// Whether the draft names as many cards as the game has, and leaves none unknown.
fn names_a_whole_pack(game: &Game, draft: &Draft) -> bool {
    matches!(draft.stock, DraftStock::Cards(_))
        && draft.entries().all(|entry| entry.card.is_some())
        && draft.entries().count() == game.cards().len()
}
