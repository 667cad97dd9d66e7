//! Comparing settings and nets on the same deals, with most of the luck taken out.

use super::budget::Budget;
use super::dispatch::with_model;
use super::game_class::GameClass;
use super::game_model::GameModel;
use super::net::Net;
use super::planner::Planner;
use super::random::Random;
use super::search_tree::SearchTree;
use crate::rules::{Family, Move, Position, View};

/// For each family: how many other cards are tried in place of those that showed, and the nodes spent on each.
const YARDSTICKS: [(usize, u64); 2] = [(24, 30), (12, 400)];

/// A way of playing that is on trial.
#[derive(Clone, Debug)]
pub struct Contender {
    /// How it spends its nodes.
    shares: Budget,
    /// Its net, unless it is the built-in one.
    net: Option<Net>,
}

impl Contender {
    /// The expert with these shares, and perhaps another net, unless that does not fit the game of `view`.
    pub fn new(view: &View<'_>, shares: Budget, net: Option<Net>) -> Option<Self> {
        net.as_ref()
            .is_none_or(|net| net.len() == GameClass::of(view).net().len())
            .then_some(Self { shares, net })
    }

    /// Plays a game. Gives whether it was won, the luck of its cards, and the nodes spent.
    ///
    /// Luck is zero on average, so the mean of wins less luck is the win rate, with far less noise.
    pub fn play(&self, mut position: Position) -> (bool, f64, u64) {
        let net = self.net.as_ref().unwrap_or_else(|| GameClass::of(&position.view()).net());
        let (mut luck, mut nodes, mut random) = (0.0, 0, Random::new(0));
        // Only a plan's last move shows cards.
        while !position.is_won() {
            let plan = Planner::tuned(0, self.shares, net).plan(&position.view());
            let Some((&last, others)) = plan.moves().split_last() else { break };
            others.iter().for_each(|&mv| drop(position.play(mv)));
            luck += luck_of(&position, last, net, &mut random);
            nodes += plan.nodes();
            drop(position.play(last));
        }
        (position.is_won(), luck, nodes)
    }
}

/// How much better the game looks after a move than it would on average, had the unseen cards lain otherwise.
fn luck_of(before: &Position, mv: Move, net: &Net, random: &mut Random) -> f64 {
    let (view, mut unseen) = (before.view(), before.view().unseen_cards());
    let (samples, nodes) = YARDSTICKS[usize::from(view.game().family() == Family::Spider)];
    let value_after = |mut position: Position| {
        drop(position.play(mv));
        let shows_cards = position.view().unseen_len() < view.unseen_len();
        shows_cards.then(|| with_model!(&view, value(&position, net, nodes)))
    };
    // The net is not taught what a stock is worth while it is being looked through.
    let is_looking =
        view.game().family() == Family::Klondike && view.game().passes().is_none() && view.pass() == 1;
    let Some(real) = value_after(before.clone()).filter(|_| !is_looking) else { return 0.0 };
    random.shuffle(&mut unseen);
    let samples = samples.min(unseen.len());
    let others = (0..samples).filter_map(|_| {
        unseen.rotate_left(1);
        value_after(view.guessed(&unseen))
    });
    real - others.sum::<f64>() / samples as f64
}

/// The chance of winning from a position, by a short search.
fn value<'a, M: GameModel<'a>>(rules: M::Rules, position: &Position, net: &'a Net, nodes: u64) -> f64 {
    let (mut model, root) = M::new(&position.view(), rules, net);
    SearchTree::new().value(&mut model, &root, nodes).into()
}
