//! Finding the deals that have no result, as when a shard of a survey is lost.

use std::fmt;

use patience::text::counted;
use patience::{DealId, DealRange};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::merge::Merged;
use super::span::Span;
use crate::failure::tell;

/// The spans that lack results: one for each numbering at most, and one for the places in a file.
pub struct Gaps(Vec<Span>);

impl Gaps {
    /// The gaps between the deals of `merged`. A result does not say where its survey was to end, so what is
    /// missing after the last deal cannot be known, nor what is missing before the first number.
    pub fn of(merged: &Merged) -> Self {
        let numbers = merged.numbers();
        let mut spans = Vec::new();
        // The numbers of one numbering lie together.
        for numbering in numbers.chunk_by(|&one, &next| DealRange::between(one, next).is_some()) {
            spans.extend(span_of_numbering(merged, numbering));
        }
        let indexes = merged.indexes();
        if let Some(&last) = indexes.last() {
            spans.push(Span::of_file(last, &indexes));
        }
        spans.retain(|span| span.missing() > 0);
        Self(spans)
    }

    /// Warns that there are gaps in `results`, if there are, for a person whose script reads the JSON.
    pub fn warn(&self, results: &str) {
        // Each span has a line, as in the text.
        for span in &self.0 {
            tell(format_args!("warning: there are gaps in {results}: {span}"));
        }
    }
}

/// The span from the first to the last of these `numbers` that a survey took from a range. The numbers that a
/// file gives its deals need not follow one another.
fn span_of_numbering(merged: &Merged, numbers: &[DealId]) -> Option<Span> {
    let is_from_range = |number: &&DealId| !merged.is_from_file(**number);
    let first = numbers.iter().find(is_from_range)?;
    let last = numbers.iter().rfind(is_from_range)?;
    Span::of_numbers(DealRange::between(*first, *last)?, numbers)
}

/// Checks that `merged` has a result for each deal of `range`, and for no other.
pub fn check_range(merged: &Merged, range: DealRange) -> Result<(), String> {
    let span =
        Span::of_numbers(range, &merged.numbers()).ok_or("the range has more deals than can be counted")?;
    must_be_exact(&span, merged.tally().deals() - span.present())
}

/// Checks that `merged` has a result for each of the `count` positions of a file, and for no other deal.
pub fn check_positions(merged: &Merged, count: u64) -> Result<(), String> {
    let indexes = merged.indexes();
    let span = Span::of_file(count, &indexes);
    let beyond_the_end = indexes.len() as u64 - span.present();
    must_be_exact(&span, beyond_the_end + merged.count_not_from_file())
}

/// Says what is wrong if `span` has gaps, or if there are so many `others`: deals outside it.
fn must_be_exact(span: &Span, others: u64) -> Result<(), String> {
    let mut faults = Vec::new();
    if span.missing() > 0 {
        faults.push(span.to_string());
    }
    if others > 0 {
        faults.push(format!("the results have {} outside {}", counted(others as usize, "deal"), span.name()));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ")) }
}

impl fmt::Display for Gaps {
    /// Writes a line for each span.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| writeln!(f, "gaps: {span}"))
    }
}

impl Serialize for Gaps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let missing = self.0.iter().map(Span::missing).fold(0, u64::saturating_add);
        let gaps: Vec<String> = self.0.iter().flat_map(Span::first_gaps).collect();
        let mut keys = serializer.serialize_map(None)?;
        keys.serialize_entry("missing", &missing)?;
        keys.serialize_entry("gaps", &gaps)?;
        keys.end()
    }
}
