//! How a player likes the table.

use serde::{Deserialize, Serialize};

use super::Dealing;

/// How fast the expert plays on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// Every speed with its name, slowest first.
    pub const ALL: [(Self, &str); 4] =
        [(Self::Slow, "slow"), (Self::Steady, "steady"), (Self::Fast, "fast"), (Self::Flying, "flying")];

    /// The milliseconds between two moves.
    pub(super) fn pause(self) -> u64 {
        match self {
            Self::Slow => 1200,
            Self::Steady => 500,
            Self::Fast => 160,
            Self::Flying => 20,
        }
    }
}

/// The cloth on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// Every theme with its name.
    pub const ALL: [(Self, &str); 4] =
        [(Self::Green, "green"), (Self::Blue, "blue"), (Self::Wine, "wine"), (Self::Plain, "plain")];
}

/// The name of one of a setting's values.
pub fn choice_name<T: PartialEq>(all: &[(T, &'static str)], chosen: T) -> &'static str {
    all.iter().find(|(value, _)| *value == chosen).map_or("", |(_, name)| name)
}

/// The value so many steps on from one of a setting's values, round the ends.
pub fn next_choice<T: Copy + PartialEq>(all: &[(T, &str)], chosen: T, step: isize) -> T {
    let index = all.iter().position(|(value, _)| *value == chosen).unwrap_or(0) as isize + step;
    all[index.rem_euclid(all.len() as isize) as usize].0
}

/// The player's choices, which hold for every game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Which deals a new game is chosen from.
    dealing: Dealing,
    /// Whether safe cards go home by themselves.
    auto_home: bool,
    /// Whether the verdict is shown all the time.
    verdict: bool,
    /// Whether each suit has a colour of its own.
    four_colours: bool,
    /// The cloth.
    theme: Theme,
    /// How fast the expert plays.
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
    setting!(dealing, with_dealing, Dealing, "Which deals a new game is chosen from.");
    setting!(auto_home, with_auto_home, bool, "Whether safe cards go home by themselves.");
    setting!(verdict, with_verdict, bool, "Whether the verdict is shown all the time.");
    setting!(four_colours, with_four_colours, bool, "Whether each suit has a colour of its own.");
    setting!(theme, with_theme, Theme, "The cloth.");
    setting!(speed, with_speed, Speed, "How fast the expert plays.");
}
