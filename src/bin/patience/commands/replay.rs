//! `patience replay`: a game's boards, move by move.

use std::io::{self, BufWriter, Write};

use clap::Args;
use patience::notation::visible_board;
use patience::session::Playthrough;
use patience::wording;

use crate::args::game::GameArgs;
use crate::args::position::PositionArgs;
use crate::failure::Outcome;

/// The arguments of `replay`.
#[derive(Args)]
pub struct ReplayArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// The position, and the moves to replay.
    #[command(flatten)]
    position: PositionArgs,
}

impl ReplayArgs {
    /// Prints the game.
    pub fn run(&self) -> Outcome {
        let playthrough = self.position.start_or_saved(&self.game.game()?)?;
        let mut out = BufWriter::new(io::stdout());
        write_boards(&mut out, &playthrough, 0)?;
        Ok(out.flush()?)
    }
}

/// Writes a game's title, the board after so many moves, and then each later move with its board.
pub fn write_boards(out: &mut impl Write, playthrough: &Playthrough, first: usize) -> io::Result<()> {
    let board = |moves| visible_board(playthrough.position_after(moves).view());
    writeln!(out, "# {}\n{}", wording::title(playthrough), board(first))?;
    // A move is followed by the board that it leads to.
    for (index, mv) in playthrough.moves().enumerate().skip(first) {
        writeln!(out, "Move: {}\n{}", mv.display(playthrough.game().deck()), board(index + 1))?;
    }
    Ok(())
}
