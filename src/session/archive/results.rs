//! The results. Each has a name of its own that is written once, so no two copies can lose or double one.

use std::collections::BTreeMap;

use super::{Archive, RESULTS_FOLDER};
use crate::rules::Game;
use crate::session::game_result::GameResult;
use crate::session::playthrough::Playthrough;
use crate::session::rules_key::rules_key;
use crate::session::stats::Stats;
use crate::session::storage::format;

impl Archive {
    /// The record of the game with this name, under all its options and decks; with `None`, of every game.
    pub fn stats(&mut self, game_name: Option<&str>) -> Stats {
        let mut results = self.results_in(RESULTS_FOLDER);
        results.retain(|result| game_name.is_none_or(|name| result.game_name() == name));
        Stats::of(results)
    }

    /// Stores the result of a game that has been won, or else is given up, dated `at`.
    pub(in crate::session) fn save_result(&mut self, playthrough: &Playthrough, at: u64) {
        let result = GameResult::of(playthrough, at);
        let ending = if result.is_won() { "won" } else { "given-up" };
        let name = format!("{}/{}-{ending}.json", folder_of(playthrough.game()), result.id());
        let is_stored = matches!(self.storage.read(&name), Ok(Some(_)));
        if !is_stored {
            self.write(&name, &format::write(&result));
        }
    }

    /// What the other games under the same rules have gained or lost, if they are played for money.
    pub(in crate::session) fn bank_before(&mut self, playthrough: &Playthrough) -> Option<i64> {
        if !playthrough.game().is_for_money() {
            return None;
        }
        let own_id = playthrough.stored_id();
        let results = self.results_in(&folder_of(playthrough.game()));
        Some(results.iter().filter(|result| result.id() != own_id).map(GameResult::score).sum())
    }

    /// One result for each game in a folder, oldest first.
    fn results_in(&mut self, folder: &str) -> Vec<GameResult> {
        let mut by_id: BTreeMap<String, GameResult> = BTreeMap::new();
        // A game that one copy gave up and another won counts as won.
        for name in self.list(folder) {
            let Ok(Some(result)) = self.read::<GameResult>(&name, format::read) else { continue };
            if result.is_won() || !by_id.get(result.id()).is_some_and(GameResult::is_won) {
                by_id.insert(result.id().to_owned(), result);
            }
        }
        let mut results: Vec<GameResult> = by_id.into_values().collect();
        results.sort_by_key(GameResult::ended_at);
        results
    }
}

/// The folder of the results under one set of rules.
fn folder_of(game: &Game) -> String {
    format!("{RESULTS_FOLDER}/{}", rules_key(game))
}
