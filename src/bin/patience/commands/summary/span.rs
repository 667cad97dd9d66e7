//! A run of deals that should all have a result, and those of them that lack one.

use std::fmt;
use std::ops::Range;

use patience::text::counted;
use patience::{DealId, DealRange};

/// How many of a span's gaps are named.
const NAMED_GAPS: usize = 10;

/// Consecutive deals, by their numbers or by their places in a file, with the gaps in their results.
pub struct Span {
    /// The deals, unless they are those of a file from its first.
    numbers: Option<DealRange>,
    /// How many deals it has.
    len: u64,
    /// How many of them have no result.
    missing: u64,
    /// How many runs those make.
    gap_count: usize,
    /// The first few of those runs, as places in the span from 0.
    first_gaps: Vec<Range<u64>>,
}

impl Span {
    /// The deals of `range`, of which those `present` have results. These come in order, each once. A range
    /// whose deals are too many to count gives no span.
    pub fn of_numbers(range: DealRange, present: &[DealId]) -> Option<Self> {
        let len = range.size_hint().1? as u64;
        let places = present.iter().filter_map(|&deal| range.index_of(deal));
        Some(Self::new(Some(range.clone()), len, places.map(|place| place as u64)))
    }

    /// The first `len` deals of a file, of which those at the indexes `present` have results. These count
    /// from 1, and come in order, each once.
    pub fn of_file(len: u64, present: &[u64]) -> Self {
        let places = present.iter().filter(|index| (1..=len).contains(index)).map(|index| index - 1);
        Self::new(None, len, places)
    }

    /// How many of its deals have no result.
    pub fn missing(&self) -> u64 {
        self.missing
    }

    /// How many of its deals have a result.
    pub fn present(&self) -> u64 {
        self.len - self.missing
    }

    /// All its deals, written as a gap is.
    pub fn name(&self) -> String {
        self.name_of(0..self.len)
    }

    /// The first few gaps, as `patience:7..9` or `index 7..9`.
    pub fn first_gaps(&self) -> impl Iterator<Item = String> {
        self.first_gaps.iter().map(|gap| self.name_of(gap.clone()))
    }

    /// Finds the gaps around the `places` that have results, which are in order and below `len`.
    fn new(numbers: Option<DealRange>, len: u64, places: impl Iterator<Item = u64>) -> Self {
        let mut span = Self { numbers, len, missing: 0, gap_count: 0, first_gaps: Vec::new() };
        let mut expected = 0;
        // Only the results are walked, as the span itself may be far too long.
        for place in places {
            span.note_gap(expected..place);
            expected = place + 1;
        }
        span.note_gap(expected..len);
        span
    }

    /// Counts the `gap`, unless it is empty.
    fn note_gap(&mut self, gap: Range<u64>) {
        if gap.is_empty() {
            return;
        }
        self.missing += gap.end - gap.start;
        self.gap_count += 1;
        if self.first_gaps.len() < NAMED_GAPS {
            self.first_gaps.push(gap);
        }
    }

    /// The name of the deals at these `places`, which are one or more.
    fn name_of(&self, places: Range<u64>) -> String {
        let Some(numbers) = &self.numbers else {
            let first = places.start + 1;
            let last = places.end;
            return if first == last { format!("index {first}") } else { format!("index {first}..{last}") };
        };
        let at = |place| numbers.clone().nth(place as usize).expect("the place is in the span");
        let range = DealRange::between(at(places.start), at(places.end - 1));
        range.expect("the places are in order").to_string()
    }
}

impl fmt::Display for Span {
    /// Says which deals have no result.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.missing == 1 { "is" } else { "are" };
        let gaps = self.first_gaps().collect::<Vec<_>>().join(", ");
        let more = if self.gap_count > self.first_gaps.len() { ", ..." } else { "" };
        let deals = counted(self.len as usize, "deal");
        write!(f, "{} of the {deals} of {} {verb} missing: {gaps}{more}", self.missing, self.name())
    }
}
