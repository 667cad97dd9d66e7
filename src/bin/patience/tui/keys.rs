//! What each key does.

use patience::Place;
use patience::session::{Action, Speed};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::app::{App, Request};
use super::panel::{Panel, next_choice};

/// The keys of the table, and what they do.
pub const KEYS: [(&str, &str); 13] = [
    ("3 5  w f", "move: source, then target (a pile, w waste, f foundation)"),
    ("3 3 5", "move one card fewer; in Klondike, f h 5 takes a heart back"),
    ("arrows", "Enter picks up and puts down (twice: best place); Tab, targets"),
    ("mouse", "click for the best place, or drag"),
    ("d  Esc", "deal or draw; drop what you hold"),
    ("u  r", "undo, redo"),
    ("h", "a hint, which knows only what you know; Enter plays it"),
    ("v", "verdict: can it still be won? It knows the hidden cards"),
    ("c  s", "review which move lost (g goes back); step through the solution"),
    ("e  +  -", "let the expert play, or stop it; faster, slower"),
    ("n  b  m", "new game; begin this deal again; menu of games"),
    ("o  t  q", "options; statistics; quit (the game is saved)"),
    ("PgUp PgDn", "scroll a pile that is too long for the window"),
];

/// The frames of the celebration that a key does not cut short, as it may have been typed ahead.
const SHORTEST_PARTY: u32 = 15;

