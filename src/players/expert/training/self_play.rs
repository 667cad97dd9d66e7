//! A game that the expert plays against shuffled cards, and the examples that it yields.

use super::config::TrainingConfig;
use super::example::{Example, Group};
use super::learning::Evaluation;
use crate::cards::Card;
use crate::engine::random::Random;
use crate::players::expert::dispatch::with_model;
use crate::players::expert::game_model::{GameModel, TreeOf};
use crate::players::expert::lookahead::expectimax::distinct_cards;
use crate::players::expert::net::{Net, Sum};
use crate::players::expert::plan_ends::PlanEnd;
use crate::players::expert::search::best_plan;
use crate::players::expert::search_tree::SearchTree;
use crate::players::expert::worth::Worth;
use crate::rules::View;

/// The share of plans that are chosen at random, to explore.
const EXPLORATION: f32 = 0.03;
/// How many of the best plans that choice and the alternatives are among.
const CHOICES: usize = 12;
/// The share of games that may be resigned. The others show whether that is right.
const RESIGNING_SHARE: f32 = 0.8;

/// A game that was played to learn from.
#[derive(Debug)]
pub struct TrainingGame {
    /// Its examples.
    groups: Vec<Group>,
    /// What it came to: 1 for a win, and else 0 or the share of the cards that went home for money.
    result: f32,
    /// How badly the quick part and the judge told its plans apart, before they learned from it.
    squared_contrasts: [f32; 2],
}

impl TrainingGame {
    /// Lets `net` play on from `view`, with the unseen cards shuffled by `seed`.
    pub fn play(view: &View<'_>, net: &Net, config: &TrainingConfig, seed: u64) -> Self {
        let (groups, result) = with_model!(view, play(view, net, *config, Random::new(seed)));
        let mut squared_contrasts = [0.0; 2];
        // A group of one has no contrast.
        for group in groups.iter().filter(|group| group.len() > 1) {
            let [quick, judge] = Evaluation::new(net, group).squared_contrasts();
            squared_contrasts[0] += quick;
            squared_contrasts[1] += judge;
        }
        Self { groups, result, squared_contrasts }
    }

    /// What it came to: 1 for a win, and else 0 or the share of the cards that went home for money.
    pub fn result(&self) -> f32 {
        self.result
    }

    /// The squared errors in the differences between its plans: the quick part's, and the judge's.
    pub fn squared_contrasts(&self) -> [f32; 2] {
        self.squared_contrasts
    }

    /// Its examples.
    pub(super) fn into_groups(self) -> Vec<Group> {
        self.groups
    }
}

/// One plan of a game.
struct Turn {
    /// A node from which the plan was still to be finished.
    before: Example,
    /// The node in which it ended.
    after: Example,
    /// The ends of other plans that show the same kind of cards. Here and below, the value that the next search
    /// found is the target.
    alike: Group,
    /// The ends of the other plans that were tried.
    other_groups: Vec<Group>,
    /// The value of the best plan.
    best: f32,
    /// Whether the plan was chosen to explore.
    explores: bool,
    /// The [luck](SelfPlay::luck) of the cards that then showed.
    luck: f32,
}

/// A game in progress.
struct SelfPlay<'a, M: GameModel<'a>> {
    /// Makes the nodes, and gives their features.
    model: M,
    /// The tree of the last search.
    tree: TreeOf<'a, M>,
    /// The unseen cards, in the order in which they will show.
    cards: Vec<Card>,
    /// How it is played.
    config: TrainingConfig,
    /// The source of shuffles and of exploration.
    random: Random,
}

/// The end of a plan, which outlasts its search.
struct TriedEnd<N> {
    /// The node in which the plan ends.
    node: N,
    /// Its features.
    example: Example,
    /// Whether it draws or deals.
    shows_stock: bool,
}

/// Plays on from `view` with the unseen cards shuffled. Gives the groups of examples, and the game's result.
fn play<'a, M: GameModel<'a>>(
    rules: M::Rules,
    view: &View<'_>,
    net: &'a Net,
    config: TrainingConfig,
    random: Random,
) -> (Vec<Group>, f32) {
    let (model, mut node) = M::new(view, rules, net);
    let mut game = SelfPlay { model, tree: SearchTree::new(), cards: view.unseen_cards(), config, random };
    game.random.shuffle(&mut game.cards);
    let resign_below = if game.random.fraction() < RESIGNING_SHARE { config.resign_below } else { 0.0 };
    let mut turns = Vec::new();
    // One plan after another, until the game ends.
    let (reward, result) = loop {
        match game.search(&node) {
            None => break (game.reward(&node), f32::from(game.model.is_won(&node))),
            Some(last) if last.is_last() => break (last.end_value(), last.end_value()),
            Some(best) if best.end_value() < resign_below => break (best.end_value(), 0.0),
            Some(best) => turns.push(game.take_turn(&mut node, best)),
        }
    };
    (with_targets(turns, reward, config.lambda), result)
}

