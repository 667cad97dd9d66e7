//! The actions that the expert tries in any Klondike, and how it judges where they lead.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::features::{self, HEADS, Parents};
use super::moves;
use crate::cards::Card;
use crate::engine::hash::strong_mix;
use crate::engine::klondike_any::{Board, CardMove, PILES, Talon, Variant};
use crate::players::expert::game_model::GameModel;
use crate::players::expert::lookahead::Trust;
use crate::players::expert::net::{Feature, Net, NetLayout, Sum};
use crate::players::expert::node_kind::NodeKind;
use crate::players::expert::search_tree::{MoveCost, SearchTree};
use crate::players::expert::talon;
use crate::players::expert::worth::Worth;
use crate::rules::{KlondikeRules, Move, Position, View};

/// What each card at home adds to a node's turn in the queue once no card is hidden, in log-odds.
const HOME_BONUS: f32 = 0.3;

/// One action of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::players::expert) enum MoveOrDraw {
    /// Move a card.
    Move(CardMove),
    /// Draw, to see what comes.
    Draw,
}

/// The tree of one search.
type Tree = SearchTree<Board, MoveOrDraw>;

/// The expert's model of one game of Klondike with any rules and any deck.
pub(in crate::players::expert) struct KlondikeAny<'a> {
    /// Judges a board's chance of winning.
    net: &'a Net,
    /// The rules and the deck.
    variant: Variant,
    /// The cards that each card can lie on, which the features ask for.
    parents: Parents,
    /// A buffer for the moves from the board that is being expanded.
    moves: Vec<CardMove>,
}

impl<'a> GameModel<'a> for KlondikeAny<'a> {
    type Rules = KlondikeRules;
    type Node = Board;
    type Action = MoveOrDraw;

    const MOVE_COST: MoveCost = MoveCost::new(0.0002, 0.01);
    const TRUST: Trust = Trust::KLONDIKE;
    const LAYOUT: NetLayout = NetLayout::quick(HEADS);
    const SHOWS_STOCK: NodeKind = NodeKind::PlanEnd(PILES as u8);

    fn new(view: &View<'_>, rules: KlondikeRules, net: &'a Net) -> (Self, Board) {
        let variant = Variant::new(rules, view.game().deck());
        let board = Board::new(view, &variant, Talon::of_view(view, rules, |card| variant.code(card)));
        (Self { net, parents: Parents::new(&variant), variant, moves: Vec::new() }, board)
    }

    fn net(&self) -> &'a Net {
        self.net
    }

    fn expand(&mut self, board: &Board, tree: &mut Tree) {
        if let Some(mv) = moves::safe_move(board, &self.variant) {
            return self.offer_move(board, mv, tree);
        }
        self.moves.clear();
        // No choice is made while the stock can still be looked through for nothing.
        if !talon::is_worth_a_look(board.talon()) {
            moves::push_moves(board, &self.variant, &mut self.moves);
        }
        // The moves are offered first, and the draw last.
        for &mv in &self.moves {
            self.offer_move(board, mv, tree);
        }
        let has_useful_move = self.moves.iter().any(|&mv| moves::makes_progress(board, mv));
        if let Some(talon) = talon::after_draw_to_learn(board.talon(), has_useful_move) {
            let mut next = board.clone();
            *next.talon_mut() = talon;
            self.offer(board, MoveOrDraw::Draw, next, tree);
        }
    }

    fn key(&self, board: &Board) -> u64 {
        let hash = |numbers: &[u16], more: u64| strong_mix(FxBuildHasher.hash_one((numbers, more)));
        // Taking one copy of a card or another leaves the same cards in the talon, but in another order.
        let order = if board.talon().is_unordered() { 0 } else { hash(board.talon().codes(), 0) };
        // The extra mixing keeps the foundations from being taken for a pile.
        let rest = strong_mix(order ^ hash(board.all_heights(), talon::key(board.talon())));
        // A sum does not depend on the order of the piles.
        let piles = (0..PILES).map(|pile| hash(board.face_up(pile), board.face_down(pile) as u64));
        piles.fold(rest, u64::wrapping_add)
    }

    fn identity(&self, board: &Board) -> u64 {
        let piles: [_; PILES] = std::array::from_fn(|pile| (board.face_up(pile), board.face_down(pile)));
        let talon = (board.talon().codes(), talon::key(board.talon()));
        strong_mix(FxBuildHasher.hash_one((piles, talon)) ^ self.key(board))
    }

    fn shows_one_card(&self, board: &Board) -> bool {
        usize::from(board.turning().is_some()) + board.talon().showing() == 1
    }

    fn reveal(&mut self, board: &Board, cards: &mut impl Iterator<Item = Card>) -> Board {
        let mut codes = cards.map(|card| self.variant.code(card));
        let mut next = board.clone();
        if let Some(pile) = board.turning()
            && let Some(code) = codes.next()
        {
            next.turn_up(pile, code);
        }
        next.talon_mut().reveal(codes);
        next
    }

    fn is_won(&self, board: &Board) -> bool {
        board.is_won()
    }

    fn progress(&self, board: &Board) -> f32 {
        let untouched = board.talon().len() + board.all_face_down();
        0.5 + 0.5 * (board.cards_home() as f32 - untouched as f32) / self.variant.deck().size() as f32
    }

    fn features(&self, board: &Board, found: impl FnMut(Feature)) -> Feature {
        features::describe(&self.variant, &self.parents, board, found)
    }

    fn moves(&self, _: &Position, line: &[(Board, MoveOrDraw)]) -> Vec<Move> {
        let mut moves = Vec::new();
        // Each action comes with the board before it.
        for (board, action) in line {
            match *action {
                MoveOrDraw::Move(mv) => board.push_player_moves(&self.variant, mv, &mut moves),
                MoveOrDraw::Draw => moves.push(Move::Deal),
            }
        }
        moves
    }
}

impl KlondikeAny<'_> {
    /// Offers the board that a move leads to.
    #[inline]
    fn offer_move(&self, board: &Board, mv: CardMove, tree: &mut Tree) {
        let mut next = board.clone();
        next.play(&self.variant, mv);
        self.offer(board, MoveOrDraw::Move(mv), next, tree);
    }

    /// Judges `next`, which `action` leads to from `board`, and offers it unless it has been met.
    fn offer(&self, board: &Board, action: MoveOrDraw, next: Board, tree: &mut Tree) {
        if !tree.is_new(self.key(&next)) {
            return;
        }
        let mut sum = Sum::ZERO;
        let head = self.features(&next, |feature| self.net.add(&mut sum, feature));
        let odds = self.net.log_odds(&sum, head);
        if let Some(pile) = next.turning() {
            tree.offer_ending(action, 1, next, NodeKind::PlanEnd(pile as u8), Worth::chance(odds));
        } else if action == MoveOrDraw::Draw || next.talon().is_showing() {
            tree.offer_ending(action, 1, next, Self::SHOWS_STOCK, Worth::chance(odds));
        } else if next.is_won() {
            tree.offer_ending(action, 1, next, NodeKind::Won, Worth::chance(odds));
        } else {
            // With nothing left to show, a plan must go all the way, and the net hardly tells sure wins apart.
            let is_all_known = board.all_face_down() == 0 && board.talon().unknown() == 0;
            let bonus = if is_all_known { HOME_BONUS * next.cards_home() as f32 } else { 0.0 };
            tree.offer(action, 1, next, 0, odds + bonus);
        }
    }
}
