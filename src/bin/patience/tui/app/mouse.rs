//! What the mouse does: clicks, drags and the wheel.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::tui::layout::Face;
use crate::tui::pointer::Drag;

/// Clicks on one cell that come closer together than this count as one, so that no second card is moved.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

/// One click of the left button.
#[derive(Clone, Copy, Debug)]
pub struct Click {
    /// The cell that was clicked.
    point: Position,
    /// When the event was handled.
    time: Instant,
}

impl Click {
    /// Whether this is the second half of a double click that began with `previous`.
    fn repeats(self, previous: Self) -> bool {
        self.point == previous.point && self.time - previous.time < DOUBLE_CLICK
    }
}

impl App {
    /// Handles an event of the mouse.
    pub(super) fn handle_mouse(&mut self, mouse: MouseEvent, now: Instant) {
        let point = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.left_button_down(Click { point, time: now }),
            MouseEventKind::Down(_) => self.let_go(),
            MouseEventKind::Drag(MouseButton::Left) => match self.screen_map.moves_at(point) {
                Some(moves) => self.click_on_graph(moves),
                None => self.drag_to(point),
            },
            MouseEventKind::Up(_) => self.button_up(point, now),
            MouseEventKind::ScrollUp if self.panel.is_some() => self.press(KeyCode::Up),
            MouseEventKind::ScrollDown if self.panel.is_some() => self.press(KeyCode::Down),
            MouseEventKind::ScrollUp => self.scroll_by(1),
            MouseEventKind::ScrollDown => self.scroll_by(-1),
            _ => {}
        }
    }

    /// Passes a click to what is under it: a button, else a panel, which it closes, else the board.
    fn left_button_down(&mut self, click: Click) {
        if let Some(moves) = self.screen_map.moves_at(click.point) {
            self.click_on_graph(moves);
        } else if let Some(key) = self.screen_map.key_at(click.point) {
            // If this closes the panel, the rest of a double click must not reach the cards behind it.
            self.last_click = self.panel.is_some().then_some(click);
            self.press(key);
        } else if self.last_click.is_some_and(|previous| click.repeats(previous)) {
            self.last_click = Some(click);
        } else if self.panel.is_some() {
            self.set_panel(None);
        } else {
            self.click_on_board(click.point);
        }
    }

    /// Puts down the cards that a key has picked up, or else starts to drag those at `point`.
    fn click_on_board(&mut self, point: Position) {
        let revision = self.session.revision();
        self.prepare_for_input();
        self.cursor = None;
        // A click that was aimed at cards which have moved since is ignored.
        if revision != self.session.revision() || self.session.confirmation().is_some() {
            return;
        }
        if self.drag.is_none()
            && let Some(place) = self.layout().place_at(point)
            && self.session.drop_on(place)
        {
            return;
        }
        match self.layout().box_at(point) {
            Some(card_box) if !matches!(card_box.face(), Face::OutOfView(_)) => {
                self.session.pick_up(card_box.place(), Some(card_box.depth()));
                self.drag = self.session.held().is_some().then_some(Drag::new(point));
            }
            _ => self.let_go(),
        }
    }

    /// Carries the dragged cards, if there are any, to `point`.
    fn drag_to(&mut self, point: Position) {
        if let Some(drag) = &mut self.drag {
            drag.move_to(point);
        }
    }

    /// Ends a click with the best move, or a drag with the move to where it ends.
    fn button_up(&mut self, point: Position, now: Instant) {
        self.drag_to(point);
        let Some(drag) = self.drag else { return };
        let Some(held) = self.session.held() else { return };
        if drag.is_click(point) {
            let has_moved = self.put_down(None);
            self.last_click = has_moved.then_some(Click { point: drag.start(), time: now });
        } else if let Some(target) = self.layout().place_at(point)
            && target != held.place()
        {
            self.put_down(Some(target));
        } else {
            self.let_go();
        }
    }
}
