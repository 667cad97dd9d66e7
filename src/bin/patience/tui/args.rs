//! The command-line options that choose the full-screen front end and its colours.

use std::io::{self, IsTerminal};

use clap::Args;

use super::palette::Palette;
use crate::failure::{Failure, Outcome};

/// Whether to play at the full-screen table, and how it is drawn.
#[derive(Args, Clone, Copy)]
pub struct TuiArgs {
    /// Play at the full-screen table [default on a terminal, except for spider-basic]
    #[arg(long, conflicts_with = "plain")]
    table: bool,
    /// Play line by line, as suits a screen reader
    #[arg(long)]
    plain: bool,
    /// Draw the table in ASCII, with cards written as 10H
    #[arg(long)]
    ascii: bool,
    /// Give each suit a colour of its own
    #[arg(long, alias = "four-color", alias = "four-colours", alias = "four-colors")]
    four_colour: bool,
}

impl TuiArgs {
    /// Whether to play full-screen. On a terminal, with neither `--table` nor `--plain`, it is `by_default`.
    pub fn is_full_screen(self, by_default: bool) -> Outcome<bool> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_possible = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
        if self.table && !is_possible {
            return Err(Failure::input("--table needs a terminal for its input and its output; try --plain"));
        }
        Ok(is_possible && !self.plain && (self.table || by_default))
    }

    /// The palette that these options ask for, as far as the terminal can show it.
    pub(super) fn palette(self) -> Palette {
        Palette::detect(self.ascii, self.four_colour)
    }
}
