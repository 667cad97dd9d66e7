//! Klondike with any rules and any deck. `docs/general-search.md` argues that no win is missed.

mod frontier;
mod key;
mod line;
mod puzzle;
mod safe;
mod seen;
mod steps;
mod table;
mod talon;
mod tidy;

use frontier::Frontier;
use key::Packing;
use puzzle::Puzzle;
use seen::{Node, Seen};
use steps::Choices;
use table::{Step, Table};

use super::{Exhausted, Found, Meter};
use crate::rules::{KlondikeRules, Position};

/// Searches until it meets a win, or has met every table that a shortest win could pass through.
pub(super) fn search(start: &Position, rules: KlondikeRules, meter: &mut Meter<'_>) -> Found {
    let puzzle = Puzzle::new(start, rules);
    let first = Table::new(&puzzle, start);
    let mut search = Search::new(&first);
    let Some(win) = search.find_win(meter)? else { return Ok(None) };
    let steps = tidy::tidied(&first, search.steps_to(win, &first));
    Ok(Some(line::moves(start, &first, &steps)))
}

/// A search in progress, with the buffers that it reuses from node to node.
struct Search<'a> {
    /// Turns tables into keys and back.
    packing: Packing,
    /// Every table met so far.
    seen: Seen,
    /// Those whose steps are still to be tried.
    frontier: Frontier,
    /// The table whose steps are being tried.
    parent: Table<'a>,
    /// Its steps.
    choices: Choices,
    /// The table that one of them leads to.
    child: Table<'a>,
    /// That table's key.
    key: Vec<u32>,
}

impl<'a> Search<'a> {
    /// A search that begins at `first`.
    fn new(first: &Table<'a>) -> Self {
        Self {
            packing: Packing::new(first.puzzle()),
            seen: Seen::default(),
            frontier: Frontier::new(first.face_down()),
            parent: first.clone(),
            choices: Choices::default(),
            child: first.clone(),
            key: Vec::new(),
        }
    }

    /// The node of a won table, or `None` once the frontier is empty.
    fn find_win(&mut self, meter: &mut Meter<'_>) -> Result<Option<Node>, Exhausted> {
        self.child.send_safe_cards_home(&mut |_| ());
        self.packing.pack(&self.child, &mut self.key);
        if let Some(win) = self.meet_child(None, false, meter)? {
            return Ok(Some(win));
        }
        // Each table is expanded once, by all of its steps.
        while let Some(node) = self.frontier.pop() {
            self.packing.unpack(self.seen.key(node), &mut self.parent);
            for index in 0..self.choices.list(&self.parent) {
                self.make_child(index, &mut |_| ());
                let is_detour = self.choices.get(index).is_detour();
                if let Some(win) = self.meet_child(Some(node), is_detour, meter)? {
                    return Ok(Some(win));
                }
            }
        }
        Ok(None)
    }

    /// Makes the child and its key by one of the parent's choices, telling `record` of every step.
    fn make_child(&mut self, choice: usize, record: &mut impl FnMut(Step)) {
        self.child.copy(&self.parent);
        self.child.choose(self.choices.get(choice), record);
        self.packing.pack(&self.child, &mut self.key);
    }

    /// Pays for the child and files it, unless it has been met. Gives its node if it is won.
    fn meet_child(
        &mut self,
        parent: Option<Node>,
        is_detour: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Node>, Exhausted> {
        meter.spend()?;
        if self.seen.peak_bytes() + self.frontier.peak_bytes() > meter.memory_bytes() {
            return Err(Exhausted);
        }
        let Some(node) = self.seen.insert(&self.key, parent)? else { return Ok(None) };
        self.frontier.push(&self.child, node, is_detour);
        Ok(self.child.is_won().then_some(node))
    }

    /// The steps from `first` to `win`. Keys forget which pile is which, so each step is found
    /// again on the real table, as the one that leads to the next key.
    fn steps_to(&mut self, win: Node, first: &Table<'a>) -> Vec<Step> {
        let path: Vec<Node> = std::iter::successors(Some(win), |&node| self.seen.parent(node)).collect();
        let mut steps = Vec::new();
        self.parent.copy(first);
        self.parent.send_safe_cards_home(&mut |step| steps.push(step));
        for &node in path.iter().rev().skip(1) {
            let known = steps.len();
            // The steps of a choice that leads elsewhere are dropped again.
            for index in 0..self.choices.list(&self.parent) {
                steps.truncate(known);
                self.make_child(index, &mut |step| steps.push(step));
                if self.key == self.seen.key(node) {
                    break;
                }
            }
            self.parent.copy(&self.child);
        }
        steps
    }
}