impl<'a, M: GameModel<'a>> SelfPlay<'a, M> {
    /// The best plan from a node.
    fn search(&mut self, node: &M::Node) -> Option<PlanEnd> {
        best_plan(&mut self.model, &mut self.tree, node, self.config.search())
    }

    /// Moves `node` on by a plan of the last search, which is nearly always the `best`, and tries some others.
    fn take_turn(&mut self, node: &mut M::Node, best: PlanEnd) -> Turn {
        let explores = self.random.fraction() < EXPLORATION;
        let mut plans = self.tree.ends().best_varied(CHOICES);
        self.random.shuffle(&mut plans);
        let chosen = if explores { plans.last().copied().unwrap_or(best) } else { best };
        plans.retain(|&plan| plan != chosen);
        plans.truncate(self.config.alternatives());

        // Features belong to the search that found the node, so all are taken before the next one begins.
        let line = self.tree.line(&chosen);
        let before = Example::quick(&self.model, &line[self.random.below(line.len())].0);
        let end = self.tried_end(&chosen);
        let others = plans.iter().map(|plan| self.tried_end(plan));
        let (mut alike, unlike): (Vec<_>, Vec<_>) =
            others.partition(|other| other.shows_stock == end.shows_stock);

        let alike_group = self.try_ends(&alike);
        let mut other_groups = vec![self.try_ends(&unlike)];
        let after = end.example.clone();
        let end_node = end.node.clone();
        if end.shows_stock && !alike.is_empty() {
            alike.push(end);
            other_groups.extend(self.try_on_other_shuffles(&alike));
        }
        let luck = self.luck(&end_node);
        *node = self.show_cards(&end_node);
        Turn { before, after, alike: alike_group, other_groups, best: best.end_value(), explores, luck }
    }

    /// The end of a plan of the last search.
    fn tried_end(&self, plan: &PlanEnd) -> TriedEnd<M::Node> {
        let node = self.tree.node_of(plan).clone();
        TriedEnd {
            example: Example::of_end(&self.model, &node),
            node,
            shows_stock: plan.kind() == M::SHOWS_STOCK,
        }
    }

    /// An example for each of these ends, valued by one more search on the same cards.
    fn try_ends(&mut self, ends: &[TriedEnd<M::Node>]) -> Group {
        ends.iter().map(|end| end.example.clone().with_target(self.next_value(&end.node))).collect()
    }

    /// The same on other shuffles of the unseen cards. A deal is rare and has much luck, so it needs more examples.
    fn try_on_other_shuffles(&mut self, ends: &[TriedEnd<M::Node>]) -> Vec<Group> {
        let real_cards = self.cards.clone();
        let mut groups = Vec::new();
        for _ in 0..self.config.extra_shuffles {
            self.random.shuffle(&mut self.cards);
            groups.push(self.try_ends(ends));
        }
        self.cards = real_cards;
        groups
    }

    /// The node once the cards after `end` have shown. They are no longer unseen.
    fn show_cards(&mut self, end: &M::Node) -> M::Node {
        let mut cards = self.cards.iter().copied();
        let node = self.model.reveal(end, &mut cards);
        self.cards = cards.collect();
        node
    }

    /// What a game is worth that has no plan from this node.
    fn reward(&self, node: &M::Node) -> f32 {
        let progress = self.model.progress(node);
        if self.model.is_won(node) { 1.0 } else { self.config.consolation * progress * progress }
    }

    /// The value of the best plan once the cards after `end` have shown, less their luck.
    fn next_value(&mut self, end: &M::Node) -> f32 {
        let node = self.model.reveal(end, &mut self.cards.iter().copied());
        let value = match self.search(&node) {
            Some(best) => best.end_value(),
            None => self.reward(&node),
        };
        value - self.luck(end)
    }

    /// How much better the card after `end` looks than the average of those that might have shown. Taking that
    /// off a target leaves its mean as it is, with less noise. It is 0 unless exactly one card shows.
    fn luck(&mut self, end: &M::Node) -> f32 {
        if !self.model.shows_one_card(end) {
            return 0.0;
        }
        let net = self.model.net();
        let mut luck = 0.0;
        // The real card, which is the first, counts once, and every card counts against it by its share.
        for (index, share) in distinct_cards(&self.cards) {
            let shown = self.model.reveal(end, &mut self.cards[index..=index].iter().copied());
            let mut sum = Sum::ZERO;
            let head = self.model.features(&shown, |feature| net.add(&mut sum, feature));
            let worth = Worth::new(self.model.floor(&shown).unwrap_or(0.0), net.log_odds(&sum, head));
            let is_real = self.cards[..=index].iter().all(|&card| card == self.cards[0]);
            luck += worth.value() * (f32::from(is_real) - share);
        }
        luck
    }
}

/// The groups of examples of a game that ended with `reward`, with λ-returns as their targets.
fn with_targets(turns: Vec<Turn>, reward: f32, lambda: f32) -> Vec<Group> {
    let mut groups = Vec::with_capacity(3 * turns.len());
    let mut target = reward;
    let mut next_best = reward;
    // From the end back, since a turn's target is made from that of the next.
    for Turn { before, after, alike, other_groups, best, explores, luck } in turns.into_iter().rev() {
        // The other plans were followed for one search only, so they get what this plan gained after that.
        let later_gain = target - next_best;
        let raise = |example: Example| {
            let raised = example.target() + later_gain;
            example.with_target(raised)
        };
        groups.push(alike.into_iter().map(raise).chain([after.with_target(target - luck)]).collect());
        let other_groups = other_groups.into_iter().filter(|group| !group.is_empty());
        groups.extend(other_groups.map(|group| group.into_iter().map(raise).collect()));
        // What followed a plan that was chosen to explore says nothing of the position before it.
        target = if explores { best } else { best + lambda * (target - luck - best) };
        next_best = best;
        groups.push(vec![before.with_target(target)]);
    }
    groups
}
