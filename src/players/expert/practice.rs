//! A game that the expert plays against shuffled cards, and the examples that it yields.

use super::game_model::{GameModel, distinct_cards};
use super::net::{Feature, Net, chance};
use super::node_kind::NodeKind;
use super::random::Random;
use super::search_tree::{Ending, SearchTree};
use crate::cards::Card;
use crate::rules::View;

/// The most examples in a group.
pub(super) const MOST_IN_GROUP: usize = 8;
/// The share of plans that are chosen for the sake of trying them.
const CURIOSITY: f32 = 0.03;
/// How many of the best plans such a choice is among.
const CURIOUS_CHOICES: usize = 8;
/// The chance of winning below which most games are not played out, once wins need no consolation.
const HOPELESS: f32 = 0.015;
/// The share of games that are given up there.
const GIVING_UP: f32 = 0.8;

/// How one game is played and learned from.
#[derive(Clone, Copy, Debug)]
pub struct TrainingConfig {
    /// The nodes of each search.
    nodes: u64,
    /// The size of a step of learning.
    rate: f32,
    /// How much of a position's target comes from later ones than the next: λ.
    trace: f32,
    /// The worth of a game that is lost at its very end. It shows the way while wins are rare.
    consolation: f32,
    /// How many other plans each chosen one is compared with.
    others: usize,
}

impl TrainingConfig {
    /// A lesson with searches of this many nodes, and this rate, trace, consolation and number of other plans.
    pub fn new(nodes: u64, rate: f32, trace: f32, consolation: f32, others: usize) -> Self {
        Self { nodes, rate, trace, consolation, others: others.min(MOST_IN_GROUP - 1) }
    }

    /// The size of a step of learning.
    pub(super) fn rate(self) -> f32 {
        self.rate
    }
}

/// A node's features, and what the net should say of them.
#[derive(Clone, Debug)]
pub(super) struct Example {
    /// The features.
    features: Vec<Feature>,
    /// The head.
    head: Feature,
    /// The chance of winning.
    target: f32,
}

impl Example {
    /// A node's features, with no target yet.
    fn of<'a, M: GameModel<'a>>(model: &M, node: &M::Node) -> Self {
        let mut features = Vec::with_capacity(192);
        let head = model.features(node, |feature| features.push(feature));
        Self { features, head, target: 0.0 }
    }

    /// The features and the head.
    pub(super) fn rows(&self) -> (&[Feature], Feature) {
        (&self.features, self.head)
    }

    /// The chance of winning.
    pub(super) fn target(&self) -> f32 {
        self.target
    }
}

/// One plan of a game.
struct Turn {
    /// A node from which the plan was still to be made.
    before: Example,
    /// The node in which it ended.
    after: Example,
    /// The ends of some other plans, with the value that the next search found as their targets.
    others: Vec<Example>,
    /// The value of the best plan.
    best: f32,
    /// What is left of a chance after the plan's moves, unless the plan was chosen out of curiosity.
    discount: Option<f32>,
    /// The luck of the cards that then showed.
    luck: f32,
}

/// A game in progress.
struct Practice<'a, M: GameModel<'a>> {
    /// The game.
    model: M,
    /// The net that plays.
    net: &'a Net,
    /// Its searches.
    tree: SearchTree<M::Node, M::Action>,
    /// The unseen cards, in the order in which they will show.
    cards: Vec<Card>,
    /// How it is played.
    lesson: TrainingConfig,
}

/// Plays on from `view` with the unseen cards shuffled. Gives the groups of examples, and whether it won.
pub(super) fn play<'a, M: GameModel<'a>>(
    rules: M::Rules,
    view: &View<'_>,
    net: &'a Net,
    lesson: TrainingConfig,
    random: &mut Random,
) -> (Vec<Vec<Example>>, bool) {
    let ((model, mut node), mut turns) = (M::new(view, rules, net), Vec::new());
    let mut game = Practice { model, net, tree: SearchTree::new(), cards: view.unseen_cards(), lesson };
    random.shuffle(&mut game.cards);
    let gives_up_early = lesson.consolation < 4.0 * HOPELESS && random.fraction() < GIVING_UP;
    // One plan after another, until there is none.
    let reward = loop {
        match game.tree.search(&mut game.model, &node, lesson.nodes) {
            None => break game.reward(&node),
            Some(best) if gives_up_early && best.value() < HOPELESS => break best.value(),
            Some(best) => turns.push(game.turn(&mut node, best, random)),
        }
    };
    (groups(turns, reward, lesson.trace), game.model.is_won(&node))
}

