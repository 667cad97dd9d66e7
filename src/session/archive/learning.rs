//! What a player learns from: the finished games, and what their analyses found.

use std::cmp::Reverse;

use super::Archive;
use crate::coach::{Analysis, Mistake, Puzzle};
use crate::rules::Game;
use crate::session::count::Record;
use crate::session::game_result::GameResult;
use crate::session::names::{self, RESULTS_FOLDER};
use crate::session::past_game::PastGame;
use crate::session::playthrough::Playthrough;
use crate::session::storage::{Fault, Warning, format};
use crate::session::stored_analysis::StoredAnalysis;
use crate::sorting::Arrange;

impl Archive {
    /// The finished games under these rules, or with `None` under all, the latest first. It passes over so many as it
    /// is told to `skip`, and then gives at most `count`.
    pub fn past_games(&mut self, game: Option<&Game>, skip: usize, count: usize) -> Vec<PastGame> {
        let folder = game.map_or_else(|| RESULTS_FOLDER.to_owned(), names::results_folder);
        let (record, faults) = Record::read(self.storage.storage_mut(), &folder, &[]);
        self.warn_of_all(faults);
        let wanted = record.latest_first().into_iter().skip(skip).take(count);
        wanted.filter_map(|(number, name)| self.past_game(number, &name)).collect()
    }

    /// Keeps a complete analysis of a saved or past game, as puzzles, and for the statistics if its moves are those of
    /// its result. `at` is the time, in milliseconds since 1970. Nothing is kept of practice, or of the expert's play.
    pub fn keep_analysis(&mut self, playthrough: &Playthrough, analysis: &Analysis, at: u64) {
        if !analysis.is_complete() || playthrough.id() == 0 || !playthrough.counts() {
            return;
        }
        let result =
            self.read(&names::for_result(playthrough.game(), &GameResult::of(playthrough, at)), format::read);
        let kept = result.ok().flatten().and_then(|result: GameResult| result.replay().ok()?);
        let is_finished = kept.is_some_and(|kept| kept.moves().eq(playthrough.moves()));
        let mistakes = analysis.mistakes();
        self.change_analysis(&names::for_analysis(playthrough), at, |stored| {
            stored.add(mistakes.iter().map(Mistake::puzzle));
            if is_finished {
                stored.set_accuracy(Some(analysis.accuracy()));
            }
        });
    }

    /// Forgets the accuracy of a game that has a new result, as it was that of an earlier end.
    pub(super) fn drop_accuracy_of_other_moves(&mut self, playthrough: &Playthrough) {
        let name = names::for_analysis(playthrough);
        if matches!(self.storage.read(&name), Ok(Some(_))) {
            self.change_analysis(&name, 0, |stored| stored.set_accuracy(None));
        }
    }

    /// The first of the player's unsolved mistakes in `game` that is `wanted`, from the latest analysis back, and the
    /// name that it is stored under.
    pub(in crate::session) fn own_puzzle(
        &mut self,
        game: &Game,
        wanted: impl Fn(&Puzzle) -> bool,
    ) -> Option<(Puzzle, String)> {
        let mut found = Vec::new();
        // Only the date inside an analysis tells how old it is.
        for name in
            self.list(&names::analyses_folder(game)).into_iter().filter(|name| names::may_be_result(name))
        {
            if let Ok(Some(stored)) = self.read(&name, format::read::<StoredAnalysis>) {
                found.push((stored, name));
            }
        }
        found.arrange_by_key(|(stored, _)| Reverse(stored.stored_at()));
        found.into_iter().find_map(|(stored, name)| {
            let puzzles =
                stored.unsolved(game).map_err(|error| self.warn(&name, Fault::damaged(error))).ok()?;
            Some((puzzles.into_iter().find(&wanted)?, name))
        })
    }

    /// Notes that a puzzle of the analysis with this name has been solved.
    pub(in crate::session) fn mark_as_solved(&mut self, name: &str, puzzle: &Puzzle, at: u64) {
        self.change_analysis(name, at, |stored| stored.mark_as_solved(puzzle));
    }

    /// Changes the analysis under a name, or a new one dated `at`. One that cannot be read is left as it is.
    fn change_analysis(&mut self, name: &str, at: u64, change: impl FnOnce(&mut StoredAnalysis)) {
        let Ok(stored) = self.read(name, format::read::<StoredAnalysis>) else { return };
        let mut stored = stored.unwrap_or_else(|| StoredAnalysis::new(at));
        change(&mut stored);
        // An analysis can be made again, so one that cannot be written does not wait for room.
        if let Err(cause) = self.storage.storage_mut().write(name, &format::write(&stored)) {
            let location = self.storage.location(name);
            self.warnings.push(Warning::WriteFailed { location, cause: cause.to_string() });
        }
    }

    /// The game of the result with this name, under this number.
    fn past_game(&mut self, number: usize, name: &str) -> Option<PastGame> {
        let result: GameResult = self.read(name, format::read).ok()??;
        let playthrough = result.replay().unwrap_or_else(|error| {
            self.warn(name, Fault::damaged(error));
            None
        });
        let analysis = playthrough.as_ref().map(names::for_analysis);
        let stored = analysis.and_then(|name| self.read(&name, format::read::<StoredAnalysis>).ok()?);
        Some(PastGame::new(number, result, playthrough, stored.and_then(|stored| stored.accuracy())))
    }
}
