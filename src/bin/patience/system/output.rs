//! Writing JSON lines and times, and asking whether the terminal can show more than ASCII.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

/// Writes `value` as one line of JSON that is safe to show in a terminal.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    write_json_text(out, &serde_json::to_string(value)?)?;
    writeln!(out)
}

/// Writes finished `json`, and escapes what JSON allows in a string but a terminal might act on. Outside a
/// string JSON has none of those characters, so its value stays the same.
pub fn write_json_text(out: &mut impl Write, json: &str) -> io::Result<()> {
    let mut written = 0;
    // What lies between two such characters is written whole.
    for (at, character) in json.char_indices().filter(|&(_, character)| needs_escape(character)) {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(character))?;
        written = at + character.len_utf8();
    }
    out.write_all(&json.as_bytes()[written..])
}

/// Whether it is DEL, a C1 control, a line or paragraph separator, or a control of the direction of text.
fn needs_escape(character: char) -> bool {
    matches!(
        character,
        '\u{7F}'..='\u{9F}' | '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    )
}

/// A time in milliseconds, to the microsecond.
pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

/// A time in milliseconds, as a person would give it.
pub fn readable_time(ms: f64) -> String {
    match ms {
        ..10.0 => format!("{ms:.3} ms"),
        ..1000.0 => format!("{ms:.1} ms"),
        _ => format!("{:.2} s", ms / 1000.0),
    }
}

/// Whether the locale says that the terminal reads UTF-8. Windows has no such variables, and always does.
pub fn locale_has_utf8() -> bool {
    let value_of = |name| std::env::var(name).ok().filter(|locale| !locale.is_empty());
    match ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(value_of) {
        Some(locale) => locale.to_ascii_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows),
    }
}