impl App {
    /// Answers a key of the keyboard.
    pub(super) fn press_key(&mut self, key: KeyEvent) {
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('c'), true) => self.request = Some(Request::Quit),
            (KeyCode::Char('z'), true) => self.request = Some(Request::Suspend),
            (KeyCode::Char('l'), true) => self.request = Some(Request::Redraw),
            (KeyCode::Char('j'), true) => self.press(KeyCode::Enter),
            (KeyCode::Char(_), true) => {}
            (code, _) => {
                // Esc and a quick next key arrive as that key with Alt.
                if key.modifiers.contains(KeyModifiers::ALT) {
                    self.press(KeyCode::Esc);
                }
                self.press(if let KeyCode::Char(sign) = code {
                    KeyCode::Char(sign.to_ascii_lowercase())
                } else {
                    code
                });
            }
        }
    }

    /// Answers a key, or the button that stands for it.
    pub(super) fn press(&mut self, key: KeyCode) {
        let is_overtaken = self.come_to_rest();
        if std::mem::take(&mut self.awaits_suit) && self.take_suit(key) {
            return;
        }
        match (key, self.session.review().map(|review| review.way_back().is_some())) {
            (KeyCode::Char('q'), _) => self.request = Some(Request::Quit),
            _ if self.is_cramped => {}
            _ if self.panel.is_some() => self.press_in_panel(key),
            _ if is_overtaken => {}
            (KeyCode::Char('y'), _) if self.session.confirmation().is_some() => {
                self.session.act(Action::Accept)
            }
            (KeyCode::Char('n') | KeyCode::Esc, _) if self.session.confirmation().is_some() => {
                self.session.act(Action::Cancel)
            }
            _ if self.session.confirmation().is_some() => {}
            (KeyCode::Char('g') | KeyCode::Enter, Some(true)) => self.session.act(Action::GoBack),
            (KeyCode::Enter, Some(false)) => self.session.act(Action::Cancel),
            _ => self.press_at_table(key),
        }
    }

    /// Brings the cards to rest before the player's next act, and puts away what has been read. Says whether
    /// another copy has moved them, so that the act was meant for cards that are gone.
    pub(super) fn come_to_rest(&mut self) -> bool {
        self.party = self.party.filter(|&frames| frames < SHORTEST_PARTY);
        self.warnings_seen = self.warnings.len();
        self.session.finish_autoplay();
        let is_overtaken = self.session.sync();
        self.notice_changes();
        is_overtaken
    }

    /// Answers a key at the table.
    fn press_at_table(&mut self, key: KeyCode) {
        let (hand, session) = (&mut self.hand, &mut self.session);
        // An arrow turns a hint down, so that Enter is the cursor's again.
        if matches!(key, KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down)
            && session.suggested_move().is_some()
        {
            session.act(Action::Cancel);
        }
        match key {
            KeyCode::Enter if session.held().is_none() && session.suggested_move().is_some() => {
                session.act(Action::Follow)
            }
            KeyCode::Enter => hand.enter(session),
            KeyCode::Char(' ') if hand.cursor().is_some() => hand.enter(session),
            KeyCode::Left => hand.step_sideways(session, &self.layout, -1),
            KeyCode::Right => hand.step_sideways(session, &self.layout, 1),
            KeyCode::Up => hand.step_upward(session, &self.layout, 1),
            KeyCode::Down => hand.step_upward(session, &self.layout, -1),
            KeyCode::Tab => hand.step_to_target(session),
            KeyCode::PageUp => self.scroll_by(4),
            KeyCode::PageDown => self.scroll_by(-4),
            KeyCode::Esc | KeyCode::Backspace => self.act(Action::Cancel),
            KeyCode::Char(sign) => self.type_sign(sign),
            _ => {}
        }
    }

    /// Answers a letter or a digit at the table.
    fn type_sign(&mut self, sign: char) {
        match sign {
            '0'..='9' => self.name(Place::Pile(sign as usize - '0' as usize)),
            'w' => self.name(Place::Waste),
            'f' if self.session.held().is_some() => {
                self.session.put_down(Some(Place::Foundation(0)));
                self.hand.reset();
            }
            'f' => self.awaits_suit = !self.session.is_won(),
            'd' => self.session.pick_up(Place::Stock, None),
            'u' => self.act(Action::Undo),
            'r' => self.act(Action::Redo),
            'h' => self.act(Action::Hint),
            'v' => self.act(Action::Verdict),
            'c' => self.act(Action::Review),
            'g' => self.act(Action::GoBack),
            's' => self.act(Action::Solution),
            'e' => self.act(Action::Watch),
            'b' => self.act(Action::Restart),
            'n' => {
                self.let_go();
                self.session.start_another();
            }
            '+' | '=' => self.change_speed(1),
            '-' => self.change_speed(-1),
            _ => Panel::for_key(sign, &mut self.session).into_iter().for_each(|panel| self.show(Some(panel))),
        }
    }

    /// Answers a place that is named by its key.
    fn name(&mut self, place: Place) {
        self.hand.hide_cursor();
        self.session.name_place(place);
        if self.session.held().is_none() {
            self.hand.reset();
        }
    }

    /// Picks up from the foundation of the suit with this letter, and says whether it is one.
    fn take_suit(&mut self, key: KeyCode) -> bool {
        let (KeyCode::Char(letter), Some(table)) = (key, self.session.playthrough()) else { return false };
        self.awaits_suit = letter == ' ';
        table
            .game()
            .deck()
            .suits()
            .find(|&suit| table.game().deck().suit_code(suit).eq_ignore_ascii_case(&letter))
            .map(|suit| table.view().foundation_of(suit))
            .map(|place| self.name(place))
            .is_some()
            || self.awaits_suit
    }

    /// Lets go of the cards, and does something else.
    fn act(&mut self, action: Action) {
        self.let_go();
        self.session.act(action);
    }

    /// Makes the expert faster or slower, but never goes round from the fastest to the slowest.
    fn change_speed(&mut self, step: isize) {
        let settings = self.session.settings();
        let speed = next_choice(Speed::ALL, settings.speed(), step);
        if (speed > settings.speed()) == (step > 0) {
            self.session.set_settings(settings.with_speed(speed));
        }
    }

    /// Scrolls the piles that do not fit toward their bottom cards, or back.
    pub(super) fn scroll_by(&mut self, rows: isize) {
        self.scroll = self.scroll.saturating_add_signed(rows).min(self.layout.most_scroll());
    }
}
