//! The text of one deal, as it is cut out of its file.

use super::NotationError;
use super::error::Location;
use super::lines::Line;
use crate::text::{MAX_FILE_BYTES, uncommented};

/// What a deal's first line shows it to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DealKind {
    /// A JSON object.
    Json,
    /// A deck string, and perhaps MinimalKlondike's diagram of it.
    Digits,
    /// A line such as `Game: 5`.
    Numbered,
    /// Any other lines. Which of them are titles is known only with the deck.
    Board,
}

/// The text of one deal that [`split_deals`](super::split_deals) found, not yet read as a position.
#[derive(Clone, Debug)]
pub struct DealText {
    /// Which reader it is for.
    kind: DealKind,
    /// The number in the file of the first line of `text`, from 1.
    start: usize,
    /// How many lines of `text` come before the deal itself.
    lines_above: usize,
    /// How many bytes those take.
    bytes_above: usize,
    /// Its lines, and the titles and comments above them. Blank ones are kept, so that lines can be numbered.
    text: String,
}

impl DealText {
    /// The number of its first line in the file, from 1.
    pub fn first_line(&self) -> usize {
        self.start + self.lines_above
    }

    /// A text that has no line yet. Its first will have this number.
    pub(super) fn new(start: usize) -> Self {
        Self { kind: DealKind::Board, start, lines_above: 0, bytes_above: 0, text: String::new() }
    }

    /// Which reader it is for.
    pub(super) fn kind(&self) -> DealKind {
        self.kind
    }

    /// Notes that the deal itself begins with the next line, which has this number.
    pub(super) fn begin(&mut self, kind: DealKind, line: usize) {
        self.kind = kind;
        self.lines_above = line - self.start;
        self.bytes_above = self.text.len();
    }

    /// Takes it for a board, as what began it turned out to be no deck string.
    pub(super) fn into_board(self) -> Self {
        Self { kind: DealKind::Board, ..self }
    }

    /// The deal itself.
    pub(super) fn body(&self) -> &str {
        &self.text[self.bytes_above..]
    }

    /// All its lines that are not blank.
    pub(super) fn lines(&self) -> Vec<Line<'_>> {
        numbered(self.start, &self.text).collect()
    }

    /// The lines of the deal itself that are not blank.
    pub(super) fn body_lines(&self) -> Vec<Line<'_>> {
        numbered(self.first_line(), self.body()).collect()
    }

    /// The lines above the deal that are neither blank nor comments.
    pub(super) fn titles(&self) -> impl Iterator<Item = Line<'_>> {
        numbered(self.start, &self.text[..self.bytes_above]).filter(|(_, line)| !uncommented(line).is_empty())
    }

    /// Whether `line` would make it too large.
    pub(super) fn is_full_with(&self, line: &str) -> bool {
        self.text.len() + line.len() > MAX_FILE_BYTES
    }

    /// Adds a line, unless that makes the deal too large.
    pub(super) fn push_line(&mut self, line: &str) -> Result<(), NotationError> {
        if self.is_full_with(line) {
            return Err(
                Location::Line(self.first_line()).error("this position is too large: the limit is 1 MiB")
            );
        }
        self.text.push_str(line);
        self.text.push('\n');
        Ok(())
    }
}

/// The lines of `text` that are not blank, numbered from `first`.
fn numbered(first: usize, text: &str) -> impl Iterator<Item = Line<'_>> {
    (first..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}
