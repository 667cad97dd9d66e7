//! `patience play`: the line-by-line game.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use clap::Args;
use patience::internal::{
    Table, counted, move_items, moves_in_brief, rules_in_brief, uncommented, visible_board,
};
use patience::{Family, Hint, Move};

use crate::failure::Outcome;
use crate::hint;
use crate::prompt::Prompt;
use crate::setup::{GameArgs, PositionArgs, Start, random_deal};

/// What can be typed besides moves, and what it means.
const COMMANDS: [(&str, &str); 5] = [
    ("h", "a hint, which knows only what you know"),
    ("u, r", "undo, redo"),
    ("restart", "start this deal again"),
    ("new", "start another deal"),
    ("q", "quit"),
];

/// The arguments of `play`.
#[derive(Args)]
pub struct PlayArgs {
    /// The game.
    #[command(flatten)]
    game: GameArgs,
    /// Play line by line
    #[arg(long)]
    plain: bool,
    /// Start a new random deal
    #[arg(long, conflicts_with_all = ["deal", "file"])]
    new: bool,
    /// The position.
    #[command(flatten)]
    position: PositionArgs,
}

impl PlayArgs {
    /// Plays the game.
    pub fn run(&self) -> Outcome {
        play_lines(self.position.start(&self.game.game()?)?, Prompt::new()?)
    }
}

/// Plays from `start` until the player quits, or wins a game that is not typed.
pub fn play_lines(start: Start, mut prompt: Prompt) -> Outcome {
    let mut out = BufWriter::new(io::stdout());
    writeln!(out, "# {}. Type ? for help.", start.title())?;
    let mut game = LineGame { table: start.into_table(), out, typed: prompt.is_typed() };
    // One board and one line of commands a turn.
    while game.show()?.is_continue()
        && let Some(line) = prompt.ask(&mut game.out, "Move: ")?
        && game.obey_line(&line)?.is_continue()
    {}
    Ok(game.out.flush()?)
}

/// What came of one command.
enum Answer {
    /// It was carried out.
    Done,
    /// It was refused, for this reason.
    Refused(String),
    /// The player has had enough.
    Quit,
}

/// A game that is played by lines of text.
struct LineGame<W> {
    /// The game.
    table: Table,
    /// Where the boards go.
    out: W,
    /// Whether a person is typing, who may want to go on after a win.
    typed: bool,
}

impl<W: Write> LineGame<W> {
    /// Prints the figures and the board, and says whether there is more to ask.
    fn show(&mut self) -> Outcome<ControlFlow<()>> {
        let table = &self.table;
        writeln!(self.out, "# {}\n{}", figures(table), visible_board(table.view()))?;
        if table.position().is_won() {
            writeln!(
                self.out,
                "You won in {}, with a score of {}.",
                counted(table.moves().len(), "move"),
                table.score()
            )?;
            if !self.typed {
                return Ok(ControlFlow::Break(()));
            }
            writeln!(self.out, "# Type new for another game, or q to quit.")?;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Carries out a line's commands up to the first that is refused, or a win.
    fn obey_line(&mut self, line: &str) -> Outcome<ControlFlow<()>> {
        // What follows a refused command was planned for another position, so it is dropped.
        for command in move_items(uncommented(line)) {
            match self.obey(command)? {
                Answer::Quit => return Ok(ControlFlow::Break(())),
                Answer::Refused(reason) => return Ok(ControlFlow::Continue(writeln!(self.out, "{reason}")?)),
                Answer::Done if self.table.position().is_won() => break,
                Answer::Done => {}
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Carries out one command or move.
    fn obey(&mut self, command: &str) -> Outcome<Answer> {
        let unless = |done: Option<Move>, reason: &str| {
            done.map_or_else(|| Answer::Refused(reason.into()), |_| Answer::Done)
        };
        match command.to_ascii_lowercase().as_str() {
            "q" | "quit" | "exit" => return Ok(Answer::Quit),
            "u" | "undo" => return Ok(unless(self.table.undo(), "there is no move to undo")),
            "r" | "redo" => return Ok(unless(self.table.redo(), "there is no move to redo")),
            "h" | "hint" => self.hint()?,
            "?" | "help" => self.help()?,
            "restart" => self.table.restart(),
            "new" => self.deal_anew()?,
            _ => return Ok(self.play(command).map_or_else(Answer::Refused, |()| Answer::Done)),
        }
        Ok(Answer::Done)
    }

    /// Plays a typed move, or gives the reason why not.
    fn play(&mut self, text: &str) -> Result<(), String> {
        let mv = Move::parse(self.table.view().game().deck(), text)
            .map_err(|error| format!("{error} (? for help)"))?;
        self.table.play(mv).map_err(|refusal| refusal.to_string())
    }

    /// Starts a new random deal of the same game.
    fn deal_anew(&mut self) -> Outcome {
        let start = Start::deal(self.table.view().game(), random_deal()?)?;
        self.table.start_next(start.position().clone());
        Ok(writeln!(self.out, "# {}.", start.title())?)
    }

    /// Prints a hint.
    fn hint(&mut self) -> Outcome {
        let view = self.table.view();
        let lines = hint::in_words(&Hint::new(&view), view.game().deck());
        Ok(writeln!(self.out, "# Hint: {}", lines.join("\n# "))?)
    }

    /// Prints the rules and the commands.
    fn help(&mut self) -> Outcome {
        let view = self.table.view();
        rules_in_brief(view.game()).iter().try_for_each(|rule| writeln!(self.out, "# {rule}"))?;
        writeln!(self.out, "# Each pile's top card is on the right. X is a face-down card.\n#")?;
        let moves = moves_in_brief(view.game()).into_iter();
        let moves = moves.map(|(mv, meaning)| (mv.display(view.game().deck()).to_string(), meaning));
        let mut commands = moves.chain(COMMANDS.map(|(keys, meaning)| (keys.to_owned(), meaning)));
        commands.try_for_each(|(keys, meaning)| writeln!(self.out, "#   {keys:<9}{meaning}"))?;
        Ok(writeln!(self.out, "# Several may go on one line, between commas.\n#")?)
    }
}

/// The score and the other figures that go above the board.
fn figures(table: &Table) -> String {
    let view = table.view();
    let bank = table.bank().map(|bank| format!(", bank {bank}")).unwrap_or_default();
    let stock = match (view.game().family(), view.game().passes()) {
        (Family::Spider, _) => format!("rows left {}", view.stock_len() / view.pile_count()),
        (_, Some(passes)) => format!("pass {} of {passes}", view.pass()),
        (_, None) => format!("pass {}", view.pass()),
    };
    format!("score {}{bank}, moves {}, {stock}", table.score(), table.moves().len())
}
