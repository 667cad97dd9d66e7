//! A race among plans. All are rolled out on the same guesses, and one drops out as soon as it is unlikely to be
//! worth more than the leader.

use super::candidate::Candidate;
use super::guesses::Guesses;
use super::memory::{RolloutMemory, Start};
use super::rollout::Roller;
use crate::cards::Card;
use crate::engine::random::Random;
use crate::players::expert::budget::Budget;
use crate::players::expert::game_model::GameModel;
use crate::sorting::Arrange;

/// The value below which no guess is worth making.
const HOPELESS: f32 = 0.01;
/// The guesses between two looks at the standings.
const GUESSES_A_HEAT: usize = 4;
/// The guesses that are made before any plan is dropped on their evidence.
const FEWEST_GUESSES: usize = 12;
/// The most guesses for each unseen card. More would mostly repeat them.
const MAX_GUESSES_PER_CARD: usize = 60;
/// How many standard errors a plan is given the benefit of.
const STANDARD_ERRORS: f32 = 1.9;
/// The least gain on the leader, in an even game, that is worth more rollouts.
const LEAST_GAIN: f32 = 0.0008;

/// How far a model's net can be trusted to tell its plans apart, as against rollouts.
#[derive(Clone, Copy, Debug)]
pub(in crate::players::expert) struct Trust {
    /// How far below the best the net may put a plan, roughly in log-odds, and the plan still enter a race.
    margin: f32,
    /// How many guesses the net's estimate counts as at first.
    guesses: f32,
    /// How much of a guess more it counts as, for each guess that is made.
    per_guess: f32,
    /// By how much the rollouts of two plans usually differ on one guess, in an even game.
    noise: f32,
}

impl Trust {
    /// In Spider the net accounts for about half of how plans differ.
    pub(in crate::players::expert) const SPIDER: Self =
        Self { margin: 0.35, guesses: 6.0, per_guess: 0.2, noise: 0.03 };
    /// In Klondike it accounts for about a sixth.
    pub(in crate::players::expert) const KLONDIKE: Self =
        Self { margin: 1.0, guesses: 3.0, per_guess: 0.0, noise: 0.1 };
}

/// A plan in a race.
struct Runner<N> {
    /// The plan, with its value so far.
    plan: Candidate<N>,
    /// Where its rollouts are remembered.
    start: Start,
    /// Its value on each guess.
    values: Vec<f32>,
}

impl<N: Clone> Runner<N> {
    /// Makes its value the mean of its rollouts and of the net's estimate.
    fn update(&mut self, trust: Trust) {
        let guesses = self.values.len() as f32;
        let estimates = trust.guesses + trust.per_guess * guesses;
        let sum = self.values.iter().sum::<f32>() + estimates * self.plan.end().value();
        self.plan.adjust(sum / (guesses + estimates) - self.plan.value());
    }

    /// The most that it is likely to gain on the `leader`. Their rollouts are taken to differ by `noise` twice more
    /// than was seen, since a few guesses may all miss the card that matters.
    fn likely_gain(&self, leader: &Self, noise: f32) -> f32 {
        let guesses = self.values.len() as f32;
        let gains = || self.values.iter().zip(&leader.values).map(|(own, leaders)| own - leaders);
        let mean = gains().sum::<f32>() / guesses;
        let squares: f32 = gains().map(|gain| (gain - mean) * (gain - mean)).sum();
        let standard_error = (squares + 2.0 * noise * noise).sqrt() / guesses;
        self.plan.value() - leader.plan.value() + STANDARD_ERRORS * standard_error
    }
}

/// The plans that are still in a race, and what it has cost.
struct Race<N> {
    /// The plans, with the leader first.
    runners: Vec<Runner<N>>,
    /// How far the net is trusted.
    trust: Trust,
    /// How much is at stake: 1 in an even game, and 0 in one that is decided.
    stake: f32,
    /// How many guesses have been made.
    guesses: usize,
    /// The nodes of all the rollouts.
    nodes: u64,
}

impl<N: Clone> Race<N> {
    /// Rolls every plan out on one more guess.
    fn run<'a, M: GameModel<'a, Node = N>>(
        &mut self,
        roller: &mut Roller<'_, 'a, M>,
        guess: &[Card],
        memory: &mut RolloutMemory,
    ) {
        // The cost of a plan's own moves is no part of what is remembered.
        for runner in &mut self.runners {
            let outcome =
                memory.outcome(runner.start, self.guesses, || roller.roll(runner.plan.node(), guess));
            runner.values.push(runner.plan.end().discount() * outcome.value());
            self.nodes += outcome.nodes();
        }
        self.guesses += 1;
    }

    /// Puts the leader first, and keeps at most `room` plans: those that may yet gain enough on it.
    fn thin_out(&mut self, room: usize) {
        // Each value is brought up to date before they are compared.
        for runner in &mut self.runners {
            runner.update(self.trust);
        }
        self.runners.arrange_by(|one, other| other.plan.value().total_cmp(&one.plan.value()));
        self.runners.truncate(room);
        if self.guesses >= FEWEST_GUESSES {
            let mut others = self.runners.split_off(1);
            let noise = self.stake * self.trust.noise;
            others.retain(|runner| {
                runner.likely_gain(&self.runners[0], noise) > LEAST_GAIN * self.stake.sqrt()
            });
            self.runners.append(&mut others);
        }
    }
}

/// The winner among `candidates`, of which the net prefers the first, and the nodes that the race took.
pub(super) fn winner<'a, M: GameModel<'a>>(
    model: &mut M,
    mut candidates: Vec<Candidate<M::Node>>,
    (unseen, random): (&[Card], Random),
    budget: Budget,
    memory: &mut RolloutMemory,
) -> (Candidate<M::Node>, u64) {
    let best = candidates[0].value();
    let stake = 4.0 * best * (1.0 - best);
    candidates.retain(|plan| best - plan.value() <= M::TRUST.margin * stake / 4.0);
    let deals_row = candidates.iter().any(|plan| model.deals_row(plan.node()));
    let shape = if deals_row { budget.rollout_shape() } else { budget.rollout_shape().before_rows() };
    let runner = |plan: Candidate<M::Node>| Runner {
        start: (model.identity(plan.node()), shape),
        plan,
        values: Vec::new(),
    };
    let runners: Vec<_> = candidates.into_iter().map(runner).collect();
    let entered = runners.len();
    let mut race = Race { runners, trust: M::TRUST, stake, guesses: 0, nodes: 0 };
    let mut roller = Roller::new(model, shape);
    let mut guesses = Guesses::new(unseen, random);
    // However close the race is, the field is halved at even steps of the budget, so that one plan is left at its end.
    while race.runners.len() > 1 && best >= HOPELESS {
        race.run(&mut roller, &guesses.make(), memory);
        let spent =
            (race.nodes as f32 / budget.lookahead() as f32).max(race.guesses as f32 / most_guesses(unseen));
        let halvings = (spent * entered.next_power_of_two().ilog2() as f32) as u32;
        let room = entered.div_ceil(1 << halvings.min(entered.ilog2() + 1));
        if race.guesses.is_multiple_of(GUESSES_A_HEAT) || room < race.runners.len() {
            race.thin_out(room);
        }
    }
    (race.runners.swap_remove(0).plan, race.nodes)
}

/// The most guesses that are worth making at these `unseen` cards.
fn most_guesses(unseen: &[Card]) -> f32 {
    (MAX_GUESSES_PER_CARD * unseen.len()).max(1) as f32
}
