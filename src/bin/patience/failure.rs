//! How a command fails, and what the user is told.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use patience::notation::NotationError;
use patience::{DealError, GameError, Refusal, SolveError};

use crate::system::tty;

/// The result of a step of a command.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command could not do its job.
#[derive(Debug)]
pub enum Failure {
    /// The command line or an input is at fault. The exit status is 2.
    BadInput(String),
    /// Nobody is reading the output any more, as its pipe or terminal has closed. The program ends quietly, with status 0.
    ClosedPipe,
    /// Anything else, such as a full disk. The exit status is 1.
    Other(String),
}

impl Failure {
    /// Bad input, for this `cause`.
    pub fn input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// Bad input in `source`, such as a file or a flag.
    pub fn input_in(source: impl Display, cause: impl Display) -> Self {
        Self::BadInput(format!("{source}: {cause}"))
    }

    /// The same failure, said to have happened at `place`.
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::BadInput(cause) => Self::input_in(place, cause),
            Self::Other(cause) => Self::Other(format!("{place}: {cause}")),
            Self::ClosedPipe => self,
        }
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::BadInput(message) => (message, 2),
            Self::Other(message) => (message, 1),
        };
        tell(format_args!("error: {message}"));
        ExitCode::from(status)
    }
}

/// Writes a line to standard error. If that is closed too, there is nobody left to tell.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

impl From<io::Error> for Failure {
    /// Takes a bare I/O error for one of writing, since each read names its own source.
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ if tty::has_output_closed() => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }
}

impl From<Refusal> for Failure {
    /// Takes a bare refusal for a fault of ours, since each move of the user's is refused with its place.
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal.to_string())
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Self {
        Self::input(error)
    }
}

impl From<DealError> for Failure {
    fn from(error: DealError) -> Self {
        Self::input(error)
    }
}

impl From<NotationError> for Failure {
    fn from(error: NotationError) -> Self {
        Self::input(error)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::UnknownCards => Self::input(format_args!(
                "{error}; `patience follow` plays on without them, and asks for each as it shows"
            )),
            SolveError::FaultyLine => Self::Other(error.to_string()),
            _ => Self::input(error),
        }
    }
}
