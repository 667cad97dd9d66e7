//! Reading files and standard input, never past the size limit.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use patience::text::{MAX_FILE_BYTES, decode, printable};

use crate::failure::{Failure, Outcome};

/// Whether `path` is the `-` that stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call `path` in a message.
pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { printable(&path.to_string_lossy()) }
}

/// Opens a file, or standard input.
fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// The failure to read the source of this name.
pub fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::input_in(name, format_args!("cannot read it: {error}"))
}

/// Reads a file up to one byte past the limit, which is enough for `parse` to refuse it.
pub fn parse_file<T, E: std::fmt::Display>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<T, E>,
) -> Outcome<T> {
    let mut bytes = Vec::new();
    let read = open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| unreadable(&name_of(path), &error))?;
    parse(bytes).map_err(|error| Failure::input_in(name_of(path), error))
}

/// The lines of a source of any length, as plain text.
pub struct Lines {
    /// What to call the source.
    name: String,
    /// Its bytes.
    reader: Box<dyn BufRead + Send>,
    /// Whether its encoding has been looked at.
    sniffed: bool,
    /// Lines that were read and not handed out yet, the next one last.
    waiting: Vec<String>,
}

impl Lines {
    /// Opens a file, or standard input. Nothing is read yet.
    pub fn open(path: &Path) -> Outcome<Self> {
        let name = name_of(path);
        let reader = Box::new(BufReader::new(open(path).map_err(|error| unreadable(&name, &error))?));
        Ok(Self { name, reader, sniffed: false, waiting: Vec::new() })
    }

    /// What to call the source in a message.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The next line, unless the source has ended.
    pub fn next_line(&mut self) -> Outcome<Option<String>> {
        if self.waiting.is_empty() {
            let bytes = self.read_line().map_err(|error| unreadable(&self.name, &error))?;
            let text = decode(&bytes).map_err(|cause| Failure::input_in(&self.name, cause))?;
            // Lone carriage returns make several lines of what was read as one.
            self.waiting = text.lines().rev().map(str::to_owned).collect();
        }
        Ok(self.waiting.pop())
    }

    /// The bytes up to the next line feed, or up to one past the limit.
    fn read_line(&mut self) -> io::Result<Vec<u8>> {
        // One byte tells UTF-16 apart; waiting for a second would stall a person who typed only Enter.
        if !std::mem::replace(&mut self.sniffed, true) && matches!(self.reader.fill_buf()?, [0xFE | 0xFF, ..])
        {
            let raw = std::mem::replace(&mut self.reader, Box::new(io::empty()));
            self.reader = Box::new(BufReader::new(DecodeReaderBytes::new(raw)));
        }
        let mut bytes = Vec::new();
        self.reader.by_ref().take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        Ok(bytes)
    }
}
