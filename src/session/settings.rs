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

/// The player's choices, which hold for every game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Whether the chance of winning is shown after every move. The first release had no such setting.
    #[serde(rename = "chance", default)]
    shows_chance: bool,
    /// Whether each suit has a colour of its own.
    four_colours: bool,
    /// The background of the table.
    theme: Theme,
    /// How fast the expert plays on screen.
    speed: Speed,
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
        }
    }
}

/// One setting's value `after` a change, or the `kept` one if the change left it alone.
fn changed<T: PartialEq>(kept: T, before: T, after: T) -> T {
    if before == after { kept } else { after }
}
