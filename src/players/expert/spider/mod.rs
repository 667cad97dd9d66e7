//! Spider as a fair player knows it, with any deck.

mod dealing;
mod features;
mod judge;
mod line;
mod stacks;
mod steps;

use features::{Context, FIRST_HEAD, HEADS};
use judge::Judge;
use stacks::{EMPTY, Id, Stacks};
use steps::{Step, Targets, for_each_shift};

use super::game_model::GameModel;
use super::net::{Accumulator, Feature, Net};
use super::node_kind::NodeKind;
use super::search_tree::SearchTree;
use crate::cards::Card;
use crate::engine::hash::strong_mix;
use crate::rules::{Move, Position, SpiderRules, View};
use crate::solve::spider::{PILES, face};

/// What each run takes from the promise of a node, in log-odds.
const TIDINESS: f32 = 0.07;
/// The number of the endings that deal a row. Those that turn a card up have their pile's number.
const DEALS: u8 = PILES as u8;
/// The number of the endings that send a suit home.
const FINISHES_SUIT: u8 = DEALS + 1;

/// The piles of a position.
type Piles = [Id; PILES];

/// What is about to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The player moves.
    Moving,
    /// A card turns up.
    Turning,
    /// A row is dealt, once any empty piles that hold it up are filled.
    Dealing,
}

/// A position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// The piles.
    piles: Piles,
    /// The rows left in the stock.
    rows: u16,
    /// How many suits are home.
    home: u16,
    /// What is about to happen.
    phase: Phase,
}

/// One game of Spider.
pub(super) struct Spider<'a> {
    /// The rules.
    rules: SpiderRules,
    /// The piles that have been met.
    stacks: Stacks,
    /// The evaluation.
    judge: Judge<'a>,
    /// The steps from the node that is being expanded: the source, the target, the count and the moves.
    shifts: Vec<(usize, usize, u16, u32)>,
    /// How many cards the game has.
    cards: usize,
}

impl<'a> GameModel<'a> for Spider<'a> {
    type Rules = SpiderRules;
    type Node = Node;
    type Action = Step;

    const MOVE_COST: f32 = 0.0001;
    const IS_COMPLETE: bool = false;
    const ROWS: (usize, usize) = (FIRST_HEAD, HEADS.end());

    fn new(view: &View<'_>, rules: SpiderRules, net: &'a Net) -> (Self, Node) {
        let deck = view.game().deck();
        let suits: Vec<_> = view
            .foundations()
            .iter()
            .filter_map(|home| deck.cards_of(home.suit()).next())
            .map(face)
            .collect();
        let heights: [usize; PILES] = std::array::from_fn(|pile| view.face_down_len(pile));
        let mut stacks = Stacks::new(heights.into_iter().max().unwrap_or(0) as u16);
        let piles = std::array::from_fn(|pile| {
            let top_first: Vec<_> = view.face_up(pile).iter().collect();
            top_first.into_iter().rfold(heights[pile] as Id, |id, &card| stacks.laid(id, face(card), 1))
        });
        let home = view.foundations().iter().filter(|home| !home.cards().is_empty()).count() as u16;
        let judge = Judge::new(net, Context::new(deck, &suits, rules.deals_on_empty));
        let cards = view.foundations().iter().map(|home| deck.suit_len(home.suit())).sum();
        let node = Node { piles, rows: (view.stock_len() / PILES) as u16, home, phase: Phase::Moving };
        (Self { rules, stacks, judge, shifts: Vec::new(), cards }, node)
    }

    fn begin(&mut self, root: &Node) {
        self.judge.begin(&self.stacks, root);
    }

    fn expand(&mut self, node: &Node, tree: &mut SearchTree<Node, Step>) {
        let (targets, key, sum) =
            (Targets::new(&self.stacks, &node.piles), self.key(node), self.judge.sum(&self.stacks, node));
        self.shifts.clear();
        // The steps are listed first, as making them adds to the stacks.
        for from in 0..PILES {
            for_each_shift(&self.stacks, &node.piles, &targets, from, |to, count, moves| {
                self.shifts.push((from, to, count, moves))
            });
        }
        // A step changes two piles, and so two terms of the key.
        for index in 0..self.shifts.len() {
            let (from, to, count, moves) = self.shifts[index];
            let (next, node_kind) = self.after(node, from, to, count);
            let hashes = |node: &Node| {
                self.stacks[node.piles[from]].hash().wrapping_add(self.stacks[node.piles[to]].hash())
            };
            if let Some(place) = tree.met(key.wrapping_sub(hashes(node)).wrapping_add(hashes(&next))) {
                tree.shorten(place, Step::shift(from, to, count), moves, |met| met.piles == next.piles);
            } else {
                let sum = self.judge.changed(&self.stacks, &sum, [node, &next], [from, to]);
                self.offer(Step::shift(from, to, count), moves, next, node_kind, &sum, tree);
            }
        }
        if node.rows > 0 {
            self.offer_deal(node, sum, tree);
        }
    }

    fn key(&self, node: &Node) -> u64 {
        node.piles
            .iter()
            .fold(strong_mix(!u64::from(node.rows)), |key, &id| key.wrapping_add(self.stacks[id].hash()))
    }

    fn shows_one_card(&self, _: &Node) -> bool {
        false
    }

    fn reveal(&mut self, node: &Node, cards: &mut impl Iterator<Item = Card>) -> Node {
        let mut next = Node { phase: Phase::Moving, ..*node };
        let mut show = |node: &mut Node, stacks: &mut Stacks, pile: usize| {
            node.piles[pile] =
                cards.next().map_or(EMPTY, |card| stacks.laid(node.piles[pile], face(card), 1));
        };
        if node.phase == Phase::Dealing {
            next.rows -= 1;
            (0..PILES).for_each(|pile| show(&mut next, &mut self.stacks, pile));
        }
        // A suit that leaves may uncover a card, and in a tiny deck that may be a whole suit again.
        for pile in 0..PILES {
            self.send_suits_home(&mut next, pile);
            while self.stacks[next.piles[pile]].is_turning() {
                next.piles[pile] -= 1;
                show(&mut next, &mut self.stacks, pile);
                self.send_suits_home(&mut next, pile);
            }
        }
        next
    }

    fn is_won(&self, node: &Node) -> bool {
        node.rows == 0 && node.piles == [EMPTY; PILES]
    }

    fn progress(&self, node: &Node) -> f32 {
        let pieces = |&id: &Id| self.stacks.runs(id).count() + 2 * usize::from(self.stacks[id].face_down());
        let left = node.piles.iter().map(pieces).sum::<usize>() + usize::from(node.rows) * PILES;
        (1.0 - left as f32 / (1.4 * self.cards as f32)).max(0.0)
    }

    fn features(&self, node: &Node, found: impl FnMut(Feature)) -> Feature {
        self.judge.features(&self.stacks, node, found)
    }

    fn moves(&self, position: &Position, line: &[(Node, Step)]) -> Vec<Move> {
        let moves = |(node, step): &(Node, Step)| match *step {
            Step::Deal => vec![Move::Deal],
            Step::Shift(from, to, count) => {
                line::moves(&self.stacks, &node.piles, (from.into(), to.into(), count))
            }
        };
        line::tidied(position, self.rules, line.iter().flat_map(moves).collect())
    }
}

