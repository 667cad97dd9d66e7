//! The saves of games on other tables. They lie beside the player's own, one for each set of rules, and leave no
//! results.

use std::cmp::Reverse;

use super::{Archive, SaveFile};
use crate::rules::Game;
use crate::session::followed::{FollowedGame, SavedFollowedGame};
use crate::session::names::{self, FOLLOWED_FOLDER};
use crate::session::rules_key::game_label;
use crate::session::storage::{Fault, Warning, format};
use crate::sorting::Arrange;

/// A followed game that could be read.
pub(super) struct LoadedGame {
    /// Its name in the storage, and its text.
    file: SaveFile,
    /// The game, replayed through the rules.
    game: FollowedGame,
    /// When it was saved, in milliseconds since 1970.
    saved_at: u64,
}

impl LoadedGame {
    /// Reads the save with this name and text. One that was copied to another game's name counts as damaged.
    pub(super) fn parse(name: &str, text: &str) -> Result<Self, Fault> {
        let saved: SavedFollowedGame = format::read(text)?;
        let saved_at = saved.saved_at();
        let game = saved.replay().map_err(Fault::damaged)?;
        if !names::is_followed_of(name, game.game()) {
            return Err(Fault::damaged(format_args!("it holds a game of {}", game_label(game.game()))));
        }
        Ok(Self { file: SaveFile { name: name.to_owned(), text: text.to_owned() }, game, saved_at })
    }

    /// The game alone.
    pub(super) fn into_game(self) -> FollowedGame {
        self.game
    }
}

impl Archive {
    /// The followed games that are saved under these rules, or under any, the last played first.
    pub fn followed(&mut self, game: Option<&Game>) -> Vec<FollowedGame> {
        self.load_followed(game).into_iter().map(|loaded| loaded.game).collect()
    }

    /// Those that are [at stake](FollowedGame::is_at_stake), under any rules.
    pub fn followed_in_progress(&mut self) -> Vec<FollowedGame> {
        self.followed(None).into_iter().filter(FollowedGame::is_at_stake).collect()
    }

    /// Loads the last played of those under these rules that is [at stake](FollowedGame::is_at_stake), and makes
    /// it our own: the next save takes its place.
    pub(in crate::session) fn claim_followed(&mut self, game: &Game) -> Option<FollowedGame> {
        let loaded = self.load_followed(Some(game)).into_iter().find(|loaded| loaded.game.is_at_stake());
        let (file, game) = loaded.map(|loaded| (loaded.file, loaded.game)).unzip();
        self.own_followed = file;
        game
    }

    /// What another copy of the program has made of the followed game with this `id`, since we last saved it. If it
    /// has put another game in its place, ours is saved beside that from now on.
    pub(in crate::session) fn followed_elsewhere(&mut self, id: u64) -> Option<FollowedGame> {
        let own = self.own_followed.as_ref()?;
        if self.storage.read(&own.name).is_ok_and(|stored| stored.as_ref() == Some(&own.text)) {
            return None;
        }
        let name = self.own_followed.take()?.name;
        let stored = self.load_one_followed(&name).ok()?.filter(|stored| stored.game.id() == id)?;
        self.own_followed = Some(stored.file);
        Some(stored.game)
    }

    /// Saves a followed game, dated `at`, in place of our own or else of one that is not at stake.
    pub(in crate::session) fn save_followed(&mut self, game: &FollowedGame, at: u64) {
        if !self.saves_games {
            return;
        }
        let own = self.own_followed.take().map(|own| (own.name, Some(own.text)));
        let Some((name, seen)) = own.or_else(|| self.name_for_followed(game.game())) else {
            self.write_failure = Some(Warning::NoRoomForSave(self.storage.location(FOLLOWED_FOLDER)));
            return;
        };
        let text = format::write(&SavedFollowedGame::of(game, at));
        self.storage.replace(&name, seen, text.clone());
        self.own_followed = Some(SaveFile { name, text });
        self.flush();
    }

    /// The first name under these rules that is free or holds nothing at stake, and what it holds.
    fn name_for_followed(&mut self, game: &Game) -> Option<(String, Option<String>)> {
        names::for_followed(game).find_map(|name| {
            let stored = self.load_one_followed(&name).ok()?;
            let is_free = stored.as_ref().is_none_or(|stored| !stored.game.is_at_stake());
            is_free.then_some((name, stored.map(|stored| stored.file.text)))
        })
    }

    /// The followed games under one set of rules or under all, the last played first.
    fn load_followed(&mut self, game: Option<&Game>) -> Vec<LoadedGame> {
        let mut names = self.list(FOLLOWED_FOLDER);
        names.retain(|name| {
            game.map_or_else(|| names::is_followed(name), |game| names::is_followed_of(name, game))
        });
        let mut games: Vec<LoadedGame> =
            names.iter().filter_map(|name| self.load_one_followed(name).ok()?).collect();
        games.arrange_by_key(|loaded| Reverse(loaded.saved_at));
        games
    }

    /// The followed game under a name, or `None` if the name is free.
    fn load_one_followed(&mut self, name: &str) -> Result<Option<LoadedGame>, Fault> {
        self.read(name, |text| LoadedGame::parse(name, text))
    }
}
