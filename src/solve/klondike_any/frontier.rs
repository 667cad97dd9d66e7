//! The order in which boards are expanded. It decides how soon a win is met, never whether.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::known_board::KnownBoard;
use crate::engine::klondike_any::PILES;
use crate::solve::key_table::NodeId;

/// The most nodes that a level gives in one turn.
const NODES_A_TURN: usize = 16;
/// The cost of a face-up card.
const FACE_UP_COST: usize = 2;
/// The cost of a card in the talon.
const TALON_COST: usize = 3;
/// The cost of a pile that is not empty.
const PILE_COST: usize = 1;
/// The cost of a card that was dealt on top of a lower one.
const BLOCKER_COST: usize = 3;
/// The cost of each take-back or split run on the way to a board.
const DETOUR_COST: usize = 6;

/// A node that waits to be expanded. The greatest is the cheapest, and among those the newest.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedNode {
    /// A guess at the work left, with the cost of the detours added.
    cost: Reverse<u16>,
    /// Where its key is stored.
    node: NodeId,
    /// How many take-backs and split runs lie on the way to it.
    detours: u16,
}

/// The nodes still to be expanded, in *levels* by their number of face-down cards.
///
/// The levels take turns, so the search dives for a win but is never caught in one dead end.
pub(super) struct Frontier {
    /// The waiting nodes of each level.
    levels: Vec<BinaryHeap<QueuedNode>>,
    /// The level whose turn it is.
    level: usize,
    /// How many nodes it has given in this turn.
    given: usize,
    /// The detours on the way to the node that was given last.
    detours: u16,
    /// How many nodes all the levels have room for.
    capacity: usize,
    /// How many nodes the largest level has room for.
    largest_capacity: usize,
}

impl Frontier {
    /// An empty frontier for boards with up to this many cards face down.
    pub(super) fn new(face_down: usize) -> Self {
        Self {
            levels: vec![BinaryHeap::new(); face_down + 1],
            level: face_down,
            given: 0,
            detours: 0,
            capacity: 0,
            largest_capacity: 0,
        }
    }

    /// Adds the node of `known`, which is a child of the node that was given last.
    #[inline]
    pub(super) fn push(&mut self, known: &KnownBoard<'_>, node: NodeId, is_detour: bool) {
        let level = known.board().all_face_down();
        let detours = self.detours.saturating_add(is_detour.into());
        let cost = work_left(known) + DETOUR_COST * usize::from(detours);
        let waiting = &mut self.levels[level];
        let capacity_before = waiting.capacity();
        waiting.push(QueuedNode { cost: Reverse(u16::try_from(cost).unwrap_or(u16::MAX)), node, detours });
        self.capacity += waiting.capacity() - capacity_before;
        self.largest_capacity = self.largest_capacity.max(waiting.capacity());
        // A card that turns up ends the turn, so that the search follows it at once.
        if level < self.level {
            self.given = NODES_A_TURN;
        }
    }

    /// Takes the next node to expand.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<NodeId> {
        if self.given >= NODES_A_TURN || self.levels[self.level].is_empty() {
            // The turn passes to fewer face-down cards, and from the fewest round to the most.
            let mut in_turn = (0..self.level).rev().chain((self.level..self.levels.len()).rev());
            self.level = in_turn.find(|&level| !self.levels[level].is_empty())?;
            self.given = 0;
        }
        self.given += 1;
        let next = self.levels[self.level].pop()?;
        self.detours = next.detours;
        Some(next.node)
    }

    /// The most memory held during the next push, in which a level may be copied to twice the room.
    #[inline]
    pub(super) fn peak_bytes(&self) -> usize {
        (self.capacity + 2 * self.largest_capacity) * size_of::<QueuedNode>()
    }
}

/// A guess at the work left on a board.
fn work_left(known: &KnownBoard<'_>) -> usize {
    let in_piles: usize = (0..PILES).map(|pile| work_in_pile(known, pile)).sum();
    in_piles + TALON_COST * known.board().talon().len()
}

/// A guess at the work left in one pile.
#[inline]
fn work_in_pile(known: &KnownBoard<'_>, pile: usize) -> usize {
    let face_up = known.board().face_up(pile);
    let Some(first_face_up) = face_up.first() else { return 0 };
    let mut lowest = usize::MAX;
    let mut blockers = 0;
    // From the bottom up, count the cards that lie over a lower one.
    for &code in known.face_down(pile).iter().chain([first_face_up]) {
        let rank = known.variant().rank(code);
        blockers += usize::from(rank > lowest);
        lowest = lowest.min(rank);
    }
    FACE_UP_COST * face_up.len() + PILE_COST + BLOCKER_COST * blockers
}
