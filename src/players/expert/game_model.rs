//! What the expert's search needs to know of a game. Each engine has one model.

use super::lookahead::Trust;
use super::net::{Description, Feature, Net, NetLayout};
use super::node_kind::NodeKind;
use super::search_tree::{MoveCost, SearchTree};
use crate::cards::Card;
use crate::rules::{Move, Position, View};

/// The search tree for the nodes and actions of a model.
pub(super) type TreeOf<'a, M> = SearchTree<<M as GameModel<'a>>::Node, <M as GameModel<'a>>::Action>;

/// A game as a fair player knows it, packed for searching. It is made from a view, so it holds no hidden card.
pub(super) trait GameModel<'a>: Sized {
    /// The rules of the games that it models.
    type Rules: Copy;
    /// A position, perhaps with cards about to show.
    type Node: Clone;
    /// One or more moves that belong together, and lead from one node to the next.
    type Action: Copy;

    /// What a move costs.
    const MOVE_COST: MoveCost;
    /// Whether its actions reach all that the moves of the rules can. Only then does a search that runs out
    /// of nodes prove that there is no plan.
    const IS_COMPLETE: bool = true;
    /// How far its nets can be trusted, as against rollouts.
    const TRUST: Trust;
    /// The rows of its nets.
    const LAYOUT: NetLayout;
    /// The end of a plan that draws or deals. One that turns a card up has its pile's number.
    const SHOWS_STOCK: NodeKind;

    /// The model of a view, valued by `net`, and its first node.
    fn new(view: &View<'_>, rules: Self::Rules, net: &'a Net) -> (Self, Self::Node);

    /// The net that values its nodes.
    fn net(&self) -> &'a Net;

    /// Works out what all the nodes of a search from `root` share.
    fn begin(&mut self, _root: &Self::Node) {}

    /// Offers `tree` the actions from a node, each with the node that it leads to and that node's value.
    fn expand(&mut self, node: &Self::Node, tree: &mut SearchTree<Self::Node, Self::Action>);

    /// A hash that equivalent nodes of one search share.
    fn key(&self, node: &Self::Node) -> u64;

    /// A hash that nodes share only if every search finds the same from them, whichever cards have shown.
    fn identity(&self, node: &Self::Node) -> u64;

    /// Whether a row is about to be dealt on the piles.
    fn deals_row(&self, _node: &Self::Node) -> bool {
        false
    }

    /// Whether exactly one card is about to show, and trying every unseen card in its place is cheap.
    fn shows_one_card(&self, node: &Self::Node) -> bool;

    /// The node once the cards that are about to show have shown, as the next of `cards`.
    fn reveal(&mut self, node: &Self::Node, cards: &mut impl Iterator<Item = Card>) -> Self::Node;

    /// Whether the game is won.
    fn is_won(&self, node: &Self::Node) -> bool;

    /// If the model plays for money: the share of the cards that can go home from a node, whatever is hidden.
    fn floor(&self, _node: &Self::Node) -> Option<f32> {
        None
    }

    /// Describes a node for the judge, and gives the node's head. There is none if no judge knows the deck.
    fn describe(&self, _node: &Self::Node, _description: &mut Description) -> Option<Feature> {
        None
    }

    /// For training: how far a game has come, from 0 to 1.
    #[cfg_attr(not(feature = "tools"), allow(dead_code))]
    fn progress(&self, node: &Self::Node) -> f32;

    /// For training: tells `found` each feature of a node of the present search, and gives the node's head.
    #[cfg_attr(not(feature = "tools"), allow(dead_code))]
    fn features(&self, node: &Self::Node, found: impl FnMut(Feature)) -> Feature;

    /// The moves that make the actions of a `line` from the model's first node, which is `position`
    /// with its unseen cards guessed.
    fn moves(&self, position: &Position, line: &[(Self::Node, Self::Action)]) -> Vec<Move>;
}
