//! The actions that the expert tries in standard Klondike, and how it judges where they lead.

use super::features::{self, HEADS};
use super::judge_features;
use super::node::KlondikeNode;
use crate::cards::Card;
use crate::engine::klondike::bitboard::{self, Cards, DECK, KINGS};
use crate::engine::klondike::line::moves_that_free;
use crate::engine::klondike::{Deal, State, push_successors};
use crate::engine::klondike_any::PILES;
use crate::players::expert::game_class::GameClass;
use crate::players::expert::game_model::GameModel;
use crate::players::expert::lookahead::Trust;
use crate::players::expert::net::{Description, Feature, Net, NetLayout, Sum};
use crate::players::expert::node_kind::NodeKind;
use crate::players::expert::search_tree::{MoveCost, SearchTree};
use crate::players::expert::talon;
use crate::players::expert::worth::Worth;
use crate::rules::{KlondikeRules, Move, Position, View};

/// Log-odds that put a node ahead of all others.
const AT_ONCE: f32 = 100.0;

/// One action of a plan.
#[derive(Clone, Copy, Debug)]
pub(in crate::players::expert) enum FreeOrDraw {
    /// Free a card.
    Free {
        /// The top or the card of the talon.
        card: Cards,
        /// Without take-backs, the most that may be home once it is free.
        floor: Cards,
    },
    /// Draw, to see what comes.
    Draw,
}

/// The tree of one search.
type Tree = SearchTree<KlondikeNode, FreeOrDraw>;

/// The expert's model of one game of Klondike with the standard deck.
pub(in crate::players::expert) struct Klondike<'a> {
    /// Judges a node's chance of winning.
    net: &'a Net,
    /// How cards may be drawn and moved.
    rules: KlondikeRules,
    /// Whether a node's value is the share of the cards that will go home, and not the chance of winning.
    is_for_money: bool,
    /// A deal that knows only which tops are the last of their columns.
    deal: Deal,
    /// A buffer for the states that freeing one card may lead to.
    successors: Vec<State>,
}

impl<'a> GameModel<'a> for Klondike<'a> {
    type Rules = KlondikeRules;
    type Node = KlondikeNode;
    type Action = FreeOrDraw;

    const MOVE_COST: MoveCost = MoveCost::new(0.0002, 0.01);
    const TRUST: Trust = Trust::KLONDIKE;
    const LAYOUT: NetLayout = NetLayout::quick(HEADS).with_judge(judge_features::LAST);
    const SHOWS_STOCK: NodeKind = NodeKind::PlanEnd(PILES as u8);

    fn new(view: &View<'_>, rules: KlondikeRules, net: &'a Net) -> (Self, KlondikeNode) {
        let is_for_money = GameClass::of(view).is_for_money();
        let model = Self { net, rules, is_for_money, deal: Deal::unseen(rules), successors: Vec::new() };
        (model, KlondikeNode::new(view, rules))
    }

    fn net(&self) -> &'a Net {
        self.net
    }

    fn begin(&mut self, root: &KlondikeNode) {
        self.deal.set_bottoms(root.bottom_tops());
    }

    fn expand(&mut self, node: &KlondikeNode, tree: &mut Tree) {
        if let Some((card, place)) = self.forced(node) {
            self.offer_freeing(node, card, place, true, tree);
            return;
        }
        // No choice is made while the stock can still be looked through for nothing.
        let has_useful_move = !talon::is_worth_a_look(node.talon()) && self.offer_freeings(node, tree);
        if let Some(talon) = talon::after_draw_to_learn(node.talon(), has_useful_move) {
            let next = node.with_talon(talon);
            let worth = self.worth(&next);
            tree.offer_ending(FreeOrDraw::Draw, 1, next, Self::SHOWS_STOCK, worth);
        }
    }

    fn key(&self, node: &KlondikeNode) -> u64 {
        node.key()
    }

    fn identity(&self, node: &KlondikeNode) -> u64 {
        node.identity()
    }

    fn shows_one_card(&self, node: &KlondikeNode) -> bool {
        usize::from(node.turning().is_some()) + node.talon().showing() == 1
    }

    fn reveal(&mut self, node: &KlondikeNode, cards: &mut impl Iterator<Item = Card>) -> KlondikeNode {
        node.revealed(cards)
    }

    fn is_won(&self, node: &KlondikeNode) -> bool {
        node.state().free == DECK
    }

    #[inline]
    fn floor(&self, node: &KlondikeNode) -> Option<f32> {
        self.is_for_money
            .then(|| node.state().reachable_home().count_ones() as f32 / DECK.count_ones() as f32)
    }

    fn describe(&self, node: &KlondikeNode, description: &mut Description) -> Option<Feature> {
        judge_features::describe(node, description);
        Some(features::head(node))
    }

    fn progress(&self, node: &KlondikeNode) -> f32 {
        // A card counts once for being free, and once more for being able to go home.
        let done = node.state().free.count_ones() + node.state().most_home().count_ones();
        done as f32 / (2 * DECK.count_ones()) as f32
    }

    fn features(&self, node: &KlondikeNode, found: impl FnMut(Feature)) -> Feature {
        features::describe(node, found)
    }

    fn moves(&self, position: &Position, line: &[(KlondikeNode, FreeOrDraw)]) -> Vec<Move> {
        let freed = |(_, action): &(KlondikeNode, FreeOrDraw)| match *action {
            FreeOrDraw::Free { card, floor } => Some((card, floor)),
            FreeOrDraw::Draw => None,
        };
        let cards: Vec<_> = line.iter().filter_map(freed).collect();
        let (mut moves, frees_all) = moves_that_free(position, self.rules, &cards);
        // A draw can only be a plan's last action.
        if frees_all && cards.len() < line.len() {
            moves.push(Move::Deal);
        }
        moves
    }
}

