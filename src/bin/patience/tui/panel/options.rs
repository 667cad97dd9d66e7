//! The options panel: how each setting is shown, and how it is changed.

use patience::coach::DealKind;
use patience::session::{Settings, Speed, Theme};

use super::row::Row;

/// One of the player's [`Settings`].
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    /// Which deals a new game is chosen from.
    DealKind,
    /// Whether safe cards go home by themselves.
    AutoHome,
    /// Whether the verdict is shown after every move.
    Verdict,
    /// Whether each suit has a colour of its own.
    FourColours,
    /// The board's background, which the player knows as the cloth.
    Theme,
    /// How fast the expert plays.
    Speed,
    /// Whether the chance of winning is shown after every move.
    Chance,
    /// Whether a game that is as good as won finishes itself.
    AutoFinish,
    /// Whether the player is told that no useful move is left.
    DeadEnd,
    /// Whether the score is shown.
    Score,
    /// Whether the clock is shown.
    Clock,
}

impl Setting {
    /// Every setting, in the order of the panel.
    pub const ALL: [Self; 11] = [
        Self::DealKind,
        Self::AutoHome,
        Self::Verdict,
        Self::FourColours,
        Self::Theme,
        Self::Speed,
        Self::Chance,
        Self::AutoFinish,
        Self::DeadEnd,
        Self::Score,
        Self::Clock,
    ];

    /// The row that shows this setting's name and value, and is activated by `key`.
    pub fn row(self, key: char, settings: Settings) -> Row {
        let (name, detail) = match self {
            Self::DealKind => ("new deals", deal_kinds(settings.deal_kind())),
            Self::AutoHome => ("send safe cards home", on_or_off(settings.auto_home())),
            Self::Verdict => (
                "verdict after every move",
                on_or_off(settings.shows_verdict()) + " (it knows the hidden cards)",
            ),
            Self::FourColours => ("a colour for each suit", on_or_off(settings.four_colours())),
            Self::Theme => ("cloth", settings.theme().name().to_owned()),
            Self::Speed => ("the expert's speed", settings.speed().name().to_owned()),
            Self::Chance => ("chance of winning on show", on_or_off(settings.shows_chance())),
            Self::AutoFinish => ("finish by itself", on_or_off(settings.auto_finish())),
            Self::DeadEnd => ("say when no moves are left", on_or_off(settings.shows_dead_end())),
            Self::Score => ("score on show", on_or_off(settings.shows_score())),
            Self::Clock => ("clock on show", on_or_off(settings.shows_clock())),
        };
        Row::Choice { key, name: name.to_owned(), detail }
    }

    /// The settings with this one at its next value, or with a `step` of -1 at its previous one.
    pub fn changed(self, settings: Settings, step: isize) -> Settings {
        match self {
            Self::DealKind => settings.with_deal_kind(cycle(DealKind::ALL, settings.deal_kind(), step)),
            Self::AutoHome => settings.with_auto_home(!settings.auto_home()),
            Self::Verdict => settings.with_shows_verdict(!settings.shows_verdict()),
            Self::FourColours => settings.with_four_colours(!settings.four_colours()),
            Self::Theme => settings.with_theme(cycle(Theme::ALL, settings.theme(), step)),
            Self::Speed => settings.with_speed(cycle(Speed::ALL, settings.speed(), step)),
            Self::Chance => settings.with_shows_chance(!settings.shows_chance()),
            Self::AutoFinish => settings.with_auto_finish(!settings.auto_finish()),
            Self::DeadEnd => settings.with_shows_dead_end(!settings.shows_dead_end()),
            Self::Score => settings.with_shows_score(!settings.shows_score()),
            Self::Clock => settings.with_shows_clock(!settings.shows_clock()),
        }
    }
}

/// The rows of the panel, with the digits from 1 and then letters for keys.
pub fn rows(settings: Settings) -> Vec<Row> {
    ('1'..='9').chain('a'..).zip(Setting::ALL).map(|(key, setting)| setting.row(key, settings)).collect()
}

/// The value that comes `step` places after `current` in `values`. It wraps round at the ends.
pub fn cycle<T: Copy + PartialEq>(values: &[T], current: T, step: isize) -> T {
    let index = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(index as isize + step).rem_euclid(values.len() as isize) as usize]
}

/// The names of every kind of deal, with the chosen one in brackets.
fn deal_kinds(chosen: DealKind) -> String {
    let label = |&kind: &DealKind| {
        let name = kind.name();
        if kind == chosen { format!("[{name}]") } else { format!(" {name} ") }
    };
    DealKind::ALL.iter().map(label).collect()
}

/// The value of a switch, in a word.
fn on_or_off(is_on: bool) -> String {
    String::from(if is_on { "on" } else { "off" })
}
