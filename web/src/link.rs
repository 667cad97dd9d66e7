//! The part of the address that names a game and a deal: `klondike-3/greenfelt:815`.

use std::error::Error;

use patience::internal::{Table, game_of_key, rules_key};
use patience::{DealId, Game};

/// The link to a table's game, with its deal if that has a number.
pub fn write(table: &Table) -> String {
    let deal = table.number().map(|number| format!("/{number}")).unwrap_or_default();
    format!("{}{deal}", rules_key(table.game()))
}

/// The game that a link names, and its deal if it names one.
pub fn read(link: &str) -> Result<(Game, Option<Table>), Box<dyn Error>> {
    let (rules, deal) =
        link.trim_matches(['/', ' ']).split_once('/').unwrap_or((link.trim_matches(['/', ' ']), ""));
    let game = game_of_key(rules)?;
    let number = (!deal.is_empty()).then(|| deal.parse::<DealId>()).transpose()?;
    let table = number.map(|number| Table::dealt(&game, number)).transpose()?;
    Ok((game, table))
}
