//! Klondike as a fair player knows it, with any rules and any deck. One step is one card's move.

mod features;
mod puzzle;
mod table;

use features::{FIRST_HEAD, HEADS};
use puzzle::Puzzle;
use table::{PILES, Shift, Table};

use super::model::{Halt, Model};
use super::net::{Feature, Net, Sum};
use super::search::Frontier;
use crate::cards::Card;
use crate::rules::{KlondikeRules, Move, Position, View};

/// The number of the endings that show cards of the stock. Those that turn a card up have their pile's.
const DRAWS: u8 = PILES as u8;
/// What each card at home adds to the promise of a node once no card is hidden, in log-odds.
const HOMEWARD: f32 = 0.3;

/// One game of Klondike.
pub(super) struct General<'a> {
    /// The evaluation.
    net: &'a Net,
    /// The rules and the deck.
    puzzle: Puzzle,
    /// The steps from the node that is being expanded.
    shifts: Vec<Shift>,
}

impl<'a> Model<'a> for General<'a> {
    type Node = Table;
    /// A shift, or else a draw to see what comes.
    type Step = Option<Shift>;

    const MOVE_COST: f32 = 0.0002;
    const ROWS: (usize, usize) = (FIRST_HEAD, HEADS.end());

    fn new(view: &View<'_>, net: &'a Net) -> (Self, Table) {
        let puzzle =
            Puzzle::new(view.game().klondike_rules().unwrap_or(KlondikeRules::BASIC), view.game().deck());
        let table = Table::new(view, &puzzle);
        (Self { net, puzzle, shifts: Vec::new() }, table)
    }

    fn expand(&mut self, table: &Table, frontier: &mut Frontier<Table, Self::Step>) {
        self.shifts.clear();
        if let Some(shift) = table.safe_shift(&self.puzzle) {
            return self.offer(table, Some(shift), table.after(shift), frontier);
        } else if !table.talon().is_worth_a_look() {
            table.push_shifts(&self.puzzle, &mut self.shifts);
        }
        self.shifts.iter().for_each(|&shift| self.offer(table, Some(shift), table.after(shift), frontier));
        table.drawn(&self.shifts).into_iter().for_each(|next| self.offer(table, None, next, frontier));
    }

    fn key(&self, table: &Table) -> u64 {
        table.key()
    }

    fn identity(&self, table: &Table) -> u64 {
        table.key() ^ table.talon().identity()
    }

    fn shows_one_card(&self, table: &Table) -> bool {
        usize::from(table.turning().is_some()) + table.talon().showing() == 1
    }

    fn reveal(&mut self, table: &Table, cards: &mut impl Iterator<Item = Card>) -> Table {
        table.revealed(cards.map(|card| self.puzzle.code(card)))
    }

    fn is_won(&self, table: &Table) -> bool {
        table.cards_home() == self.puzzle.deck().size()
    }

    fn progress(&self, table: &Table) -> f32 {
        let untouched = table.talon().len() + table.hidden();
        0.5 + 0.5 * (table.cards_home() as f32 - untouched as f32) / self.puzzle.deck().size() as f32
    }

    fn features(&self, table: &Table, found: impl FnMut(Feature)) -> Feature {
        features::describe(&self.puzzle, table, found)
    }

    fn moves(&self, _: &Position, line: &[(Table, Self::Step)]) -> Vec<Move> {
        let moves = |(table, step): &(Table, Self::Step)| {
            step.map_or(vec![Move::Deal], |shift| table.moves(&self.puzzle, shift))
        };
        line.iter().flat_map(moves).collect()
    }
}

impl General<'_> {
    /// Judges the table that a step leads to from `table`, and offers it unless it has been met.
    fn offer(
        &self,
        table: &Table,
        step: Option<Shift>,
        next: Table,
        frontier: &mut Frontier<Table, Option<Shift>>,
    ) {
        let halt = match next.turning() {
            Some(pile) => Halt::Ending(pile as u8),
            None if step.is_none() || next.talon().is_showing() => Halt::Ending(DRAWS),
            None if self.is_won(&next) => Halt::Won,
            None => Halt::No,
        };
        if !frontier.is_new(next.key()) {
            return;
        }
        let mut sum = Sum::ZERO;
        let head = self.features(&next, |feature| self.net.add(&mut sum, feature));
        let odds = self.net.odds(&sum, head);
        // With nothing left to show, a plan must go all the way, and the net hardly tells sure wins apart.
        let is_open = table.hidden() == 0 && table.talon().unknown() == 0;
        let homeward = if is_open { HOMEWARD * next.cards_home() as f32 } else { 0.0 };
        match halt {
            Halt::No => frontier.offer(step, 1, next, 0, odds + homeward),
            _ => frontier.offer_ending(step, 1, next, halt, odds),
        }
    }
}
