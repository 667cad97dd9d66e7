//! A game that the expert plays against shuffled cards, and the examples that it yields.

use super::config::TrainingConfig;
use super::example::{Example, Group};
use crate::cards::Card;
use crate::players::expert::game_model::{GameModel, TreeOf};
use crate::players::expert::lookahead::expectimax::distinct_cards;
use crate::players::expert::net::Net;
use crate::players::expert::plan_ends::PlanEnd;
use crate::players::expert::random::Random;
use crate::players::expert::search::best_plan;
use crate::players::expert::search_tree::SearchTree;
use crate::rules::View;

/// The share of plans that are chosen at random, to explore.
const EXPLORATION: f32 = 0.03;
/// How many of the best plans such a choice is among.
const EXPLORATION_CHOICES: usize = 8;
/// The chance of winning below which most games are resigned, once wins need little consolation.
const HOPELESS: f32 = 0.015;
/// The share of games that may be resigned. The others show whether that is right.
const RESIGNING_SHARE: f32 = 0.8;

/// One plan of a game.
struct Turn {
    /// A node from which the plan was still to be finished.
    before: Example,
    /// The node in which it ended.
    after: Example,
    /// The ends of some other plans, with the value that the next search found as their targets.
    alternatives: Vec<Example>,
    /// The value of the best plan.
    best: f32,
    /// The share of a chance that is left after the plan's moves, or `None` if it was chosen to explore.
    discount: Option<f32>,
    /// The [luck](SelfPlay::luck) of the cards that then showed.
    luck: f32,
}

/// A game in progress.
struct SelfPlay<'a, M: GameModel<'a>> {
    /// Makes the nodes, and gives their features.
    model: M,
    /// The net that plays.
    net: &'a Net,
    /// The tree of the last search.
    tree: TreeOf<'a, M>,
    /// The unseen cards, in the order in which they will show.
    cards: Vec<Card>,
    /// How it is played.
    config: TrainingConfig,
}

/// Plays on from `view` with the unseen cards shuffled. Gives the groups of examples, and whether it won.
pub(super) fn play<'a, M: GameModel<'a>>(
    rules: M::Rules,
    view: &View<'_>,
    net: &'a Net,
    config: TrainingConfig,
    random: &mut Random,
) -> (Vec<Group>, bool) {
    let (model, mut node) = M::new(view, rules, net);
    let mut game = SelfPlay { model, net, tree: SearchTree::new(), cards: view.unseen_cards(), config };
    random.shuffle(&mut game.cards);
    let may_resign = config.consolation() < 4.0 * HOPELESS && random.fraction() < RESIGNING_SHARE;
    let mut turns = Vec::new();
    // One plan after another, until there is none.
    let reward = loop {
        match game.search(&node) {
            None => break game.reward(&node),
            Some(best) if may_resign && best.value() < HOPELESS => break best.value(),
            Some(best) => turns.push(game.take_turn(&mut node, best, random)),
        }
    };
    (with_targets(turns, reward, config.lambda()), game.model.is_won(&node))
}

impl<'a, M: GameModel<'a>> SelfPlay<'a, M> {
    /// The best plan from a node.
    fn search(&mut self, node: &M::Node) -> Option<PlanEnd> {
        best_plan(&mut self.model, &mut self.tree, node, self.config.nodes())
    }

    /// Moves `node` on by a plan of the last search, which is nearly always the `best`, and tries some others.
    fn take_turn(&mut self, node: &mut M::Node, best: PlanEnd, random: &mut Random) -> Turn {
        let explores = random.fraction() < EXPLORATION && !best.is_win();
        let mut plans = self.tree.ends().best_varied(EXPLORATION_CHOICES + self.config.alternatives());
        random.shuffle(&mut plans);
        let chosen = if explores { plans.last().copied().unwrap_or(best) } else { best };
        plans.retain(|&plan| plan != chosen);
        plans.truncate(self.config.alternatives());

        let line = self.tree.line(&chosen);
        let end = self.tree.node_of(&chosen).clone();
        let before = Example::of(&self.model, &line[random.below(line.len())].0);
        let after = Example::of(&self.model, &end);
        let discount = if explores { None } else { Some(self.tree.discount(&chosen)) };
        let alternatives = self.try_alternatives(&plans);
        let luck = self.luck(&end);
        *node = self.show_cards(&end);
        Turn { before, after, alternatives, best: best.value(), discount, luck }
    }

    /// An example for the end of each of these plans of the last search, valued by one more search.
    fn try_alternatives(&mut self, plans: &[PlanEnd]) -> Vec<Example> {
        // Features belong to the search that found the node, so all are taken before the next one begins.
        let ends: Vec<M::Node> = plans.iter().map(|plan| self.tree.node_of(plan).clone()).collect();
        let examples: Vec<Example> = ends.iter().map(|end| Example::of(&self.model, end)).collect();
        examples
            .into_iter()
            .zip(&ends)
            .map(|(example, end)| example.with_target(self.next_value(end)))
            .collect()
    }

    /// The node once the cards after `end` have shown. They are no longer unseen.
    fn show_cards(&mut self, end: &M::Node) -> M::Node {
        let mut cards = self.cards.iter().copied();
        let node = self.model.reveal(end, &mut cards);
        self.cards = cards.collect();
        node
    }

    /// What a game is worth that ends in this node.
    fn reward(&self, node: &M::Node) -> f32 {
        if self.model.is_won(node) {
            1.0
        } else {
            self.config.consolation() * self.model.progress(node).powi(2)
        }
    }

    /// The value of the best plan once the cards after `end` have shown, less their luck.
    fn next_value(&mut self, end: &M::Node) -> f32 {
        let node = self.model.reveal(end, &mut self.cards.iter().copied());
        let value = match self.search(&node) {
            Some(best) => best.value(),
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
        let mut luck = 0.0;
        // The real card, which is the first, counts once, and every card counts against it by its share.
        for (index, share) in distinct_cards(&self.cards) {
            let shown = self.model.reveal(end, &mut self.cards[index..=index].iter().copied());
            let example = Example::of(&self.model, &shown);
            let is_real = self.cards[..=index].iter().all(|&card| card == self.cards[0]);
            luck +=
                example.estimate(self.net, &self.net.sum(example.features())) * (f32::from(is_real) - share);
        }
        luck
    }
}

/// The groups of examples of a game that ended with `reward`, with λ-returns as their targets.
fn with_targets(turns: Vec<Turn>, reward: f32, lambda: f32) -> Vec<Group> {
    let mut groups = Vec::with_capacity(2 * turns.len());
    let mut target = reward;
    let mut next_best = reward;
    // From the end back, since a turn's target is made from that of the next.
    for Turn { before, after, alternatives, best, discount, luck } in turns.into_iter().rev() {
        // The other plans were followed for one search only, so they get what this plan gained after that.
        let later_gain = target - next_best;
        let raise = |example: Example| {
            let raised = example.target() + later_gain;
            example.with_target(raised)
        };
        let mut group: Group = alternatives.into_iter().map(raise).collect();
        group.push(after.with_target(target - luck));
        groups.push(group);
        // What followed a plan that was chosen to explore says nothing of the position before it.
        target = discount.map_or(best, |discount| best + lambda * (discount * (target - luck) - best));
        next_best = best;
        groups.push(vec![before.with_target(target)]);
    }
    groups
}
