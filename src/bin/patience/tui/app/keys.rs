//! The key bindings, except those of `panel_keys.rs`, `lesson_keys.rs` and `follow_keys.rs`.
//!
//! A new key also needs a line in the help (`key_help.rs`), and perhaps in the bar (`draw/key_bar.rs`).

use patience::Place;
use patience::session::{Action, Speed};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{App, Request};
use crate::tui::panel::{Content, Panel, cycle};

/// The rows of a long pile that PgUp and PgDn scroll.
const PAGE_ROWS: isize = 4;

impl App {
    /// Handles a key of the keyboard, with its modifiers. Letters work in either case.
    pub(super) fn handle_key(&mut self, key: KeyEvent) {
        if let KeyCode::Char(character) = key.code
            && key.modifiers.contains(KeyModifiers::CONTROL)
        {
            self.press_with_control(character);
            return;
        }
        // Esc followed quickly by another key arrives as that key with Alt.
        if key.modifiers.contains(KeyModifiers::ALT) {
            self.press(KeyCode::Esc);
        }
        match key.code {
            KeyCode::Char(character) => self.press(KeyCode::Char(character.to_ascii_lowercase())),
            code => self.press(code),
        }
    }

    /// The keys that are pressed with Ctrl. In raw mode the terminal leaves even Ctrl-C to the program.
    fn press_with_control(&mut self, character: char) {
        match character {
            'c' => self.request = Some(Request::Quit),
            'z' => self.request = Some(Request::Suspend),
            'l' => self.request = Some(Request::Redraw),
            // A line feed arrives as Ctrl-J.
            'j' => self.press(KeyCode::Enter),
            _ => {}
        }
    }

    /// Passes a key, or a click on its button, to whatever is in front: a panel, a question or the board.
    pub(super) fn press(&mut self, key: KeyCode) {
        let is_stale = self.prepare_for_input();
        let awaited_suit = std::mem::take(&mut self.awaits_suit);
        if awaited_suit && self.press_for_suit(key) {
            return;
        }
        match key {
            KeyCode::Char('q') if !self.spells_a_card(key) => self.request = Some(Request::Quit),
            _ if self.screen_map.is_too_small() => {}
            _ if self.shows_report() => self.press_in_report(key),
            _ if self.panel.is_some() => self.press_in_panel(key),
            _ if is_stale => {}
            _ if self.session.confirmation().is_some() => self.press_in_confirmation(key),
            _ if self.session.followed().is_some() => self.press_in_followed(key),
            _ if self.session.post_mortem().is_some() => self.press_in_post_mortem(key),
            _ if self.session.walkthrough().is_some() => self.press_in_walkthrough(key),
            _ => self.press_on_board(key),
        }
    }

    /// The key after `f`: a suit's letter picks up from its foundation. Returns whether the key was used.
    fn press_for_suit(&mut self, key: KeyCode) -> bool {
        let KeyCode::Char(letter) = key else { return false };
        let Some(view) = self.session.view() else { return false };
        // The help writes the keys with spaces between them, so a space may be typed too.
        if letter == ' ' {
            self.awaits_suit = true;
            return true;
        }
        let Some(suit) = view.game().deck().parse_suit(letter) else { return false };
        self.name_place(view.foundation_of(suit));
        true
    }

