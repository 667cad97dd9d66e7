//! A whole front end: Klondike with undo, hints, verdicts and the automatic finish, played by typing.
//!
//! Type a move such as `3 5`, `w f` or `d`; or `undo`, `hint`, `play` (the hint), `verdict` or `review`.

use std::error::Error;
use std::io;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use patience::notation::visible_board;
use patience::session::{Action, Archive, Host, MemoryStorage, Session};
use patience::wording::{self, MoveStyle};
use patience::{Game, Move};

/// The time and the randomness that the library never reads for itself. It holds when the program began.
struct System(Instant);

impl Host for System {
    fn unix_ms(&self) -> u64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
    }

    fn monotonic_ms(&self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }

    fn random(&self) -> u32 {
        // The clock is random enough for a toy.
        self.unix_ms() as u32
    }
}

/// Plays one game, until the input ends.
fn main() -> Result<(), Box<dyn Error>> {
    let game: Game = "klondike-3".parse()?;
    // A `Storage` of your own would keep the game, the record and the settings between runs.
    let mut session = Session::new(System(Instant::now()), Archive::new(MemoryStorage::default()));
    session.open(&game);
    show(&mut session);
    // Each turn acts, lets the session catch up, and shows it.
    for line in io::stdin().lines() {
        match line?.trim() {
            "undo" => session.act(Action::Undo),
            "hint" => session.act(Action::Hint),
            "play" => session.act(Action::Follow),
            "verdict" => session.act(Action::Verdict),
            "review" => session.act(Action::Review),
            typed => match Move::parse(game.deck(), typed) {
                // A refusal comes back among the messages.
                Ok(mv) => {
                    if let Ok(effect) = session.play(mv) {
                        println!("Cards turned up: {}", effect.turned_up().len());
                    }
                }
                Err(error) => println!("{error}"),
            },
        }
        session.finish_autoplay();
        session.run_jobs();
        show(&mut session);
    }
    Ok(())
}

/// Prints the board, and all that the session has to say.
fn show(session: &mut Session) {
    let warnings = session.archive_mut().take_warnings();
    let Some(playthrough) = session.playthrough() else { return };
    println!("{}, score {}", wording::title(playthrough), playthrough.score());
    println!("{}", visible_board(playthrough.view()));
    // Hints, verdicts, refusals, a dead end and a win all arrive as messages.
    for message in wording::messages(session, MoveStyle::Typed, &warnings, None) {
        println!("{}", message.text());
    }
    if let Some(review) = session.review() {
        println!("{}", wording::review(playthrough, review, MoveStyle::Typed).join("\n"));
    }
}
