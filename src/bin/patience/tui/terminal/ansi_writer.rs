//! Standard output, written a whole frame at a time, and translated for a sixteen-colour terminal.
//!
//! Crossterm writes even the original sixteen colours in the form for 256, such as `ESC[38;5;1m` for red. A
//! terminal with only sixteen needs `ESC[31m`.

use std::io::{self, Write};

/// The start of an escape sequence (the Control Sequence Introducer).
const CSI: &str = "\x1b[";
/// The code for a black foreground. The next seven codes are the other dark colours.
const FIRST_FOREGROUND: u8 = 30;
/// The code for a black background, likewise.
const FIRST_BACKGROUND: u8 = 40;
/// The number of dark colours. Each has a bright twin, whose index is this much higher.
const DARK_COLOURS: u8 = 8;
/// What is added to a dark colour's code to give its bright twin's.
const BRIGHT_OFFSET: u8 = 60;

/// A writer that keeps a frame until it is flushed, so that the terminal never shows half of one.
pub struct AnsiWriter {
    /// The bytes written since the last flush.
    frame: Vec<u8>,
    /// Whether colours are translated to the original sixteen codes.
    sixteen_colours: bool,
}

impl AnsiWriter {
    /// A writer to standard output, which translates colours if the terminal has only `sixteen_colours`.
    pub fn new(sixteen_colours: bool) -> Self {
        Self { frame: Vec::new(), sixteen_colours }
    }
}

impl Write for AnsiWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.frame);
        if self.sixteen_colours {
            frame = translate_frame(&String::from_utf8_lossy(&frame)).into_bytes();
        }
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }
}

/// A frame with every colour in its sixteen-colour form.
fn translate_frame(frame: &str) -> String {
    let mut pieces = frame.split(CSI);
    let mut translated = pieces.next().unwrap_or_default().to_owned();
    // Each later piece is a sequence's parameters, its final letter, and the text up to the next sequence.
    for piece in pieces {
        let rest = piece.trim_start_matches(|character: char| character.is_ascii_digit() || character == ';');
        let parameters = &piece[..piece.len() - rest.len()];
        translated.push_str(CSI);
        // Only a sequence that ends in `m` sets colours.
        if rest.starts_with('m') {
            translated.push_str(&translate_parameters(parameters));
        } else {
            translated.push_str(parameters);
        }
        translated.push_str(rest);
    }
    translated
}

/// The parameters of one change of style, with each colour as a single code: `1;38;5;9` becomes `1;91`.
fn translate_parameters(parameters: &str) -> String {
    let parameters: Vec<&str> = parameters.split(';').collect();
    let mut remaining = parameters.as_slice();
    let mut codes = Vec::new();
    // A colour takes three parameters, and anything else is kept as it is.
    loop {
        let (code, rest) = match remaining {
            ["38", "5", index, rest @ ..] => (colour_code(FIRST_FOREGROUND, index), rest),
            ["48", "5", index, rest @ ..] => (colour_code(FIRST_BACKGROUND, index), rest),
            [other, rest @ ..] => ((*other).to_owned(), rest),
            [] => return codes.join(";"),
        };
        codes.push(code);
        remaining = rest;
    }
}

/// The code of the colour with this `index` from 0 to 15, where black has `first_code`.
fn colour_code(first_code: u8, index: &str) -> String {
    let index: u8 = index.parse().unwrap_or(0);
    let brightness = if index < DARK_COLOURS { 0 } else { BRIGHT_OFFSET };
    (first_code + index % DARK_COLOURS + brightness).to_string()
}
