//! The successors of a node: each frees one card, after the moves of free cards that this needs.
//!
//! A move of a free card that could as well come after the freeing is left for later.
//! `docs/shortest-wins.md` argues that this keeps a shortest win.

use super::node::{Cost, Node, Tables};
use crate::engine::klondike::bitboard::{self, Cards, KINGS, children_of, either_twin, parents_of, twins};
use crate::engine::klondike::line::Placement;

/// A node that moves of free cards lead to, with the cards that are still worth freeing from it.
#[derive(Clone, Copy, Debug)]
struct Preparation {
    /// The node after those moves.
    node: Node,
    /// The cards that are worth freeing to a pile.
    to_pile: Cards,
    /// The cards that are worth freeing to a foundation.
    to_home: Cards,
    /// The index of the preparation before this one, and the move from there.
    came_from: Option<(usize, Placement)>,
}

/// How a successor came about.
#[derive(Clone, Copy, Debug)]
pub(super) struct Derivation {
    /// The index of its preparation.
    preparation: usize,
    /// The move that freed a card, unless that was a king at the bottom of a column.
    freeing: Option<Placement>,
}

/// Lists successors, with a buffer that serves from node to node.
pub(super) struct Expander<'a> {
    /// The deal, and what its moves cost.
    tables: &'a Tables<'a>,
    /// The preparations of the last node, which is itself the first.
    preparations: Vec<Preparation>,
    /// The most draws that are worth making from that node.
    most_draws: Cost,
}

impl<'a> Expander<'a> {
    /// An expander for the nodes of one search.
    pub(super) fn new(tables: &'a Tables<'a>) -> Self {
        Self { tables, preparations: Vec::new(), most_draws: Cost::MAX }
    }

    /// Tells `found` of the successors of `node`, always in the same order. Some whose bound is `limit` or more
    /// are left out.
    #[inline]
    pub(super) fn expand(&mut self, node: &Node, limit: Cost, mut found: impl FnMut(Node, Derivation)) {
        let cards = node.cards();
        self.preparations.clear();
        if let king @ 1.. = bitboard::first(cards.tops() & self.tables.deal().bottoms() & KINGS) {
            return found(node.with_free(self.tables, king), Derivation { preparation: 0, freeing: None });
        }
        let safe = bitboard::next_safe(cards.home());
        if let card @ 1.. = self.forced(node, safe) {
            return self.free_each(node, card, Placement::Home, 0, &mut found);
        }
        let to_home = (cards.tops() | self.tables.deal().stock().cards()) & !cards.free();
        self.preparations.push(Preparation {
            node: *node,
            to_pile: to_home & !safe,
            to_home,
            came_from: None,
        });
        let mut index = 0;
        // Breadth first, over the heights of the foundations.
        while let Some(&Preparation { node, to_pile, to_home, .. }) = self.preparations.get(index) {
            let with_room = node.with_room();
            let ready = node.cards().ready_for_home();
            self.free_each(&node, with_room & to_pile, Placement::Pile, index, &mut found);
            self.free_each(&node, ready & to_home, Placement::Home, index, &mut found);
            self.prepare_further(index, with_room, ready, limit);
            index += 1;
        }
    }

    /// The placements that led from the last node to the successor of this derivation, but for its safe cards.
    pub(super) fn placements(&self, derivation: Derivation) -> Vec<Placement> {
        let came_from = |index: usize| self.preparations.get(index)?.came_from;
        let steps = std::iter::successors(came_from(derivation.preparation), |&(index, _)| came_from(index));
        let mut placements: Vec<_> =
            derivation.freeing.into_iter().chain(steps.map(|(_, step)| step)).collect();
        placements.reverse();
        placements
    }

