//! What the bars above and below the cloth say.

use patience::Family;
use patience::internal::{Notice, Speed, Tone, capitalised, choice_name};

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
        let (first, last): (Vec<Key>, &[Key]) = match (&self.panel, self.sitting.review()) {
            (Some(panel), _) => (panel.keys().to_vec(), &[]),
            _ if self.sitting.doubt().is_some() => {
                (vec![("y", "give it up"), ("n", "keep playing"), ("q", "quit")], &[])
            }
            (_, Some(review)) => (
                review
                    .way_back()
                    .map(|_| ("g", "go back there"))
                    .into_iter()
                    .chain([("Esc", "close")])
                    .collect(),
                &LAST_KEYS[1..],
            ),
            _ => {
                let first = self.keys_that_matter();
                (
                    [first.clone(), MORE_KEYS.into_iter().filter(|key| !first.contains(key)).collect()]
                        .concat(),
                    &LAST_KEYS,
                )
            }
        };
        let length = |(key, meaning): &Key| key.len() + meaning.len() + 3;
        let mut room = usize::from(width + 1).saturating_sub(last.iter().map(length).sum());
        let fitting = first
            .into_iter()
            .take_while(|key| room.checked_sub(length(key)).map(|left| room = left).is_some());
        fitting.chain(last.iter().copied()).collect()
    }

    /// The keys that a player at the table most likely wants.
    fn keys_that_matter(&self) -> Vec<Key> {
        let sitting = &self.sitting;
        let is_spider = sitting.table().is_some_and(|table| table.game().family() == Family::Spider);
        let deal = ("d", if is_spider { "deal" } else { "draw" });
        match () {
            () if sitting.victory().is_some() => vec![("t", "stats"), ("m", "menu")],
            () if sitting.is_watching() => vec![("e", "stop"), ("+", "faster"), ("-", "slower")],
            () if self.hand.grip().is_some() => {
                vec![("Enter", "put down"), ("Tab", "next target"), ("Esc", "drop")]
            }
            () if sitting.advice().is_some() => {
                vec![("Enter", "play it"), deal, ("u", "undo"), ("h", "hint")]
            }
            () if sitting.is_known_lost() => vec![("c", "review"), ("u", "undo"), ("b", "restart"), deal],
            () => vec![deal, ("u", "undo"), ("r", "redo"), ("h", "hint"), ("v", "verdict")],
        }
    }

    /// What the player should read now, most pressing last.
    pub(super) fn messages(&self) -> Vec<Notice> {
        let sitting = &self.sitting;
        let warnings =
            self.warnings[self.warnings_seen..].iter().map(String::as_str).chain(sitting.trouble());
        let mut messages: Vec<Notice> =
            warnings.map(|warning| (Tone::Bad, format!("Warning: {warning}"))).collect();
        if self.panel.is_none() {
            messages.extend(sitting.dead_end().map(|words| (Tone::Bad, words.to_owned())));
            messages.extend(sitting.victory().map(|words| (Tone::Good, words)));
        }
        let notice = sitting.notice().filter(|_| self.panel.is_none() || sitting.table().is_none());
        let notice = notice.map(|(tone, words)| (*tone, capitalised(words)));
        messages.extend(notice.or_else(|| Some((Tone::Plain, self.guidance()?))));
        messages
    }

    /// What is going on, or how to go on, when nothing else is to be said.
    fn guidance(&self) -> Option<String> {
        let sitting = &self.sitting;
        let speed = choice_name(&Speed::ALL, sitting.settings().speed());
        let held = self.hand.grip().zip(sitting.table()).map(|(grip, table)| grip.in_words(&table.view()));
        let is_fresh =
            sitting.table().is_some_and(|table| table.moves().len() == 0) && sitting.doubt().is_none();
        Some(match (sitting.waiting_for(), held) {
            _ if self.panel.is_some() => return None,
            (Some(words), _) => words.to_owned(),
            (_, Some(held)) => held,
            _ if self.awaits_suit => "Back from which foundation? Type its suit's letter.".into(),
            _ if sitting.is_watching() => {
                format!("The expert is playing, and sees only what you see. Speed: {speed}.")
            }
            _ if is_fresh => {
                "Type two pile numbers, use the arrows and Enter, or click or drag a card.".into()
            }
            _ => return None,
        })
    }
}
