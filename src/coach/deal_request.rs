//! Asking for a deal: any, a winnable one, one of a grade, or the day's.

use serde::{Deserialize, Serialize};

use super::date::Date;

/// Which deals a game is chosen from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DealKind {
    /// Any deal, winnable or not.
    #[default]
    Any,
    /// A deal that the solver wins.
    Winnable,
    /// Of several winnable deals, the one on which quick fair players do best.
    Easy,
    /// Of the same, the one nearest to halfway between the easiest and the hardest.
    Medium,
    /// Of the same, the one on which they do worst.
    Hard,
}

impl DealKind {
    /// Every kind, in the order of a menu.
    pub const ALL: &[Self] = &[Self::Any, Self::Winnable, Self::Easy, Self::Medium, Self::Hard];

    /// Its name in settings and saves, such as `easy`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Winnable => "winnable",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A request for a deal. One release answers the same request with the same deal on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealRequest {
    /// Which deals to choose from.
    kind: DealKind,
    /// The seed of the candidates' numbers.
    seed: u32,
    /// The day whose deal is wanted, if it is a daily deal.
    date: Option<Date>,
}

impl DealRequest {
    /// A request for a deal of this kind. Give it a random `seed` for a random deal.
    pub fn new(kind: DealKind, seed: u32) -> Self {
        Self { kind, seed, date: None }
    }

    /// A request for the deal of a day. That is always winnable, even if `kind` is [`DealKind::Any`].
    pub fn daily(kind: DealKind, date: Date) -> Self {
        let kind = if kind == DealKind::Any { DealKind::Winnable } else { kind };
        let seed = u32::from(date.year()) * 10_000 + u32::from(date.month()) * 100 + u32::from(date.day());
        Self { kind, seed, date: Some(date) }
    }

    /// Which deals to choose from.
    pub(crate) fn kind(self) -> DealKind {
        self.kind
    }

    /// The seed of the candidates' numbers.
    pub(super) fn seed(self) -> u32 {
        self.seed
    }

    /// Whether it asks for the deal of a day.
    pub(crate) fn is_daily(self) -> bool {
        self.date.is_some()
    }

    /// Whether choosing the deal takes a search.
    pub(crate) fn takes_search(self) -> bool {
        self.kind != DealKind::Any
    }

    /// What saves and results call such a deal, as in `easy` or `daily 2027-01-31`. Any deal has no label.
    pub(crate) fn label(self) -> Option<String> {
        let Some(date) = self.date else {
            return self.takes_search().then(|| self.kind.name().to_owned());
        };
        let kind = if self.kind == DealKind::Winnable { "daily" } else { self.kind.name() };
        Some(format!("{kind} {date}"))
    }
}
