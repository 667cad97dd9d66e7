//! The results. Each has a name of its own, so no two copies can lose or double one.

use super::Archive;
use crate::session::count::{Count, CountResult, Figure, Record, Subject};
use crate::session::game_result::GameResult;
use crate::session::names::{self, RESULTS_FOLDER};
use crate::session::playthrough::Playthrough;
use crate::session::stats::Stats;
use crate::session::storage::{Fault, format};

impl Archive {
    /// The record of the game with this name, under all its options and decks; with `None`, of every game. It
    /// looks at every result, so a front end that must not wait uses
    /// [`Session::ask_for_stats`](crate::session::Session::ask_for_stats).
    pub fn stats(&mut self, game_name: Option<&str>) -> Stats {
        let unwritten = self.unwritten_results(RESULTS_FOLDER);
        let (record, mut faults) = Record::read(self.storage.storage_mut(), RESULTS_FOLDER, &unwritten);
        let stats = record.stats(game_name, self.storage.storage_mut(), &mut faults);
        self.warn_of_all(faults);
        stats
    }

    /// Whether a game is of a daily deal that the player has won before.
    pub(in crate::session) fn has_won_daily(&mut self, playthrough: &Playthrough) -> bool {
        if playthrough.day().is_none() {
            return false;
        }
        let folder = names::results_folder(playthrough.game());
        let unwritten = self.unwritten_results(&folder);
        let (record, faults) = Record::read(self.storage.storage_mut(), &folder, &unwritten);
        self.warn_of_all(faults);
        let mut won = record.own_endings().into_iter().filter_map(|ending| ending.daily_won());
        let dealt = playthrough.deal_id();
        won.any(|(_, deal)| Some(u64::from(deal).into()) == dealt)
    }

    /// Stores the result of a game that has been won, or else is given up, dated `at`.
    pub(in crate::session) fn save_result(&mut self, playthrough: &Playthrough, at: u64) {
        if playthrough.is_practice() {
            return;
        }
        // A save that is still without a name would bring the game back as unfinished.
        self.unplaced_saves.remove(&playthrough.id());
        let result = GameResult::of(playthrough, at);
        let name = names::for_result(playthrough.game(), &result);
        let stored = self.storage.read(&name).ok().flatten();
        // A game that was stored when it had no way on may have been taken back, and have made other money since.
        let has_other_money = |text: &str| {
            let is_other = |old: GameResult| !old.is_won() && old.score() != result.score();
            playthrough.game().is_for_money() && format::read(text).is_ok_and(is_other)
        };
        if stored.as_deref().is_none_or(has_other_money) {
            self.storage.add_result(name, format::write(&result));
            self.flush();
            self.drop_accuracy_of_other_moves(playthrough);
        }
    }

    /// The count of a subject, under this number. It takes in the results that could not be written yet.
    pub(in crate::session) fn count_of(&self, number: u32, subject: Subject) -> Count {
        let unwritten = self.unwritten_results(subject.folder());
        Count::new(number, subject, unwritten)
    }

    /// Runs a count here and now.
    pub(in crate::session) fn run_count(&mut self, count: &Count) -> CountResult {
        count.run(self.storage.storage_mut())
    }

    /// The figure that a count has come to. What it could not read is warned of.
    pub(in crate::session) fn take_figure(&mut self, result: CountResult) -> Figure {
        let (figure, faults) = result.into_parts();
        self.warn_of_all(faults);
        figure
    }

    /// The results that are waiting to be written to a folder.
    fn unwritten_results(&self, folder: &str) -> Vec<GameResult> {
        let prefix = format!("{folder}/");
        let in_folder = self.storage.waiting_results().iter().filter(|(name, _)| name.starts_with(&prefix));
        in_folder.filter_map(|(_, text)| format::read(text).ok()).collect()
    }

    /// Warns of the fault of each of these names.
    pub(super) fn warn_of_all(&mut self, faults: Vec<(String, Fault)>) {
        // Those that have been warned of before are passed over.
        for (name, fault) in faults {
            self.warn(&name, fault);
        }
    }
}
