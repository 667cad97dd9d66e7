//! Measuring a version of the expert, with most of the luck of the cards taken out.

use std::time::Duration;

use crate::players::expert::budget::{Budget, SearchSize};
use crate::players::expert::calibration::{self, CALIBRATION_INPUTS};
use crate::players::expert::game_class::GameClass;
use crate::players::expert::lookahead::RolloutShape;
use crate::players::expert::net::Net;
use crate::players::expert::plan::Plan;
use crate::players::expert::planner::Planner;
use crate::rules::{Move, Position, View};

/// One position in so many is given a chance. Its neighbours would tell little more, and each takes many rollouts.
const PLANS_A_CHANCE: usize = 3;
/// The guesses that the cards which show are held against, to tell their luck.
const LUCK_GUESSES: usize = 48;

/// A version of the expert that is being compared with others.
#[derive(Clone, Debug)]
pub struct Contender {
    /// How it spends its nodes.
    budget: Budget,
    /// Its net, or `None` for the built-in one.
    net: Option<Net>,
}

/// A position in which a [`Contender`] made a plan, and what it expected there.
#[derive(Clone, Copy, Debug)]
pub struct TrialPosition {
    /// What the chance is worked out from.
    inputs: [f32; CALIBRATION_INPUTS],
    /// The chance that a hint would give.
    chance: f32,
    /// How much the cards raised the value of the game, from here to the next such position. It is zero on average.
    luck: f32,
}

impl TrialPosition {
    /// The inputs of the regression that gives a chance.
    pub fn inputs(&self) -> [f32; CALIBRATION_INPUTS] {
        self.inputs
    }

    /// The chance that a hint would give.
    pub fn chance(&self) -> f32 {
        self.chance
    }

    /// How much the cards raised the value of the game, from here to the next such position. It is zero on average.
    pub fn luck(&self) -> f32 {
        self.luck
    }
}

/// How one game of a [`Contender`] went.
#[derive(Clone, Debug)]
pub struct TrialResult {
    /// The position in which it ended.
    end: Position,
    /// Some of the positions in which it made a plan that might still fail.
    positions: Vec<TrialPosition>,
    /// How many such plans it made.
    open_plans: usize,
    /// The nodes of all its plans.
    nodes: u64,
    /// The time that they took.
    time: Duration,
    /// Whether it dealt a row while a pile was empty.
    dealt_on_empty_pile: bool,
}

impl TrialResult {
    /// The position in which the game ended.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// Some of the positions in which it made a plan that might still fail, first to last.
    pub fn positions(&self) -> &[TrialPosition] {
        &self.positions
    }

    /// The result less the luck of the cards. Its mean is the win rate, or in a game for money the share of the cards
    /// that go home, with far less noise.
    pub fn score(&self) -> f64 {
        let share_home = self.end.cards_home() as f64 / self.end.view().card_count() as f64;
        let result = if self.end.game().is_for_money() { share_home } else { self.end.is_won().into() };
        result - self.positions.iter().map(|position| f64::from(position.luck)).sum::<f64>()
    }

    /// The nodes of all the game's plans.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time that making them took.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Whether it dealt a row while a pile was empty, which some programs never allow.
    pub fn dealt_on_empty_pile(&self) -> bool {
        self.dealt_on_empty_pile
    }
}

impl Contender {
    /// The expert with this budget, and perhaps another net.
    pub fn new(budget: Budget, net: Option<Net>) -> Self {
        Self { budget, net }
    }

    /// The budget that the expert has in the game of `view`, at this effort.
    pub fn usual_budget(view: &View<'_>, effort: u64) -> Budget {
        Budget::for_effort(view.game().family(), effort / GameClass::of(view).node_weight(view))
    }

    /// Plays a game to its end. `clock` tells the time since any fixed moment.
    ///
    /// # Panics
    /// If the position has unknown cards.
    pub fn play(&self, start: Position, clock: impl Fn() -> Duration) -> TrialResult {
        let first_class = GameClass::of(&start.view());
        let mut game = TrialResult {
            end: start,
            positions: Vec::new(),
            open_plans: 0,
            nodes: 0,
            time: Duration::ZERO,
            dealt_on_empty_pile: false,
        };
        // One plan after another. The class changes once a limit on passes cannot bite any more.
        while !game.end.is_won() {
            let class = GameClass::of(&game.end.view());
            let net = self.net.as_ref().filter(|_| class == first_class).unwrap_or_else(|| class.net());
            let planner = Planner::with_budget(self.budget, net);
            let began = clock();
            let plan = planner.plan(&game.end.view());
            game.time += clock() - began;
            if plan.moves().is_empty() {
                break;
            }
            game.follow(&planner, &plan);
        }
        game
    }
}

impl TrialResult {
    /// Plays a plan, and notes what was expected of it.
    fn follow(&mut self, planner: &Planner<'_>, plan: &Plan) {
        let before = self.end.clone();
        let view = before.view();
        self.nodes += plan.nodes();
        for &mv in plan.moves() {
            let deals_row = mv == Move::Deal && !view.game().has_waste();
            self.dealt_on_empty_pile |= deals_row && self.end.empty_piles() > 0;
            self.end.play(mv).expect("a plan's moves are legal, however the unseen cards lie");
        }
        if !plan.is_open() {
            return;
        }
        if self.open_plans.is_multiple_of(PLANS_A_CHANCE) {
            let value = planner.rater(&view).rate(&view, plan.moves());
            let chance = calibration::chance(&view, value);
            self.positions.push(TrialPosition {
                inputs: calibration::inputs(&view, value),
                chance,
                luck: 0.0,
            });
        }
        self.open_plans += 1;
        if let Some(last) = self.positions.last_mut().filter(|_| shows_cards_for_good(&view, &self.end)) {
            let search = SearchSize::small(view.game().family());
            let rater = planner.rater_by(&view, RolloutShape::new(search, 1), LUCK_GUESSES);
            last.luck += rater.value(&self.end, 0) - rater.rate(&view, plan.moves());
        }
    }
}

/// Whether cards have shown since `before`, and none is left that a rater would have to guess to value `after`.
fn shows_cards_for_good(before: &View<'_>, after: &Position) -> bool {
    let is_looking = after.game().has_waste() && after.game().passes().is_none() && after.pass() == 1;
    after.view().unseen_len() < before.unseen_len() && (!is_looking || after.stock().is_empty())
}
