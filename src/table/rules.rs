//! What tells one game's rules from another's, in saves and results.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde_json::{Value, json};

use crate::cards::Deck;
use crate::rules::{Game, GameError};

/// All about a deck that bears on dealing, playing or writing moves; names and symbols do not.
pub fn deck_identity(deck: &Deck) -> Value {
    if deck.is_standard() {
        return json!("standard");
    }
    let suit = |suit| {
        let colour = deck.suits().position(|other| deck.same_colour(suit, other));
        json!({ "cards": deck.suit_len(suit), "code": deck.suit_code(suit), "colour": colour })
    };
    let ranks: Vec<_> = deck.ranks().map(|rank| deck.rank_code(rank)).collect();
    json!({ "copies": deck.copies(), "ranks": ranks, "suits": deck.suits().map(suit).collect::<Vec<_>>() })
}

/// `standard`, or a short name that decks share only if they play alike. It is stored, and so is fixed.
pub(super) fn deck_key(deck: &Deck) -> String {
    if deck.is_standard() {
        return "standard".into();
    }
    let mut hasher = FnvHasher::default();
    hasher.write(deck_identity(deck).to_string().as_bytes());
    format!("{:08x}", hasher.finish() as u32)
}

/// The name under which a game's save and results are stored, and linked to, such as `klondike-3+passes-2`.
pub fn rules_key(game: &Game) -> String {
    let options = game.options().into_iter().map(|option| option.trim_start_matches('-').replace(' ', "-"));
    let deck = (!game.deck().is_standard()).then(|| format!("deck-{}", deck_key(game.deck())));
    [game.name().to_owned()].into_iter().chain(options).chain(deck).collect::<Vec<_>>().join("+")
}

/// The game of the standard deck that has this [key](rules_key).
///
/// # Errors
/// If there is no such game, or it has no such option.
pub fn game_of_key(key: &str) -> Result<Game, GameError> {
    let mut words = key.split('+');
    let game = words.next().unwrap_or_default().parse()?;
    words.try_fold(game, |game: Game, word| {
        game.with_option(&format!("--{}", word.replace("passes-", "passes ")))
    })
}

/// A game as it is typed, and its deck unless that is the standard one.
pub fn game_in_words(game: &Game) -> String {
    in_words(game.name(), &game.options(), &deck_key(game.deck()))
}

/// The same from a game's stored parts.
pub(super) fn in_words(name: &str, options: &[String], deck_key: &str) -> String {
    let deck = (deck_key != "standard").then(|| format!("on deck {deck_key}"));
    [name.to_owned()].into_iter().chain(options.iter().cloned()).chain(deck).collect::<Vec<_>>().join(" ")
}
