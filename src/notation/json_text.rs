//! JSON as people edit it: comments and stray commas are forgiven, and deep nesting is refused.

use serde::de::DeserializeOwned;

use super::NotationError;
use super::error::Location;
use super::lines::Line;
use crate::text::printable;

/// The deepest nesting of lists and objects in a position, which itself needs three levels.
const MAX_DEPTH: usize = 16;

/// Follows the strings and brackets of JSON, one character at a time.
#[derive(Debug, Default)]
pub(super) struct Scanner {
    /// How many lists and objects are open.
    depth: usize,
    /// Whether a string is open.
    in_string: bool,
    /// Whether the last character was a backslash in a string.
    escaped: bool,
}

impl Scanner {
    /// Reads a line up to its comment, or up to the bracket that closes the outermost object.
    /// Returns that part, and what follows the bracket if it came.
    pub(super) fn scan<'a>(
        &mut self,
        (number, line): Line<'a>,
    ) -> Result<(&'a str, Option<&'a str>), NotationError> {
        // A string cannot span lines; the parser will say so.
        self.in_string = false;
        // Brackets and comment signs count only outside strings.
        for (at, sign) in line.char_indices() {
            match sign {
                _ if self.escaped => self.escaped = false,
                '"' => self.in_string = !self.in_string,
                _ if self.in_string => self.escaped = sign == '\\',
                '#' => return Ok((&line[..at], None)),
                '/' if line[at..].starts_with("//") => return Ok((&line[..at], None)),
                '{' | '[' if self.depth == MAX_DEPTH => {
                    let cause = format!("nested too deeply: the limit is {MAX_DEPTH} levels");
                    return Err(Location::Line(number).error(cause));
                }
                '{' | '[' => self.depth += 1,
                '}' | ']' if self.depth <= 1 => {
                    self.depth = 0;
                    return Ok((&line[..=at], Some(&line[at + 1..])));
                }
                '}' | ']' => self.depth -= 1,
                _ => {}
            }
        }
        Ok((line, None))
    }
}

/// Blanks each comma that comes just before a closing bracket.
fn without_trailing_commas(text: &str) -> String {
    let is_trailing = |at: usize| text[at + 1..].trim_start().starts_with([']', '}']);
    text.char_indices().map(|(at, sign)| if sign == ',' && is_trailing(at) { ' ' } else { sign }).collect()
}

/// Parses JSON that has no comments and starts on line `first_line` of its file.
pub(super) fn parse<T: DeserializeOwned>(text: &str, first_line: usize) -> Result<T, NotationError> {
    // The text is tried as it is first, since blanking commas could change a string in good JSON.
    let parsed = serde_json::from_str(text).or_else(|_| serde_json::from_str(&without_trailing_commas(text)));
    parsed.map_err(|error| bad_json(&error, first_line))
}

/// The parser's error, with its line counted from the start of the file.
fn bad_json(error: &serde_json::Error, first_line: usize) -> NotationError {
    let message = error.to_string();
    let cause = if error.is_eof() {
        "it ends before its brackets close"
    } else {
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause)
    };
    let line = first_line + error.line().saturating_sub(1);
    NotationError(format!("line {line}, column {}: bad JSON: {}", error.column(), printable(cause)))
}
