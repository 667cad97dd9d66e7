//! Reading a stream of any length one line at a time.

use std::collections::VecDeque;
use std::io::{BufRead, Read};

use super::decode::{LineDecoder, MAX_FILE_BYTES, TextError};
use super::typed::{check_size, clean_up, clean_up_with_tabs, with_line_feeds};

/// The lines of a stream, without their line ends, in any encoding that [`decode`](super::decode()) reads.
///
/// Memory does not grow with the stream, and a line is handed out as soon as it has come. A line of more
/// than [`MAX_FILE_BYTES`] is an error.
///
/// ```
/// use patience::text::Lines;
///
/// let file = "\u{FEFF}3\u{A0}5\r\nd".as_bytes();
/// assert_eq!(Lines::new(file).collect::<Result<Vec<_>, _>>()?, ["3\u{A0}5", "d"]);
/// assert_eq!(Lines::typed(file).collect::<Result<Vec<_>, _>>()?, ["3 5", "d"]);
/// # Ok::<(), patience::text::TextError>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    /// Where the bytes come from.
    source: R,
    /// Turns them into text.
    decoder: LineDecoder,
    /// Gives the text plain line ends, and cleans it up if it was typed.
    prepare: fn(&str) -> String,
    /// The text after the last line feed.
    unfinished: String,
    /// Lines that were read and not handed out yet. Lone carriage returns make several at once.
    ready: VecDeque<String>,
}

impl<R: BufRead> Lines<R> {
    /// The lines as they are written. Use this for what a program wrote, such as JSON.
    pub fn new(source: R) -> Self {
        Self {
            source,
            decoder: LineDecoder::default(),
            prepare: with_line_feeds,
            unfinished: String::new(),
            ready: VecDeque::new(),
        }
    }

    /// The lines of what a person typed or pasted. Curly quotes and odd spaces become plain ones,
    /// invisible marks are dropped, and a Markdown code fence becomes a `#` comment.
    pub fn typed(source: R) -> Self {
        Self { prepare: clean_up, ..Self::new(source) }
    }

    /// The lines of typed boards, which keep their tabs.
    pub(crate) fn typed_with_tabs(source: R) -> Self {
        Self { prepare: clean_up_with_tabs, ..Self::new(source) }
    }

    /// Reads until a line is ready or the stream ends.
    fn fill(&mut self) -> Result<(), TextError> {
        // In UTF-16 the byte of a line feed is only half a character, so one read may finish no line.
        while self.ready.is_empty() {
            let mut bytes = Vec::new();
            self.source.by_ref().take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
            check_size(&bytes)?;
            self.unfinished += &self.decoder.decode(&bytes)?;
            if !bytes.ends_with(b"\n") {
                self.finish_lines(self.unfinished.len());
                break;
            }
            if let Some(line_feed) = self.unfinished.rfind('\n') {
                self.finish_lines(line_feed + 1);
            }
            check_size(self.unfinished.as_bytes())?;
        }
        Ok(())
    }

    /// Makes ready the lines in the first `len` bytes of the unfinished text.
    fn finish_lines(&mut self, len: usize) {
        let text = (self.prepare)(&self.unfinished[..len]);
        self.unfinished.drain(..len);
        self.ready.extend(text.lines().map(str::to_owned));
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.fill() {
            Ok(()) => self.ready.pop_front().map(Ok),
            Err(error) => Some(Err(error)),
        }
    }
}
