//! What the panels contain. A panel is a box that opens over the board: the menu of games, the options, the
//! help, the statistics and the like.

mod history;
mod menu;
mod options;
mod report;
mod row;

use patience::session::Session;
use patience::wording;

use history::History;
pub use menu::DEAL_KIND_KEY;
use menu::Menu;
pub use options::{Setting, cycle};
pub use row::Row;

use super::key_help::{FOLLOW_KEYS, KEYS};

/// Which panel it is, with anything that was read from storage when it opened.
#[derive(Debug)]
pub enum Content {
    /// The games to start or to resume.
    Menu(Menu),
    /// The player's settings.
    Options,
    /// The rules of the current game, and the keys.
    Help,
    /// The cards of the stock that have been seen.
    Stock,
    /// What the open post-mortem has found.
    Report,
    /// The finished games.
    History(History),
    /// The player's record.
    Stats {
        /// Whether its chart is drawn in plain letters.
        ascii: bool,
    },
}

/// A panel that is open.
#[derive(Debug)]
pub struct Panel {
    /// Which panel it is.
    content: Content,
    /// The index of the selected choice; in a panel without choices, the lines that are scrolled past.
    position: usize,
}

impl Panel {
    /// The menu of games, with the likeliest choice selected.
    pub fn menu(session: &mut Session) -> Self {
        let menu = Menu::load(session);
        Self { position: menu.first_selection(session), content: Content::Menu(menu) }
    }

    /// The options, with the first selected.
    pub fn options() -> Self {
        Self { content: Content::Options, position: 0 }
    }

    /// The rules and the keys.
    pub fn help() -> Self {
        Self { content: Content::Help, position: 0 }
    }

    /// The cards of the stock that have been seen.
    pub fn stock() -> Self {
        Self { content: Content::Stock, position: 0 }
    }

    /// What the open post-mortem has found.
    pub fn report() -> Self {
        Self { content: Content::Report, position: 0 }
    }

    /// The finished games, with the latest selected.
    pub fn history(session: &mut Session) -> Self {
        Self { content: Content::History(History::load(session)), position: 0 }
    }

    /// The statistics that the session was last asked for.
    pub fn stats(ascii: bool) -> Self {
        Self { content: Content::Stats { ascii }, position: 0 }
    }

    /// Which panel it is.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Whether both are the menu, both the options, and so on.
    pub fn is_same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.content) == std::mem::discriminant(&other.content)
    }

    /// The words in its top border.
    pub fn title(&self) -> &'static str {
        match self.content {
            Content::Menu(_) => "Choose a game",
            Content::Options => "Options",
            Content::Help => "Rules and keys",
            Content::Stock => "Cards seen in the stock",
            Content::Report => "Review",
            Content::History(_) => "Finished games",
            Content::Stats { .. } => "Statistics",
        }
    }

    /// The index of the selected choice; in a panel without choices, the lines that are scrolled past.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Selects a choice, or scrolls.
    pub fn set_position(&mut self, position: usize) {
        self.position = position;
    }

    /// Its rows, for the session's present game and settings.
    pub fn rows(&self, session: &Session) -> Vec<Row> {
        match &self.content {
            Content::Menu(menu) => menu.rows(session.settings()),
            Content::Options => options::rows(session.settings()),
            Content::Help => help_rows(session),
            Content::Stock => {
                session.view().iter().flat_map(wording::seen_stock).map(Row::Sentence).collect()
            }
            Content::Report => report::rows(session),
            Content::History(history) => history.rows(),
            Content::Stats { ascii } => stats_rows(session, *ascii),
        }
    }

    /// The key of each of its choices, from the top.
    pub fn row_keys(&self, session: &Session) -> Vec<char> {
        self.rows(session).iter().filter_map(Row::key).collect()
    }
}

/// The player's record, once it has been counted.
fn stats_rows(session: &Session, ascii: bool) -> Vec<Row> {
    match session.stats() {
        Some(stats) => wording::stats_lines(stats, ascii).into_iter().map(Row::Text).collect(),
        None => vec![Row::Text("Counting your games...".to_owned())],
    }
}

/// The rules of the current game, if there is one, and then the keys.
fn help_rows(session: &Session) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(view) = session.view() {
        rows.extend(wording::rules_in_brief(view.game()).into_iter().map(Row::Text));
    }
    rows.push(Row::BLANK);
    let keys: &[_] = if session.followed().is_some() { &FOLLOW_KEYS } else { &KEYS };
    rows.extend(keys.iter().map(|&(term, meaning)| Row::Definition { term, meaning }));
    rows
}
