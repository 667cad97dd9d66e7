//! Standard output, written a frame at a time, in the codes of a sixteen-colour terminal if need be.

use std::io::{self, Write};

/// Holds a frame until it is whole.
pub struct Pens {
    /// What has not been sent.
    frame: Vec<u8>,
    /// Whether the terminal has only sixteen colours.
    sixteen: bool,
}

impl Pens {
    /// Output for a terminal that has only sixteen colours, or has more.
    pub fn new(sixteen: bool) -> Self {
        Self { frame: Vec::new(), sixteen }
    }
}

impl Write for Pens {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.frame);
        if self.sixteen {
            frame = with_basic_codes(&String::from_utf8_lossy(&frame)).into_bytes();
        }
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }
}

/// The same text with the original codes for the sixteen colours, which crossterm writes as those of 256.
fn with_basic_codes(frame: &str) -> String {
    let rewrite = |sequence: &str| {
        let end = sequence.find(|sign: char| !sign.is_ascii_digit() && sign != ';').unwrap_or(sequence.len());
        match sequence.split_at(end) {
            (codes, rest) if rest.starts_with('m') => {
                basic_codes(&codes.split(';').collect::<Vec<_>>()).join(";") + rest
            }
            _ => sequence.to_owned(),
        }
    };
    let mut pieces = frame.split("\x1b[");
    pieces.next().map(str::to_owned).into_iter().chain(pieces.map(rewrite)).collect::<Vec<_>>().join("\x1b[")
}

/// The codes of one change of style, each colour as a single code.
fn basic_codes(codes: &[&str]) -> Vec<String> {
    let (first, rest) = match codes {
        [] => return Vec::new(),
        [layer @ ("38" | "48"), "5", colour, rest @ ..] => {
            let colour: u8 = colour.parse().unwrap_or(0);
            (
                (if *layer == "38" { 30 } else { 40 } + colour % 8 + if colour < 8 { 0 } else { 60 })
                    .to_string(),
                rest,
            )
        }
        [other, rest @ ..] => ((*other).to_owned(), rest),
    };
    [vec![first], basic_codes(rest)].concat()
}
