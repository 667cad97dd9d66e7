//! `patience deal`: print positions.

use std::io::{self, BufWriter, Write};

use clap::Args;
use patience::DealRange;
use patience::notation::Format;
use patience::notation::write_deal;

use crate::args::game::GameArgs;
use crate::args::position::PositionArgs;
use crate::failure::Outcome;

/// The arguments of `deal`.
#[derive(Args)]
pub struct DealArgs {
    /// The game.
    #[command(flatten)]
    game: GameArgs,
    /// text (the default), json, solvitaire, digits, sigoden or pysol
    #[arg(long)]
    format: Option<String>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Print these deals, both ends included, one JSON position a line
    #[arg(long, value_name = "[SCHEME:]A..B", conflicts_with_all = ["deal", "file", "after", "saved", "winnable", "difficulty", "daily"])]
    deals: Option<String>,
    /// The position.
    #[command(flatten)]
    position: PositionArgs,
}

impl DealArgs {
    /// Prints the position, or each of the deals.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let usual = if self.json || self.deals.is_some() { Format::Json } else { Format::Text };
        let format = self.format.as_deref().map_or(Ok(usual), str::parse)?;
        let mut out = BufWriter::new(io::stdout());
        if let Some(deals) = &self.deals {
            // Each deal is written and forgotten, so memory does not grow.
            for number in deals.parse::<DealRange>()? {
                out.write_all(
                    write_deal(&number.deal(&game)?, Some(&number.to_string()), format)?.as_bytes(),
                )?;
            }
        } else {
            let start = self.position.start(&game)?;
            out.write_all(write_deal(start.position(), start.deal_name(), format)?.as_bytes())?;
        }
        Ok(out.flush()?)
    }
}
