//! What tells one game's rules from another's, in saves and results.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::cards::Deck;
use crate::rules::{Game, GameError};

/// `standard`, or a short name that decks share only if they play alike. It is stored, and so is fixed.
pub(super) fn deck_key(deck: &Deck) -> String {
    if deck.is_standard() {
        return "standard".into();
    }
    let mut hasher = FnvHasher::default();
    hasher.write(deck.identity().as_bytes());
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
