//! The words for what a session could not do, and for what went wrong with its storage.

use std::error::Error;
use std::fmt;

use crate::coach::NoWinnableDeal;
use crate::session::{BackupError, Fault, Imported, Loss, MAX_BACKUP_BYTES, Omission, Rejection, Warning};
use crate::text::counted;

impl fmt::Display for Rejection {
    #[expect(clippy::too_many_lines, reason = "one line of words for each rejection")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Refused(refusal) => return refusal.fmt(f),
            Self::Solver(error) => return error.fmt(f),
            Self::NoDeal(error) => return error.fmt(f),
            Self::NoGame => "there is no game",
            Self::GameWon => "the game is won",
            Self::NothingToUndo => "there is no move to undo",
            Self::NothingToRedo => "there is no move to redo",
            Self::AlreadyAtStart => "the game is at its start",
            Self::NoWayBack => "no review has found a position to go back to",
            Self::TakeBackNeedsPile => {
                "to take a card back from its foundation, drag it or move it to a pile"
            }
            Self::NoObviousFinish => "the game cannot be finished by obvious moves yet",
            Self::InLesson => "go back to the game first",
            Self::NoPostMortem => "no review is open",
            Self::NoMistake => "no mistake has been found",
            Self::NoPuzzleOpen => "no puzzle is waiting for a move",
            Self::NoPuzzle => "no puzzle was found in a dozen games",
            Self::NoBestLine => {
                "no better line is known; one is looked for once a game is won, or over in Vegas"
            }
            Self::BestLineNotReady => "the best line is still being looked for",
            Self::Following => "that is not for a game on another table",
            Self::NotFollowing => "no game on another table is being followed",
            Self::QuestionOpen => "name the card first",
            Self::NoQuestion => "no card is being asked for",
            Self::NoAdvice => "there is no advice to take",
            Self::NoSuchCard => "that is no card: type its rank, and then its suit's letter",
            Self::NoSuchNamedCard => "no such card has been named",
            Self::NotCorrectable => {
                "that card cannot be renamed on its foundation: undo until it is off, or edit the table"
            }
            Self::StockNotRows(cards) => {
                return write!(
                    f,
                    "that leaves {} for the stock, which is not whole rows: count the face-down cards again",
                    counted(*cards, "card")
                );
            }
            Self::SearchFailed => "the search broke down, perhaps for lack of memory",
            Self::PlayedElsewhere => "this game has just been played on in another window",
        })
    }
}

impl Error for Rejection {}

impl fmt::Display for NoWinnableDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no winnable deal of {} was found, as few or none can be won quickly", self.game())
    }
}

impl Error for NoWinnableDeal {}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unusable(location, fault) => {
                write!(f, "{location} {}. It is kept as it is.", predicate(fault))
            }
            Self::WriteFailed { location, cause } => write!(f, "Not saved: {cause} ({location})."),
            Self::NoRoomForSave(location) => write!(f, "Not saved: {location} cannot be used."),
            Self::GivenUpElsewhere => {
                f.write_str("This game was given up in another window. A win here still counts.")
            }
            Self::UnsavedMovesDropped => f.write_str(
                "Moves that could not be saved are dropped, as their game has been played on in another window.",
            ),
            Self::Lost(loss) => write!(f, "Lost for good: {}.", lost_things(*loss).join("; ")),
        }
    }
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the file is too large: the limit is {} MiB", MAX_BACKUP_BYTES >> 20),
            Self::Unusable(Fault::Damaged(cause)) if cause.starts_with("missing field") => {
                f.write_str("the file is no backup of patience")
            }
            Self::Unusable(Fault::Damaged(cause)) => {
                write!(f, "the file is no backup of patience, or is damaged ({cause})")
            }
            Self::Unusable(fault) => write!(f, "the file {}", predicate(fault)),
            Self::WriteFailed(cause) => {
                write!(f, "not all could be imported: {cause}. Importing again doubles nothing")
            }
        }
    }
}

impl Error for BackupError {}

/// What importing a backup has added, and then a line for each thing that it left out.
pub fn imported(imported: &Imported) -> Vec<String> {
    let added = match (imported.results(), imported.saves()) {
        (0, 0) => "All its games are here already.".to_owned(),
        (results, saves) => {
            format!("Added {} and {} in progress.", counted(results, "finished game"), counted(saves, "game"))
        }
    };
    let options = imported.changed_settings().then(|| "Its options have replaced yours.".to_owned());
    let left_out = |(name, omission): &(String, Omission)| {
        let reason = match omission {
            Omission::Unusable(fault) => predicate(fault),
            Omission::Foreign => "is nothing that this release stores".to_owned(),
            Omission::PlayedOtherwise => "has other moves than the same game here, which stays".to_owned(),
            Omission::NoRoom => "finds no free name here".to_owned(),
        };
        format!("Left out: {name} {reason}.")
    };
    [added].into_iter().chain(options).chain(imported.left_out().iter().map(left_out)).collect()
}

/// Each kind of thing that is lost, in words.
fn lost_things(loss: Loss) -> Vec<String> {
    let mut things = Vec::new();
    if loss.results() > 0 {
        things.push(format!("{}, which the statistics will lack", counted(loss.results(), "result")));
    }
    if loss.saves() > 0 {
        things.push(format!("the unsaved play in {}", counted(loss.saves(), "game")));
    }
    if loss.has_settings() {
        things.push("the changes to the options".to_owned());
    }
    things
}

/// A fault, in words that follow the name of the file that has it.
fn predicate(fault: &Fault) -> String {
    match fault {
        Fault::Unreadable(cause) => format!("cannot be read ({cause})"),
        Fault::Damaged(cause) => format!("is damaged ({cause})"),
        Fault::NewerFormat { found, supported } => {
            format!("is from a newer release (format {found}; this one reads {supported})")
        }
    }
}
