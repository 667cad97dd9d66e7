//! Shards: the equal parts into which a survey is cut, to run on several machines.

use std::str::FromStr;

/// Every Nth deal, starting with the Kth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    /// How many deals come before its first: K - 1.
    offset: usize,
    /// How many shards there are: N.
    step: usize,
}

impl Shard {
    /// The shard that is the whole survey.
    pub const WHOLE: Self = Self { offset: 0, step: 1 };

    /// Its share of `deals`.
    pub fn of<I: Iterator>(self, deals: I) -> impl Iterator<Item = I::Item> + use<I> {
        deals.skip(self.offset).step_by(self.step)
    }

    /// Whether it holds the deal at `index`, counted from 0.
    pub fn holds(self, index: usize) -> bool {
        index % self.step == self.offset
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    /// Reads `K/N`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |digits: &str| digits.trim().parse::<usize>().ok();
        let (which, step) = text.split_once('/').unwrap_or_default();
        match (number(which), number(step)) {
            (Some(which), Some(step)) if (1..=step).contains(&which) => Ok(Self { offset: which - 1, step }),
            _ => Err("give K/N with K from 1 to N, such as 2/8"),
        }
    }
}
