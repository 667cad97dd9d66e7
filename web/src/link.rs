//! The part of the address that names a game and a deal: `klondike-3/greenfelt:815`.

use std::error::Error;

use patience::session::{Playthrough, game_of_key, rules_key};
use patience::{DealId, Game};

/// The link to a playthrough's game, with its deal if that has a number.
pub fn write(playthrough: &Playthrough) -> String {
    let rules = rules_key(playthrough.game());
    match playthrough.deal_id() {
        Some(deal) => format!("{rules}/{deal}"),
        None => rules,
    }
}

/// The game that a link names, and its deal if it names one.
pub fn read(link: &str) -> Result<(Game, Option<DealId>), Box<dyn Error>> {
    let link = link.trim_matches(['/', ' ']);
    match link.split_once('/') {
        Some((rules, deal)) => Ok((game_of_key(rules)?, Some(deal.parse()?))),
        None => Ok((game_of_key(link)?, None)),
    }
}
