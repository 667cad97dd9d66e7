//! The key bindings while a game on another table is being followed.

use patience::Place;
use patience::session::{Action, FollowedGame, Question, Rejection};
use ratatui::crossterm::event::KeyCode;

use super::App;

impl App {
    /// Whether a key is part of a card's name, and so no command.
    pub(super) fn spells_a_card(&self, key: KeyCode) -> bool {
        let is_in_front = self.panel.is_none() && self.session.confirmation().is_none();
        let followed = self.session.followed().filter(|_| is_in_front && !self.screen_map.is_too_small());
        followed.zip(key.as_char()).is_some_and(|(followed, letter)| followed.takes_letter(letter))
    }

    /// Handles a key while the cards of a followed game are in view.
    pub(super) fn press_in_followed(&mut self, key: KeyCode) {
        let Some(followed) = self.session.followed() else { return };
        let question = followed.question();
        let is_pointing = self.cursor.is_some() || self.session.held().is_some();
        match (key, question) {
            (KeyCode::Char(letter), _) if self.spells_a_card(key) => {
                self.change(|followed| followed.type_letter(letter));
            }
            (KeyCode::Esc | KeyCode::Backspace, _) if !followed.typed().is_empty() => {
                self.change(|followed| {
                    followed.clear_typed();
                    Ok(())
                });
            }
            (KeyCode::Esc | KeyCode::Backspace, _) if is_pointing => {
                self.let_go();
                self.cursor = None;
            }
            (_, Some(Question::Placing(place))) => self.press_in_editor(key, place),
            (KeyCode::Esc, Some(question)) if question.is_correction() => self.session.act(Action::Cancel),
            (KeyCode::Esc, _) => self.session.stop_following(),
            (KeyCode::Backspace, _) => self.session.act(Action::Undo),
            // A space may be typed between cards, and must not accept a move that has not been read.
            (KeyCode::Char(' '), _) if !is_pointing => {}
            (KeyCode::Enter, _) if !is_pointing => self.session.act(Action::Follow),
            _ => self.press_for_followed(key),
        }
    }

    /// The keys that copy a game in progress, while this `place` is being edited.
    fn press_in_editor(&mut self, key: KeyCode, place: Place) {
        let next = match key {
            KeyCode::Right | KeyCode::Tab => self.layout().place_beside(place, 1),
            KeyCode::Left | KeyCode::BackTab => self.layout().place_beside(place, -1),
            KeyCode::Up | KeyCode::Down => self.layout().nearest_in_other_row(place),
            KeyCode::Char('+' | '=') => return self.change(|followed| followed.change_count(true)),
            KeyCode::Char('-') => return self.change(|followed| followed.change_count(false)),
            KeyCode::Backspace | KeyCode::Delete => return self.change(FollowedGame::remove_card),
            KeyCode::Enter | KeyCode::Esc | KeyCode::Char('g') => return self.change(FollowedGame::play_on),
            _ => return self.press_for_followed(key),
        };
        if let Some(next) = next {
            self.change(|followed| followed.point_at(next, 1));
        }
    }

    /// The commands that only a followed game has, and else the keys of ordinary play.
    fn press_for_followed(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char('x') => self.change(FollowedGame::correct),
            KeyCode::Char('g') => self.change(FollowedGame::edit),
            KeyCode::Char('z') => self.change(|followed| {
                followed.set_can_undo(!followed.can_undo());
                Ok(())
            }),
            KeyCode::Char('y') => self.session.stop_following(),
            _ => self.press_on_board(key),
        }
    }

    /// Makes a change to the followed game. A refusal is shown as the session's notice.
    fn change(&mut self, change: impl FnOnce(&mut FollowedGame) -> Result<(), Rejection>) {
        self.session.change_followed(change);
    }
}
