//! Asking for a line.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::keyboard::{Input, Keyboard, Waker};
use crate::failure::Outcome;
use crate::system::input::NamedLines;

/// Where the answers come from.
enum Source {
    /// Standard input, read in place.
    Lines(NamedLines),
    /// A terminal that is read on another thread, so that something else can end the wait.
    Keyboard(Keyboard),
}

/// Standard input, read in answer to prompts.
pub struct Prompt {
    /// The lines of standard input that have not been read yet.
    source: Source,
    /// Whether a person is typing them.
    typed: bool,
}

impl Prompt {
    /// Takes over standard input.
    pub fn new() -> Outcome<Self> {
        let lines = NamedLines::open(Path::new("-"))?;
        Ok(Self { source: Source::Lines(lines), typed: io::stdin().is_terminal() })
    }

    /// The same prompt for a game that is saved: on a terminal, a signal or a hangup ends the input, and leaves
    /// it to the game to end the program.
    pub fn catching_signals(self) -> io::Result<Self> {
        match self.source {
            Source::Lines(lines) if self.typed => {
                Ok(Self { source: Source::Keyboard(Keyboard::start(lines)?), typed: true })
            }
            _ => Ok(self),
        }
    }

    /// Whether the answers come from a terminal.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    /// A way for other threads to see that the game is to end, and to wake the prompt.
    pub fn waker(&self) -> Waker {
        match &self.source {
            Source::Lines(_) => Waker::default(),
            Source::Keyboard(keyboard) => keyboard.waker(),
        }
    }

    /// Prints `question` and waits for a line. Gives `None` at the end of the input.
    pub fn ask(&mut self, out: &mut impl Write, question: &str) -> Outcome<Option<String>> {
        self.ask_with_news(out, question, || None)
    }

    /// The same, but each time that it is woken it prints any line of `news`, and then the question again.
    pub fn ask_with_news(
        &mut self,
        out: &mut impl Write,
        question: &str,
        mut news: impl FnMut() -> Option<String>,
    ) -> Outcome<Option<String>> {
        write!(out, "{question}")?;
        // Only a line, or the end of the input, ends the wait.
        let answer = loop {
            out.flush()?;
            let input = match &mut self.source {
                Source::Lines(lines) if self.typed => Input::typed(lines),
                Source::Lines(lines) => Input::Line(lines.next_line()),
                Source::Keyboard(keyboard) => keyboard.next(),
            };
            if let Input::Line(answer) = input {
                break answer?;
            }
            if let Some(line) = news() {
                write!(out, "\n{line}\n{question}")?;
            }
        };
        // Only a terminal echoes the Enter that ends the prompt's line.
        if answer.is_none() || !(self.typed && io::stdout().is_terminal()) {
            writeln!(out)?;
        }
        Ok(answer)
    }
}
