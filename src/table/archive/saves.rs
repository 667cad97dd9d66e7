//! The saved games: one for each rule set, and one more for each other copy that plays it at the same time.

use std::cmp::Reverse;

use super::{Archive, slots};
use crate::rules::Game;
use crate::table::saved::Saved;
use crate::table::{Shelf, Table, rules, stored};

/// The folder of the saves.
const FOLDER: &str = "saves";

/// A saved game that could be read.
struct Found {
    /// Its name on the shelf, and its text.
    source: (String, Vec<u8>),
    /// The game.
    table: Table,
    /// When it was saved.
    at: u64,
}

impl Archive {
    /// The game in progress under these rules, else the last one finished.
    pub fn saved(&mut self, game: &Game) -> Option<Table> {
        self.saved_where(game, |_| true)
    }

    /// The same among the games that are `wanted`. The next save may take its place.
    pub(in crate::table) fn saved_where(
        &mut self,
        game: &Game,
        wanted: impl Fn(&Table) -> bool,
    ) -> Option<Table> {
        let found = self.saves(Some(game)).into_iter().find(|found| wanted(&found.table))?;
        self.held = Some(found.source);
        Some(found.table)
    }

    /// The game that was saved last.
    pub fn last_played(&mut self) -> Option<Table> {
        self.saves(None).into_iter().max_by_key(|found| found.at).map(|found| found.table)
    }

    /// The games in progress that have moves in them, the last played first.
    pub fn in_progress(&mut self) -> Vec<Table> {
        self.saves(None).into_iter().map(|found| found.table).filter(Table::is_at_stake).collect()
    }

    /// Saves a game at this time.
    pub(in crate::table) fn save(&mut self, table: &Table, at: u64) {
        if !self.saves_games {
            return;
        }
        let text = stored::write(&Saved::of(table, at));
        if let Some(name) = self.slot_for(table) {
            self.write(&name, &text);
            self.held = Some((name, text.into_bytes()));
        }
    }

    /// Leaves the held save alone from now on. If another copy has `given_up` its game, the player is warned.
    pub(in crate::table) fn lose_hold(&mut self, given_up: bool) {
        self.held = None;
        self.warnings.extend(
            given_up.then(|| "This game was given up in another window. A win here still counts.".into()),
        );
    }

    /// Whether another copy has changed the held save.
    pub(in crate::table) fn is_overtaken(&self, game: &Game) -> bool {
        self.held.is_some() && self.unchanged(game).is_none()
    }

    /// The name of the held save, if it is of these rules and no other copy has changed it.
    pub(in crate::table) fn unchanged(&self, game: &Game) -> Option<String> {
        let (name, text) = self.held.as_ref().filter(|(name, _)| is_of(name, &stem(game)))?;
        (self.shelf.read(name).ok()?.as_ref() == Some(text)).then(|| name.clone())
    }

    /// Where a game is saved: never over a damaged or newer file, nor over another copy's game with moves.
    fn slot_for(&mut self, table: &Table) -> Option<String> {
        self.unchanged(table.game()).or_else(|| {
            let own = self.saves(Some(table.game())).into_iter().find(|found| found.table.id == table.id);
            let is_free = |found: Option<(Table, u64)>| found.is_none_or(|(other, _)| !other.is_at_stake());
            let stem = stem(table.game());
            let slot = own.map(|found| found.source.0);
            let slot =
                slot.or_else(|| slots(&stem).find(|name| self.read(name, Saved::read).is_some_and(is_free)));
            if slot.is_none() {
                self.trouble = Some(format!("Not saved: {} cannot be used.", self.shelf.place_of(FOLDER)));
            }
            slot
        })
    }

    /// The saves of one game or of all: those in progress first, and among them the last played.
    fn saves(&mut self, game: Option<&Game>) -> Vec<Found> {
        let (stem, mut names) = (game.map(stem), self.list(FOLDER));
        names.retain(|name| stem.as_ref().is_none_or(|stem| is_of(name, stem)));
        let mut saves: Vec<Found> = names.into_iter().filter_map(|name| self.read_save(name)).collect();
        saves.sort_by_key(|found| (found.table.position().is_won(), Reverse(found.at)));
        saves
    }

    /// The game under a name. One that was copied to another game's name counts as damaged.
    fn read_save(&mut self, name: String) -> Option<Found> {
        self.read(&name, |bytes| match Saved::read(bytes)? {
            (table, _) if !is_of(&name, &stem(table.game())) => Err(stored::damaged(format_args!(
                "it holds a game of {}",
                rules::game_in_words(table.game())
            ))),
            (table, at) => Ok(Found { source: (name.clone(), bytes.to_vec()), table, at }),
        })?
    }
}

/// The name of a game's save, without its ending.
fn stem(game: &Game) -> String {
    format!("{FOLDER}/{}", rules::rules_key(game))
}

/// Whether a name is one of those for this stem.
fn is_of(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem).is_some_and(|rest| rest.starts_with(['.', '~']))
}