impl<'a, M: GameModel<'a>> Practice<'a, M> {
    /// Carries out a plan of the last search, which is nearly always the `best`, and tries some others.
    fn turn(&mut self, node: &mut M::Node, best: Ending, random: &mut Random) -> Turn {
        let is_curious = random.fraction() < CURIOSITY && best.kind() != NodeKind::Won;
        let mut rivals = self.tree.varied_endings(CURIOUS_CHOICES + self.lesson.others);
        random.shuffle(&mut rivals);
        let chosen = rivals.last().filter(|_| is_curious).copied().unwrap_or(best);
        let (line, end) = (self.tree.line(&chosen), self.tree.end_of(&chosen).clone());
        let (before, after) =
            (Example::of(&self.model, &line[random.below(line.len())].0), Example::of(&self.model, &end));
        let discount = (!is_curious).then(|| self.tree.discount(&chosen));
        let ends = rivals
            .iter()
            .filter(|&&rival| rival != chosen)
            .take(self.lesson.others)
            .map(|rival| self.tree.end_of(rival));
        // Features belong to the search that found the node, so all are taken before the next one begins.
        let others: Vec<_> = ends.map(|end| (Example::of(&self.model, end), end.clone())).collect();
        let others = others
            .into_iter()
            .map(|(example, end)| Example { target: self.next_value(&end), ..example })
            .collect();
        let (luck, mut cards) = (self.luck(&end), std::mem::take(&mut self.cards).into_iter());
        *node = self.model.reveal(&end, &mut cards);
        self.cards = cards.collect();
        Turn { before, after, others, best: best.value(), discount, luck }
    }

    /// What a game is worth that ends in this node.
    fn reward(&self, node: &M::Node) -> f32 {
        if self.model.is_won(node) {
            1.0
        } else {
            self.lesson.consolation * self.model.progress(node).powi(2)
        }
    }

    /// The value of the best plan once the cards after `end` have shown, less their luck.
    fn next_value(&mut self, end: &M::Node) -> f32 {
        let node = self.model.reveal(end, &mut self.cards.iter().copied());
        let best = self.tree.search(&mut self.model, &node, self.lesson.nodes);
        best.map_or_else(|| self.reward(&node), |best| best.value()) - self.luck(end)
    }

    /// How much better the card after `end` looks than the average of those that might have shown. Taking that
    /// off a target leaves its mean as it is, with less noise.
    fn luck(&mut self, end: &M::Node) -> f32 {
        let cards = if self.model.shows_one_card(end) { &self.cards[..] } else { &[] };
        let luck = distinct_cards(cards).map(|(place, share)| {
            let shown = self.model.reveal(end, &mut [cards[place]].into_iter());
            let Example { features, head, .. } = Example::of(&self.model, &shown);
            let is_real = cards[..=place].iter().all(|&card| card == cards[0]);
            chance(self.net.log_odds(&self.net.sum(&features), head)) * (f32::from(is_real) - share)
        });
        luck.sum()
    }
}

/// The groups of examples of a game that ended with `reward`, with λ-returns as their targets.
fn groups(turns: Vec<Turn>, reward: f32, trace: f32) -> Vec<Vec<Example>> {
    let (mut groups, mut target, mut next_best) = (Vec::with_capacity(2 * turns.len()), reward, reward);
    // From the end back. What followed a curious choice says nothing of the position before it.
    for Turn { before, after, mut others, best, discount, luck } in turns.into_iter().rev() {
        // Other plans were followed for one search only, so they get what this plan gained after that.
        others.iter_mut().for_each(|other| other.target += target - next_best);
        others.push(Example { target: target - luck, ..after });
        (target, next_best) =
            (discount.map_or(best, |discount| best + trace * (discount * (target - luck) - best)), best);
        groups.extend([others, vec![Example { target, ..before }]]);
    }
    groups
}
