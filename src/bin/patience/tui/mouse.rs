//! What the mouse does.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::app::App;
use super::layout::Face;

/// Clicks on one cell that come closer together than this are one click, so that no second card is moved.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

impl App {
    /// Answers the mouse.
    pub(super) fn use_mouse(&mut self, mouse: MouseEvent, now: Instant) {
        let point = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.button_down(point, now),
            MouseEventKind::Down(_) => self.let_go(),
            MouseEventKind::Drag(MouseButton::Left) => self.hand.drag_to(point),
            MouseEventKind::Up(_) => self.button_up(point, now),
            MouseEventKind::ScrollUp if self.panel.is_some() => self.press(KeyCode::Up),
            MouseEventKind::ScrollDown if self.panel.is_some() => self.press(KeyCode::Down),
            MouseEventKind::ScrollUp => self.scroll_by(1),
            MouseEventKind::ScrollDown => self.scroll_by(-1),
            _ => {}
        }
    }

    /// Presses a button, puts down what a key has picked up, or picks up what is under the pointer.
    fn button_down(&mut self, point: Position, now: Instant) {
        if let Some(&(_, key)) = self.buttons.iter().find(|(area, _)| area.contains(point)) {
            self.last_click = self.panel.is_some().then_some((point, now));
            return self.press(key);
        }
        if self.last_click.take_if(|(at, time)| *at == point && now - *time < DOUBLE_CLICK).is_some() {
            return self.last_click = Some((point, now));
        }
        if self.panel.is_some() || self.session.review().is_some() {
            return self.press(KeyCode::Esc);
        }
        // A click that was aimed at cards which have moved on since is dropped.
        let round = self.session.revision();
        self.come_to_rest();
        self.hand.hide_cursor();
        match (self.layout.place_at(point), self.layout.sprite_at(point)) {
            _ if round != self.session.revision() || self.session.confirmation().is_some() => {}
            (Some(to), _) if self.hand.drag().is_none() && self.session.drop_on(to) => self.hand.reset(),
            (.., Some(sprite)) if !matches!(sprite.face, Face::More(_)) => {
                self.session.pick_up(sprite.place, Some(sprite.depth));
                self.hand.press(&self.session, point);
            }
            _ => self.let_go(),
        }
    }

    /// Ends a click with the best move, or a drag with the move to where it ends.
    fn button_up(&mut self, point: Position, now: Instant) {
        self.hand.drag_to(point);
        let Some(((start, _), from)) = self.hand.drag().zip(self.session.held().map(|grip| grip.place()))
        else {
            return;
        };
        let is_click = start.y == point.y && start.x.abs_diff(point.x) <= 1;
        match self.layout.place_at(point) {
            _ if is_click => self.last_click = self.session.put_down(None).then_some((start, now)),
            Some(to) if to != from => _ = self.session.put_down(Some(to)),
            _ => {}
        }
        self.let_go();
    }
}