impl Spider<'_> {
    /// The node once `count` cards have gone from one pile to another, and whether a plan ends there.
    #[inline]
    fn after(&mut self, node: &Node, from: usize, to: usize, count: u16) -> (Node, NodeKind) {
        let mut next = *node;
        (next.piles[from], next.piles[to]) = self.stacks.shifted(node.piles[from], node.piles[to], count);
        self.send_suits_home(&mut next, to);
        self.send_suits_home(&mut next, from);
        match [from, to].into_iter().find(|&pile| self.stacks[next.piles[pile]].is_turning()) {
            Some(pile) => (Node { phase: Phase::Turning, ..next }, NodeKind::PlanEnd(pile as u8)),
            None if next.home == node.home => (next, NodeKind::Inner),
            None if self.is_won(&next) => (next, NodeKind::Won),
            None => (next, NodeKind::PlanEnd(FINISHES_SUIT)),
        }
    }

    /// Takes the whole suits off a pile.
    #[inline]
    fn send_suits_home(&self, node: &mut Node, pile: usize) {
        // A suit that leaves may uncover another.
        while let run = &self.stacks[node.piles[pile]]
            && run.len() > 0
            && self.judge.context().is_whole_suit(run.top(), run.len())
        {
            (node.piles[pile], node.home) = (run.below(), node.home + 1);
        }
    }

    /// Judges a node whose piles have this sum, and offers it.
    #[inline]
    fn offer(
        &self,
        step: Step,
        moves: u32,
        node: Node,
        node_kind: NodeKind,
        sum: &Accumulator,
        tree: &mut SearchTree<Node, Step>,
    ) {
        let odds = self.judge.odds(&self.stacks, &node, sum);
        if node_kind != NodeKind::Inner {
            return tree.offer_ending(step, moves, node, node_kind, odds);
        }
        let (mut shape, mut runs) = (0_u64, 0);
        // The net counts on tidying that is still to be done, so the search needs a push to do it.
        for pile in node.piles.map(|id| &self.stacks[id]) {
            (shape, runs) = (shape.wrapping_add(pile.shape()), runs + pile.runs());
        }
        tree.offer(step, moves, node, shape, odds - TIDINESS * f32::from(runs));
    }
}
