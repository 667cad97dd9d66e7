//! Measuring a game that a fair player has played, with most of the luck of the cards taken out.

use crate::players::expert::budget::SearchSize;
use crate::players::expert::calibration::{self, CALIBRATION_INPUTS};
use crate::players::expert::lookahead::RolloutShape;
use crate::players::expert::planner::Planner;
use crate::rules::{Move, Position, Refusal, View};

/// One plan in so many is given a chance. Its neighbours would tell little more, and each takes many rollouts.
const PLANS_A_CHANCE: usize = 3;
/// The guesses that the cards which show are held against, to tell their luck.
const LUCK_GUESSES: usize = 48;

/// A position in which a plan was made, and what a hint expects of that plan.
#[derive(Clone, Copy, Debug)]
pub struct TrialPosition {
    /// What the chance is worked out from.
    inputs: [f32; CALIBRATION_INPUTS],
    /// The chance that a hint would give.
    chance: f32,
    /// The luck of the cards that had shown before it.
    luck_before: f64,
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

    /// The luck of the cards that had shown before it.
    pub fn luck_before(&self) -> f64 {
        self.luck_before
    }
}

/// How one game went.
#[derive(Clone, Debug)]
pub struct TrialResult {
    /// The position in which it ended.
    end: Position,
    /// Some of the positions in which cards were still unseen.
    positions: Vec<TrialPosition>,
    /// How much the cards that showed raised the value of the game. It is zero on average.
    luck: f64,
    /// Whether a row was dealt while a pile was empty.
    dealt_on_empty_pile: bool,
}

impl TrialResult {
    /// Measures the game that `moves` make from `start`. With a `hint_effort`, some of its positions are given the
    /// chance that a hint of that effort would give.
    ///
    /// # Errors
    /// If one of the moves is refused.
    pub fn new(start: Position, moves: &[Move], hint_effort: Option<u64>) -> Result<Self, Refusal> {
        let mut plan_start = start.clone();
        let mut game = Self { end: start, positions: Vec::new(), luck: 0.0, dealt_on_empty_pile: false };
        let mut plan = Vec::new();
        let mut plans = 0_usize;
        // The moves are cut into plans as the expert's are, and each is rated before its luck is counted.
        for &mv in moves {
            game.play(mv)?;
            plan.push(mv);
            let view = plan_start.view();
            if !ends_plan(&view, &game.end) {
                continue;
            }
            if let Some(effort) = hint_effort.filter(|_| plans.is_multiple_of(PLANS_A_CHANCE)) {
                game.note_chance(&view, &plan, effort);
            }
            game.luck += f64::from(luck(&view, &plan, &game.end));
            plans += 1;
            plan.clear();
            plan_start = game.end.clone();
        }
        Ok(game)
    }

    /// The position in which the game ended.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The positions that were given a chance, first to last.
    pub fn positions(&self) -> &[TrialPosition] {
        &self.positions
    }

    /// How much the cards that showed raised the value of the game. It is zero on average.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// The result less the luck of the cards. Its mean is the win rate, or in a game for money the share of the cards
    /// that go home, with far less noise.
    pub fn score(&self) -> f64 {
        let share_home = f64::from(self.end.view().share_home());
        let result = if self.end.game().is_for_money() { share_home } else { self.end.is_won().into() };
        result - self.luck
    }

    /// Whether a row was dealt while a pile was empty, which some programs never allow.
    pub fn dealt_on_empty_pile(&self) -> bool {
        self.dealt_on_empty_pile
    }

    /// Makes a move.
    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let deals_row = mv == Move::Deal && !self.end.game().has_waste();
        self.dealt_on_empty_pile |= deals_row && self.end.empty_piles() > 0;
        self.end.play(mv).map(drop)
    }

    /// Notes the chance that a hint of this `effort` gives a `plan` from `view`, unless the solver would decide it.
    fn note_chance(&mut self, view: &View<'_>, plan: &[Move], effort: u64) {
        if view.knows_every_card() {
            return;
        }
        let value = Planner::new(view, 0, effort).rater(view).rate(view, plan);
        self.positions.push(TrialPosition {
            inputs: calibration::inputs(view, value),
            chance: calibration::chance(view, value),
            luck_before: self.luck,
        });
    }
}

/// Whether a plan from `before` ends at `after`: a card has shown, or a Spider suit has gone home.
fn ends_plan(before: &View<'_>, after: &Position) -> bool {
    let is_suit_home = after.game().sends_whole_suits() && after.cards_home() > before.cards_home();
    is_suit_home || after.view().unseen_len() < before.unseen_len()
}

/// How much better the game looks `after` a `plan` from `before` than it would on average, had the unseen cards lain
/// otherwise.
fn luck(before: &View<'_>, plan: &[Move], after: &Position) -> f32 {
    if !shows_cards_for_good(before, after) {
        return 0.0;
    }
    let search = SearchSize::small(before.game().family());
    let planner = Planner::hasty(before, search.nodes());
    let rater = planner.rater_by(before, RolloutShape::new(search, 1), LUCK_GUESSES);
    rater.value(after, 0) - rater.rate(before, plan)
}

/// Whether cards have shown since `before`, and none is left that a rater would have to guess to value `after`.
fn shows_cards_for_good(before: &View<'_>, after: &Position) -> bool {
    let is_looking = after.game().has_waste() && after.game().passes().is_none() && after.pass() == 1;
    after.view().unseen_len() < before.unseen_len() && (!is_looking || after.stock().is_empty())
}
