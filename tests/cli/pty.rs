//! Running the command in a pseudo-terminal, and reading its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

/// How long a screen is waited for before the test fails. It measures nothing.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The command with these `args`, of which those that hold `=` set the environment.
pub fn command(home: &Path, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_patience"));
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command.env_clear();
    command.env("PATIENCE_HOME", home);
    for word in format!("TERM=xterm-256color LANG=C.UTF-8 {args}").split_whitespace() {
        match word.split_once('=') {
            Some((name, value)) => command.env(name, value),
            None => command.arg(word),
        }
    }
    command
}

pub struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    bytes: Vec<u8>,
    first_modes: String,
}

impl Terminal {
    /// Starts the [`command`] at 80×24.
    pub fn start(home: &Path, args: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let command = command(home, args);
        let first_modes = format!("{:?}", pty.master.get_termios());
        let (child, mut reader) =
            (pty.slave.spawn_command(command).unwrap(), pty.master.try_clone_reader().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while reader
                .read(&mut chunk)
                .is_ok_and(|read| read > 0 && sender.send(chunk[..read].to_vec()).is_ok())
            {}
        });
        let (keys, parser) = (pty.master.take_writer().unwrap(), vt100::Parser::default());
        Self { pty: pty.master, child, keys, output, parser, bytes: Vec::new(), first_modes }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Presses Ctrl-Z, and waits until the program has stopped and left the table's screen.
    pub fn suspend(&mut self) -> &mut Self {
        self.send("\x1a");
        assert!(waitpid(Some(self.pid()), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
        self.until(|screen| !screen.alternate_screen() && !screen.hide_cursor())
    }

    /// Reads output until the screen is as `wanted`.
    pub fn until(&mut self, wanted: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        // A running clock keeps the output coming, so the wait as a whole has a limit too.
        let deadline = Instant::now() + PATIENCE;
        while !wanted(self.parser.screen()) {
            assert!(
                Instant::now() < deadline && self.read(PATIENCE),
                "the screen stayed at\n{}",
                self.text()
            );
        }
        self
    }

    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(words))
    }

    /// The screen once it has come to rest, with its clock blanked.
    pub fn snapshot(&mut self) -> String {
        while self.read(Duration::from_millis(200)) {}
        let text = self.text();
        let (heading, rest) = text.split_once('\n').unwrap();
        let has_clock = heading.contains("score");
        format!(
            "{}\n{rest}",
            if has_clock { heading.rsplit_once(' ').unwrap().0.trim_end() } else { heading }
        )
    }

    pub fn text(&self) -> String {
        self.parser.screen().rows(0, u16::MAX).map(|row| format!("{}\n", row.trim_end())).collect()
    }

    /// All that the program has written.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn end(&mut self) -> u32 {
        while self.read(PATIENCE) {}
        assert_eq!(
            self.output.try_recv(),
            Err(mpsc::TryRecvError::Disconnected),
            "it runs on\n{}",
            self.text()
        );
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the terminal is as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let is_usual = !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste();
        let has_no_mouse = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
        is_usual && has_no_mouse && format!("{:?}", self.pty.get_termios()) == self.first_modes
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    fn read(&mut self, wait: Duration) -> bool {
        let chunk = self.output.recv_timeout(wait);
        chunk.map(|chunk| (self.parser.process(&chunk), self.bytes.extend(chunk))).is_ok()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
