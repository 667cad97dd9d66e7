//! `patience` alone: ask which game, and start it.

use std::io::{self, Write};

use patience::Game;
use patience::internal::{Sitting, Table};

use crate::commands::play::{seated, sit_down};
use crate::failure::Outcome;
use crate::plain;
use crate::plain::prompt::Prompt;
use crate::tui::{self, LookArgs};

/// Opens the table at its menu, or lists the games and plays the chosen one line by line.
pub fn run(look: LookArgs) -> Outcome {
    let mut sitting = sit_down();
    if look.is_full_screen(true)? {
        return tui::run(sitting, look);
    }
    let mut prompt = Prompt::new()?;
    if choose(&mut sitting, &mut prompt)? {
        seated(&mut sitting).and_then(|()| plain::run(sitting, prompt))
    } else {
        Ok(())
    }
}

/// Lists the games and opens the one that is chosen. Says whether one was.
fn choose(sitting: &mut Sitting, prompt: &mut Prompt) -> Outcome<bool> {
    let (mut out, last) = (io::stdout(), sitting.archive().in_progress().into_iter().next());
    writeln!(out, "Which game? Type its number or its name, or q to quit.\n")?;
    (1..)
        .zip(Game::catalogue())
        .try_for_each(|(number, (name, summary))| writeln!(out, "{number:>2}  {name:<15} {summary}"))?;
    last.iter()
        .map(Table::summary)
        .try_for_each(|game| writeln!(out, "\nPress Enter to go on with {game}."))?;
    // Ask until the answer is a game, or there will be none.
    while let Some(answer) =
        prompt.ask(&mut out, "\nGame: ")?.filter(|answer| !answer.trim().eq_ignore_ascii_case("q"))
    {
        let answer = answer.trim();
        if answer.is_empty() && last.as_ref().is_some_and(|table| sitting.take_up(table)) {
            return Ok(true);
        }
        let listed = (1..).zip(Game::catalogue()).find(|(number, _)| answer.parse() == Ok(*number));
        match listed.map_or(answer, |(_, (name, _))| name).parse::<Game>() {
            Ok(game) => sitting.open(&game),
            Err(error) => {
                writeln!(out, "{error}")?;
                continue;
            }
        }
        return Ok(true);
    }
    Ok(false)
}
