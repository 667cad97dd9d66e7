//! A *backup* is one file with all that a player has stored. Importing one adds to what is here, and loses none of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Archive;
use super::followed::LoadedGame;
use super::imported::{BackupError, Imported, Omission};
use super::saves::LoadedSave;
use crate::rules::Move;
use crate::session::game_result::GameResult;
use crate::session::names::{self, ANALYSES_FOLDER, FOLLOWED_FOLDER, RESULTS_FOLDER, SAVES_FOLDER};
use crate::session::storage::{Fault, format};
use crate::session::stored_analysis::StoredAnalysis;
use crate::text::printable;

/// The most bytes in a backup: enough for more than 100,000 games.
pub const MAX_BACKUP_BYTES: usize = 400 << 20;

/// A backup as it is written. The keys are stored format 1.
#[derive(Serialize, Deserialize)]
struct Backup {
    /// The text under each name.
    files: BTreeMap<String, String>,
}

/// A text that is to be stored.
struct Addition {
    /// Its name.
    name: String,
    /// What that holds now, if anything.
    replaces: Option<String>,
    /// Whether it is a game in progress.
    is_at_stake: bool,
}

/// What decides where a save or a followed game goes.
struct Standing {
    /// What tells it from every other game.
    id: u64,
    /// What no undo takes away: its win, and in a followed game the cards that are known. More is further on.
    gains: usize,
    /// Its moves that stand.
    moves: Vec<Move>,
    /// Whether it would be a pity to lose it.
    is_at_stake: bool,
}

impl Standing {
    /// That of the save or the followed game with this name and text.
    fn read(name: &str, text: &str) -> Result<Self, Fault> {
        if names::is_followed(name) {
            let game = LoadedGame::parse(name, text)?.into_game();
            let gains = game.game().cards().len() - game.unknown_count() + usize::from(game.is_won());
            return Ok(Self {
                id: game.id(),
                gains,
                moves: game.moves().to_vec(),
                is_at_stake: game.is_at_stake(),
            });
        }
        let game = LoadedSave::parse(name, text)?.under_own_name()?.into_playthrough();
        let gains = game.was_won().into();
        Ok(Self { id: game.id(), gains, moves: game.moves().collect(), is_at_stake: game.is_at_stake() })
    }

    /// Whether it is further on than the state of the same game that is `here`. The times of the saves would not tell,
    /// as a game is saved whenever it is opened.
    fn is_further_than(&self, here: &Self) -> Result<bool, Omission> {
        if self.gains != here.gains {
            Ok(self.gains > here.gains)
        } else if here.moves.starts_with(&self.moves) {
            Ok(false)
        } else if self.moves.starts_with(&here.moves) {
            Ok(true)
        } else {
            Err(Omission::PlayedOtherwise)
        }
    }
}

impl Archive {
    /// A backup of the settings, the saves, the results and the analyses. What cannot be read is warned of.
    pub fn export(&mut self) -> String {
        let mut names = self.list(RESULTS_FOLDER);
        names.extend(self.storage.waiting_results().keys().cloned());
        names.retain(|name| names::may_be_result(name));
        names.extend(self.list(SAVES_FOLDER).into_iter().filter(|name| names::is_save(name)));
        names.extend(self.list(FOLLOWED_FOLDER).into_iter().filter(|name| names::is_followed(name)));
        names.extend(self.list(ANALYSES_FOLDER).into_iter().filter(|name| names::is_analysis(name)));
        names.extend(self.find_settings().map(|(name, _)| name));
        let mut files = BTreeMap::new();
        // A damaged file goes in as it is, as it may yet be mended.
        for name in names {
            if let Ok(Some(text)) = self.read(&name, |text| Ok(text.to_owned())) {
                files.insert(name, text);
            }
        }
        format::write(&Backup { files })
    }

