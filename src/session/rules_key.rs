//! The names that tell one set of rules from another, in saves, results and links. They are stored, and so are fixed.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::cards::Deck;
use crate::rules::{Game, GameError};

/// The key of the standard deck.
const STANDARD_DECK: &str = "standard";

/// `standard`, or a checksum that decks share only if they play alike.
pub(super) fn deck_key(deck: &Deck) -> String {
    if deck.is_standard() {
        return STANDARD_DECK.into();
    }
    let mut hasher = FnvHasher::default();
    hasher.write(deck.identity().as_bytes());
    format!("{:08x}", hasher.finish() as u32)
}

/// The name under which a game's save and results are stored, such as `klondike-3+passes-2`. It is safe in a
/// file's name and in a link.
pub fn rules_key(game: &Game) -> String {
    key_of_parts(game.name(), &game.options(), &deck_key(game.deck()))
}

/// The same from a game's stored parts.
pub(super) fn key_of_parts(name: &str, options: &[String], deck_key: &str) -> String {
    let mut parts = vec![name.to_owned()];
    parts.extend(options.iter().map(|option| option.trim_start_matches('-').replace(' ', "-")));
    if deck_key != STANDARD_DECK {
        parts.push(format!("deck-{deck_key}"));
    }
    parts.join("+")
}

/// The game of the standard deck that has this [key](rules_key).
///
/// # Errors
/// If there is no such game, or it has no such option.
pub fn game_of_key(key: &str) -> Result<Game, GameError> {
    let mut parts = key.split('+');
    let named: Game = parts.next().unwrap_or_default().parse()?;
    parts.try_fold(named, |game, part| {
        let option = format!("--{}", part.replace("passes-", "passes "));
        game.with_option(&option).map_err(|_| GameError::of_link(&game, part))
    })
}

/// What the statistics file a game under: its name and options as they are typed, and any other deck's key.
pub(crate) fn game_label(game: &Game) -> String {
    label_of_parts(game.name(), &game.options(), &deck_key(game.deck()))
}

/// The same from a game's stored parts.
pub(super) fn label_of_parts(name: &str, options: &[String], deck_key: &str) -> String {
    let mut parts = vec![name.to_owned()];
    parts.extend_from_slice(options);
    if deck_key != STANDARD_DECK {
        parts.push(format!("on deck {deck_key}"));
    }
    parts.join(" ")
}

/// A game's [title](Game::title), and any other deck's key.
pub(crate) fn title_with_deck(game: &Game) -> String {
    label_of_parts(&game.title(), &[], &deck_key(game.deck()))
}

/// The same from a game's stored parts. Rules that this release does not know are given as they are typed.
pub(super) fn title_of_parts(name: &str, options: &[String], deck_key: &str) -> String {
    match game_of_key(&key_of_parts(name, options, STANDARD_DECK)) {
        Ok(game) => label_of_parts(&game.title(), &[], deck_key),
        Err(_) => label_of_parts(name, options, deck_key),
    }
}
