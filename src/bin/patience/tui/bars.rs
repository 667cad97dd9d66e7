//! What the bars above and below the cloth say.

use patience::Move;
use patience::text::capitalised;
use patience::wording::{self, MoveStyle, Tone};

use super::app::App;

/// A key and what it does.
pub type Key = (&'static str, &'static str);

/// The keys that end every bar at the table.
const LAST_KEYS: [Key; 3] = [("n", "new"), ("?", "help"), ("q", "quit")];
/// The keys that are shown as far as there is room.
const MORE_KEYS: [Key; 7] = [
    ("m", "menu"),
    ("c", "review"),
    ("s", "solution"),
    ("e", "expert"),
    ("b", "restart"),
    ("o", "options"),
    ("t", "stats"),
];

impl App {
    /// The keys to show in a bar of this width: those that matter now, others that fit, and the way out.
    pub(super) fn bar_keys(&self, width: u16) -> Vec<Key> {
        let (first, last): (Vec<Key>, &[Key]) = match (&self.panel, self.session.review()) {
            (Some(panel), _) => (panel.keys().to_vec(), &LAST_KEYS[2..]),
            _ if self.session.confirmation().is_some() => {
                (vec![("y", "give it up"), ("n", "keep playing")], &LAST_KEYS[2..])
            }
            (_, Some(review)) => {
                let back = review.way_back().map(|_| ("g", "go back there"));
                (back.into_iter().chain([("Esc", "close")]).collect(), &LAST_KEYS[1..])
            }
            _ => {
                let first = self.keys_that_matter();
                let more = MORE_KEYS.into_iter().filter(|key| first.iter().all(|shown| shown.0 != key.0));
                (first.iter().copied().chain(more).filter(|key| self.is_live(key.0)).collect(), &LAST_KEYS)
            }
        };
        let length = |(key, meaning): &Key| key.len() + meaning.len() + 3;
        let mut room = usize::from(width + 1).saturating_sub(last.iter().map(length).sum());
        let fitting = first
            .into_iter()
            .take_while(|key| room.checked_sub(length(key)).map(|left| room = left).is_some());
        fitting.chain(last.iter().copied()).collect()
    }

    /// Whether a key of the table can do anything now.
    fn is_live(&self, key: &str) -> bool {
        let Some(view) = self.session.playthrough().map(|table| table.view()) else { return false };
        match (key, self.session.held()) {
            ("d", _) => view.stock_len() > 0 || view.is_legal(Move::Deal),
            ("s" | "e", _) => {
                !self.session.is_won() && !self.session.is_known_lost() || self.session.is_expert_playing()
            }
            ("Enter" | "Tab", Some(grip)) => !grip.targets(&view).is_empty(),
            _ => true,
        }
    }

    /// The keys that a player at the table most likely wants.
    fn keys_that_matter(&self) -> Vec<Key> {
        let session = &self.session;
        let deals_rows = session.view().is_some_and(|view| !view.game().has_waste());
        let deal = ("d", if deals_rows { "deal" } else { "draw" });
        match self.session.held() {
            _ if session.is_won() => vec![("t", "stats"), ("m", "menu")],
            _ if session.is_expert_playing() => vec![("e", "stop"), ("+", "faster"), ("-", "slower")],
            Some(_) => {
                vec![("Enter", "put down"), ("Tab", "next target"), ("Esc", "drop")]
            }
            _ if session.suggested_move().is_some() => {
                vec![("Enter", "play it"), deal, ("u", "undo"), ("h", "hint")]
            }
            _ if session.is_following_solution() => {
                vec![("s", "next move"), ("u", "undo"), deal, ("h", "hint")]
            }
            _ if session.is_known_lost() => vec![("c", "review"), ("u", "undo"), ("b", "restart"), deal],
            _ => vec![deal, ("u", "undo"), ("r", "redo"), ("h", "hint"), ("v", "verdict")],
        }
    }

    /// What the player should read now. Under a panel, that is only the warnings.
    pub(super) fn messages(&self) -> Vec<(Tone, String)> {
        let warnings = &self.warnings[self.warnings_seen..];
        let mut messages = wording::messages(&self.session, MoveStyle::Compact, warnings, self.guidance());
        if self.panel.is_some() && self.session.playthrough().is_some() {
            messages.truncate(warnings.len() + usize::from(self.session.write_failure().is_some()));
        }
        messages.into_iter().map(|message| (message.tone(), capitalised(message.text()))).collect()
    }

    /// How to go on, when nothing else is to be said.
    fn guidance(&self) -> Option<String> {
        let table = self.session.playthrough().filter(|_| self.session.confirmation().is_none())?;
        match self.session.held() {
            Some(grip) => Some(wording::holding(&table.view(), grip)),
            None if self.awaits_suit => Some("Back from which foundation? Type its suit's letter.".into()),
            None if table.moves().len() > 0 => None,
            None => Some("Type two pile numbers, use the arrows and Enter, or click or drag a card.".into()),
        }
    }
}
