//! Reading files and standard input, never past the size limit.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use patience::text::{self, MAX_FILE_BYTES, printable};

use crate::failure::{Failure, Outcome};

/// Whether `path` is the `-` that stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call `path` in a message.
pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { printable(&path.to_string_lossy()) }
}

/// A file or standard input, open for reading.
pub type Source = BufReader<Box<dyn Read + Send>>;

/// Opens a file, or standard input. Nothing is read yet.
pub fn open(path: &Path) -> Outcome<Source> {
    if is_stdin(path) {
        return Ok(BufReader::new(Box::new(io::stdin())));
    }
    let file = File::open(path).map_err(|error| unreadable(&name_of(path), &error))?;
    Ok(BufReader::new(Box::new(file)))
}

/// The failure to read the source of this name.
pub fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::input_in(name, format_args!("cannot read it: {error}"))
}

/// Hands a whole file to `parse`, and names the file in its error. Reading stops one byte past the size
/// limit, which is enough for `parse` to refuse the file.
pub fn parse_file<T, E: Display>(path: &Path, parse: impl FnOnce(Vec<u8>) -> Result<T, E>) -> Outcome<T> {
    parse(read_past(path, MAX_FILE_BYTES)?).map_err(|error| Failure::input_in(name_of(path), error))
}

/// The bytes of a file, up to one past a `limit`.
pub fn read_past(path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(&name_of(path), &error))?;
    Ok(bytes)
}

/// The lines of a file or of standard input, with errors that name their source.
pub struct NamedLines {
    /// What to call the source in a message.
    name: String,
    /// The lines that were not read yet.
    lines: text::Lines<Source>,
}

impl NamedLines {
    /// Opens text that a person typed, whose odd spaces and quotes are made plain.
    pub fn open(path: &Path) -> Outcome<Self> {
        Ok(Self { name: name_of(path), lines: text::Lines::typed(open(path)?) })
    }

    /// Opens our own JSON, which is read as it was written. A file that is still being written ends where its
    /// end is first met, so that the rest of a half-written line is not taken for another line.
    pub fn open_json(path: &Path) -> Outcome<Self> {
        // A chain never goes back to its first part.
        let source: Source = BufReader::new(Box::new(open(path)?.into_inner().chain(io::empty())));
        Ok(Self { name: name_of(path), lines: text::Lines::new(source) })
    }

    /// What to call the source in a message.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The next line, unless the source has ended.
    pub fn next_line(&mut self) -> Outcome<Option<String>> {
        self.lines.next().transpose().map_err(|error| Failure::input_in(&self.name, error))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::NamedLines;

    #[test]
    fn the_rest_of_a_half_written_line_is_not_another_line() {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        write!(file, "{{\"format\":").unwrap();
        let mut lines = NamedLines::open_json(file.path()).unwrap();
        assert_eq!(lines.next_line().unwrap().unwrap(), "{\"format\":");
        writeln!(file, "1}}").unwrap();
        assert_eq!(lines.next_line().unwrap(), None);
    }
}
