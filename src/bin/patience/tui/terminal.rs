//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, event, execute};
use ratatui::prelude::{CrosstermBackend, Terminal};

use super::pens::Pens;

/// The status with which Rust ends a program that panics.
const PANIC_STATUS: i32 = 101;

/// The terminal, for as long as the table has it.
pub struct Screen {
    /// What is on it.
    terminal: Terminal<CrosstermBackend<Pens>>,
    /// Whether it has only sixteen colours.
    sixteen: bool,
    /// Whether it is taken over now.
    is_ours: bool,
}

impl Screen {
    /// Takes the terminal over. A panic on any thread then gives it back, and ends the program.
    pub fn open(sixteen: bool) -> io::Result<Self> {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            usual(panic);
            std::process::exit(PANIC_STATUS);
        }));
        let mut screen = Self { terminal: blank(sixteen)?, sixteen, is_ours: false };
        screen.take_over()?;
        Ok(screen)
    }

    /// Sets the terminal up for the table, whatever state it was left in, and has all of it drawn anew.
    pub fn take_over(&mut self) -> io::Result<()> {
        (self.terminal, self.is_ours) = (blank(self.sixteen)?, true);
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Clear(ClearType::All),
            cursor::Hide,
            event::EnableMouseCapture
        )?;
        // A terminal that cannot tell a paste from typing is no reason not to play.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        // Movement with no button down would wake the program for nothing.
        write!(io::stdout(), "{}", if cfg!(unix) { "\x1b[?1003l\x1b[?1002h" } else { "" })?;
        io::stdout().flush()
    }

    /// Draws one frame, unless the terminal has been given back.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if self.is_ours { self.terminal.draw(|frame| paint(frame.buffer_mut())).map(drop) } else { Ok(()) }
    }

    /// Gives the terminal back, and stops the program until it is let go on.
    pub fn suspend(&mut self) -> io::Result<()> {
        std::mem::take(&mut self.is_ours).then(give_back);
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        Ok(())
    }

    /// Takes the terminal over again. In the background that would hang, so there the program stays stopped.
    pub fn resume(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp()) {
            return self.suspend();
        }
        self.take_over()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.is_ours.then(give_back);
    }
}

/// A terminal of which nothing is taken as drawn.
fn blank(sixteen: bool) -> io::Result<Terminal<CrosstermBackend<Pens>>> {
    Terminal::new(CrosstermBackend::new(Pens::new(sixteen)))
}

/// Leaves the terminal as it was found. If it is gone, there is nothing to restore.
fn give_back() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ =
        execute!(io::stdout(), event::DisableMouseCapture, ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// Does what Ctrl-Z does outside raw mode: asks every process of the job to stop.
pub fn ask_to_stop() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}
