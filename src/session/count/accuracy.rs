//! The accuracy of the last games that have been analysed.

use rustc_hash::FxHashMap;

use super::ending::Ending;
use crate::session::names::{self, ANALYSES_FOLDER};
use crate::session::stats::RECENT_GAMES;
use crate::session::storage::{Fault, Storage, format};
use crate::session::stored_analysis::StoredAnalysis;

/// The stored analyses, of which none has been read yet.
pub(super) struct Analyses<'a> {
    /// Where they are.
    storage: &'a dyn Storage,
    /// The name of each, by the id of its game.
    names: FxHashMap<String, String>,
    /// What is wrong with those that could not be read, each after its name.
    faults: &'a mut Vec<(String, Fault)>,
}

impl<'a> Analyses<'a> {
    /// Those of a storage. What is wrong with any is added to `faults`.
    pub(super) fn list(storage: &'a dyn Storage, faults: &'a mut Vec<(String, Fault)>) -> Self {
        let listed = storage.list(ANALYSES_FOLDER).unwrap_or_else(|cause| {
            faults.push((ANALYSES_FOLDER.to_owned(), Fault::unreadable(cause)));
            Vec::new()
        });
        let by_id = |name: String| Some((names::id_of_analysis(&name)?.to_owned(), name));
        Self { storage, names: listed.into_iter().filter_map(by_id).collect(), faults }
    }

    /// The accuracy of the last of these games that have one. Both run oldest first.
    pub(super) fn recent_accuracy(&mut self, endings: &[Ending]) -> Vec<f64> {
        let latest_first = endings.iter().rev().filter_map(|ending| self.accuracy(ending.id()));
        let mut recent: Vec<f64> = latest_first.take(RECENT_GAMES).collect();
        recent.reverse();
        recent
    }

    /// The accuracy of the game with this id, if it has one.
    fn accuracy(&mut self, id: &str) -> Option<f64> {
        let name = self.names.get(id)?;
        let text = self.storage.read(name).map_err(Fault::unreadable).transpose()?;
        match text.and_then(|text| format::read::<StoredAnalysis>(&text)) {
            Ok(stored) => stored.accuracy(),
            Err(fault) => {
                self.faults.push((name.clone(), fault));
                None
            }
        }
    }
}
