//! The saved form of a game: its rules, its deck, its first position and its moves.

use std::collections::BTreeSet;
use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::play::Turn;
use super::{Aid, Table, stored};
use crate::cards::{Deck, DeckFile};
use crate::notation::{Format, read_position, write_position};
use crate::rules::{Game, Move, Score};
use crate::text::printable;

/// What stands before a move that followed by itself.
const FOLLOWS: char = '+';

/// A game's rules as they are stored.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedRules {
    /// The game's name.
    game: String,
    /// Its options, as they are typed.
    options: Vec<String>,
    /// Its deck, unless that is the standard one.
    deck: Option<DeckFile>,
}

impl SavedRules {
    /// The rules of `game`.
    pub(super) fn of(game: &Game) -> Self {
        let deck = (*game.deck() != Deck::standard()).then(|| DeckFile::of(game.deck()));
        Self { game: game.name().to_owned(), options: game.options(), deck }
    }

    /// The game that they describe.
    pub(super) fn into_game(self) -> Result<Game, Box<dyn Error>> {
        let game =
            self.options.iter().try_fold(self.game.parse()?, |game: Game, word| game.with_option(word))?;
        Ok(game.with_deck(self.deck.map_or_else(|| Ok(Deck::standard()), DeckFile::into_deck)?)?)
    }
}

/// A game as it is stored.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    /// What tells it from every other game, in hexadecimal.
    id: String,
    /// When it was saved, in milliseconds since 1970.
    at: u64,
    /// Its rules.
    #[serde(flatten)]
    rules: SavedRules,
    /// The deal's name.
    deal: Option<String>,
    /// What the deal was chosen as.
    label: Option<String>,
    /// The first position, in our JSON.
    start: Value,
    /// The moves.
    moves: Vec<String>,
    /// The moves that can be redone, the next one first.
    undone: Vec<String>,
    /// The score, which in Spider also counts the moves that were taken back.
    score: i32,
    /// The time played.
    ms: u64,
    /// The help that it has had.
    aids: BTreeSet<Aid>,
    /// Whether it has ever been won.
    won: bool,
}

impl Saved {
    /// The game at a table, at this time.
    pub(super) fn of(table: &Table, at: u64) -> Self {
        let start = write_position(table.start(), Format::Json);
        let name = |(mv, follows): Turn| {
            format!("{}{}", String::from_iter(follows.then_some(FOLLOWS)), mv.display(table.game().deck()))
        };
        Self {
            id: table.stored_id(),
            at,
            rules: SavedRules::of(table.game()),
            deal: table.deal.clone(),
            label: table.label.clone(),
            start: serde_json::from_str(&start.unwrap_or_default()).unwrap_or_default(),
            moves: table.turns().map(name).collect(),
            undone: table.undone.iter().rev().copied().map(name).collect(),
            score: table.score() as i32,
            ms: table.ms,
            aids: table.aids.clone(),
            won: table.was_won,
        }
    }

    /// Reads a stored game: the table, and when it was saved.
    pub(super) fn read(bytes: &[u8]) -> Result<(Table, u64), String> {
        let saved: Self = stored::read(bytes)?;
        let at = saved.at;
        Ok((saved.into_table().map_err(stored::damaged)?, at))
    }

    /// Plays the game again through the rules, the moves that can be redone included.
    pub(super) fn into_table(self) -> Result<Table, Box<dyn Error>> {
        let game = self.rules.into_game()?;
        let mut table = Table::new(read_position(&game, self.start.to_string())?.into_position());
        // A fault is named by its move's place in the two lists.
        for (number, name) in (1..).zip(self.moves.iter().chain(&self.undone)) {
            let mv = Move::parse(game.deck(), name.trim_start_matches(FOLLOWS))?;
            let follows = name.starts_with(FOLLOWS);
            table.take_turn((mv, follows)).map_err(|refusal| format!("move {number}: {refusal}"))?;
        }
        table.rewind(self.moves.len());
        table.id = u64::from_str_radix(&self.id, 16).map_err(|_| "its id is not hexadecimal")?;
        table.deal = self.deal.as_deref().map(printable);
        table.label = self.label.as_deref().map(printable);
        table.was_won = self.won || table.position().is_won();
        (table.score, table.ms, table.aids) = (Score::of_points(self.score), self.ms, self.aids);
        Ok(table)
    }
}
