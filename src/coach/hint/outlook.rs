//! The plans worth a look in a position, each with its chance.

use super::advice::Advice;
use super::chance::Chance;
use super::explain::last_objective;
use super::milestone::Milestone;
use super::reason::Objective;
use crate::coach::route::{sees_all_that_is_known, with_stock_seen};
use crate::coach::{Aim, Contrast, Line, Route, WayBack};
use crate::players::expert::{ExpertPlayer, Forecast, Plan, Planner, Prospect};
use crate::rules::{Move, Position, View};
use crate::solve::Limits;
use crate::sorting::Arrange;

/// The most plans in an outlook.
const MAX_OPTIONS: usize = 4;
/// How many of a search's plans are looked through for ones that really differ.
const RIVALS: usize = 16;
/// How far below the hint's value a plan's may be, and the plan still be worth a look.
const MAX_SHORTFALL: f32 = 0.2;

/// One plan of an [`Outlook`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedPlan {
    /// Its moves and their reason.
    advice: Advice,
    /// The chance of winning by it.
    chance: Chance,
}

impl RatedPlan {
    /// Its moves and their reason.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The chance that the expert wins if it makes these moves and then plays on.
    pub fn chance(&self) -> Chance {
        self.chance
    }
}

/// A hint with its chance of winning, and the other plans that are worth a look. It depends on the view alone.
///
/// ```
/// use patience::DealId;
/// use patience::coach::Outlook;
///
/// let position = DealId::from(1).deal(&"spider-2".parse()?)?;
/// for option in Outlook::new(&position.view()).options() {
///     println!("{:.0}%: {:?}", 100.0 * option.chance().probability(), option.advice().moves());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The hint, which has no moves if nothing useful is left, and then the other plans.
    plans: Vec<RatedPlan>,
    /// How the hint differs from the first of those others.
    contrast: Option<Contrast>,
}

impl Outlook {
    /// The outlook for a view.
    pub fn new(view: &View<'_>) -> Self {
        Self::with_effort(view, 0, Advice::DEFAULT_EFFORT)
    }

    /// The outlook of an expert with this seed and this [effort](crate::ExpertPlayer::effort).
    pub fn with_effort(view: &View<'_>, seed: u64, effort: u64) -> Self {
        Self::explaining(view, Self::search(view, seed, effort))
    }

    /// The outlook of a player who knows every card that `position` names, face down or in the stock. Its plan runs
    /// to the next unknown card, or to the win. Where the solver chose it, its chance is the share of the ways for
    /// the unknown cards to lie on which the solver then won.
    pub fn peeking(position: &Position, seed: u64, effort: u64) -> Self {
        let known = [position.deduced()];
        let seen = with_stock_seen(&known[0]);
        if seen.has_unknown_cards() && sees_all_that_is_known(&known[0]) {
            return Self::with_effort(&seen.view(), seed, effort);
        }
        let route = Route::find(&Line::new(&known, &[], WayBack::None), &Limits::new());
        let share_won = match (route.share_won(), route.aim()) {
            (Some(share), _) => share,
            (None, Aim::NoWin) => 0.0,
            (None, _) => return Self::with_effort(&seen.view(), seed, effort),
        };
        let prospect = if route.aim() == Aim::SaveMoney { Prospect::CashingOut } else { Prospect::Hopeful };
        let advice = Advice::peeking(&known[0], route.moves().to_vec(), prospect);
        let mut chance = Chance::of_share(share_won, !matches!(route.aim(), Aim::Uncover(_)));
        if let Some(share_home) = share_home_at_end(&known[0], &route) {
            chance = chance.with_money(position.game(), share_home);
        }
        Self { plans: vec![RatedPlan { advice, chance }], contrast: None }
    }

    /// The slow half of an outlook, which a session has done elsewhere: its plans and their chances, the hint first.
    pub(crate) fn search(view: &View<'_>, seed: u64, effort: u64) -> Vec<(Vec<Move>, Prospect, Chance)> {
        let hint = Advice::search(view, seed, effort);
        let planner = Planner::new(view, seed, effort.min(ExpertPlayer::MAX_EFFORT));
        let rivals = if hint.is_open() { planner.rivals(view, RIVALS) } else { Vec::new() };
        let plans = really_different(view, hint, rivals);
        let forecasts = planner.forecasts(view, &plans);
        let rate = |(plan, forecast): (Plan, Forecast)| {
            (plan.moves().to_vec(), plan.prospect(), Chance::of(view, forecast, effort))
        };
        ranked(plans.into_iter().zip(forecasts).collect()).into_iter().map(rate).collect()
    }

