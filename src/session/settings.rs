//! The player's choices, which hold for every game and are stored. The keys are stored format 1.

use serde::{Deserialize, Serialize};

use crate::coach::DealKind;

/// The name of the game that a newcomer is offered first, as most people know it.
pub const FIRST_GAME: &str = "klondike-1";

/// How fast the expert plays on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Speed {
    /// Slow enough to think along.
    Slow,
    /// Easy to follow.
    #[default]
    Steady,
    /// A game in half a minute.
    Fast,
    /// A game in a few seconds.
    Flying,
}

impl Speed {
    /// Every speed, slowest first.
    pub const ALL: &[Self] = &[Self::Slow, Self::Steady, Self::Fast, Self::Flying];

    /// Its name in the settings, such as `steady`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Steady => "steady",
            Self::Fast => "fast",
            Self::Flying => "flying",
        }
    }

    /// The milliseconds between two moves.
    pub(super) fn delay_ms(self) -> u64 {
        match self {
            Self::Slow => 1200,
            Self::Steady => 500,
            Self::Fast => 160,
            Self::Flying => 20,
        }
    }
}

/// The background of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Theme {
    /// Green baize.
    #[default]
    Green,
    /// Deep blue.
    Blue,
    /// Dark red.
    Wine,
    /// The background that the terminal or the browser has anyway.
    Plain,
}

impl Theme {
    /// Every theme, in the order of a menu.
    pub const ALL: &[Self] = &[Self::Green, Self::Blue, Self::Wine, Self::Plain];

    /// Its name in the settings, such as `wine`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Wine => "wine",
            Self::Plain => "plain",
        }
    }
}

/// The pattern on the backs of the cards, where a front end can draw one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum CardBack {
    /// Fine crossed lines, in a colour that suits the theme.
    #[default]
    Lattice,
    /// Rows of waves.
    Waves,
    /// A night sky.
    Stars,
    /// A tartan.
    Tartan,
}

/// The player's choices, which hold for every game. One that is not stored has its default, if an earlier release
/// lacked it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Settings {
    /// Which deals a new game is chosen from.
    #[serde(rename = "dealing")]
    deal_kind: DealKind,
    /// Whether safe cards go home by themselves.
    auto_home: bool,
    /// Whether the verdict is shown after every move.
    #[serde(rename = "verdict")]
    shows_verdict: bool,
    /// Whether the chance of winning is shown after every move.
    #[serde(rename = "chance", default)]
    shows_chance: bool,
    /// Whether each suit has a colour of its own.
    four_colours: bool,
    /// The background of the table.
    theme: Theme,
    /// How fast the expert plays on screen.
    speed: Speed,
    /// Whether a game that is as good as won finishes itself.
    #[serde(rename = "finish", default = "on")]
    auto_finish: bool,
    /// Whether the player is told that no useful move is left.
    #[serde(rename = "no_moves", default = "on")]
    shows_dead_end: bool,
    /// Whether the score, or the money, is shown during play.
    #[serde(rename = "score", default = "on")]
    shows_score: bool,
    /// Whether the time is shown during play. It is kept either way.
    #[serde(rename = "clock", default = "on")]
    shows_clock: bool,
    /// Whether the cards make sounds, where a front end has any.
    #[serde(rename = "sound", default = "on")]
    has_sound: bool,
    /// Whether the cards have large-print faces, where a front end has them.
    #[serde(default)]
    large_print: bool,
    /// Whether the table is laid out for the left hand, where a front end can do that.
    #[serde(default)]
    left_handed: bool,
    /// The pattern on the backs of the cards.
    #[serde(default)]
    back: CardBack,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            deal_kind: DealKind::default(),
            auto_home: false,
            shows_verdict: false,
            shows_chance: false,
            four_colours: false,
            theme: Theme::default(),
            speed: Speed::default(),
            auto_finish: on(),
            shows_dead_end: on(),
            shows_score: on(),
            shows_clock: on(),
            has_sound: on(),
            large_print: false,
            left_handed: false,
            back: CardBack::default(),
        }
    }
}

/// The default of a switch that starts on.
fn on() -> bool {
    true
}

/// Writes a setting's getter, and the method that gives the same settings with another value for it.
macro_rules! setting {
    ($name:ident, $with:ident, $kind:ty, $meaning:literal) => {
        #[doc = $meaning]
        pub fn $name(self) -> $kind {
            self.$name
        }

        #[doc = concat!("The same with another [`", stringify!($name), "`](Self::", stringify!($name), ").")]
        #[must_use]
        pub fn $with(self, $name: $kind) -> Self {
            Self { $name, ..self }
        }
    };
}

impl Settings {
    setting!(deal_kind, with_deal_kind, DealKind, "Which deals a new game is chosen from.");
    setting!(auto_home, with_auto_home, bool, "Whether safe cards go home by themselves.");
    setting!(shows_verdict, with_shows_verdict, bool, "Whether the verdict is shown after every move.");
    setting!(
        shows_chance,
        with_shows_chance,
        bool,
        "Whether the chance of winning is shown after every move."
    );
    setting!(four_colours, with_four_colours, bool, "Whether each suit has a colour of its own.");
    setting!(theme, with_theme, Theme, "The background of the table.");
    setting!(speed, with_speed, Speed, "How fast the expert plays on screen.");
    setting!(auto_finish, with_auto_finish, bool, "Whether a game that is as good as won finishes itself.");
    setting!(
        shows_dead_end,
        with_shows_dead_end,
        bool,
        "Whether the player is told that no useful move is left."
    );
    setting!(shows_score, with_shows_score, bool, "Whether the score, or the money, is shown during play.");
    setting!(shows_clock, with_shows_clock, bool, "Whether the time is shown during play.");
}

impl Settings {
    /// These settings, with those changed that differ between `before` and `after`.
    pub(super) fn with_changes(self, before: Self, after: Self) -> Self {
        Self {
            deal_kind: changed(self.deal_kind, before.deal_kind, after.deal_kind),
            auto_home: changed(self.auto_home, before.auto_home, after.auto_home),
            shows_verdict: changed(self.shows_verdict, before.shows_verdict, after.shows_verdict),
            shows_chance: changed(self.shows_chance, before.shows_chance, after.shows_chance),
            four_colours: changed(self.four_colours, before.four_colours, after.four_colours),
            theme: changed(self.theme, before.theme, after.theme),
            speed: changed(self.speed, before.speed, after.speed),
            auto_finish: changed(self.auto_finish, before.auto_finish, after.auto_finish),
            shows_dead_end: changed(self.shows_dead_end, before.shows_dead_end, after.shows_dead_end),
            shows_score: changed(self.shows_score, before.shows_score, after.shows_score),
            shows_clock: changed(self.shows_clock, before.shows_clock, after.shows_clock),
            has_sound: changed(self.has_sound, before.has_sound, after.has_sound),
            large_print: changed(self.large_print, before.large_print, after.large_print),
            left_handed: changed(self.left_handed, before.left_handed, after.left_handed),
            back: changed(self.back, before.back, after.back),
        }
    }
}

/// One setting's value `after` a change, or the `kept` one if the change left it alone.
fn changed<T: PartialEq>(kept: T, before: T, after: T) -> T {
    if before == after { kept } else { after }
}
