//! Lines of play up to the next cards that show, and what they are worth on the same guesses at those cards.

use rustc_hash::FxHashMap;

use super::{CERTAIN, Steps};
use crate::players::expert::{Forecast, Planner, Prospect, Rater, RolloutMemory};
use crate::rules::{Move, Position};

/// The most plans that are added to a line before cards must show. Each plan that shows none finishes a suit.
const MOST_PLANS: usize = 8;

/// Moves from a masked position that end by showing cards, or in a game whose end is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    /// The moves, first to last.
    moves: Vec<Move>,
    /// Whether the expert wins after them, if that needs no guessing.
    is_won: Option<bool>,
}

impl Line {
    /// These `moves` from `start`, and then the plans of `thinker`, until cards show.
    pub(super) fn completed(start: &Position, moves: &[Move], thinker: &mut Thinker) -> Self {
        let mut line = Self { moves: Vec::new(), is_won: None };
        let mut position = start.clone();
        let mut next = moves.to_vec();
        // A masked position refuses a legal move only if it would show a card.
        for _ in 0..MOST_PLANS {
            line.moves.extend(&next);
            if let Some(&last) = next.iter().find(|&&mv| position.play(mv).is_err()) {
                line.is_won = deduced_after(&position, last).and_then(|after| thinker.way_on(&after).err());
                break;
            }
            match thinker.way_on(&position) {
                Ok(moves) => next = moves,
                Err(is_won) => {
                    line.is_won = Some(is_won);
                    break;
                }
            }
        }
        line
    }

    /// The moves, first to last.
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The same from the position after so many of its moves.
    pub(super) fn without_first(&self, count: usize) -> Self {
        Self { moves: self.moves[count..].to_vec(), is_won: self.is_won }
    }

    /// The chance after it, if that needs no guessing.
    pub(super) fn sure_chance(&self) -> Option<Steps> {
        self.is_won.map(|is_won| CERTAIN * Steps::from(is_won))
    }
}

/// An expert that completes lines, with the rollouts that it has made for them.
pub(super) struct Thinker {
    /// The seed of its guesses.
    seed: u64,
    /// The nodes for one plan.
    effort: u64,
    /// The rollouts, most of which neighbouring positions share.
    memory: RolloutMemory,
}

impl Thinker {
    /// An expert with this seed and effort.
    pub(super) fn new(seed: u64, effort: u64) -> Self {
        Self { seed, effort, memory: RolloutMemory::default() }
    }

    /// The moves of its plan in a position, or else whether it wins from there, if that needs no guessing.
    fn way_on(&mut self, position: &Position) -> Result<Vec<Move>, bool> {
        let view = position.view();
        let plan = Planner::new(&view, self.seed, self.effort).plan_with(&view, &mut self.memory);
        if position.is_won() || !plan.is_open() {
            return Err(position.is_won() || plan.prospect() == Prospect::Winning);
        }
        Ok(plan.moves().to_vec())
    }
}

/// The position after a move that shows a card, if there is only one that it can be.
fn deduced_after(position: &Position, mv: Move) -> Option<Position> {
    let view = position.view();
    let mut after = view.knows_every_card().then(|| view.guessed(&view.unseen_cards()))?;
    after.play(mv).ok()?;
    Some(after)
}

/// One batch of guesses, on which lines from one position are rolled out.
pub(super) struct Batch<'a> {
    /// The masked position that the lines start from.
    start: &'a Position,
    /// Makes the rollouts.
    rater: Rater<'static>,
    /// The values found so far, by the position that a line reaches on the first guess.
    values: FxHashMap<Position, Vec<f32>>,
}

impl<'a> Batch<'a> {
    /// The batch with this `number` for an expert of this seed and effort. Each number has other guesses.
    pub(super) fn new(start: &'a Position, seed: u64, effort: u64, number: u64) -> Self {
        let view = start.view();
        let rater = Planner::new(&view, seed, effort).batch(&view, number);
        Self { start, rater, values: FxHashMap::default() }
    }

    /// The value of a line on each guess.
    pub(super) fn values(&mut self, line: &Line) -> Vec<f32> {
        if let Some(is_won) = line.is_won {
            return vec![f32::from(is_won); self.rater.len()];
        }
        let view = self.start.view();
        let end = self.rater.first_outcome(&view, &line.moves);
        self.values.entry(end).or_insert_with(|| self.rater.values(&view, &line.moves)).clone()
    }

    /// The chance of winning by a line.
    pub(super) fn chance(&mut self, line: &Line) -> Steps {
        let estimate = |batch: &mut Self| chance_of(batch.start, mean(&batch.values(line)));
        line.sure_chance().unwrap_or_else(|| estimate(self).clamp(1, CERTAIN - 1))
    }

    /// How much is lost by the `worse` line as against the `better`.
    pub(super) fn loss(&mut self, better: &Line, worse: &Line) -> Loss {
        Loss::between(self.start, &self.values(better), &self.values(worse))
    }
}

/// How much chance one line loses as against another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loss {
    /// The estimate, which is negative if the line is in fact the better.
    mean: Steps,
    /// Its standard error.
    error: Steps,
}

impl Loss {
    /// The loss between two lines from `start`, given their values on the same guesses.
    pub(super) fn between(start: &Position, better: &[f32], worse: &[f32]) -> Self {
        let gaps: Vec<f32> = better.iter().zip(worse).map(|(better, worse)| better - worse).collect();
        let mean_gap = mean(&gaps);
        let squares: f32 = gaps.iter().map(|gap| (gap - mean_gap) * (gap - mean_gap)).sum();
        let error = squares.sqrt() / gaps.len() as f32;
        // Values are turned into chances along a curve, so the error is taken where the two lines lie on it.
        let middle = mean(better).midpoint(mean(worse));
        Self {
            mean: chance_of(start, mean(better)) - chance_of(start, mean(worse)),
            error: chance_of(start, middle + error / 2.0) - chance_of(start, middle - error / 2.0),
        }
    }

    /// The estimate, moved by so many standard errors.
    pub(super) fn plus_errors(self, errors: f32) -> Steps {
        self.mean + (errors * self.error as f32) as Steps
    }

    /// The estimate, drawn towards 0 as far as it may be noise.
    pub(super) fn shrunk(self) -> Steps {
        let [signal, noise] = [self.mean, self.error].map(|steps| i64::from(steps).pow(2));
        (i64::from(self.mean) * signal).checked_div(signal + noise).unwrap_or(0) as Steps
    }

    /// The estimate itself.
    pub(super) fn mean(self) -> Steps {
        self.mean
    }

    /// Its standard error.
    pub(super) fn error(self) -> Steps {
        self.error
    }
}

/// The chance that the expert wins by a line from `start` that has this value.
pub(super) fn chance_of(start: &Position, value: f32) -> Steps {
    (Forecast::of_value(&start.view(), value).chance() * CERTAIN as f32).round() as Steps
}

/// The mean of some values.
fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}