    /// The quick half: finding the reasons for those plans, of which there is at least one.
    pub(crate) fn explaining(view: &View<'_>, plans: Vec<(Vec<Move>, Prospect, Chance)>) -> Self {
        let contrast = plans.get(1).map(|(next_best, ..)| Contrast::of_plans(view, next_best, &plans[0].0));
        let rate = |(moves, prospect, chance)| RatedPlan {
            advice: Advice::explaining(view, moves, prospect),
            chance,
        };
        Self { plans: plans.into_iter().map(rate).collect(), contrast }
    }

    /// Why the hint is better than the next best plan, if another is worth a look.
    pub fn contrast(&self) -> Option<Contrast> {
        self.contrast
    }

    /// The hint: the same as [`Advice::with_effort`] gives.
    pub fn advice(&self) -> &Advice {
        &self.plans[0].advice
    }

    /// The chance that the expert wins from here.
    pub fn chance(&self) -> Chance {
        self.plans[0].chance
    }

    /// The plans worth a look, best first. The first is the hint, and there are none if that has no move.
    pub fn options(&self) -> &[RatedPlan] {
        if self.advice().moves().is_empty() { &[] } else { &self.plans }
    }
}

/// The share of the cards that are home after a `route` from `start`, if it ends the game and no card is unknown.
fn share_home_at_end(start: &Position, route: &Route) -> Option<f32> {
    if start.has_unknown_cards() || !matches!(route.aim(), Aim::Win | Aim::SaveMoney | Aim::NoWin) {
        return None;
    }
    let mut end = start.clone();
    route.moves().iter().try_for_each(|&mv| end.play(mv).map(drop)).ok()?;
    Some(end.view().share_home())
}

/// What a plan comes to. Plans that differ only in their order, or in moves that can be taken back, share it.
struct Achievement {
    /// What its last move achieves.
    objective: Option<Objective>,
    /// What has changed for good before that move.
    milestone: Milestone,
    /// Its moves.
    moves: Vec<Move>,
}

impl Achievement {
    /// The achievement of `moves` from `view`.
    fn of(view: &View<'_>, moves: &[Move]) -> Self {
        let mut position = view.masked();
        // A masked position refuses the last move if that shows a card.
        for &mv in moves {
            if position.play(mv).is_err() {
                break;
            }
        }
        Self {
            objective: last_objective(view, moves),
            milestone: Milestone::of(&position),
            moves: moves.to_vec(),
        }
    }

    /// Whether a player would call it another plan: it has another objective, or it gets something else done for good,
    /// starting with another move. The mere start of a plan is not another.
    fn differs_from(&self, other: &Self) -> bool {
        let starts_elsewhere = self.moves.first() != other.moves.first();
        let has_same_moves =
            self.moves.len() == other.moves.len() && self.moves.iter().all(|mv| other.moves.contains(mv));
        let is_part = self.moves.starts_with(&other.moves) || other.moves.starts_with(&self.moves);
        let does_other_things =
            self.objective != other.objective || starts_elsewhere && self.milestone != other.milestone;
        does_other_things && !has_same_moves && !is_part
    }
}

/// The hint, and the best few of its `rivals` that differ from it and from each other.
fn really_different(view: &View<'_>, hint: Plan, rivals: Vec<Plan>) -> Vec<Plan> {
    let mut achievements = vec![Achievement::of(view, hint.moves())];
    let mut plans = vec![hint];
    // The rivals come best first, so of those that are alike the best is kept.
    for rival in rivals.into_iter().filter(|rival| !rival.moves().is_empty()) {
        let achievement = Achievement::of(view, rival.moves());
        if plans.len() < MAX_OPTIONS && achievements.iter().all(|other| achievement.differs_from(other)) {
            achievements.push(achievement);
            plans.push(rival);
        }
    }
    plans
}

/// The hint, which comes first in `plans`, and then the others that are worth a look, best first.
fn ranked(mut plans: Vec<(Plan, Forecast)>) -> Vec<(Plan, Forecast)> {
    let best = plans[0].1;
    plans[1..].arrange_by(|one, other| other.1.value().total_cmp(&one.1.value()));
    plans.retain(|(_, forecast)| forecast.value() >= best.value() - MAX_SHORTFALL);
    // The hint was chosen by a deeper look than these forecasts, so a plan that seems better counts as its equal.
    for (_, forecast) in &mut plans {
        if forecast.value() > best.value() {
            *forecast = best;
        }
    }
    plans
}
