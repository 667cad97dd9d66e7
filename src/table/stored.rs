//! The JSON of everything that is stored, with its format version.

use std::fmt::Write;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text::{decode_any_size, printable};

/// The version of saves, results and settings that this release writes, and the newest that it reads.
const FORMAT: u64 = 1;

/// The most bytes in a stored file: enough for about two million moves.
pub const MAX_STORED_BYTES: usize = 16 << 20;

/// Something stored, after its version.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    /// The version.
    format: u64,
    /// The other keys.
    #[serde(flatten)]
    content: T,
}

/// One line of JSON. It is all ASCII, so that no editor's choice of encoding can change it.
pub(super) fn write(content: &impl Serialize) -> String {
    let json = serde_json::to_string(&Versioned { format: FORMAT, content }).unwrap_or_default();
    let mut ascii = String::with_capacity(json.len() + 1);
    // JSON has other characters only inside strings, where they may be escaped.
    for unit in json.encode_utf16() {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => ascii.push(byte.into()),
            None => _ = write!(ascii, "\\u{unit:04x}"),
        }
    }
    ascii + "\n"
}

/// Reads what [`write()`] wrote, or says what is wrong, in words that follow the file's name.
pub(super) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    if bytes.len() > MAX_STORED_BYTES {
        return Err(damaged(format_args!("it is over {} MiB", MAX_STORED_BYTES >> 20)));
    }
    let text = decode_any_size(bytes);
    match serde_json::from_str::<Versioned<()>>(&text).map_err(damaged)?.format {
        FORMAT => serde_json::from_str(&text).map_err(damaged),
        0 => Err(damaged("there is no format 0")),
        newer => Err(format!("is from a newer release (format {newer}; this one reads {FORMAT})")),
    }
}

/// The words for a file that is damaged in this way.
pub(super) fn damaged(cause: impl std::fmt::Display) -> String {
    format!("is damaged ({})", printable(&cause.to_string()))
}