    /// One of the `safe` cards that must go home at once, or nothing. It also sets [`most_draws`](Self::most_draws).
    #[inline]
    fn forced(&mut self, node: &Node, safe: Cards) -> Cards {
        let stock = self.tables.deal().stock();
        self.most_draws = Cost::MAX;
        if safe & node.cards().tops() != 0 || stock.draw() > 1 {
            return bitboard::first(safe & node.cards().tops());
        }
        // Drawing one card at a time, nothing is gained by drawing past a safe card.
        for card in bitboard::each(safe & stock.cards()) {
            match node.after_drawing(self.tables, card).map(|lifted| lifted.cost() - node.cost()) {
                Some(0) => return card,
                Some(draws) => self.most_draws = self.most_draws.min(draws),
                None => {}
            }
        }
        0
    }

    /// Tells `found` of the node after each of `cards` has been freed in one way, if drawing reaches it.
    #[inline]
    fn free_each(
        &self,
        node: &Node,
        cards: Cards,
        placement: impl Fn(Cards) -> Placement,
        preparation: usize,
        found: &mut impl FnMut(Node, Derivation),
    ) {
        let mut free = |node: &Node, card: Cards| {
            let derivation = Derivation { preparation, freeing: Some(placement(card)) };
            found(node.after_freeing(self.tables, placement(card)), derivation);
        };
        // A top is at hand.
        for card in bitboard::each(cards & node.cards().tops()) {
            free(node, card);
        }
        // A stock card has to be drawn first.
        for card in bitboard::each(cards & !node.cards().tops()) {
            if let Some(lifted) = node.after_drawing(self.tables, card)
                && lifted.cost() - node.cost() <= self.most_draws
            {
                free(&lifted, card);
            }
        }
    }

    /// Adds the preparations that are one move beyond that at `index`, in which these cards have room on a pile,
    /// and these are `ready` for home. A freeing is worth trying after the move only if the move made it possible,
    /// or could change its seats.
    #[inline]
    fn prepare_further(&mut self, index: usize, with_room: Cards, ready: Cards, limit: Cost) {
        let cards = *self.preparations[index].node.cards();
        // A card that goes home gives up its seat, which matters to its twin and to its parents.
        for card in bitboard::each(ready & cards.loose()) {
            let seated = card & cards.seated();
            let worth = (!with_room | twins(seated), !ready | parents_of(either_twin(seated)));
            self.add(index, Placement::Home(card), worth, limit);
        }
        if self.tables.deal().takes_back() {
            let needed = !bitboard::safe(self.preparations[0].node.cards().home());
            // A card that comes back gives its children a choice of seats.
            for card in bitboard::each(bitboard::home_tops(cards.home()) & with_room & needed) {
                self.add(
                    index,
                    Placement::Pile(card),
                    (!with_room | children_of(either_twin(card)), !ready),
                    limit,
                );
            }
        }
    }

    /// Adds the preparation that a move leads to from that at `index`, unless a known one is as good. Only these
    /// cards are worth freeing after that move, to a pile and home.
    fn add(&mut self, index: usize, placement: Placement, (to_pile, to_home): (Cards, Cards), limit: Cost) {
        let node = self.preparations[index].node.after_moving(placement);
        if node.bound(self.tables) >= limit {
            return;
        }
        let Preparation { to_pile: any_to_pile, to_home: any_to_home, .. } = self.preparations[0];
        let is_as_good = |known: &&mut Preparation| {
            known.node.is_comparable(&node) && known.node.dominates(self.tables, &node)
        };
        match self.preparations.iter_mut().find(is_as_good) {
            // With two ways here, a freeing that can precede the last move of either is tried on that way.
            Some(known) if known.node.cost() == node.cost() && known.node.cards() == node.cards() => {
                known.to_pile &= to_pile;
                known.to_home &= to_home;
            }
            Some(_) => {}
            None => self.preparations.push(Preparation {
                node,
                to_pile: any_to_pile & to_pile,
                to_home: any_to_home & to_home,
                came_from: Some((index, placement)),
            }),
        }
    }

    /// How many nodes the last expansion looked at.
    #[inline]
    pub(super) fn nodes(&self) -> usize {
        self.preparations.len().max(1)
    }
}
