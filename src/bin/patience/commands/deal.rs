//! `patience deal`: print positions.

use std::io::{self, BufWriter, Write};

use clap::Args;
use patience::notation::{Format, write_deal};
use patience::session::PageLink;
use patience::{DealRange, Position};

use crate::args::game::GameArgs;
use crate::args::position::PositionArgs;
use crate::failure::{Failure, Outcome};
use crate::system::output::write_json_text;

/// The arguments of `deal`.
#[derive(Args)]
pub struct DealArgs {
    /// Which game to deal, under which rules and on which deck.
    #[command(flatten)]
    game: GameArgs,
    /// text (the default), json, solvitaire, digits, sigoden or pysol
    #[arg(long)]
    format: Option<String>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Print the position as the end of a link to the web page, which --deal reads too
    #[arg(long, conflicts_with_all = ["format", "json", "deals"])]
    link: bool,
    /// Print these deals, both ends included, one JSON position a line
    #[arg(long, value_name = "[SCHEME:]A..B", conflicts_with_all = ["deal", "file", "after", "saved", "followed", "winnable", "difficulty", "daily"])]
    deals: Option<String>,
    /// Which position to print, unless `--deals` is given.
    #[command(flatten)]
    position: PositionArgs,
}

impl DealArgs {
    /// Prints the position, or each of the deals.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let format = match &self.format {
            Some(name) => name.parse()?,
            None if self.json || self.deals.is_some() => Format::Json,
            None => Format::Text,
        };
        let mut out = BufWriter::new(io::stdout());
        if let Some(deals) = &self.deals {
            // Each deal is written and forgotten, so memory does not grow.
            for number in deals.parse::<DealRange>()? {
                print_deal(&mut out, &number.deal(&game)?, Some(&number.to_string()), format)?;
            }
        } else if self.link {
            if !game.deck().is_standard() {
                return Err(Failure::input("--link is for the web page, which has only the standard deck"));
            }
            writeln!(out, "#{}", PageLink::to_position(self.position.start(&game)?.position()))?;
        } else {
            let start = self.position.start(&game)?;
            print_deal(&mut out, start.position(), start.deal_name(), format)?;
        }
        Ok(out.flush()?)
    }
}

/// Prints a position in this `format`, under the `name` of its deal.
fn print_deal(out: &mut impl Write, position: &Position, name: Option<&str>, format: Format) -> Outcome {
    let text = write_deal(position, name, format)?;
    if format == Format::Json {
        write_json_text(out, &text)?;
    } else {
        out.write_all(text.as_bytes())?;
    }
    Ok(())
}
