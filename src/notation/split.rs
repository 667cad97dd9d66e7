//! Cutting a file into the texts of its deals, one line at a time.

use std::io::BufRead;

use super::NotationError;
use super::deal_text::DealText;
use super::splitter::Splitter;
use crate::text::{Lines, TextError};

/// Finds the deals in a stream that holds any number of them, in any formats, one after another.
///
/// Memory does not grow with the stream. Finding a deal is cheap, and [reading](DealText::read) it is a
/// separate step, so that deals can be skipped or handed to other threads.
///
/// An error is the last item. It comes if the stream fails or holds no deal, if a deal is over 1 MiB or
/// nested too deeply, or if lines that are no deal follow the last one.
///
/// ```
/// let game = "klondike-3".parse()?;
/// let file = "Game: 1\nGame: 2\n".as_bytes();
/// for deal in patience::notation::split_deals(file) {
///     assert_eq!(deal?.read(&game)?.position().stock().len(), 24);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn split_deals(source: impl BufRead) -> impl Iterator<Item = Result<DealText, NotationError>> {
    Deals::new(Lines::typed_with_tabs(source))
}

/// The deals in some cleaned-up lines. It yields at least one item, and nothing after an error.
pub(super) struct Deals<L> {
    /// The lines that were not looked at yet.
    lines: L,
    /// Finds where deals start and end.
    splitter: Splitter,
    /// Whether the lines have run out, or there was an error.
    is_over: bool,
}

impl<L: Iterator<Item = Result<S, TextError>>, S: AsRef<str>> Deals<L> {
    /// The deals in `lines`, of which none is read yet.
    pub(super) fn new(lines: L) -> Self {
        Self { lines, splitter: Splitter::default(), is_over: false }
    }

    /// Hands the splitter the next line, or tells it that the file has ended.
    fn advance(&mut self) -> Result<(), NotationError> {
        match self.lines.next() {
            Some(line) => self.splitter.push(line?.as_ref()),
            None => {
                self.is_over = true;
                self.splitter.finish()
            }
        }
    }
}

impl<L: Iterator<Item = Result<S, TextError>>, S: AsRef<str>> Iterator for Deals<L> {
    type Item = Result<DealText, NotationError>;

    fn next(&mut self) -> Option<Self::Item> {
        // No line is read beyond the one that ends a deal, as it may not have been written yet.
        loop {
            let deal = self.splitter.take_ended();
            if deal.is_some() || self.is_over {
                return deal.map(Ok);
            }
            if let Err(error) = self.advance() {
                self.is_over = true;
                self.splitter = Splitter::default();
                return Some(Err(error));
            }
        }
    }
}