    /// The keys that answer whether to give this game up for a new one.
    fn press_in_confirmation(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char('y') => self.session.act(Action::Accept),
            KeyCode::Char('n') | KeyCode::Esc => self.session.act(Action::Cancel),
            _ => {}
        }
    }

    /// The keys of ordinary play.
    pub(super) fn press_on_board(&mut self, key: KeyCode) {
        let has_suggestion = self.session.suggested_move().is_some();
        let is_arrow = matches!(key, KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down);
        // An arrow turns a hint down, so that Enter acts on the cursor again.
        if is_arrow && has_suggestion {
            self.session.act(Action::Cancel);
        }
        match key {
            KeyCode::Enter if has_suggestion && self.session.held().is_none() => {
                self.session.act(Action::Follow);
            }
            KeyCode::Enter => self.activate_cursor(),
            KeyCode::Char(' ') if self.cursor.is_some() => self.activate_cursor(),
            KeyCode::Left => self.move_cursor_sideways(-1),
            KeyCode::Right => self.move_cursor_sideways(1),
            KeyCode::Up => self.move_cursor_up(1),
            KeyCode::Down => self.move_cursor_up(-1),
            KeyCode::Tab => self.move_cursor_to_next_target(),
            KeyCode::PageUp => self.scroll_by(PAGE_ROWS),
            KeyCode::PageDown => self.scroll_by(-PAGE_ROWS),
            // Dropping the held cards must not close a puzzle.
            KeyCode::Esc | KeyCode::Backspace
                if self.session.is_in_lesson() && self.session.held().is_some() =>
            {
                self.let_go()
            }
            KeyCode::Esc | KeyCode::Backspace => self.let_go_and(Action::Cancel),
            KeyCode::Char(character) => self.type_on_board(character),
            _ => {}
        }
    }

    /// The letters, digits and punctuation of ordinary play.
    fn type_on_board(&mut self, character: char) {
        match character {
            '0'..='9' => self.name_place(Place::Pile(character as usize - '0' as usize)),
            'w' => self.name_place(Place::Waste),
            // As a target, any foundation stands for the one that takes the card.
            'f' if self.session.held().is_some() => {
                self.put_down(Some(Place::Foundation(0)));
            }
            'f' => self.awaits_suit = !self.session.is_won() || self.session.is_in_lesson(),
            'd' => self.session.pick_up(Place::Stock, None),
            'u' => self.let_go_and(Action::Undo),
            'r' => self.let_go_and(Action::Redo),
            'h' => self.let_go_and(Action::Hint),
            'v' => self.let_go_and(Action::Verdict),
            'c' => self.open_review(),
            'p' => self.let_go_and(Action::Puzzle),
            's' => self.let_go_and(Action::Solution),
            'i' => self.let_go_and(Action::BestLine),
            'e' => self.let_go_and(Action::Watch),
            'b' => self.let_go_and(Action::Restart),
            'n' => {
                self.let_go();
                self.session.start_another();
            }
            'y' => {
                if let Some(game) = self.session.view().map(|view| view.game().clone()) {
                    self.session.open_following(&game);
                }
            }
            '+' | '=' => self.change_speed(1),
            '-' => self.change_speed(-1),
            _ => self.toggle_panel(character),
        }
    }

    /// The keys that open a panel, from the board or from another panel. Pressed again, they close it.
    pub(super) fn toggle_panel(&mut self, character: char) {
        let panel = match character {
            'm' => Panel::menu(&mut self.session),
            'o' => Panel::options(),
            '?' => Panel::help(),
            'k' => Panel::stock(),
            'l' => Panel::history(&mut self.session),
            't' => Panel::stats(self.palette.is_ascii()),
            _ => return,
        };
        let is_open = self.panel.as_ref().is_some_and(|open| open.is_same_kind(&panel));
        if !is_open && matches!(panel.content(), Content::Stats { .. }) {
            self.session.ask_for_stats();
        }
        self.set_panel(if is_open { None } else { Some(panel) });
    }

    /// Picks up or puts down at a place whose key was typed.
    fn name_place(&mut self, place: Place) {
        let was_holding = self.session.held().is_some();
        self.cursor = None;
        self.session.name_place(place);
        if was_holding && self.session.held().is_none() {
            self.reset_pointers();
        }
    }

    /// Lets go of any held cards, and asks the session for an action.
    fn let_go_and(&mut self, action: Action) {
        self.let_go();
        self.session.act(action);
    }

    /// Makes the expert one step faster, or with -1 slower. It stops at the fastest and the slowest.
    fn change_speed(&mut self, step: isize) {
        let settings = self.session.settings();
        let speed = cycle(Speed::ALL, settings.speed(), step);
        let has_wrapped = (speed > settings.speed()) != (step > 0);
        if !has_wrapped {
            self.session.set_settings(settings.with_speed(speed));
        }
    }
}
