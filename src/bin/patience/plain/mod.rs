//! The line-by-line game.

pub mod prompt;

use std::io::{self, BufWriter, Stdout, Write};

use patience::Move;
use patience::internal::{Action, Review, Sitting, Table, Tone, moves_in_brief, rules_in_brief};
use patience::notation::{move_items, visible_board};
use patience::text::uncommented;

use crate::failure::Outcome;
use crate::plain::prompt::Prompt;

/// What can be typed besides moves, and what it means.
const COMMANDS: [(&str, &str); 11] = [
    ("h", "a hint, which knows only what you know"),
    ("u, r", "undo, redo"),
    ("verdict", "whether the game can be won, knowing the hidden cards"),
    ("coach", "the verdict after every move, on or off"),
    ("review", "the move that lost the game; then back goes there"),
    ("solution", "make the next move of a win"),
    ("finish", "make the obvious moves that end the game"),
    ("stats", "your record"),
    ("restart", "start this deal again"),
    ("new", "start another deal"),
    ("q", "quit"),
];

/// Plays at a table that has a game, until the player quits, or wins a game that is not typed.
pub fn run(sitting: Sitting, prompt: Prompt) -> Outcome {
    let mut game = LineGame { sitting, prompt, out: BufWriter::new(io::stdout()), trouble: None };
    game.pass_on_warnings()?;
    game.settle_offer()?;
    writeln!(game.out, "# {}. Type ? for help.", game.sitting.table().map(Table::title).unwrap_or_default())?;
    game.answer()?;
    // One board and one line of commands a turn.
    while game.show()?
        && let Some(line) = game.prompt.ask(&mut game.out, "Move: ")?
        && game.obey_line(&line)?
    {}
    game.sitting.set_away(true);
    Ok(game.out.flush()?)
}

/// A game that is played by lines of text.
struct LineGame {
    /// The game.
    sitting: Sitting,
    /// Where the commands come from.
    prompt: Prompt,
    /// Where the boards go.
    out: BufWriter<Stdout>,
    /// The warning that nothing is saved, as it was last given.
    trouble: Option<String>,
}

impl LineGame {
    /// Prints the figures and the board, and says whether there is more to ask.
    fn show(&mut self) -> Outcome<bool> {
        self.sitting.think();
        self.pass_on_warnings()?;
        let verdict = self.sitting.verdict().map(|(_, words)| words);
        self.say(self.sitting.dead_end().map(str::to_owned).into_iter().chain(verdict))?;
        let figures = self.sitting.figures().into_iter().map(|(name, figure)| format!("{name} {figure}"));
        self.say([figures.collect::<Vec<_>>().join(", ")])?;
        self.sitting
            .table()
            .into_iter()
            .try_for_each(|table| writeln!(self.out, "{}", visible_board(table.view())))?;
        let Some(victory) = self.sitting.victory() else { return Ok(true) };
        writeln!(self.out, "{victory}")?;
        self.say(self.prompt.is_typed().then_some("Type new for another game, or q to quit."))?;
        Ok(self.prompt.is_typed())
    }

    /// Carries out a line's commands up to the first that is refused, or a win. Says whether to play on.
    fn obey_line(&mut self, line: &str) -> Outcome<bool> {
        // What follows a refused command was planned for another position, so it is dropped.
        for command in move_items(uncommented(line)) {
            if ["q", "quit", "exit"].iter().any(|word| command.eq_ignore_ascii_case(word)) {
                return Ok(false);
            }
            if self.sitting.catch_up() {
                return self.answer();
            }
            self.obey(command)?;
            self.sitting.think_of_wish();
            if !self.answer()? || self.sitting.victory().is_some() {
                break;
            }
        }
        Ok(true)
    }

