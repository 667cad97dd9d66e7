//! The line-by-line game.

mod following;

use std::io::{self, BufWriter, Stdout, Write};
use std::time::Duration;

use patience::notation::{NamedMove, move_items, visible_board};
use patience::session::{Action, Attempt, Playthrough, Session};
use patience::wording::{self, MoveStyle, Tone};

use super::help::help_lines;
use super::lessons::{best_line_lines, puzzle_lines, report, run_in_lesson, walk_through};
use super::prompt::Prompt;
use crate::failure::Outcome;
use crate::system::counter::Counter;
use crate::system::data_dir;

/// The longest that a board waits for the bank. After that the bank gets a line of its own, once it is counted.
const LONGEST_COUNT: Duration = Duration::from_millis(100);

/// Plays the session's game until the player quits, or wins a game whose input is not a terminal.
pub fn run(session: Session, prompt: Prompt) -> Outcome {
    let prompt = prompt.catching_signals()?;
    let waker = prompt.waker();
    let counter = Counter::new(LONGEST_COUNT, move || waker.wake());
    let mut game =
        LineGame { session, prompt, counter, out: BufWriter::new(io::stdout()), was_failing: false };
    let outcome = game.play_turns();
    // The game is saved even if the input or the output has failed.
    data_dir::tell_all(&game.session.close());
    outcome
}

/// A game that is played by lines of text.
struct LineGame {
    /// The game, the coach and the saves.
    session: Session,
    /// Where the commands come from.
    prompt: Prompt,
    /// Counts the bank in the background.
    counter: Counter,
    /// Where the boards go.
    out: BufWriter<Stdout>,
    /// Whether saving was failing when warnings were last printed, so that the player has been told.
    was_failing: bool,
}

impl LineGame {
    /// Prints boards and carries out commands, until there are no more.
    fn play_turns(&mut self) -> Outcome {
        self.print_warnings()?;
        self.confirm_new_game()?;
        self.comment([format!("{}. Type ? for help.", self.title())])?;
        if self.session.followed().is_some() {
            return self.follow_turns();
        }
        self.print_notice()?;
        self.print_post_mortem()?;
        // One board and one line of commands a turn.
        while self.print_board()?
            && let Some(line) = self.ask_for_commands()?
            && self.run_line(&line)?
        {}
        Ok(self.out.flush()?)
    }

    /// Waits for a line of commands. A bank that the board had to go without is printed when it comes.
    fn ask_for_commands(&mut self) -> Outcome<Option<String>> {
        self.prompt.ask_with_news(&mut self.out, "Move: ", || {
            let was_known = self.session.bank().is_some();
            self.counter.keep_up_with(&mut self.session);
            self.session.bank().filter(|_| !was_known).map(|bank| format!("# bank {bank}"))
        })
    }

    /// Runs the search that the session wants, if there is one. Says whether it ran to its end, which it does
    /// not once the game is to end.
    fn run_job(&mut self) -> bool {
        let Some(job) = self.session.job() else { return false };
        let waker = self.prompt.waker();
        let result = job.run(move || waker.is_ending());
        if self.is_ending() {
            return false;
        }
        self.session.finish_job(result);
        true
    }

    /// The same, only for a search that the player is waiting for.
    fn run_awaited_job(&mut self) {
        if self.session.waiting_for().is_some() {
            self.run_job();
        }
    }

    /// Whether a signal or a hangup has asked for the end.
    fn is_ending(&self) -> bool {
        self.prompt.waker().is_ending()
    }

    /// Prints the coach's news, the figures and the board. Says whether there is more to ask.
    fn print_board(&mut self) -> Outcome<bool> {
        // Each search settles its question, and there are only a few for one position. A win is shown first.
        while (!self.session.is_won() || self.session.is_in_lesson()) && self.run_job() {}
        if self.is_ending() {
            return Ok(false);
        }
        self.counter.keep_up_with(&mut self.session);
        self.print_warnings()?;
        let news = self.news();
        self.comment(news)?;
        self.print_figures()?;
        let puzzle = self.session.attempt().map(Attempt::view);
        if let Some(view) = puzzle.or(self.session.playthrough().map(Playthrough::view)) {
            writeln!(self.out, "{}", visible_board(view))?;
        }
        let Some(victory) = wording::victory(&self.session, MoveStyle::Typed).filter(|_| puzzle.is_none())
        else {
            return Ok(true);
        };
        writeln!(self.out, "{victory}")?;
        if self.prompt.is_typed() {
            self.out.flush()?;
            self.run_job();
            self.comment(best_line_lines(&self.session, true))?;
            self.comment(["Type review to go over it, new for another game, or q to quit."])?;
        }
        Ok(self.prompt.is_typed())
    }

