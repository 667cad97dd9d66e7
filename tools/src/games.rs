//! Reading the games and the nets that a flag or a recipe names.

use std::path::Path;

use patience::tools::{Net, read_net};
use patience::{Deck, Game, View};

use crate::error::{Fallible, cannot};

/// Reads a game's name, perhaps with a deck file after a colon.
pub(crate) fn parse_game(text: &str) -> Result<Game, Box<dyn std::error::Error + Send + Sync>> {
    let Some((name, file)) = text.split_once(':') else { return with_options(text) };
    let deck = std::fs::read(file).map_err(|error| cannot("read", Path::new(file), &error))?;
    Ok(with_options(name)?.with_deck(Deck::from_toml(deck)?)?)
}

/// Reads a game's name, perhaps with a limit on its passes after a slash, as in `klondike-3/2`.
fn with_options(text: &str) -> Result<Game, Box<dyn std::error::Error + Send + Sync>> {
    match text.split_once('/') {
        Some((name, passes)) => Ok(name.parse::<Game>()?.with_passes(passes.parse()?)?),
        None => Ok(text.parse()?),
    }
}

/// Reads the file of a net for games like that of `view`.
pub(crate) fn read_net_file(file: &Path, view: &View<'_>) -> Fallible<Net> {
    let bytes = std::fs::read(file).map_err(|error| cannot("read", file, &error))?;
    Ok(read_net(view, &bytes).map_err(|error| format!("{file:?}: {error}"))?)
}
