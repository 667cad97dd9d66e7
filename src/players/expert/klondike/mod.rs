//! Klondike with the standard cards as a fair player knows it. As in the solver, one step frees one card.

mod features;
mod prospects;

use features::{FIRST_HEAD, HEADS};

use super::game_model::GameModel;
use super::net::{Accumulator, Feature, Net};
use super::node_kind::NodeKind;
use super::search_tree::SearchTree;
use super::talon::{Code, Reach, Talon};
use crate::cards::Card;
use crate::engine::hash::strong_mix;
use crate::rules::{KlondikeRules, Move, Position, View};
use crate::solve::klondike::cards::{self, Cards, DECK, KINGS};
use crate::solve::klondike::{self as solver, Deal, State};

/// The number of columns.
const COLUMNS: usize = 7;
/// The number of the endings that show cards of the stock. Those that turn a card up have its column's.
const DRAWS: u8 = COLUMNS as u8;
/// Log-odds that put a node ahead of all others.
const AT_ONCE: f32 = 100.0;

/// The place and the reach of a card, if it is in the talon.
type Source = Option<(usize, Reach)>;

/// One step of a plan.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// Free a card. Without take-backs, the second set is the most that may then be home.
    Free(Cards, Cards),
    /// Draw, to see what comes.
    Draw,
}

/// What still lies in a column where it was dealt.
#[derive(Clone, Copy, Debug)]
struct Column {
    /// The number of the face-up card's bit, if there is one.
    top: Option<u8>,
    /// How many cards lie face down.
    face_down: u8,
}

impl Column {
    /// The face-up card, or nothing.
    #[inline]
    fn card(self) -> Cards {
        self.top.map_or(0, |index| 1 << index)
    }

    /// Whether a card is about to turn up.
    #[inline]
    fn is_turning(self) -> bool {
        self.top.is_none() && self.face_down > 0
    }
}

/// A position, less what reversible moves can change.
#[derive(Clone, Debug)]
pub(super) struct Node {
    /// The free cards and the tops. Its stock is not used.
    state: State,
    /// The columns.
    columns: [Column; COLUMNS],
    /// The waste and the stock.
    talon: Talon,
}

impl Node {
    /// The cards of the talon that can be reached.
    #[inline]
    fn in_reach(&self) -> impl Iterator<Item = (Cards, Source)> {
        self.talon.in_reach().map(|(place, code, reach)| (1 << code, Some((place, reach))))
    }
}

/// One game of Klondike.
pub(super) struct Klondike<'a> {
    /// The evaluation.
    net: &'a Net,
    /// The rules, and which tops are the last of their columns.
    deal: Deal,
    /// The states that one step may lead to.
    successors: Vec<State>,
}

/// A card as the number of its bit.
fn code(card: Card) -> Code {
    cards::index(cards::bit(card)) as Code
}

