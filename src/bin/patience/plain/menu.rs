//! Asking which game to play.

use std::io::{self, Write};

use patience::session::Session;
use patience::{Game, GameError, wording};

use super::prompt::Prompt;
use crate::failure::Outcome;

/// Lists the games and opens the one that is chosen. Says whether one was.
pub fn choose_game(session: &mut Session, prompt: &mut Prompt) -> Outcome<bool> {
    let mut out = io::stdout();
    let last_played = session.archive_mut().in_progress().into_iter().next();
    writeln!(out, "Which game? Type its number or its name, or q to quit.\n")?;
    // The numbers are those that `game_named` reads.
    for (number, (name, summary)) in (1..).zip(Game::catalogue()) {
        writeln!(out, "{number:>2}  {name:<15} {summary}")?;
    }
    if let Some(playthrough) = &last_played {
        writeln!(out, "\nPress Enter to go on with {}.", wording::summary(playthrough))?;
    }
    // Ask until the answer is a game, or there will be none.
    while let Some(answer) = prompt.ask(&mut out, "\nGame: ")? {
        let answer = answer.trim();
        if answer.eq_ignore_ascii_case("q") {
            break;
        }
        if answer.is_empty() && last_played.as_ref().is_some_and(|playthrough| session.resume(playthrough)) {
            return Ok(true);
        }
        match game_named(answer) {
            Ok(game) => {
                session.open(&game);
                return Ok(true);
            }
            Err(error) => writeln!(out, "{error}")?,
        }
    }
    Ok(false)
}

/// The game with this number in the list, or this name.
fn game_named(answer: &str) -> Result<Game, GameError> {
    let index = answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let listed = index.and_then(|index| Game::catalogue().nth(index));
    listed.map_or(answer, |(name, _)| name).parse()
}