impl Klondike<'_> {
    /// A card whose freeing cannot lose a win, whatever is hidden, with its place if it is in the talon.
    #[inline]
    fn forced(&self, node: &KlondikeNode) -> Option<(Cards, Option<usize>)> {
        match self.deal.forced(node.state()) {
            // The deal has no stock, so the talon's safe cards are looked for here.
            0 if node.talon().is_unordered() => {
                let safe = bitboard::next_safe(node.state().most_home());
                node.in_reach().find(|(card, _)| card & safe != 0)
            }
            0 => None,
            top => Some((top, None)),
        }
    }

    /// Offers the freeing of every card that can be freed. Says whether any does more than empty a column.
    #[inline]
    fn offer_freeings(&mut self, node: &KlondikeNode, tree: &mut Tree) -> bool {
        let state = node.state();
        let with_parent = bitboard::children_of(bitboard::either_twin(state.free | state.tops));
        let placeable = with_parent | bitboard::next_home(state.most_home()) | KINGS;
        let tops = bitboard::each(state.tops).map(|card| (card, None));
        let mut has_useful_move = false;
        // Cards with nowhere to go are left out before the engine is asked.
        for (card, place) in tops.chain(node.in_reach()).filter(|(card, _)| card & placeable != 0) {
            let can_be_freed = self.offer_freeing(node, card, place, false, tree);
            has_useful_move |= can_be_freed && card & self.deal.bottoms() == 0;
        }
        has_useful_move
    }

    /// Offers the nodes in which `card` is free, and says whether there are any. The card is at `place` in
    /// the talon, or else a top.
    #[inline]
    fn offer_freeing(
        &mut self,
        node: &KlondikeNode,
        card: Cards,
        place: Option<usize>,
        is_forced: bool,
        tree: &mut Tree,
    ) -> bool {
        self.successors.clear();
        push_successors(&self.deal, node.state(), card, &mut self.successors);
        // Without take-backs there may be several, which differ in what had to go home.
        for &state in &self.successors {
            let next = node.freed(state, card, place);
            if !tree.is_new(next.key()) {
                continue;
            }
            let action = FreeOrDraw::Free { card, floor: state.floor };
            match self.kind_of(&next) {
                NodeKind::Inner => self.offer_inner(action, next, is_forced, tree),
                kind => {
                    let worth = self.worth(&next);
                    tree.offer_ending(action, 1, next, kind, worth);
                }
            }
        }
        !self.successors.is_empty()
    }

    /// Offers a node from which plans go on. A game for money may also stop there.
    #[inline]
    fn offer_inner(&self, action: FreeOrDraw, node: KlondikeNode, is_forced: bool, tree: &mut Tree) {
        let floor = self.floor(&node);
        let priority = if is_forced { AT_ONCE } else { self.worth(&node).whole_log_odds() };
        tree.offer(action, 1, node, 0, priority);
        if let Some(floor) = floor {
            tree.offer_stop(floor);
        }
    }

    /// Whether a plan goes on from a node in which a card has just been freed.
    #[inline]
    fn kind_of(&self, node: &KlondikeNode) -> NodeKind {
        match node.turning() {
            Some(column) => NodeKind::PlanEnd(column as u8),
            None if node.talon().is_showing() => Self::SHOWS_STOCK,
            None if self.is_won(node) => NodeKind::Won,
            None => NodeKind::Inner,
        }
    }

    /// What a node is worth, by the quick part of the net.
    #[inline]
    fn worth(&self, node: &KlondikeNode) -> Worth {
        let mut sum = Sum::ZERO;
        let head = features::describe(node, |feature| self.net.add(&mut sum, feature));
        Worth::new(self.floor(node).unwrap_or(0.0), self.net.log_odds(&sum, head))
    }
}
