//! The saved form of a game: its rules, its deck, its first position and its moves. The keys are stored format 1.

use std::collections::BTreeSet;
use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Mover, Playthrough};
use crate::cards::{Deck, DeckFile};
use crate::notation::{Format, parse_position, write_position};
use crate::rules::{Game, Move, Position, Score};
use crate::session::aid::Aid;
use crate::text::printable;

/// What stands before a move that followed by itself.
const AUTOMATIC_MARK: char = '+';

/// A position in our JSON.
pub(in crate::session) fn position_json(position: &Position) -> Value {
    let text = write_position(position, Format::Json).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or_default()
}

/// The position of `game` that [`position_json`] gave.
pub(in crate::session) fn position_of_json(game: &Game, json: &Value) -> Result<Position, Box<dyn Error>> {
    Ok(parse_position(game, &json.to_string())?.into_position())
}

/// The game with this stored `id` in which `moves` are made from `start`, each given by its mover and its name.
pub(super) fn replayed<'a>(
    id: &str,
    start: Position,
    moves: impl Iterator<Item = (Mover, &'a str)>,
) -> Result<Playthrough, Box<dyn Error>> {
    let mut playthrough = Playthrough::new(start);
    // A fault is named by its move's place among them.
    for (number, (mover, name)) in (1..).zip(moves) {
        let mv = Move::parse(playthrough.game().deck(), name)?;
        playthrough.play_as(mover, mv).map_err(|refusal| format!("move {number}: {refusal}"))?;
    }
    playthrough.id = u64::from_str_radix(id, 16).map_err(|_| "its id is not hexadecimal")?;
    Ok(playthrough)
}

/// A game's rules as they are stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::session) struct SavedRules {
    /// The game's name, such as `klondike-3`.
    game: String,
    /// Its options, as they are typed.
    options: Vec<String>,
    /// Its deck, unless that is the standard one.
    deck: Option<DeckFile>,
}

impl SavedRules {
    /// The stored form of `game`.
    pub(in crate::session) fn of(game: &Game) -> Self {
        let deck = (*game.deck() != Deck::standard()).then(|| DeckFile::of(game.deck()));
        Self { game: game.name().to_owned(), options: game.options(), deck }
    }

    /// The rules that have these parts.
    pub(in crate::session) fn new(game: String, options: Vec<String>, deck: Option<DeckFile>) -> Self {
        Self { game, options, deck }
    }

    /// Their deck, unless that is the standard one.
    pub(super) fn into_deck_file(self) -> Option<DeckFile> {
        self.deck
    }

    /// The game that they describe.
    pub(in crate::session) fn into_game(self) -> Result<Game, Box<dyn Error>> {
        let named: Game = self.game.parse()?;
        let game = self.options.iter().try_fold(named, |game, option| game.with_option(option))?;
        let deck = self.deck.map(DeckFile::into_deck).transpose()?;
        Ok(game.with_deck(deck.unwrap_or_else(Deck::standard))?)
    }
}

/// A game as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::session) struct SavedGame {
    /// What tells it from every other game, in hexadecimal.
    id: String,
    /// When it was saved, in milliseconds since 1970.
    at: u64,
    /// Its name, options and deck.
    #[serde(flatten)]
    rules: SavedRules,
    /// The deal's number, or what its file calls it.
    deal: Option<String>,
    /// What the deal was chosen as, such as `easy`.
    label: Option<String>,
    /// The first position, in our JSON.
    start: Value,
    /// The moves made, oldest first.
    moves: Vec<String>,
    /// The moves that can be redone, the next one first.
    undone: Vec<String>,
    /// The score. Replaying the moves would not give it, as Spider also counts those that were taken back.
    score: i32,
    /// The time played, in milliseconds.
    ms: u64,
    /// The kinds of help that it has had.
    aids: BTreeSet<Aid>,
    /// Whether it has ever been won.
    won: bool,
}

impl SavedGame {
    /// The stored form of a game, dated `at`.
    pub(in crate::session) fn of(playthrough: &Playthrough, at: u64) -> Self {
        let deck = playthrough.game().deck();
        let name = |mv: Move, mover: Mover| match mover {
            Mover::Player => mv.display(deck).to_string(),
            Mover::Automatic => format!("{AUTOMATIC_MARK}{}", mv.display(deck)),
        };
        Self {
            id: playthrough.stored_id(),
            at,
            rules: SavedRules::of(playthrough.game()),
            deal: playthrough.deal_name.clone(),
            label: playthrough.label.clone(),
            start: position_json(playthrough.position_after(0)),
            moves: playthrough.history.iter().map(|entry| name(entry.mv, entry.mover)).collect(),
            undone: playthrough.undone.iter().rev().map(|&(mv, mover)| name(mv, mover)).collect(),
            score: playthrough.score() as i32,
            ms: playthrough.elapsed_ms,
            aids: playthrough.aids.clone(),
            won: playthrough.was_won,
        }
    }

    /// When it was saved, in milliseconds since 1970.
    pub(in crate::session) fn saved_at(&self) -> u64 {
        self.at
    }

    /// Plays the game again through the rules, the moves that can be redone included.
    pub(in crate::session) fn replay(self) -> Result<Playthrough, Box<dyn Error>> {
        let game = self.rules.into_game()?;
        let start = position_of_json(&game, &self.start)?;
        let moves = self.moves.iter().chain(&self.undone).map(|name| {
            let mover = if name.starts_with(AUTOMATIC_MARK) { Mover::Automatic } else { Mover::Player };
            (mover, name.trim_start_matches(AUTOMATIC_MARK))
        });
        let mut playthrough = replayed(&self.id, start, moves)?;
        playthrough.rewind(self.moves.len());
        Ok(Playthrough {
            deal_name: self.deal.as_deref().map(printable),
            label: self.label.as_deref().map(printable),
            was_won: self.won || playthrough.position.is_won(),
            score: Score::of_points(self.score),
            elapsed_ms: self.ms,
            aids: self.aids,
            ..playthrough
        })
    }
}
