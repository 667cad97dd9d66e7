//! Comparing budgets and nets on the same deals, with most of the luck taken out.

use crate::players::expert::budget::Budget;
use crate::players::expert::dispatch::with_model;
use crate::players::expert::game_class::GameClass;
use crate::players::expert::game_model::GameModel;
use crate::players::expert::net::Net;
use crate::players::expert::planner::Planner;
use crate::players::expert::player::ExpertPlayer;
use crate::players::expert::random::Random;
use crate::players::expert::search::win_chance;
use crate::players::expert::search_tree::SearchTree;
use crate::rules::{Family, Move, Position, View};

/// A version of the expert that is being compared with others.
#[derive(Clone, Debug)]
pub struct Contender {
    /// How it spends its nodes.
    budget: Budget,
    /// Its net, or `None` for the built-in one.
    net: Option<Net>,
}

/// How one game of a [`Contender`] went.
#[derive(Clone, Copy, Debug)]
pub struct TrialResult {
    /// Whether it was won.
    is_won: bool,
    /// How much the cards that showed raised the chance of winning, in all. It is zero on average.
    luck: f64,
    /// The nodes of all its plans.
    nodes: u64,
}

impl TrialResult {
    /// Whether the game was won.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// 1 for a win and 0 for a loss, less the luck of the cards. Its mean is the win rate, with far less noise.
    pub fn score(&self) -> f64 {
        f64::from(self.is_won) - self.luck
    }

    /// The nodes of all the game's plans.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Contender {
    /// The expert with this budget, and perhaps another net. There is none if that net does not fit the game
    /// of `view`.
    pub fn new(view: &View<'_>, budget: Budget, net: Option<Net>) -> Option<Self> {
        let fits = net.as_ref().is_none_or(|net| net.row_count() == GameClass::of(view).net().row_count());
        fits.then_some(Self { budget, net })
    }

    /// The budget that the expert has in the game of `view`, at its default effort.
    pub fn usual_budget(view: &View<'_>) -> Budget {
        let effort = ExpertPlayer::default_effort(view.game()) / GameClass::of(view).node_weight(view);
        Budget::for_effort(view.game().family(), effort)
    }

    /// Plays a game to its end.
    ///
    /// # Panics
    /// If the position has unknown cards.
    pub fn play(&self, mut position: Position) -> TrialResult {
        let net = self.net.as_ref().unwrap_or_else(|| GameClass::of(&position.view()).net());
        let planner = Planner::with_budget(self.budget, net);
        let mut random = Random::new(0);
        let mut luck = 0.0;
        let mut nodes = 0;
        // One plan after another. Only a plan's last move shows cards, and so has any luck.
        while !position.is_won() {
            let plan = planner.plan(&position.view());
            let Some((&last, others)) = plan.moves().split_last() else { break };
            position = others.iter().copied().fold(position, after);
            luck += luck_of(&position, last, net, &mut random);
            nodes += plan.nodes();
            position = after(position, last);
        }
        TrialResult { is_won: position.is_won(), luck, nodes }
    }
}

/// The position after a move of a plan.
fn after(mut position: Position, mv: Move) -> Position {
    position.play(mv).expect("a plan's moves are legal, however the unseen cards lie");
    position
}

/// How much better the game looks after a move than it would on average, had the unseen cards lain otherwise.
fn luck_of(before: &Position, mv: Move, net: &Net, random: &mut Random) -> f64 {
    let view = before.view();
    // How many other orders of the cards are tried, and the nodes spent on each.
    let (samples, nodes) = match view.game().family() {
        Family::Klondike => (24, 30),
        Family::Spider => (12, 400),
    };
    let value = |position: &Position| with_model!(&view, position_value(position, net, nodes));
    let real = after(before.clone(), mv);
    let shows_cards = real.view().unseen_len() < view.unseen_len();
    // The net is not taught what a stock is worth while it is first being looked through.
    let is_looking = view.game().has_waste() && view.game().passes().is_none() && view.pass() == 1;
    if !shows_cards || is_looking {
        return 0.0;
    }
    let mut unseen = view.unseen_cards();
    random.shuffle(&mut unseen);
    let samples = unseen.len().min(samples);
    let mut total = 0.0;
    // Rotating one shuffle shows a different card each time.
    for _ in 0..samples {
        unseen.rotate_left(1);
        total += value(&after(view.guessed(&unseen), mv));
    }
    value(&real) - total / samples as f64
}

/// The chance of winning from a position, by a short search.
fn position_value<'a, M: GameModel<'a>>(
    rules: M::Rules,
    position: &Position,
    net: &'a Net,
    nodes: u64,
) -> f64 {
    let (mut model, root) = M::new(&position.view(), rules, net);
    win_chance(&mut model, &mut SearchTree::new(), &root, nodes).into()
}
