//! The menu of games. Its choices are the saved games, then the catalogue, then the kind of deal.

use patience::Game;
use patience::session::{FIRST_GAME, Playthrough, Session, Settings};
use patience::wording;

use super::options::Setting;
use super::row::Row;

/// The key of the row that chooses the kind of deal.
pub const DEAL_KIND_KEY: char = 'w';
/// The keys that resume the saved games, and so the most that are offered. `d` is for the daily deal.
const RESUME_KEYS: [char; 8] = ['a', 'b', 'c', 'e', 'f', 'g', 'h', 'i'];

/// The menu, with the saved games as they were when it opened.
#[derive(Debug)]
pub struct Menu {
    /// The games in progress: at most one for each of the [`RESUME_KEYS`].
    saves: Vec<Playthrough>,
}

impl Menu {
    /// Reads the games in progress from the session's archive.
    pub fn load(session: &mut Session) -> Self {
        let mut saves = session.archive_mut().in_progress();
        saves.truncate(RESUME_KEYS.len());
        Self { saves }
    }

    /// The choice to select at first: the current game, if leaving its deal loses nothing; else the first
    /// saved game; else the game for a newcomer.
    pub fn first_selection(&self, session: &Session) -> usize {
        let wanted = match session.playthrough() {
            Some(current) if !current.is_at_stake() => current.game().name(),
            _ if self.saves.is_empty() => FIRST_GAME,
            _ => return 0,
        };
        let listed = Game::catalogue().position(|(name, _)| name == wanted);
        listed.map_or(0, |index| self.saves.len() + index)
    }

    /// The saved game that a choice resumes, if it is one of those.
    pub fn save_at(&self, choice: usize) -> Option<&Playthrough> {
        self.saves.get(choice)
    }

    /// The game of a choice, saved or from the catalogue. The last choice, the kind of deal, has none.
    pub fn game_at(&self, choice: usize) -> Option<Game> {
        if let Some(save) = self.save_at(choice) {
            return Some(save.game().clone());
        }
        let (name, _) = Game::catalogue().nth(choice - self.saves.len())?;
        name.parse().ok()
    }

    /// Its rows. They have headings only if there are saved games to set apart.
    pub fn rows(&self, settings: Settings) -> Vec<Row> {
        let mut rows = Vec::new();
        if !self.saves.is_empty() {
            rows.push(Row::Heading("In progress"));
            // Saved games have letters for keys.
            for (key, save) in RESUME_KEYS.into_iter().zip(&self.saves) {
                rows.push(Row::Choice { key, name: "resume", detail: wording::summary(save) });
            }
            rows.extend([Row::BLANK, Row::Heading("Games")]);
        }
        // The games of the catalogue have digits.
        for (key, (name, summary)) in ('1'..).zip(Game::catalogue()) {
            rows.push(Row::Choice { key, name, detail: summary.to_owned() });
        }
        rows.extend([Row::BLANK, Setting::DealKind.row(DEAL_KIND_KEY, settings)]);
        rows
    }
}
