//! Asking for a line.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::failure::Outcome;
use crate::system::input::NamedLines;

/// Standard input, read in answer to prompts.
pub struct Prompt {
    /// The lines of standard input that have not been read yet.
    lines: NamedLines,
    /// Whether a person is typing them.
    typed: bool,
}

impl Prompt {
    /// Takes over standard input.
    pub fn new() -> Outcome<Self> {
        Ok(Self { lines: NamedLines::open(Path::new("-"))?, typed: io::stdin().is_terminal() })
    }

    /// Whether the answers come from a terminal.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    /// Prints `question` and waits for a line. Gives `None` at the end of the input.
    pub fn ask(&mut self, out: &mut impl Write, question: &str) -> Outcome<Option<String>> {
        write!(out, "{question}")?;
        out.flush()?;
        let answer = self.lines.next_line()?;
        // Only a terminal echoes the Enter that ends the prompt's line.
        if answer.is_none() || !(self.typed && io::stdout().is_terminal()) {
            writeln!(out)?;
        }
        Ok(answer)
    }
}