impl<'a> GameModel<'a> for Klondike<'a> {
    type Rules = KlondikeRules;
    type Node = Node;
    type Action = Step;

    const MOVE_COST: f32 = 0.0002;
    const ROWS: (usize, usize) = (FIRST_HEAD, HEADS.end());

    fn new(view: &View<'_>, rules: KlondikeRules, net: &'a Net) -> (Self, Node) {
        let columns: [Column; COLUMNS] = std::array::from_fn(|pile| Column {
            top: view.face_up(pile).iter().last().map(|&card| code(card) as u8),
            face_down: view.face_down_len(pile) as u8,
        });
        let state = solver::pack(&view.guessed(&view.unseen_cards()), rules).1;
        let model = Self { net, deal: Deal::unseen(rules), successors: Vec::new() };
        (model, Node { state, columns, talon: Talon::new(view, rules, code) })
    }

    fn begin(&mut self, root: &Node) {
        self.deal.set_bottoms(
            root.columns.iter().filter(|column| column.face_down == 0).map(|column| column.card()).sum(),
        );
    }

    fn expand(&mut self, node: &Node, tree: &mut SearchTree<Node, Step>) {
        if let Some((card, source)) = self.forced(node) {
            self.offer_freeing(node, card, source, true, tree);
            return;
        }
        let (state, mut is_useful) = (&node.state, false);
        let with_parent = cards::children(cards::either_twin(state.free | state.tops));
        let placeable = with_parent | cards::next_home(cards::from_aces(state.free)) | KINGS;
        let choices = cards::each(state.tops).map(|card| (card, None)).chain(node.in_reach());
        // No choice is made while the stock can still be looked through for nothing.
        for (card, source) in
            choices.take_while(|_| !node.talon.is_worth_a_look()).filter(|(card, _)| card & placeable != 0)
        {
            is_useful |=
                self.offer_freeing(node, card, source, false, tree) && card & self.deal.bottoms() == 0;
        }
        if let Some(talon) = node.talon.drawn(is_useful) {
            let next = Node { talon, ..*node };
            let odds = self.odds(&next);
            tree.offer_ending(Step::Draw, 1, next, NodeKind::PlanEnd(DRAWS), odds);
        }
    }

    fn key(&self, node: &Node) -> u64 {
        strong_mix(strong_mix(node.state.free) ^ node.state.floor)
            ^ strong_mix(node.talon.key() << 8 | u64::from(node.state.leads))
    }

    fn identity(&self, node: &Node) -> u64 {
        let column =
            |hash, column: &Column| strong_mix(hash ^ column.card() ^ u64::from(column.face_down) << 61);
        node.columns.iter().fold(self.key(node) ^ node.talon.identity(), column)
    }

    fn shows_one_card(&self, node: &Node) -> bool {
        node.columns.iter().filter(|column| column.is_turning()).count() + node.talon.showing() == 1
    }

    fn reveal(&mut self, node: &Node, cards: &mut impl Iterator<Item = Card>) -> Node {
        let mut next = node.clone();
        // The card that turns up is a new parent, which may let the foundations take other shapes.
        for (column, card) in next.columns.iter_mut().filter(|column| column.is_turning()).zip(&mut *cards) {
            *column = Column { top: Some(code(card) as u8), face_down: column.face_down - 1 };
            next.state.tops |= column.card();
            next.state.leads = solver::reachable_leads(&next.state);
        }
        next.talon.reveal(cards.map(code));
        next
    }

    fn is_won(&self, node: &Node) -> bool {
        node.state.free == DECK
    }

    fn progress(&self, node: &Node) -> f32 {
        let freed = node.state.free.count_ones() + cards::from_aces(node.state.free).count_ones();
        freed as f32 / (2 * DECK.count_ones()) as f32
    }

    fn features(&self, node: &Node, found: impl FnMut(Feature)) -> Feature {
        features::describe(node, found)
    }

    fn moves(&self, position: &Position, line: &[(Node, Step)]) -> Vec<Move> {
        let freed = |(_, step): &(Node, Step)| {
            if let Step::Free(card, floor) = *step { Some((card, floor)) } else { None }
        };
        let cards: Vec<_> = line.iter().filter_map(freed).collect();
        let (mut moves, is_whole) = solver::moves_that_free(position, &cards);
        moves.extend((is_whole && cards.len() < line.len()).then_some(Move::Deal));
        moves
    }
}

impl Klondike<'_> {
    /// A card whose freeing cannot lose a win, whatever is hidden. It is then the only step tried.
    #[inline]
    fn forced(&self, node: &Node) -> Option<(Cards, Source)> {
        let most = cards::from_aces(node.state.free);
        let safe = cards::next_home(most) & cards::safe(most);
        match self.deal.forced(&node.state, 0) {
            0 if node.talon.is_unordered() => node.in_reach().find(|(card, _)| card & safe != 0),
            0 => None,
            top => Some((top, None)),
        }
    }

    /// Offers the nodes in which `card` is free, and says whether there are any.
    #[inline]
    fn offer_freeing(
        &mut self,
        node: &Node,
        card: Cards,
        source: Source,
        is_forced: bool,
        tree: &mut SearchTree<Node, Step>,
    ) -> bool {
        self.successors.clear();
        solver::push_successors(&self.deal, &node.state, card, &mut self.successors);
        // Without take-backs there may be several, which differ in what had to go home.
        for &state in &self.successors {
            let mut next = Node { state, ..node.clone() };
            let column = next.columns.iter().position(|column| column.card() == card);
            column.into_iter().for_each(|column| next.columns[column].top = None);
            source.into_iter().for_each(|(place, reach)| next.talon.take(place, reach));
            let node_kind = match column.filter(|&column| next.columns[column].is_turning()) {
                Some(column) => NodeKind::PlanEnd(column as u8),
                None if next.talon.is_showing() => NodeKind::PlanEnd(DRAWS),
                None if self.is_won(&next) => NodeKind::Won,
                None => NodeKind::Inner,
            };
            let (step, key) = (Step::Free(card, state.floor), self.key(&next));
            if tree.is_new(key) {
                let odds = if is_forced && node_kind == NodeKind::Inner { AT_ONCE } else { self.odds(&next) };
                match node_kind {
                    NodeKind::Inner => tree.offer(step, 1, next, 0, odds),
                    _ => tree.offer_ending(step, 1, next, node_kind, odds),
                }
            }
        }
        !self.successors.is_empty()
    }

    /// The log-odds of winning from a node.
    #[inline]
    fn odds(&self, node: &Node) -> f32 {
        let mut sum = Accumulator::ZERO;
        let head = features::describe(node, |feature| self.net.add(&mut sum, feature));
        self.net.log_odds(&sum, head)
    }
}