    /// Prints the score, the moves and the like.
    fn print_figures(&mut self) -> Outcome {
        let figures = wording::figures(&self.session, MoveStyle::Typed)
            .into_iter()
            .map(|(name, figure)| format!("{name} {figure}"));
        self.comment([figures.collect::<Vec<_>>().join(", ")])
    }

    /// What the coach has to say above the board.
    fn news(&self) -> Vec<String> {
        if self.session.attempt().is_some() {
            return puzzle_lines(&self.session);
        }
        let news = [self.session.dead_end().map(wording::dead_end), wording::standing_verdict(&self.session)];
        let mut lines: Vec<String> = news.iter().flatten().map(|message| message.text().to_owned()).collect();
        if self.session.dead_end().is_some() && self.prompt.is_typed() && !self.session.is_in_lesson() {
            lines.push("Type review to go over the game.".to_owned());
        }
        if self.session.just_given_up().is_some() && self.prompt.is_typed() && !self.session.is_in_lesson() {
            lines.push("Type review to go over your last game.".to_owned());
        }
        if !self.session.is_won() && !self.session.is_in_lesson() {
            lines.extend(best_line_lines(&self.session, self.prompt.is_typed()));
        }
        lines.extend(wording::better_plan(&self.session, MoveStyle::Typed));
        lines
    }

    /// Carries out a line's commands up to the first that is refused, or a win. Says whether to play on.
    fn run_line(&mut self, line: &str) -> Outcome<bool> {
        // What follows a refused command was planned for another position, so it is dropped.
        for command in move_items(line) {
            if self.is_ending() || is_one_of(command, &["q", "quit", "exit"]) {
                return Ok(false);
            }
            if self.session.sync() {
                return self.print_notice();
            }
            let is_understood = self.run_command(command)?;
            self.run_awaited_job();
            if !is_understood
                || !self.print_notice()?
                || (self.session.is_won() && !self.session.is_in_lesson())
            {
                break;
            }
        }
        Ok(true)
    }

    /// Hands one command or move to the session. Says whether it was either.
    fn run_command(&mut self, command: &str) -> Outcome<bool> {
        let session = &mut self.session;
        let settings = session.settings();
        match command.to_ascii_lowercase().as_str() {
            word if run_in_lesson(session, word) => {}
            "u" | "undo" => session.act(Action::Undo),
            "r" | "redo" => session.act(Action::Redo),
            "h" | "hint" => session.act(Action::Hint),
            "v" | "verdict" => session.act(Action::Verdict),
            "s" | "solution" => session.act(Action::Solution),
            "back" => session.act(Action::GoBack),
            "finish" => session.act(Action::Finish),
            "restart" => session.act(Action::Restart),
            "coach" => session.set_settings(settings.with_shows_verdict(!settings.shows_verdict())),
            "chance" => session.set_settings(settings.with_shows_chance(!settings.shows_chance())),
            "best" => {
                let steps = walk_through(session);
                self.comment(steps)?;
            }
            "puzzle" => session.act(Action::Puzzle),
            "stock" => {
                self.comment(self.session.view().as_ref().map(wording::seen_stock).unwrap_or_default())?
            }
            "review" | "analyse" | "analyze" => {
                session.act(Action::Analyse);
                self.print_post_mortem()?;
            }
            "n" | "new" => self.start_new_game()?,
            "stats" => self.print_stats()?,
            "?" | "help" => self.print_help()?,
            _ => return self.play(command),
        }
        Ok(true)
    }