    /// Carries out one command or move.
    fn obey(&mut self, command: &str) -> Outcome {
        let sitting = &mut self.sitting;
        match command.to_ascii_lowercase().as_str() {
            "u" | "undo" => sitting.act(Action::Undo),
            "r" | "redo" => sitting.act(Action::Redo),
            "h" | "hint" => sitting.act(Action::Hint),
            "v" | "verdict" => sitting.act(Action::Verdict),
            "s" | "solution" => sitting.act(Action::Solution),
            "back" => sitting.act(Action::GoBack),
            "finish" => sitting.act(Action::Finish),
            "restart" => sitting.act(Action::Restart),
            "coach" => sitting.set(sitting.settings().with_verdict(!sitting.settings().verdict())),
            "review" => self.review()?,
            "n" | "new" => self.deal_anew()?,
            "stats" => self.stats()?,
            "?" | "help" => self.help()?,
            _ => match sitting.table().map(|table| Move::parse(table.game().deck(), command)) {
                Some(Ok(mv)) => _ = sitting.play(mv),
                Some(Err(error)) => sitting.refuse(format_args!("{error} (? for help)")),
                None => {}
            },
        }
        Ok(())
    }

    /// Prints the answer to the last command, and says whether that was carried out.
    fn answer(&mut self) -> Outcome<bool> {
        match self.sitting.take_notice() {
            Some((Tone::Refusal, reason)) => Ok(writeln!(self.out, "{reason}").map(|()| false)?),
            notice => self.say(notice.iter().flat_map(|(_, words)| words.lines())).map(|()| true),
        }
    }

    /// Prints the review of the moves so far.
    fn review(&mut self) -> Outcome {
        self.sitting.act(Action::Review);
        self.sitting.think_of_wish();
        let way_back = self.sitting.review().and_then(Review::way_back);
        let way_back = way_back.map(|moves| format!("Type back to return to before move {}.", moves + 1));
        self.say(self.sitting.review_in_words().into_iter().flatten().chain(way_back))
    }

    /// Starts a new random deal of the same game, if the player is sure.
    fn deal_anew(&mut self) -> Outcome {
        self.sitting.offer_another();
        self.settle_offer()?;
        self.say(self.sitting.table().map(|table| format!("{}.", table.title())))
    }

    /// Asks a person whether to give a game up for the one that is offered, and acts on the answer.
    fn settle_offer(&mut self) -> Outcome {
        if let Some(doubt) = self.sitting.doubt() {
            let is_sure = !self.prompt.is_typed()
                || self.prompt.ask(&mut self.out, &format!("{doubt} (y/n) "))?.is_some_and(|answer| {
                    ["y", "yes"].iter().any(|word| answer.trim().eq_ignore_ascii_case(word))
                });
            self.sitting.act(if is_sure { Action::Accept } else { Action::Cancel });
        }
        self.sitting.think_of_wish();
        Ok(())
    }

    /// Prints the player's record.
    fn stats(&mut self) -> Outcome {
        let lines = self.sitting.archive().stats(None).lines(true);
        self.say(lines)
    }

    /// Prints the rules and the commands.
    fn help(&mut self) -> Outcome {
        let Some(game) = self.sitting.table().map(|table| table.game().clone()) else { return Ok(()) };
        self.say(rules_in_brief(&game))?;
        self.say(["Each pile's top card is on the right. X is a face-down card.", ""])?;
        let moves = moves_in_brief(&game).into_iter();
        let moves = moves.map(|(mv, meaning)| (mv.display(game.deck()).to_string(), meaning));
        let commands = moves.chain(COMMANDS.map(|(keys, meaning)| (keys.to_owned(), meaning)));
        self.say(commands.map(|(keys, meaning)| format!("  {keys:<10}{meaning}")))?;
        self.say(["Several may go on one line, between commas.", ""])
    }

    /// Prints, once each, what could not be read or saved.
    fn pass_on_warnings(&mut self) -> Outcome {
        let trouble = self.sitting.trouble().map(str::to_owned);
        let is_new = std::mem::replace(&mut self.trouble, trouble.clone()).is_none();
        let warnings = self.sitting.archive().take_warnings().into_iter().chain(trouble.filter(|_| is_new));
        self.say(warnings.map(|warning| format!("Warning: {warning}")))
    }

    /// Prints lines that are no part of the board.
    fn say(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Outcome {
        let comment = |line: &str| format!("# {line}").trim_end().to_owned();
        Ok(lines.into_iter().try_for_each(|line| writeln!(self.out, "{}", comment(line.as_ref())))?)
    }
}
