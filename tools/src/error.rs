//! Errors, which are only ever shown.

use std::error::Error;
use std::path::Path;
use std::process::Output;

/// A result whose error is a message for the user.
pub(crate) type Fallible<T> = Result<T, Box<dyn Error>>;

/// The message for failing to do something with a file: `cannot VERB "PATH": ERROR`.
pub(crate) fn cannot(verb: &str, path: &Path, error: &std::io::Error) -> String {
    format!("cannot {verb} {path:?}: {error}")
}

/// The message for a program that ended badly, with what it said.
pub(crate) fn failed(program: &Path, output: &Output) -> String {
    format!("{program:?} failed: {:?}", String::from_utf8_lossy(&output.stderr).trim())
}
