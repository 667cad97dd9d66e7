//! Taking the terminal over, and restoring it whatever happens.

use std::io::{self, Write};
use std::mem::ManuallyDrop;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::prelude::{CrosstermBackend, Terminal};

use super::ansi_writer::AnsiWriter;

/// The exit status with which Rust ends a program that panics.
const PANIC_STATUS: i32 = 101;
/// Turns off the reports of every movement of the mouse, and turns on those of drags alone.
const REPORT_DRAGS_ONLY: &str = "\x1b[?1003l\x1b[?1002h";

/// The terminal in raw mode, on its alternate screen. Dropping this restores it.
pub struct Screen {
    /// Remembers the last frame, so that only the cells that change are sent. It is never dropped, since its
    /// destructor panics if the terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<AnsiWriter>>>,
    /// Whether the terminal is taken over now. While the program is suspended, it is not.
    is_active: bool,
}

impl Screen {
    /// Takes the terminal over. From now on, a panic on any thread restores it and ends the program.
    pub fn open(sixteen_colours: bool) -> io::Result<Self> {
        let print_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore_terminal();
            print_panic(panic);
            std::process::exit(PANIC_STATUS);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(AnsiWriter::new(sixteen_colours)))?;
        let mut screen = Self { terminal: ManuallyDrop::new(terminal), is_active: false };
        screen.take_over()?;
        Ok(screen)
    }

    /// Sets the terminal up, whatever state it was left in. The next frame is then drawn in full.
    pub fn take_over(&mut self) -> io::Result<()> {
        // This forgets the last frame.
        self.terminal.swap_buffers();
        self.is_active = true;
        // Crossterm does nothing if it believes that raw mode is on, though a shell may have turned it off.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        let mut stdout = io::stdout();
        execute!(stdout, EnterAlternateScreen, Clear(ClearType::All), cursor::Hide, EnableMouseCapture)?;
        // A terminal that cannot tell a paste from typing is no reason not to play.
        let _ = execute!(stdout, EnableBracketedPaste);
        // Movement with no button down would wake the program for nothing.
        if cfg!(unix) {
            stdout.write_all(REPORT_DRAGS_ONLY.as_bytes())?;
        }
        stdout.flush()
    }

    /// Draws one frame, unless the terminal is not ours at present.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if self.is_active {
            self.terminal.draw(|frame| paint(frame.buffer_mut()))?;
        }
        Ok(())
    }

    /// Restores the terminal, and stops the process. It returns once the process is resumed.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.release();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        Ok(())
    }

    /// Takes the terminal over again. In the background that would hang, so there the process stops again.
    pub fn resume(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if crate::system::tty::is_in_background() {
            return self.suspend();
        }
        self.take_over()
    }

    /// Restores the terminal, if it is taken over.
    fn release(&mut self) {
        if self.is_active {
            self.is_active = false;
            restore_terminal();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.release();
    }
}

/// Does what Ctrl-Z does outside raw mode: sends `SIGTSTP` to every process in the group.
pub fn send_stop_signal() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Leaves the terminal as it was found. Errors are ignored: a terminal that is gone needs no restoring.
fn restore_terminal() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
