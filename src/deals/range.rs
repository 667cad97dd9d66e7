//! Consecutive deals of one numbering.

use std::fmt;
use std::str::FromStr;

use super::{DealError, DealId};

/// The deals `SCHEME:A..B`, both ends included, as an iterator that holds none of them.
///
/// ```
/// let deals: patience::DealRange = "solvitaire:1..1000".parse()?;
/// assert_eq!(deals.clone().count(), 1000);
/// assert_eq!(deals.skip(16).next().unwrap().to_string(), "solvitaire:17");
/// # Ok::<(), patience::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealRange {
    /// The deal to yield next, until the range is spent.
    next: Option<DealId>,
    /// The deal to yield last.
    last: DealId,
}

impl DealRange {
    /// The deals from `first` to `last`, unless they are of two numberings or `last` comes first.
    pub fn between(first: DealId, last: DealId) -> Option<Self> {
        last.distance_from(first)?;
        Some(Self { next: Some(first), last })
    }

    /// How many deals the range would still yield before `deal`, if it would yield that.
    pub fn index_of(&self, deal: DealId) -> Option<usize> {
        self.last.distance_from(deal)?;
        deal.distance_from(self.next?)?.try_into().ok()
    }
}

impl fmt::Display for DealRange {
    /// Writes the deals that are left as they are read, and nothing if none is.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.next {
            None => Ok(()),
            Some(only) if only == self.last => write!(f, "{only}"),
            Some(first) => write!(f, "{first}..{}", self.last.number),
        }
    }
}

impl FromStr for DealRange {
    type Err = DealError;

    /// Reads `SCHEME:A..B`, `A..B` of the project's own numbering, or one deal alone.
    fn from_str(text: &str) -> Result<Self, DealError> {
        let Some((first, last)) = text.split_once("..") else {
            let only = text.parse()?;
            return Ok(Self { next: Some(only), last: only });
        };
        let first: DealId = first.parse()?;
        let last = first.with_digits(last)?;
        Self::between(first, last)
            .ok_or_else(|| DealError(format!("the range runs backwards, from {first} down to {last}")))
    }
}

impl Iterator for DealRange {
    type Item = DealId;

    fn next(&mut self) -> Option<DealId> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<DealId> {
        let number = self.next.take()?.number + skipped as u128;
        self.next = (number < self.last.number).then(|| self.last.with_number(number + 1));
        (number <= self.last.number).then(|| self.last.with_number(number))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let Some(next) = self.next else { return (0, Some(0)) };
        let left = usize::try_from(self.last.number - next.number + 1).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}
