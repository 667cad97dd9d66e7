//! The key bindings while a game is being gone over, or a best line is on show.

use patience::session::{Action, PostMortem, Walkthrough};
use ratatui::crossterm::event::KeyCode;

use super::App;
use crate::tui::panel::{Content, Panel};

/// The moves that Up and Down step over.
const LONG_STEP: isize = 10;

impl App {
    /// Opens the post-mortem of the game on the table, with its report in front.
    pub(super) fn open_review(&mut self) {
        self.let_go();
        self.session.act(Action::Analyse);
        self.panel = self.session.post_mortem().map(|_| Panel::report());
    }

    /// Whether the report of a post-mortem is in front.
    pub fn shows_report(&self) -> bool {
        matches!(self.panel.as_ref().map(Panel::content), Some(Content::Report))
    }

    /// Handles a key while the report is in front. It is put aside for any key that acts on the cards.
    pub(super) fn press_in_report(&mut self, key: KeyCode) {
        match key {
            KeyCode::Up | KeyCode::Down | KeyCode::PageUp | KeyCode::PageDown => self.press_in_panel(key),
            KeyCode::Char('x') => self.session.act(Action::Stop),
            KeyCode::Char('v') => self.session.act(Action::Review),
            KeyCode::Enter | KeyCode::Char('c' | ' ') => self.panel = None,
            _ => {
                self.panel = None;
                self.press_in_post_mortem(key);
            }
        }
    }

    /// Handles a key while the cards of a post-mortem are in view.
    pub(super) fn press_in_post_mortem(&mut self, key: KeyCode) {
        match key {
            KeyCode::Tab => self.session.act(Action::NextMistake),
            KeyCode::Char('a') => self.session.act(Action::TryAgain),
            KeyCode::Char('g') => self.session.act(Action::GoBack),
            KeyCode::Char('x') => self.session.act(Action::Stop),
            KeyCode::Enter | KeyCode::Char('c') => self.panel = Some(Panel::report()),
            _ => self.press_to_step(key),
        }
    }

    /// Handles a key while a best line is on show.
    pub(super) fn press_in_walkthrough(&mut self, key: KeyCode) {
        match key {
            KeyCode::Enter | KeyCode::Char('s' | 'i') => self.step_by(1),
            _ => self.press_to_step(key),
        }
    }

    /// The keys that step through the moves of either, and that leave it.
    fn press_to_step(&mut self, key: KeyCode) {
        match key {
            KeyCode::Left | KeyCode::Char('u') => self.step_by(-1),
            KeyCode::Right | KeyCode::Char('r' | ' ') => self.step_by(1),
            KeyCode::Up => self.step_by(-LONG_STEP),
            KeyCode::Down => self.step_by(LONG_STEP),
            KeyCode::Home => self.session.show_moves(0),
            KeyCode::End => self.session.show_moves(usize::MAX),
            KeyCode::Esc | KeyCode::Backspace => self.session.act(Action::Cancel),
            KeyCode::PageUp
            | KeyCode::PageDown
            | KeyCode::Char('n' | 'p' | 'm' | 'o' | 't' | 'l' | 'k' | '?') => {
                self.press_on_board(key);
            }
            _ => {}
        }
    }

    /// Shows the position that a column of the graph stands for.
    pub(super) fn click_on_graph(&mut self, moves: usize) {
        self.panel = None;
        self.session.show_moves(moves);
    }

    /// Shows the position so many moves later, or earlier.
    fn step_by(&mut self, moves: isize) {
        let shown = self.session.post_mortem().map(PostMortem::moves_shown);
        let shown = shown.or(self.session.walkthrough().map(Walkthrough::moves_shown)).unwrap_or(0);
        self.session.show_moves(shown.saturating_add_signed(moves));
    }
}
