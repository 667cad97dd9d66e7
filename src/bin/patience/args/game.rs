//! The arguments that choose a game, which most commands share.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command};
use patience::{Deck, Game};

use crate::failure::{Failure, Outcome};
use crate::system::input::{name_of, parse_file};

/// The game, its options and its deck.
#[derive(Args)]
pub struct GameArgs {
    /// spider-basic, spider-1, spider-2, spider-4, klondike-basic, klondike-N (draw 1 to 13), vegas-1 or vegas-3
    #[arg(value_parser = GameName, hide_possible_values = true)]
    game: String,
    /// Play with the deck that this TOML file describes
    #[arg(long, value_name = "FILE", help_heading = "Rules")]
    deck: Option<PathBuf>,
    /// Spider: allow dealing a row while a pile is empty
    #[arg(long, help_heading = "Rules")]
    relaxed: bool,
    /// Klondike: never take a card back from a foundation
    #[arg(long, help_heading = "Rules")]
    no_take_back: bool,
    /// Klondike: allow only this many passes through the stock
    #[arg(long, value_name = "P", help_heading = "Rules")]
    passes: Option<u32>,
}

impl GameArgs {
    /// The game that the arguments describe.
    pub fn game(&self) -> Outcome<Game> {
        let mut game: Game = self.game.parse()?;
        if self.relaxed {
            game = game.relaxed()?;
        }
        if self.no_take_back {
            game = game.without_take_back()?;
        }
        if let Some(passes) = self.passes {
            game = game.with_passes(passes)?;
        }
        let Some(path) = &self.deck else { return Ok(game) };
        let deck = parse_file(path, Deck::from_toml)?;
        game.with_deck(deck).map_err(|error| Failure::input_in(name_of(path), error))
    }
}

/// Takes any word for a game, so that the library can explain a wrong one, and offers a shell the usual ones.
#[derive(Clone)]
struct GameName;

impl TypedValueParser for GameName {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, word: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Game::catalogue().map(|(name, _)| PossibleValue::new(name))))
    }
}