    /// Adds the games of a `backup` that are not here, or that it has further on, and takes its settings. For a file
    /// that an editor may have saved, [`text::decode`](crate::text::decode()) gives the text.
    ///
    /// # Errors
    /// If it is no backup, which changes nothing, or if the storage has no room for it.
    pub fn import(&mut self, backup: &str) -> Result<Imported, BackupError> {
        if backup.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let Backup { files } = format::read_any_size(backup).map_err(BackupError::Unusable)?;
        let mut imported = Imported::default();
        let settings = self.settings();
        // In this order the saves come before the results, and so are judged by the results that were here.
        for (name, text) in files.iter().rev() {
            match self.addition(name, text) {
                Ok(Some(addition)) => self.add(&addition, text, &mut imported)?,
                Ok(None) => {}
                Err(omission) => imported.left_out.push((printable(name), omission)),
            }
        }
        Ok(Imported { changed_settings: self.settings() != settings, ..imported })
    }

    /// Stores the `text` of an addition, and counts it as `imported`.
    fn add(&mut self, addition: &Addition, text: &str, imported: &mut Imported) -> Result<(), BackupError> {
        let Addition { name, replaces, is_at_stake } = addition;
        let stored = self.storage.storage_mut().replace(name, replaces.as_deref(), text);
        if !stored.map_err(|cause| BackupError::WriteFailed(cause.to_string()))? {
            return Err(BackupError::WriteFailed(format!("another window has just changed {name}")));
        }
        imported.results += usize::from(name.starts_with(RESULTS_FOLDER));
        imported.saves += usize::from(*is_at_stake);
        Ok(())
    }

    /// Where the text with this name in a backup goes, unless it adds nothing. Only names that we give are used.
    fn addition(&mut self, name: &str, text: &str) -> Result<Option<Addition>, Omission> {
        if name.starts_with(RESULTS_FOLDER) {
            let name =
                names::for_imported_result(&format::read::<GameResult>(text)?).ok_or(Omission::Foreign)?;
            Ok(self.addition_if_free(name))
        } else if names::is_analysis(name) {
            format::read::<StoredAnalysis>(text)?;
            Ok(self.addition_if_free(name.to_owned()))
        } else if names::is_save(name) || names::is_followed(name) {
            self.addition_of_game(name, &Standing::read(name, text)?)
        } else if names::is_settings(name) {
            let before = self.settings();
            self.save_settings(before, format::read(text)?);
            Ok(None)
        } else {
            Err(Omission::Foreign)
        }
    }

    /// The addition under a name, unless something is there.
    fn addition_if_free(&self, name: String) -> Option<Addition> {
        matches!(self.storage.read(&name), Ok(None)).then_some(Addition {
            name,
            replaces: None,
            is_at_stake: false,
        })
    }

    /// Where a `game` with this name in a backup goes: over an earlier state of itself, or else where it costs no other
    /// game. One that has ended here goes nowhere.
    fn addition_of_game(&mut self, name: &str, game: &Standing) -> Result<Option<Addition>, Omission> {
        let mut room = None;
        // Any of the names may hold the same game. One that cannot be read is left alone.
        for name in names::alternatives(name) {
            let Ok(stored) = self.read(&name, |text| Ok((text.to_owned(), Standing::read(&name, text)?)))
            else {
                continue;
            };
            let (replaces, here) = stored.unzip();
            let addition = Addition { name, replaces, is_at_stake: game.is_at_stake };
            match here {
                Some(here) if here.id == game.id => {
                    return Ok(game.is_further_than(&here)?.then_some(addition));
                }
                Some(here) if here.is_at_stake => {}
                _ => room = room.or(Some(addition)),
            }
        }
        let is_stored = |result: &String| matches!(self.storage.read(result), Ok(Some(_)));
        if !game.is_at_stake {
            // It is only the last game under its rules, and so gives way to any that is here.
            let usual = names::alternatives(name).next();
            return Ok(room.filter(|room| room.replaces.is_none() && Some(&room.name) == usual.as_ref()));
        }
        if names::for_results_of(name, game.id).iter().any(is_stored) {
            return Ok(None);
        }
        room.map(Some).ok_or(Omission::NoRoom)
    }
}
