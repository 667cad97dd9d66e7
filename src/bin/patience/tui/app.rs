//! The state of the full-screen table, and what time does to it.

use std::time::{Duration, Instant};

use patience::session::{JobResult, Session, Warning};
use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind};
use ratatui::layout::{Position, Rect};

use super::hand::Hand;
use super::layout::Layout;
use super::look::Look;
use super::panel::Panel;

/// The time between two frames of the celebration.
const PARTY_FRAME: Duration = Duration::from_millis(33);
/// How many frames it has.
const PARTY_FRAMES: u32 = 110;

/// What the table asks of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// To end the program.
    Quit,
    /// To stop it for now.
    Suspend,
    /// To draw everything anew.
    Redraw,
}

/// The full-screen table.
pub struct App {
    /// The game, the coach and the saves.
    pub(super) session: Session,
    /// The colours and signs that the terminal has.
    pub(super) look: Look,
    /// What the player holds.
    pub(super) hand: Hand,
    /// The panel that the player has opened.
    pub(super) panel: Option<Panel>,
    /// Whether `f` was typed as a source, so that a suit comes next.
    pub(super) awaits_suit: bool,
    /// How many rows the piles that do not fit are scrolled.
    pub(super) scroll: usize,
    /// The table as it was last drawn.
    pub(super) layout: Layout,
    /// What can be clicked as it was last drawn, and the key that each stands for.
    pub(super) buttons: Vec<(Rect, KeyCode)>,
    /// Where and when a click last moved a card.
    pub(super) last_click: Option<(Position, Instant)>,
    /// The frames of the celebration so far, while there is one.
    pub(super) party: Option<u32>,
    /// The warnings of this run.
    pub(super) warnings: Vec<Warning>,
    /// How many of them were in view when a key was pressed.
    pub(super) warnings_seen: usize,
    /// What is asked of the terminal.
    pub(super) request: Option<Request>,
    /// Whether the window was too small for the last frame.
    pub(super) is_cramped: bool,
    /// Whether the clock has been stopped.
    is_away: bool,
    /// When the next card moves by itself, or the celebration goes on.
    due: Option<Instant>,
    /// The session's round, and whether its game was won, when it was last looked at.
    seen: (u32, bool),
}

impl App {
    /// The table for a session. With no game on it, the menu is open.
    pub fn new(mut session: Session, look: Look) -> Self {
        Self {
            panel: session.playthrough().is_none().then(|| Panel::menu(&mut session)),
            seen: (session.revision(), session.is_won()),
            warnings: session.archive_mut().take_warnings(),
            session,
            look,
            hand: Hand::default(),
            awaits_suit: false,
            scroll: 0,
            layout: Layout::default(),
            buttons: Vec::new(),
            last_click: None,
            party: None,
            warnings_seen: 0,
            request: None,
            is_cramped: false,
            is_away: false,
            due: None,
        }
    }

    /// The game, the coach and the saves.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What is asked of the terminal, once.
    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Answers a key or the mouse. Pasted text is not taken for keys.
    pub fn handle(&mut self, event: &Event, now: Instant) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press_key(key),
            Event::Mouse(mouse) if !self.is_cramped => self.use_mouse(mouse, now),
            Event::Resize(..) if self.hand.drag().is_some() => self.let_go(),
            _ => {}
        }
        self.notice_changes();
    }

    /// Takes in the answer of a search.
    pub fn receive(&mut self, answer: JobResult) {
        self.session.finish_job(answer);
        self.notice_changes();
    }

    /// Makes the move or the frame that is due.
    pub fn tick(&mut self, now: Instant) {
        if self.due.take_if(|due| *due <= now).is_some() {
            self.party = self.party.map(|frames| frames + 1).filter(|&frames| frames < PARTY_FRAMES);
            self.session.autoplay_step();
            self.notice_changes();
        }
    }

    /// When there is next something to do or to draw, if no event comes.
    pub fn wake_at(&mut self, now: Instant) -> Option<Instant> {
        let pause =
            self.session.autoplay_delay_ms().filter(|_| self.panel.is_none()).map(Duration::from_millis);
        let pause = pause.or(self.party.map(|_| PARTY_FRAME));
        self.due = pause.map(|pause| self.due.map_or(now + pause, |due| due.min(now + pause)));
        self.due
            .into_iter()
            .chain(self.session.ms_to_next_second().map(|ms| now + Duration::from_millis(ms)))
            .min()
    }

    /// Stops the clock, or lets it run again.
    pub fn set_away(&mut self, away: bool) {
        self.is_away = away;
        self.session.set_away(away);
    }

    /// Finishes the moves that are under way and saves. Gives the warnings of this run.
    pub fn leave(mut self) -> Vec<Warning> {
        self.session.finish_autoplay();
        self.session.set_away(true);
        self.notice_changes();
        self.warnings.extend(self.session.write_failure().cloned());
        self.warnings
    }

    /// Lets go of the cards, and ends any drag.
    pub(super) fn let_go(&mut self) {
        self.session.let_go();
        self.hand.reset();
    }

    /// Opens a panel or closes it.
    pub(super) fn show(&mut self, panel: Option<Panel>) {
        self.let_go();
        self.panel = panel;
    }

    /// Drops what is held once the cards have changed, celebrates a win, and opens the menu at an empty table.
    pub fn notice_changes(&mut self) {
        let now = (self.session.revision(), self.session.is_won());
        let before = std::mem::replace(&mut self.seen, now);
        if before.0 != now.0 {
            self.hand.reset();
            (self.awaits_suit, self.scroll) = (false, 0);
            self.party = (now.1 && !before.1).then_some(0);
        }
        if self.session.playthrough().is_none()
            && self.session.waiting_for().is_none()
            && self.panel.is_none()
        {
            self.panel = Some(Panel::menu(&mut self.session));
        }
        self.warnings.extend(self.session.archive_mut().take_warnings());
        // The clock stops while a panel hides the cards.
        let is_hidden =
            self.panel.is_some() || self.session.confirmation().is_some() || self.session.review().is_some();
        if is_hidden != self.is_away {
            self.set_away(is_hidden);
        }
    }
}
