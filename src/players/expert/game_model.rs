//! What the expert's search needs to know of a game.

use super::net::{Feature, Net};
use super::search_tree::SearchTree;
use crate::cards::Card;
use crate::rules::{Move, Position, View};

/// A game as a fair player knows it, packed for searching. It is made from a view, so it holds no hidden card.
pub(super) trait GameModel<'a>: Sized {
    /// The rules of the games that it models.
    type Rules: Copy;
    /// A position, perhaps with cards about to show.
    type Node: Clone;
    /// One or more moves that belong together.
    type Action: Copy;

    /// What a move costs, as a share of the chance to win. It keeps plans short.
    const MOVE_COST: f32;
    /// Whether its steps reach all that the moves of the rules can.
    const IS_COMPLETE: bool = true;
    /// The first of the net's rows that is a head, and the number of rows.
    const ROWS: (usize, usize);

    /// The model of a view, judged by `net`, and its first node.
    fn new(view: &View<'_>, rules: Self::Rules, net: &'a Net) -> (Self, Self::Node);

    /// Gets ready to search from `root`.
    fn begin(&mut self, _root: &Self::Node) {}

    /// Offers `tree` the steps from a node.
    fn expand(&mut self, node: &Self::Node, tree: &mut SearchTree<Self::Node, Self::Action>);

    /// A hash that equivalent nodes share.
    fn key(&self, node: &Self::Node) -> u64;

    /// A hash that also tells apart nodes of different searches.
    fn identity(&self, node: &Self::Node) -> u64 {
        self.key(node)
    }

    /// Whether exactly one card is about to show, and trying every unseen card in its place is cheap.
    fn shows_one_card(&self, node: &Self::Node) -> bool;

    /// The node once the cards that are about to show have shown, as the next of `cards`.
    fn reveal(&mut self, node: &Self::Node, cards: &mut impl Iterator<Item = Card>) -> Self::Node;

    /// Whether the game is won.
    fn is_won(&self, node: &Self::Node) -> bool;

    /// How far a game has come, from 0 to 1.
    fn progress(&self, node: &Self::Node) -> f32;

    /// Tells `found` each feature of a node of the present search, and gives the head that judges it.
    fn features(&self, node: &Self::Node, found: impl FnMut(Feature)) -> Feature;

    /// The moves that make the steps of a `line` from the model's first node, which is `position`
    /// with its unseen cards guessed.
    fn moves(&self, position: &Position, line: &[(Self::Node, Self::Action)]) -> Vec<Move>;
}

/// The place of one copy of each card among `cards`, which are in order, with its share of them all.
pub(super) fn distinct_cards(cards: &[Card]) -> impl Iterator<Item = (usize, f32)> {
    cards.chunk_by(PartialEq::eq).scan(0, |end, copies| {
        *end += copies.len();
        Some((*end - 1, copies.len() as f32 / cards.len() as f32))
    })
}
