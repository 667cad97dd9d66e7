//! Spider as the expert's search sees it.

use super::dealing::choose_deal;
use super::evaluator::Evaluator;
use super::features::{self, HEADS};
use super::judge_features;
use super::line::plan_moves;
use super::outline::{Outline, SUITS};
use crate::cards::Card;
use crate::engine::spider::visible::{Phase, StackId, Supermove, VisibleGame, VisibleState, list_supermoves};
use crate::engine::spider::{PILES, PackedMove};
use crate::players::expert::game_model::GameModel;
use crate::players::expert::lookahead::Trust;
use crate::players::expert::net::{Description, Feature, Net, NetLayout, Sum};
use crate::players::expert::node_kind::NodeKind;
use crate::players::expert::search_tree::{MoveCost, SearchTree};
use crate::players::expert::worth::Worth;
use crate::rules::{Move, Position, SpiderRules, View};

/// What each run takes from the priority of a node, in log-odds. The net counts on tidying that is still to be
/// done, so the search needs a push to do it.
const RUN_PENALTY: f32 = 0.07;
/// The group of the plans that send a suit home.
const FINISHES_SUIT: u8 = PILES as u8 + 1;

/// The tree of a search in Spider.
type Tree = SearchTree<VisibleState, PackedMove>;

/// One game of Spider.
pub(in crate::players::expert) struct SpiderModel<'a> {
    /// Makes the moves, and holds the piles that have been met.
    game: VisibleGame,
    /// Values the nodes.
    evaluator: Evaluator<'a>,
    /// The supermoves from the node that is being expanded. It is kept for its buffer.
    supermoves: Vec<Supermove>,
    /// How many cards the game has in all.
    card_count: usize,
    /// How many copies of each suit it has, if the deck is the standard one, which is all that the judge knows.
    copies: Option<[u8; SUITS]>,
}

impl<'a> GameModel<'a> for SpiderModel<'a> {
    type Rules = SpiderRules;
    type Node = VisibleState;
    type Action = PackedMove;

    const MOVE_COST: MoveCost = MoveCost::new(0.0001, 0.005);
    const IS_COMPLETE: bool = false;
    const TRUST: Trust = Trust::SPIDER;
    const LAYOUT: NetLayout = NetLayout::quick(HEADS).with_judge(judge_features::LAST);
    const SHOWS_STOCK: NodeKind = NodeKind::PlanEnd(PILES as u8);

    fn new(view: &View<'_>, rules: SpiderRules, net: &'a Net) -> (Self, VisibleState) {
        let (game, root) = VisibleGame::new(view, rules);
        let evaluator = Evaluator::new(view, rules, net);
        let card_count = view.card_count();
        let copies_of =
            |suit| view.foundations().iter().filter(|home| home.suit().index() == suit).count() as u8;
        let copies = view.game().deck().is_standard().then(|| std::array::from_fn(copies_of));
        (Self { game, evaluator, supermoves: Vec::new(), card_count, copies }, root)
    }

    fn net(&self) -> &'a Net {
        self.evaluator.net()
    }

    fn begin(&mut self, root: &VisibleState) {
        self.evaluator.begin(self.game.stacks(), root);
    }

    fn expand(&mut self, node: &VisibleState, tree: &mut Tree) {
        let key = self.game.key(node);
        let sum = self.evaluator.sum(self.game.stacks(), node);
        // The supermoves are listed first, because making them adds to the store.
        list_supermoves(self.game.stacks(), node.piles(), &mut self.supermoves);
        for index in 0..self.supermoves.len() {
            self.try_supermove(node, key, &sum, self.supermoves[index], tree);
        }
        if node.rows_left() > 0
            && let Some((ready, log_odds)) = choose_deal(&mut self.game, &mut self.evaluator, node, sum, tree)
            // The key is inverted, so that a deal is not mistaken for the node that it is dealt on.
            && tree.is_new(!self.game.key(&ready))
        {
            tree.offer_ending(PackedMove::DEAL, 1, ready, Self::SHOWS_STOCK, Worth::chance(log_odds));
        }
    }

    fn key(&self, node: &VisibleState) -> u64 {
        self.game.key(node)
    }

    fn identity(&self, node: &VisibleState) -> u64 {
        self.game.identity(node)
    }

    fn deals_row(&self, node: &VisibleState) -> bool {
        node.phase() == Phase::Dealing
    }

    fn shows_one_card(&self, _: &VisibleState) -> bool {
        false
    }

    fn reveal(&mut self, node: &VisibleState, cards: &mut impl Iterator<Item = Card>) -> VisibleState {
        self.game.reveal(node, cards)
    }

    fn is_won(&self, node: &VisibleState) -> bool {
        node.is_won()
    }

    fn describe(&self, node: &VisibleState, description: &mut Description) -> Option<Feature> {
        judge_features::describe(&Outline::new(self.game.stacks(), node, self.copies?), description);
        Some(features::head(node))
    }

    fn progress(&self, node: &VisibleState) -> f32 {
        // Each run and each card of the stock is a piece that must be joined up, and a face-down card two.
        let stacks = self.game.stacks();
        let pieces = |&pile: &StackId| usize::from(stacks[pile].run_count() + 2 * stacks[pile].face_down());
        let left = node.piles().iter().map(pieces).sum::<usize>() + usize::from(node.rows_left()) * PILES;
        (1.0 - left as f32 / (1.4 * self.card_count as f32)).max(0.0)
    }

    fn features(&self, node: &VisibleState, found: impl FnMut(Feature)) -> Feature {
        self.evaluator.features(self.game.stacks(), node, found)
    }

    fn moves(&self, position: &Position, line: &[(VisibleState, PackedMove)]) -> Vec<Move> {
        plan_moves(&self.game, position, line)
    }
}

impl SpiderModel<'_> {
    /// Makes a supermove from `node`, which has this `key` and `sum`, and offers the result if it is new.
    #[inline(always)]
    fn try_supermove(
        &mut self,
        node: &VisibleState,
        key: u64,
        sum: &Sum,
        supermove: Supermove,
        tree: &mut Tree,
    ) {
        let (mv, moves) = supermove;
        let (next, turning) = self.game.after(node, mv);
        if let Some(known) = tree.find_or_reserve(self.game.key_after(key, node, &next, mv)) {
            tree.shorten(known, mv, moves, |known| known.piles() == next.piles());
            return;
        }
        let sum = self.evaluator.sum_after(self.game.stacks(), sum, node, &next, mv);
        let log_odds = self.evaluator.log_odds(self.game.stacks(), &next, &sum);
        let kind = match turning {
            Some(pile) => NodeKind::PlanEnd(pile as u8),
            None if next.suits_home() == node.suits_home() => NodeKind::Inner,
            None if next.is_won() => NodeKind::Won,
            None => NodeKind::PlanEnd(FINISHES_SUIT),
        };
        if kind == NodeKind::Inner {
            let (shape, runs) = self.shape_and_runs(&next);
            tree.offer(mv, moves, next, shape, log_odds - RUN_PENALTY * f32::from(runs));
        } else {
            tree.offer_ending(mv, moves, next, kind, Worth::chance(log_odds));
        }
    }

    /// The hash of a node's shape, and how many runs lie face up in it.
    #[inline]
    fn shape_and_runs(&self, node: &VisibleState) -> (u64, u16) {
        let mut shape = 0_u64;
        let mut runs = 0;
        // Both are sums over the piles.
        for &pile in node.piles() {
            let stack = &self.game.stacks()[pile];
            shape = shape.wrapping_add(stack.shape());
            runs += stack.run_count();
        }
        (shape, runs)
    }
}
