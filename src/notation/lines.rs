//! The pieces of the formats that are made of lines.

use super::NotationError;
use super::error::Location;

/// A line's number in its file, from 1, and its text.
pub(super) type Line<'a> = (usize, &'a str);

/// Splits a line at its colon, into a label in lower case without spaces, and the rest.
pub(super) fn labelled(line: &str) -> Option<(String, &str)> {
    let (label, rest) = line.split_once(':')?;
    Some((label.to_ascii_lowercase().replace([' ', '\t'], ""), rest.trim()))
}

/// Fills `slot`, unless an earlier line already gave `what`.
pub(super) fn set_once<T>(
    slot: &mut Option<T>,
    value: T,
    what: &str,
    place: Location,
) -> Result<(), NotationError> {
    match slot.replace(value) {
        Some(_) => Err(place.error(format!("{what} is given twice"))),
        None => Ok(()),
    }
}