    /// Hands a typed move to the session, or prints why it is none. Says whether it was one.
    fn play(&mut self, typed: &str) -> Outcome<bool> {
        let Some(view) = self.session.view() else { return Ok(true) };
        match NamedMove::parse(view.game().deck(), typed) {
            // A refusal is printed as the session's notice.
            Ok(named) if self.session.is_in_lesson() => _ = self.session.answer(named.played()),
            Ok(named) => _ = self.session.play_naming(named.played(), named.cards()),
            Err(error) => {
                writeln!(self.out, "{error} (? for help)")?;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Prints the answer to the last command, and says whether that was carried out.
    fn print_notice(&mut self) -> Outcome<bool> {
        let Some(notice) = self.session.take_notice() else { return Ok(true) };
        let message = wording::notice(&self.session, &notice, MoveStyle::Typed);
        if message.tone() == Tone::Refusal {
            writeln!(self.out, "{}", message.text())?;
            return Ok(false);
        }
        self.comment(message.text().lines())?;
        Ok(true)
    }

    /// Works the post-mortem out and prints it, if one is open.
    fn print_post_mortem(&mut self) -> Outcome {
        if self.session.post_mortem().is_none() {
            return Ok(());
        }
        self.comment(["Going over the game..."])?;
        self.out.flush()?;
        self.session.act(Action::Review);
        // One stretch of moves after another, and then the review.
        while self.run_job() {}
        self.comment(self.session.post_mortem().map(report).unwrap_or_default())
    }

    /// Starts a new random deal of the same game, if the player is sure.
    fn start_new_game(&mut self) -> Outcome {
        self.session.start_another();
        self.confirm_new_game()?;
        self.comment([format!("{}.", self.title())])
    }

    /// Asks a person whether to give the game in progress up, if need be, and waits for the new deal.
    fn confirm_new_game(&mut self) -> Outcome {
        if let Some(question) = wording::confirmation(&self.session) {
            let is_sure = !self.prompt.is_typed() || self.ask_yes_or_no(&question)?;
            self.session.act(if is_sure { Action::Accept } else { Action::Cancel });
        }
        self.run_awaited_job();
        Ok(())
    }

    /// Asks a question, and says whether the answer is yes.
    fn ask_yes_or_no(&mut self, question: &str) -> Outcome<bool> {
        let answer = self.prompt.ask(&mut self.out, &format!("{question} (y/n) "))?;
        Ok(answer.is_some_and(|answer| is_one_of(answer.trim(), &["y", "yes"])))
    }

    /// Prints the player's record.
    fn print_stats(&mut self) -> Outcome {
        let stats = self.session.archive_mut().stats(None);
        self.comment(wording::stats_lines(&stats, true))
    }

    /// Prints the rules and the commands.
    fn print_help(&mut self) -> Outcome {
        let is_followed = self.session.followed().is_some();
        let lines = self.session.view().map(|view| help_lines(view.game(), is_followed));
        self.comment(lines.unwrap_or_default())
    }

    /// Prints, once each, what could not be read or saved.
    fn print_warnings(&mut self) -> Outcome {
        let mut warnings = self.session.archive_mut().take_warnings();
        if !self.was_failing {
            warnings.extend(self.session.write_failure().cloned());
        }
        self.was_failing = self.session.write_failure().is_some();
        self.comment(warnings.iter().map(|warning| format!("Warning: {warning}")))
    }

    /// The game and the deal on the table.
    fn title(&self) -> String {
        let followed =
            self.session.followed().and_then(|_| wording::heading(&self.session)).map(|(game, _)| game);
        followed.or(self.session.playthrough().map(wording::title)).unwrap_or_default()
    }

    /// Prints lines that are no part of the board.
    fn comment(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Outcome {
        // The `#` lets the output be read back as a position.
        for line in lines {
            writeln!(self.out, "{}", format!("# {}", line.as_ref()).trim_end())?;
        }
        Ok(())
    }
}

/// Whether what was typed is one of these words, in any letter case.
fn is_one_of(typed: &str, words: &[&str]) -> bool {
    words.iter().any(|word| typed.eq_ignore_ascii_case(word))
}
