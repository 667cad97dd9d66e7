//! Reading a file of results, however it was saved.

use std::fmt::Display;
use std::path::Path;

use patience::results::Record;
use serde::de::IgnoredAny;

use crate::failure::{Failure, Outcome, tell};
use crate::system::input::NamedLines;

/// What may follow the last result: the zeros that a power cut leaves, and the end-of-file mark that the
/// `copy` of Windows adds when it joins files.
const PADDING: [char; 2] = ['\0', '\u{1A}'];

/// The results in a file, one at a time.
pub struct Reader {
    /// The lines that were not read yet.
    lines: NamedLines,
    /// The number of the last line read.
    line: u64,
}

impl Reader {
    /// Opens a file, or standard input.
    pub fn open(path: &Path) -> Outcome<Self> {
        Ok(Self { lines: NamedLines::open_json(path)?, line: 0 })
    }

    /// The next result. A last line that a killed survey left unfinished is passed over with a warning.
    pub fn next_record(&mut self) -> Outcome<Option<Record<'static>>> {
        let Some(text) = self.next_text()? else { return Ok(None) };
        let cause = match Record::parse(&text) {
            Ok(record) => return Ok(Some(record)),
            Err(cause) => cause,
        };
        let place = self.place();
        if is_cut_short(&text) && self.next_text()?.is_none() {
            tell(format_args!("warning: {place}: the last line is cut short, and is left out"));
            return Ok(None);
        }
        Err(Failure::input_in(place, cause))
    }

    /// Refuses the last line read, for this `cause`.
    pub fn refuse(&self, cause: impl Display) -> Failure {
        Failure::input_in(self.place(), cause)
    }

    /// The file and the last line read.
    fn place(&self) -> String {
        format!("{}: line {}", self.lines.name(), self.line)
    }

    /// The next line that is neither blank nor a comment.
    fn next_text(&mut self) -> Outcome<Option<String>> {
        // Skipped lines are counted too, so that a message names the right one.
        while let Some(line) = self.lines.next_line()? {
            self.line += 1;
            let text = line.trim_end_matches(PADDING).trim();
            let is_comment = text.starts_with('#') || text.starts_with("//");
            if !text.is_empty() && !is_comment {
                return Ok(Some(text.to_owned()));
            }
        }
        Ok(None)
    }
}

/// Whether `text` is the start of a JSON object, without its end.
fn is_cut_short(text: &str) -> bool {
    text.starts_with('{') && serde_json::from_str::<IgnoredAny>(text).is_err_and(|error| error.is_eof())
}
