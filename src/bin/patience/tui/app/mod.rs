//! The state of the front end. Each kind of event that changes it has a file beside this one.

mod cursor_moves;
mod follow_keys;
mod keys;
mod lesson_keys;
mod mouse;
mod panel_keys;
mod timing;

use std::time::Instant;

use patience::Place;
use patience::session::{JobResult, Session, Warning};
use ratatui::crossterm::event::{Event, KeyEventKind};

use super::layout::Layout;
use super::palette::Palette;
use super::panel::Panel;
use super::pointer::{Cursor, Drag};
use super::screen_map::ScreenMap;
use crate::system::counter::Counter;

/// Something that a key asks for and only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// End the program.
    Quit,
    /// Suspend the program, and return to the shell.
    Suspend,
    /// Clear the terminal and draw every cell again.
    Redraw,
}

/// A session, with all that the screen shows besides. It does no input or output, so tests can drive it.
pub struct App {
    /// The game in progress with its coach and saves, and the cards that are held.
    session: Session,
    /// What the terminal and the command line allow, before the player's settings are applied.
    palette: Palette,
    /// The card that the arrow keys point at; `None` while the player is moving in another way.
    cursor: Option<Cursor>,
    /// The drag that is under way.
    drag: Option<Drag>,
    /// The open panel. The session's confirmation looks like a panel, but is not kept here.
    panel: Option<Panel>,
    /// Whether `f` was typed as a source, so that the letter of a suit comes next.
    awaits_suit: bool,
    /// How many rows the piles that do not fit are scrolled away from their top cards.
    scroll: usize,
    /// What the last frame put where.
    screen_map: ScreenMap,
    /// The last click that moved a card or pressed a button with a panel open, to recognise a double click.
    last_click: Option<mouse::Click>,
    /// The frame that the win animation has reached, while it runs.
    win_frame: Option<u32>,
    /// Every warning since the program started, oldest first.
    warnings: Vec<Warning>,
    /// How many of the warnings were on screen when the player last acted, and so count as read.
    warnings_read: usize,
    /// What the event loop should do next.
    request: Option<Request>,
    /// Whether the session has been told to stop its clock.
    is_away: bool,
    /// When the next automatic move or frame of the win animation is due.
    next_tick: Option<Instant>,
    /// The session's revision at the last [`refresh`](Self::refresh).
    seen_revision: u32,
}

impl App {
    /// The front end for a session. If that has no game, the menu is open.
    pub fn new(mut session: Session, palette: Palette) -> Self {
        let panel = match session.view() {
            Some(_) => session.post_mortem().map(|_| Panel::report()),
            None => Some(Panel::menu(&mut session)),
        };
        Self {
            seen_revision: session.revision(),
            warnings: session.archive_mut().take_warnings(),
            session,
            palette,
            cursor: None,
            drag: None,
            panel,
            awaits_suit: false,
            scroll: 0,
            screen_map: ScreenMap::default(),
            last_click: None,
            win_frame: None,
            warnings_read: 0,
            request: None,
            is_away: false,
            next_tick: None,
        }
    }

    /// The game in progress, with its coach and saves.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The palette to draw with, the player's settings included.
    pub fn palette(&self) -> Palette {
        self.palette.with_settings(self.session.settings())
    }

    /// The card that the arrow keys point at, if the cursor is shown.
    pub fn cursor(&self) -> Option<Cursor> {
        self.cursor
    }

    /// The drag that is under way.
    pub fn drag(&self) -> Option<Drag> {
        self.drag
    }

    /// The panel that the player has opened.
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    /// Whether the next letter names the foundation to take a card from.
    pub fn awaits_suit(&self) -> bool {
        self.awaits_suit
    }

    /// How many rows the piles that do not fit are scrolled.
    pub fn scroll(&self) -> usize {
        self.scroll
    }

    /// Where the last frame drew the cards.
    pub fn layout(&self) -> &Layout {
        self.screen_map.layout()
    }

    /// The frame that the win animation has reached, while it runs.
    pub fn win_frame(&self) -> Option<u32> {
        self.win_frame
    }

    /// The warnings that have come since the player last acted.
    pub fn unread_warnings(&self) -> &[Warning] {
        &self.warnings[self.warnings_read..]
    }

    /// Adds a warning, as if the archive had given it.
    #[cfg(test)]
    pub fn add_warning(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }

