//! The order in which tables are expanded. It decides how soon a win is met, never whether.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::seen::Node;
use super::table::{PILES, Table};

/// The most nodes that a level gives in one turn.
const TURN: usize = 16;
/// The cost of a face-up card.
const FACE_UP_COST: usize = 2;
/// The cost of a card in the talon.
const TALON_COST: usize = 3;
/// The cost of a pile that is not empty.
const PILE_COST: usize = 1;
/// The cost of a card that was dealt on top of a lower one.
const BLOCKER_COST: usize = 3;
/// The cost of each detour on the way to a table.
const DETOUR_COST: usize = 6;

/// A waiting node, after its cost and before its detours. The greatest is the cheapest, and among
/// those the newest.
type Waiting = (Reverse<u16>, Node, u16);

/// The nodes still to be expanded, in *levels* by their number of face-down cards.
///
/// The levels take turns, so the search dives for a win but is never caught in one dead end.
pub(super) struct Frontier {
    /// The nodes of each level.
    levels: Vec<BinaryHeap<Waiting>>,
    /// The level whose turn it is.
    level: usize,
    /// How many nodes it has given in this turn.
    given: usize,
    /// The detours on the way to the last of them.
    detours: u16,
    /// How many nodes all the levels have room for.
    room: usize,
    /// How many the largest has room for.
    most_room: usize,
}

impl Frontier {
    /// An empty frontier for tables with up to this many cards face down.
    pub(super) fn new(face_down: usize) -> Self {
        Self {
            levels: vec![BinaryHeap::new(); face_down + 1],
            level: face_down,
            given: 0,
            detours: 0,
            room: 0,
            most_room: 0,
        }
    }

    /// Adds the node of `table`, a child of the last one taken. A turned card ends the turn of the level that turned it.
    pub(super) fn push(&mut self, table: &Table<'_>, node: Node, is_detour: bool) {
        let level = table.face_down();
        let waiting = &mut self.levels[level];
        let room_before = waiting.capacity();
        let detours = self.detours.saturating_add(is_detour.into());
        let cost = cost(table) + DETOUR_COST * usize::from(detours);
        waiting.push((Reverse(u16::try_from(cost).unwrap_or(u16::MAX)), node, detours));
        self.room += waiting.capacity() - room_before;
        self.most_room = self.most_room.max(waiting.capacity());
        if level < self.level {
            self.given = TURN;
        }
    }

    /// Takes the next node to expand.
    pub(super) fn pop(&mut self) -> Option<Node> {
        if self.given >= TURN || self.levels[self.level].is_empty() {
            let mut in_turn = (0..self.level).rev().chain((self.level..self.levels.len()).rev());
            self.level = in_turn.find(|&level| !self.levels[level].is_empty())?;
            self.given = 0;
        }
        self.given += 1;
        let (_, node, detours) = self.levels[self.level].pop()?;
        self.detours = detours;
        Some(node)
    }

    /// The most memory held during the next push, in which a level may be copied to twice the room.
    pub(super) fn peak_bytes(&self) -> usize {
        (self.room + 2 * self.most_room) * size_of::<Waiting>()
    }
}

/// A guess at the work left on a table.
fn cost(table: &Table<'_>) -> usize {
    let pile_cost = |pile| {
        let Some(base) = table.face_up(pile).first() else { return 0 };
        let mut lowest = usize::MAX;
        let mut blockers = 0;
        // From the bottom up, as far as the first face-up card.
        for card in table.hidden(pile).iter().chain([base]) {
            blockers += usize::from(card.rank().index() > lowest);
            lowest = lowest.min(card.rank().index());
        }
        FACE_UP_COST * table.face_up(pile).len() + PILE_COST + BLOCKER_COST * blockers
    };
    (0..PILES).map(pile_cost).sum::<usize>() + TALON_COST * table.talon().len()
}
