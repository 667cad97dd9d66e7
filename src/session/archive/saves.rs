//! The saved games: one for each set of rules, and one more for each other copy that plays it at the same time.

use std::cmp::Reverse;

use super::{Archive, SaveFile};
use crate::rules::Game;
use crate::session::names::{self, SAVES_FOLDER};
use crate::session::playthrough::Playthrough;
use crate::session::playthrough::saved::SavedGame;
use crate::session::rules_key::game_label;
use crate::session::storage::{Fault, Replacement, Warning, format};
use crate::sorting::Arrange;

/// A saved game that could be read.
pub(super) struct LoadedSave {
    /// Its name in the storage, and its text.
    file: SaveFile,
    /// The game, replayed through the rules.
    playthrough: Playthrough,
    /// When it was saved, in milliseconds since 1970.
    saved_at: u64,
}

impl LoadedSave {
    /// Reads the save with this name and text.
    pub(super) fn parse(name: &str, text: &str) -> Result<Self, Fault> {
        let saved: SavedGame = format::read(text)?;
        let saved_at = saved.saved_at();
        let playthrough = saved.replay().map_err(Fault::damaged)?;
        Ok(Self { file: SaveFile { name: name.to_owned(), text: text.to_owned() }, playthrough, saved_at })
    }

    /// The game alone.
    pub(super) fn into_playthrough(self) -> Playthrough {
        self.playthrough
    }

    /// The same save, unless it was copied to another game's name, which counts as damage.
    pub(super) fn under_own_name(self) -> Result<Self, Fault> {
        let game = self.playthrough.game();
        if names::is_save_of(&self.file.name, game) {
            return Ok(self);
        }
        Err(Fault::damaged(format_args!("it holds a game of {}", game_label(game))))
    }
}

/// A save that has no name yet, or has lost its name to another copy of the program.
pub(super) struct UnplacedSave {
    /// The game as it is to be saved.
    playthrough: Playthrough,
    /// The date that it is to bear, in milliseconds since 1970.
    saved_at: u64,
    /// The stored game whose place it was to take: an earlier state of itself, or the game before it.
    replaces: Option<Playthrough>,
}

impl UnplacedSave {
    /// Its text, with the help, the time and the win of what is `stored` of the same game.
    fn text(&self, stored: Option<&Playthrough>) -> String {
        let mut playthrough = self.playthrough.clone();
        if let Some(stored) = stored.filter(|stored| stored.id() == playthrough.id()) {
            playthrough.merge(stored);
        }
        format::write(&SavedGame::of(&playthrough, self.saved_at))
    }

    /// Whether it may take a name that holds this game: itself, one not at stake, or the one that it has ended.
    fn may_take_name_of(&self, stored: &Playthrough) -> bool {
        let has_ended =
            self.replaces.as_ref().is_some_and(|old| old.id() == stored.id() && old.is_at_stake());
        stored.id() == self.playthrough.id() || !stored.is_at_stake() || has_ended
    }

    /// Whether it must give way to what is `stored`, as another copy has moved first in the same game. A win
    /// gives way to no move.
    fn gives_way_to(&self, stored: &Playthrough) -> bool {
        let own = &self.playthrough;
        if stored.id() != own.id() || stored.moves().eq(own.moves()) || (own.was_won() && !stored.was_won()) {
            return false;
        }
        match self.replaces.as_ref().filter(|seen| seen.id() == own.id()) {
            Some(seen) => !stored.moves().eq(seen.moves()),
            None => !stored.moves().eq(own.moves().take(stored.moves().len())),
        }
    }
}

/// Reading saves.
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
        self.own_id = Some(save.playthrough.id());
        self.own_save = Some(save.file);
        Some(save.playthrough)
    }

    /// Leaves our own save alone from now on.
    pub(in crate::session) fn release_save(&mut self) {
        self.own_id = None;
        self.own_save = None;
    }

    /// Warns that another copy has given up the game on the table.
    pub(in crate::session) fn warn_given_up_elsewhere(&mut self) {
        self.warnings.push(Warning::GivenUpElsewhere);
    }

    /// Whether another copy has changed our own save since we last read or wrote it.
    pub(in crate::session) fn was_changed_elsewhere(&self) -> bool {
        let Some(own) = &self.own_save else { return false };
        self.storage.read(&own.name).is_ok_and(|stored| stored.as_ref() != Some(&own.text))
    }

    /// Whether we have a save of our own under these rules, and no other copy has changed it.
    pub(in crate::session) fn has_unchanged_save(&self, game: &Game) -> bool {
        let Some(own) = self.own_save.as_ref().filter(|own| names::is_save_of(&own.name, game)) else {
            return false;
        };
        self.storage.read(&own.name).is_ok_and(|stored| stored.as_ref() == Some(&own.text))
    }

    /// The saves under one set of rules or under all: those in progress first, and among them the last played.
    fn load_saves(&mut self, game: Option<&Game>) -> Vec<LoadedSave> {
        let mut names = self.list(SAVES_FOLDER);
        names.retain(|name| game.map_or_else(|| names::is_save(name), |game| names::is_save_of(name, game)));
        let mut saves: Vec<LoadedSave> = names.iter().filter_map(|name| self.load_save(name).ok()?).collect();
        saves.arrange_by_key(|save| (save.playthrough.position().is_won(), Reverse(save.saved_at)));
        saves
    }

    /// The save under a name, or `None` if the name is free.
    fn load_save(&mut self, name: &str) -> Result<Option<LoadedSave>, Fault> {
        self.read(name, |text| LoadedSave::parse(name, text)?.under_own_name())
    }
}