    /// Remembers what a frame has put where.
    pub fn set_screen_map(&mut self, screen_map: ScreenMap) {
        self.screen_map = screen_map;
    }

    /// Keeps the open panel from scrolling past its end, which is known only once its text is wrapped.
    pub fn limit_panel_position(&mut self, last: usize) {
        if let Some(panel) = &mut self.panel {
            panel.set_position(panel.position().min(last));
        }
    }

    /// Takes what the last key asked of the event loop.
    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Handles a key, the mouse or a resize. Pasted text is ignored, so that it plays no moves.
    pub fn handle_input(&mut self, event: &Event, now: Instant) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.handle_key(key),
            Event::Mouse(mouse) if !self.screen_map.is_too_small() => self.handle_mouse(mouse, now),
            Event::Resize(..) if self.drag.is_some() => self.let_go(),
            _ => {}
        }
        self.refresh();
    }

    /// Hands the result of a background job to the session.
    pub fn finish_job(&mut self, result: JobResult) {
        self.session.finish_job(result);
        self.refresh();
    }

    /// Has the bank and the statistics counted when the session wants them, and takes them in once they are.
    pub fn keep_counting(&mut self, counter: &mut Counter) {
        counter.keep_up_with(&mut self.session);
        self.warnings.extend(self.session.archive_mut().take_warnings());
    }

    /// Stops the game's clock, or lets it run again.
    pub fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
        self.session.set_away(is_away);
    }

    /// Finishes any automatic moves and saves. Returns every warning since the program started.
    pub fn close(mut self) -> Vec<Warning> {
        self.session.finish_autoplay();
        self.warnings.extend(self.session.close());
        self.warnings
    }

    /// Brings the state here into line with the session, after anything that may have changed it.
    pub fn refresh(&mut self) {
        // Once the cards have changed, whatever pointed at the old ones is void.
        if self.seen_revision != self.session.revision() {
            self.reset_pointers();
            // In a followed game Enter takes the advice, which a cursor would keep it from.
            self.cursor = self.cursor.filter(|_| self.session.followed().is_none());
            self.awaits_suit = false;
            self.scroll = 0;
            self.win_frame = self.session.is_just_won().then_some(0);
        }
        self.seen_revision = self.session.revision();

        if self.shows_report() && self.session.post_mortem().is_none() {
            self.panel = None;
        }
        let has_nothing_to_show = self.session.view().is_none() && self.session.waiting_for().is_none();
        if has_nothing_to_show && self.panel.is_none() {
            self.panel = Some(Panel::menu(&mut self.session));
        }
        self.warnings.extend(self.session.archive_mut().take_warnings());

        // The clock stops while anything covers the cards.
        let is_covered = self.panel.is_some() || self.session.confirmation().is_some();
        if is_covered != self.is_away {
            self.set_away(is_covered);
        }
    }

    /// Prepares for a key or a click: ends animations and automatic moves, and marks the warnings as read.
    /// Returns whether another copy of the program has moved the cards, which makes that input stale.
    fn prepare_for_input(&mut self) -> bool {
        self.interrupt_win_animation();
        self.warnings_read = self.warnings.len();
        self.session.finish_autoplay();
        let is_stale = self.session.sync();
        self.refresh();
        is_stale
    }

    /// Leaves the held cards where they lie, and ends any drag.
    fn let_go(&mut self) {
        self.session.let_go();
        self.reset_pointers();
    }

    /// Puts the held cards down at `target`, or with `None` in the best place. Returns whether they moved.
    fn put_down(&mut self, target: Option<Place>) -> bool {
        self.reset_pointers();
        self.session.put_down(target)
    }

    /// Ends any drag, and brings the cursor back to the top card of its place.
    fn reset_pointers(&mut self) {
        self.drag = None;
        self.cursor = self.cursor.map(|cursor| Cursor::on_top_of(cursor.place()));
    }

    /// Opens a panel, or with `None` closes the open one.
    fn set_panel(&mut self, panel: Option<Panel>) {
        self.let_go();
        self.panel = panel;
    }

    /// Scrolls the piles that do not fit toward their bottom cards, or with negative `rows` back.
    fn scroll_by(&mut self, rows: isize) {
        self.scroll = self.scroll.saturating_add_signed(rows).min(self.layout().max_scroll());
    }
}
