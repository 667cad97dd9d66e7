//! The menu of games. Its choices are the saved games, then the catalogue, then the kind of deal.

use patience::Game;
use patience::session::{FIRST_GAME, FollowedGame, Playthrough, Session, Settings};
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
    /// The player's own games in progress.
    saves: Vec<Playthrough>,
    /// Those on other tables. There is one of the [`RESUME_KEYS`] for each game of both lists.
    followed: Vec<FollowedGame>,
}

impl Menu {
    /// Reads the games in progress from the session's archive.
    pub fn load(session: &mut Session) -> Self {
        let mut saves = session.archive_mut().in_progress();
        saves.truncate(RESUME_KEYS.len());
        let mut followed = session.archive_mut().followed_in_progress();
        followed.truncate(RESUME_KEYS.len() - saves.len());
        Self { saves, followed }
    }

    /// The choice to select at first: the current game, if leaving its deal loses nothing; else the first
    /// saved game; else the game for a newcomer.
    pub fn first_selection(&self, session: &Session) -> usize {
        let wanted = match session.playthrough() {
            Some(current) if !current.is_at_stake() => current.game().name(),
            _ if self.saved_count() == 0 => FIRST_GAME,
            _ => return 0,
        };
        let listed = Game::catalogue().position(|(name, _)| name == wanted);
        listed.map_or(0, |index| self.saved_count() + index)
    }

    /// The saved game that a choice resumes, if it is one of those.
    pub fn save_at(&self, choice: usize) -> Option<&Playthrough> {
        self.saves.get(choice)
    }

    /// Whether a choice resumes a game on another table.
    pub fn is_followed_at(&self, choice: usize) -> bool {
        (self.saves.len()..self.saved_count()).contains(&choice)
    }

    /// The game of a choice, saved or from the catalogue. The last choice, the kind of deal, has none.
    pub fn game_at(&self, choice: usize) -> Option<Game> {
        let mut saved =
            self.saves.iter().map(Playthrough::game).chain(self.followed.iter().map(FollowedGame::game));
        if let Some(game) = saved.nth(choice) {
            return Some(game.clone());
        }
        let (name, _) = Game::catalogue().nth(choice - self.saved_count())?;
        name.parse().ok()
    }

    /// Its rows. They have headings only if there are saved games to set apart.
    pub fn rows(&self, settings: Settings) -> Vec<Row> {
        let mut rows = Vec::new();
        if self.saved_count() > 0 {
            rows.push(Row::Heading("In progress"));
            let followed = self.followed.iter().map(wording::followed_summary);
            // Saved games have letters for keys.
            for (key, detail) in
                RESUME_KEYS.into_iter().zip(self.saves.iter().map(wording::summary).chain(followed))
            {
                rows.push(Row::Choice { key, name: "resume".to_owned(), detail });
            }
            rows.extend([Row::BLANK, Row::Heading("Games")]);
        }
        // The games of the catalogue have digits.
        for (key, game) in ('1'..).zip(Game::catalogue().flat_map(|(name, _)| name.parse::<Game>())) {
            rows.push(Row::Choice {
                key,
                name: game.title(),
                detail: wording::game_in_brief(&game).to_owned(),
            });
        }
        rows.extend([Row::BLANK, Setting::DealKind.row(DEAL_KIND_KEY, settings)]);
        rows
    }

    /// How many of the choices resume a game.
    fn saved_count(&self) -> usize {
        self.saves.len() + self.followed.len()
    }
}
