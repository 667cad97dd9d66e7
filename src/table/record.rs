//! The result of one game, as it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Aid, Table, rules};
use crate::text::printable;

/// How one game ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    /// The id of its save.
    pub(super) id: String,
    /// When it ended, in milliseconds since 1970.
    pub(super) at: u64,
    /// The game's name.
    pub(super) game: String,
    /// Its options, as they are typed.
    pub(super) options: Vec<String>,
    /// The key of its deck.
    pub(super) deck: String,
    /// The deal's name.
    deal: Option<String>,
    /// What the deal was chosen as.
    label: Option<String>,
    /// Whether it was won, and not given up.
    pub(super) won: bool,
    /// The number of moves.
    moves: usize,
    /// The score.
    pub(super) score: i32,
    /// The time played.
    pub(super) ms: u64,
    /// The help that it had.
    pub(super) aids: BTreeSet<Aid>,
}

impl Record {
    /// The result of a game that ends as it stands, at this time.
    pub(super) fn of(table: &Table, at: u64) -> Self {
        Self {
            id: table.stored_id(),
            at,
            game: table.game().name().to_owned(),
            options: table.game().options(),
            deck: rules::deck_key(table.game().deck()),
            deal: table.deal.clone(),
            label: table.label.clone(),
            won: table.position().is_won(),
            moves: table.moves().len(),
            score: table.score() as i32,
            ms: table.ms,
            aids: table.aids.clone(),
        }
    }

    /// Its game and rules, in words.
    pub(super) fn rules(&self) -> String {
        printable(&rules::in_words(&self.game, &self.options, &self.deck))
    }
}