/// Writing saves.
impl Archive {
    /// Saves a game, dated `at`, at once or when that can be done. Says whether it stands: it does not if another
    /// copy has moved in the same game since we last looked.
    pub(in crate::session) fn save(&mut self, playthrough: &Playthrough, at: u64) -> bool {
        if !self.saves_games {
            return true;
        }
        self.own_id = Some(playthrough.id());
        let is_unchanged = self.has_unchanged_save(playthrough.game());
        match self.own_save.take() {
            Some(own) if is_unchanged => {
                let text = format::write(&SavedGame::of(playthrough, at));
                self.storage.replace(&own.name, Some(own.text), text.clone());
                self.own_save = Some(SaveFile { name: own.name, text });
            }
            own => {
                let seen = own.and_then(|own| LoadedSave::parse(&own.name, &own.text).ok());
                let replaces = seen.map(|seen| seen.playthrough);
                self.add_unplaced(UnplacedSave { playthrough: playthrough.clone(), saved_at: at, replaces });
            }
        }
        !self.flush().contains(&playthrough.id())
    }

    /// Takes back a save that was not written, as another copy had changed what its name holds.
    pub(super) fn take_back_save(&mut self, refused: &Replacement) {
        let Ok(save) = LoadedSave::parse(refused.name(), refused.text()) else { return };
        if self.own_id == Some(save.playthrough.id()) {
            self.own_save = None;
        }
        let seen = refused.seen().and_then(|text| LoadedSave::parse(refused.name(), text).ok());
        let replaces = seen.map(|seen| seen.playthrough);
        self.add_unplaced(UnplacedSave { playthrough: save.playthrough, saved_at: save.saved_at, replaces });
    }

    /// Adds a save to those that need a name, in place of any earlier state of its game.
    fn add_unplaced(&mut self, mut save: UnplacedSave) {
        if let Some(earlier) = self.unplaced_saves.remove(&save.playthrough.id()) {
            save.replaces = earlier.replaces.or(save.replaces);
        }
        self.unplaced_saves.insert(save.playthrough.id(), save);
    }

    /// Queues each save that a name can be found for. Returns the ids of those that gave way to another copy's.
    pub(super) fn place_saves(&mut self) -> Vec<u64> {
        let mut dropped_ids = Vec::new();
        // A game that finds no name goes on waiting for one, unless nothing would be lost with it.
        for (id, save) in std::mem::take(&mut self.unplaced_saves) {
            let is_own = self.own_id == Some(id);
            let Some((name, stored)) = self.name_for(&save) else {
                if is_own || save.playthrough.is_at_stake() {
                    self.unplaced_saves.insert(id, save);
                }
                continue;
            };
            let (seen, stored) = stored.map(|stored| (stored.file.text, stored.playthrough)).unzip();
            if stored.as_ref().is_some_and(|stored| save.gives_way_to(stored)) {
                dropped_ids.push(id);
            } else {
                self.storage.replace(&name, seen, save.text(stored.as_ref()));
            }
            // If what is stored differs from the game as this copy has it, the next sync takes that in.
            if is_own {
                self.own_save = Some(SaveFile { name, text: save.text(None) });
            }
        }
        dropped_ids
    }

    /// Where a save goes, and what is there: never a damaged or newer file, nor another copy's game with moves.
    fn name_for(&mut self, save: &UnplacedSave) -> Option<(String, Option<LoadedSave>)> {
        let game = save.playthrough.game();
        let mut saves = self.load_saves(Some(game)).into_iter();
        if let Some(same_game) = saves.find(|stored| stored.playthrough.id() == save.playthrough.id()) {
            return Some((same_game.file.name.clone(), Some(same_game)));
        }
        names::for_save(game).find_map(|name| {
            let stored = self.load_save(&name).ok()?;
            let may_take = stored.as_ref().is_none_or(|stored| save.may_take_name_of(&stored.playthrough));
            may_take.then_some((name, stored))
        })
    }
}
