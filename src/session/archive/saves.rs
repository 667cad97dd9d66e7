//! The saved games: one for each set of rules, and one more for each other copy that plays it at the same time.

use std::cmp::Reverse;

use super::{Archive, SAVES_FOLDER, SaveFile, names_for};
use crate::rules::Game;
use crate::session::playthrough::Playthrough;
use crate::session::playthrough::saved::SavedGame;
use crate::session::rules_key::{game_label, rules_key};
use crate::session::storage::{Fault, Warning, format};

/// A saved game that could be read.
struct LoadedSave {
    /// Its name in the storage, and its text.
    file: SaveFile,
    /// The game, replayed through the rules.
    playthrough: Playthrough,
    /// When it was saved, in milliseconds since 1970.
    saved_at: u64,
}

impl LoadedSave {
    /// Reads the save with this name and text.
    fn parse(name: &str, text: &str) -> Result<Self, Fault> {
        let saved: SavedGame = format::read(text)?;
        let saved_at = saved.saved_at();
        let playthrough = saved.replay().map_err(Fault::damaged)?;
        Ok(Self { file: SaveFile { name: name.to_owned(), text: text.to_owned() }, playthrough, saved_at })
    }

    /// The same save, unless it was copied to another game's name, which counts as damage.
    fn under_own_name(self) -> Result<Self, Fault> {
        let game = self.playthrough.game();
        if has_stem(&self.file.name, &stem_of(game)) {
            return Ok(self);
        }
        Err(Fault::damaged(format_args!("it holds a game of {}", game_label(game))))
    }
}

impl Archive {
    /// The game in progress under these rules, else the last one finished.
    pub fn saved(&mut self, game: &Game) -> Option<Playthrough> {
        self.load_saves(Some(game)).into_iter().next().map(|save| save.playthrough)
    }

    /// The game that was saved last, under any rules.
    pub fn last_played(&mut self) -> Option<Playthrough> {
        let last = self.load_saves(None).into_iter().max_by_key(|save| save.saved_at)?;
        Some(last.playthrough)
    }

    /// The games that are [at stake](Playthrough::is_at_stake), the last played first.
    pub fn in_progress(&mut self) -> Vec<Playthrough> {
        let games = self.load_saves(None).into_iter().map(|save| save.playthrough);
        games.filter(Playthrough::is_at_stake).collect()
    }

    /// Loads the first `wanted` save under these rules, and makes it our own: the next save takes its place.
    pub(in crate::session) fn claim_save(
        &mut self,
        game: &Game,
        wanted: impl Fn(&Playthrough) -> bool,
    ) -> Option<Playthrough> {
        let save = self.load_saves(Some(game)).into_iter().find(|save| wanted(&save.playthrough))?;
        self.own_save = Some(save.file);
        Some(save.playthrough)
    }

    /// Leaves our own save alone from now on.
    pub(in crate::session) fn release_save(&mut self) {
        self.own_save = None;
    }

    /// Warns that another copy has given up the game on the table.
    pub(in crate::session) fn warn_given_up_elsewhere(&mut self) {
        self.warnings.push(Warning::GivenUpElsewhere);
    }

    /// Saves a game, dated `at`.
    pub(in crate::session) fn save(&mut self, playthrough: &Playthrough, at: u64) {
        if !self.saves_games {
            return;
        }
        let Some(name) = self.name_for_save(playthrough) else {
            self.write_failure = Some(Warning::NoRoomForSave(self.storage.location(SAVES_FOLDER)));
            return;
        };
        let text = format::write(&SavedGame::of(playthrough, at));
        self.write(&name, &text);
        self.own_save = Some(SaveFile { name, text });
    }

    /// Whether another copy has changed our own save since we last read or wrote it.
    pub(in crate::session) fn was_changed_elsewhere(&self, game: &Game) -> bool {
        self.own_save.is_some() && self.unchanged_save(game).is_none()
    }

    /// The name of our own save, if it is of these rules and no other copy has changed it.
    pub(in crate::session) fn unchanged_save(&self, game: &Game) -> Option<&str> {
        let own = self.own_save.as_ref().filter(|own| has_stem(&own.name, &stem_of(game)))?;
        let stored = self.storage.read(&own.name).ok()??;
        (stored == own.text).then_some(own.name.as_str())
    }

    /// Where a game is saved: never over a damaged or newer file, nor over another copy's game with moves.
    fn name_for_save(&mut self, playthrough: &Playthrough) -> Option<String> {
        let game = playthrough.game();
        if let Some(name) = self.unchanged_save(game) {
            return Some(name.to_owned());
        }
        let mut saves = self.load_saves(Some(game)).into_iter();
        if let Some(same_game) = saves.find(|save| save.playthrough.id() == playthrough.id()) {
            return Some(same_game.file.name);
        }
        names_for(&stem_of(game)).find(|name| self.may_overwrite(name))
    }

    /// Whether a name is free, or holds a game that is not at stake.
    fn may_overwrite(&mut self, name: &str) -> bool {
        match self.read(name, |text| LoadedSave::parse(name, text)) {
            Ok(Some(save)) => !save.playthrough.is_at_stake(),
            Ok(None) => true,
            Err(_) => false,
        }
    }

    /// The saves under one set of rules or under all: those in progress first, and among them the last played.
    fn load_saves(&mut self, game: Option<&Game>) -> Vec<LoadedSave> {
        let mut names = self.list(SAVES_FOLDER);
        if let Some(stem) = game.map(stem_of) {
            names.retain(|name| has_stem(name, &stem));
        }
        let load =
            |name: &String| self.read(name, |text| LoadedSave::parse(name, text)?.under_own_name()).ok()?;
        let mut saves: Vec<LoadedSave> = names.iter().filter_map(load).collect();
        saves.sort_by_key(|save| (save.playthrough.position().is_won(), Reverse(save.saved_at)));
        saves
    }
}

/// The name of a game's save, without its ending.
fn stem_of(game: &Game) -> String {
    format!("{SAVES_FOLDER}/{}", rules_key(game))
}

/// Whether a name is one of the [names for](names_for) this stem.
fn has_stem(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem).is_some_and(|rest| rest.starts_with(['.', '~']))
}
