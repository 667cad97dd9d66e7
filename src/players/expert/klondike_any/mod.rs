//! Klondike as a fair player knows it, with any rules and any deck. One step is one card's move.

mod features;
mod puzzle;
mod table;

use features::{FIRST_HEAD, HEADS};
use puzzle::Puzzle;
use table::{PILES, Shift, Table};

use super::game_model::GameModel;
use super::net::{Accumulator, Feature, Net};
use super::node_kind::NodeKind;
use super::search_tree::SearchTree;
use crate::cards::Card;
use crate::rules::{KlondikeRules, Move, Position, View};

/// The number of the endings that show cards of the stock. Those that turn a card up have their pile's.
const DRAWS: u8 = PILES as u8;
/// What each card at home adds to the promise of a node once no card is hidden, in log-odds.
const HOMEWARD: f32 = 0.3;

/// One game of Klondike.
pub(super) struct KlondikeAny<'a> {
    /// The evaluation.
    net: &'a Net,
    /// The rules and the deck.
    puzzle: Puzzle,
    /// The steps from the node that is being expanded.
    shifts: Vec<Shift>,
}

impl<'a> GameModel<'a> for KlondikeAny<'a> {
    type Rules = KlondikeRules;
    type Node = Table;
    /// A shift, or else a draw to see what comes.
    type Action = Option<Shift>;

    const MOVE_COST: f32 = 0.0002;
    const ROWS: (usize, usize) = (FIRST_HEAD, HEADS.end());

    fn new(view: &View<'_>, rules: KlondikeRules, net: &'a Net) -> (Self, Table) {
        let puzzle = Puzzle::new(rules, view.game().deck());
        let table = Table::new(view, &puzzle);
        (Self { net, puzzle, shifts: Vec::new() }, table)
    }

    fn expand(&mut self, table: &Table, tree: &mut SearchTree<Table, Self::Action>) {
        self.shifts.clear();
        if let Some(shift) = table.safe_shift(&self.puzzle) {
            return self.offer(table, Some(shift), table.after(shift), tree);
        } else if !table.talon().is_worth_a_look() {
            table.push_shifts(&self.puzzle, &mut self.shifts);
        }
        self.shifts.iter().for_each(|&shift| self.offer(table, Some(shift), table.after(shift), tree));
        table.drawn(&self.shifts).into_iter().for_each(|next| self.offer(table, None, next, tree));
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

    fn moves(&self, _: &Position, line: &[(Table, Self::Action)]) -> Vec<Move> {
        let moves = |(table, step): &(Table, Self::Action)| {
            step.map_or(vec![Move::Deal], |shift| table.moves(&self.puzzle, shift))
        };
        line.iter().flat_map(moves).collect()
    }
}

impl KlondikeAny<'_> {
    /// Judges the table that a step leads to from `table`, and offers it unless it has been met.
    fn offer(
        &self,
        table: &Table,
        step: Option<Shift>,
        next: Table,
        tree: &mut SearchTree<Table, Option<Shift>>,
    ) {
        let node_kind = match next.turning() {
            Some(pile) => NodeKind::PlanEnd(pile as u8),
            None if step.is_none() || next.talon().is_showing() => NodeKind::PlanEnd(DRAWS),
            None if self.is_won(&next) => NodeKind::Won,
            None => NodeKind::Inner,
        };
        if !tree.is_new(next.key()) {
            return;
        }
        let mut sum = Accumulator::ZERO;
        let head = self.features(&next, |feature| self.net.add(&mut sum, feature));
        let odds = self.net.log_odds(&sum, head);
        // With nothing left to show, a plan must go all the way, and the net hardly tells sure wins apart.
        let is_open = table.hidden() == 0 && table.talon().unknown() == 0;
        let homeward = if is_open { HOMEWARD * next.cards_home() as f32 } else { 0.0 };
        match node_kind {
            NodeKind::Inner => tree.offer(step, 1, next, 0, odds + homeward),
            _ => tree.offer_ending(step, 1, next, node_kind, odds),
        }
    }
}
