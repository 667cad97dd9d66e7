//! Following a game on another table, line by line.

use std::io::Write;

use patience::notation::{Format, visible_board, write_position};
use patience::session::{Action, FollowedGame, PageLink};
use patience::wording::{self, MoveStyle};

use super::LineGame;
use crate::failure::Outcome;
use crate::plain::answers::answered;

impl LineGame {
    /// Prints boards and takes answers, until there are no more or the game is won.
    pub(super) fn follow_turns(&mut self) -> Outcome {
        // Editing takes pointing, so any that was begun at the table ends here.
        self.session.act(Action::Cancel);
        self.print_notice()?;
        // One board and one line a turn.
        while let Some(prompt) = self.print_followed()?
            && let Some(line) = self.prompt.ask(&mut self.out, prompt)?
            && self.take_answer(&line)?
        {}
        Ok(self.out.flush()?)
    }

    /// Prints the board, and under it the question or the advice. Gives the prompt, if there is more to ask.
    fn print_followed(&mut self) -> Outcome<Option<&'static str>> {
        self.run_awaited_job();
        self.print_warnings()?;
        let Some(followed) = self.session.followed().filter(|_| !self.is_ending()).cloned() else {
            return Ok(None);
        };
        self.print_figures()?;
        write!(self.out, "{}", visible_board(followed.view()))?;
        self.comment(wording::following(&followed, MoveStyle::Typed))?;
        Ok(match (followed.question(), followed.instruction()) {
            _ if followed.is_won() => None,
            (Some(question), _) if question.count() > 1 => Some("Cards: "),
            (Some(_), _) => Some("Card: "),
            (None, Some(_)) => Some("Move (Enter for that one): "),
            (None, None) => Some("Move: "),
        })
    }

    /// Carries out one line. Says whether to go on.
    fn take_answer(&mut self, line: &str) -> Outcome<bool> {
        if self.session.sync() {
            return self.print_notice();
        }
        let Some(followed) = self.session.followed() else { return Ok(false) };
        match line.trim().to_ascii_lowercase().as_str() {
            "q" | "quit" | "exit" => return Ok(false),
            "?" | "help" => self.print_help()?,
            "n" | "new" => self.start_new_game()?,
            "h" | "hint" => self.session.act(Action::Hint),
            "copy" => write!(self.out, "{}", copy_of(followed))?,
            _ => match answered(followed, line) {
                Ok(changed) => {
                    _ = self.session.change_followed(|followed| {
                        *followed = changed;
                        Ok(())
                    })
                }
                Err(fault) => writeln!(self.out, "{fault} (? for help)")?,
            },
        }
        self.print_notice()?;
        Ok(true)
    }
}

/// The position with all that is known, as text and as a link.
fn copy_of(followed: &FollowedGame) -> String {
    let Some(position) = followed.position() else { return "name the card first\n".to_owned() };
    let board = write_position(position, Format::Text).unwrap_or_default();
    if !position.game().deck().is_standard() {
        return format!("{board}\n");
    }
    format!(
        "{board}# As a link, for --deal or after the page's address: #{}\n\n",
        PageLink::to_position(position)
    )
}
