//! Variants as data: what differs from game to game, and the names that stand for it.

use std::fmt;

/// The largest N of `klondike-N`.
const MAX_DRAW: usize = 13;

/// The two kinds of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Ten piles, built into whole suits.
    Spider,
    /// Seven piles, a stock and a waste, with foundations built card by card.
    Klondike,
}

impl Family {
    /// How many piles the table has.
    pub fn piles(self) -> usize {
        match self {
            Self::Spider => 10,
            Self::Klondike => 7,
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Spider => "Spider",
            Self::Klondike => "Klondike",
        })
    }
}

/// What differs among the Spider games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpiderRules {
    /// How many of the deck's suits make up a double pack; `None` plays the deck as it is.
    pub(crate) suits: Option<usize>,
    /// The face-down cards in each of the shorter piles.
    pub(crate) depth: usize,
    /// Whether an empty pile takes only the longest run.
    pub(crate) longest_run_only: bool,
    /// Whether a row may be dealt while a pile is empty.
    pub(crate) deals_on_empty: bool,
    /// Whether a whole suit goes to a foundation without a move.
    pub(crate) suits_leave: bool,
}

/// What differs among the Klondike games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KlondikeRules {
    /// How many cards are drawn at a time.
    pub(crate) draw: usize,
    /// How many passes through the stock are allowed, if there is a limit.
    pub(crate) passes: Option<u32>,
    /// Whether a pile's face-up cards move only all together.
    pub(crate) whole_runs_only: bool,
    /// Whether an empty pile takes any rank.
    pub(crate) any_fills_empty: bool,
    /// Whether a card may come back from a foundation.
    pub(crate) take_back: bool,
    /// Whether the game is scored as a stake and winnings.
    pub(crate) for_money: bool,
}

/// The rules of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleSet {
    /// A Spider game.
    Spider(SpiderRules),
    /// A Klondike game.
    Klondike(KlondikeRules),
}

impl SpiderRules {
    /// The rules of `spider-basic`.
    pub(crate) const BASIC: Self =
        Self { suits: None, depth: 2, longest_run_only: true, deals_on_empty: true, suits_leave: false };

    /// The rules of `spider-N`.
    fn with_suits(suits: usize) -> Self {
        Self {
            suits: Some(suits),
            depth: 4,
            longest_run_only: false,
            deals_on_empty: false,
            suits_leave: true,
        }
    }
}

impl KlondikeRules {
    /// The rules of `klondike-basic`.
    pub(crate) const BASIC: Self =
        Self { whole_runs_only: true, any_fills_empty: true, take_back: false, ..Self::drawing(1) };

    /// The rules of `klondike-N`.
    const fn drawing(draw: usize) -> Self {
        Self {
            draw,
            passes: None,
            whole_runs_only: false,
            any_fills_empty: false,
            take_back: true,
            for_money: false,
        }
    }

    /// The rules of `vegas-N`, which allow as many passes as cards are drawn.
    fn vegas(draw: usize) -> Self {
        Self { passes: Some(draw as u32), for_money: true, ..Self::drawing(draw) }
    }

    /// How often the waste may be turned over after pass number `pass`, if that limits play with this many
    /// cards. One turning-over is enough to see them all, and one more to reach each.
    pub(crate) fn redeals_after(self, pass: u32, cards: usize) -> Option<u16> {
        u16::try_from(self.passes? - pass).ok().filter(|&left| usize::from(left) <= cards)
    }

    /// Whether another pass may follow pass number `pass`.
    pub(crate) fn allows_pass_after(self, pass: u32) -> bool {
        self.passes.is_none_or(|limit| pass < limit)
    }
}

impl RuleSet {
    /// The rules that a lower-case name stands for.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (family, variant) = name.split_once('-')?;
        let number = (1..=MAX_DRAW).find(|number| number.to_string() == variant);
        Some(match (family, variant, number) {
            ("spider", "basic", _) => Self::Spider(SpiderRules::BASIC),
            ("spider", _, Some(suits @ (1 | 2 | 4))) => Self::Spider(SpiderRules::with_suits(suits)),
            ("klondike", "basic", _) => Self::Klondike(KlondikeRules::BASIC),
            ("klondike", _, Some(draw)) => Self::Klondike(KlondikeRules::drawing(draw)),
            ("vegas", _, Some(draw @ (1 | 3))) => Self::Klondike(KlondikeRules::vegas(draw)),
            _ => return None,
        })
    }

    /// The family that these rules belong to.
    pub(crate) fn family(self) -> Family {
        match self {
            Self::Spider(_) => Family::Spider,
            Self::Klondike(_) => Family::Klondike,
        }
    }

    /// The fewest cards that lay out the piles.
    pub(crate) fn fewest_cards(self) -> usize {
        let piles = self.family().piles();
        match self {
            Self::Spider(spider) => piles * (spider.depth + 1),
            Self::Klondike(_) => (1..=piles).sum(),
        }
    }
}
