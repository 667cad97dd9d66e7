//! Writing JSON lines and times, and asking whether the terminal can show more than ASCII.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

/// Writes `value` as one line of JSON.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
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
