//! The JSON of everything that is stored, with its format version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::backend::MAX_STORED_BYTES;
use super::warning::Fault;

/// The version of saves, results and settings that this release writes, and the newest that it reads.
const FORMAT: u64 = 1;

/// Something stored, after its version.
#[derive(Serialize)]
struct Versioned<T> {
    /// The format version that wrote it.
    format: u64,
    /// The other keys.
    #[serde(flatten)]
    content: T,
}

/// The one key that every version has.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    /// The format version that wrote the rest.
    format: u64,
}

/// One line of JSON. It is all ASCII, so that no editor's choice of encoding can change it.
pub(in crate::session) fn write(content: &impl Serialize) -> String {
    let json = serde_json::to_string(&Versioned { format: FORMAT, content }).unwrap_or_default();
    let mut ascii = String::with_capacity(json.len() + 1);
    // JSON has other characters only inside strings, where they may be escaped.
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => ascii.push_str(&format!("\\u{unit:04x}")),
        }
    }
    ascii + "\n"
}

/// Reads what [`write()`] wrote.
pub(in crate::session) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    if text.len() > MAX_STORED_BYTES {
        return Err(Fault::damaged(format_args!("it is over {} MiB", MAX_STORED_BYTES >> 20)));
    }
    read_any_size(text)
}

/// The same with no limit on its size.
pub(in crate::session) fn read_any_size<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let header: Header = serde_json::from_str(text).map_err(Fault::damaged)?;
    match header.format {
        FORMAT => serde_json::from_str(text).map_err(Fault::damaged),
        0 => Err(Fault::damaged("there is no format 0")),
        found => Err(Fault::NewerFormat { found, supported: FORMAT }),
    }
}
