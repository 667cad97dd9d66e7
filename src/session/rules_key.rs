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
    let mut parts = vec![game.name().to_owned()];
    parts.extend(game.options().iter().map(|option| option.trim_start_matches('-').replace(' ', "-")));
    if !game.deck().is_standard() {
        parts.push(format!("deck-{}", deck_key(game.deck())));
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
    let mut options = parts.map(|part| format!("--{}", part.replace("passes-", "passes ")));
    options.try_fold(named, |game, option| game.with_option(&option))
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
