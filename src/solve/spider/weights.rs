//! The solver's weights through a whole game, as `weights.txt` stores them and tuning changes them.

use std::fmt;
use std::sync::LazyLock;

use super::stage_weights::{SearchWeight, StageWeights, WEIGHT_COUNT};

/// The file of fitted weights.
const FILE: &str = include_str!("weights.txt");
/// With this many rows left, or more, the weights are those for the start of a game.
const ROWS_AT_START: usize = 5;

/// The weights of [`FILE`], read when they are first needed.
static FITTED: LazyLock<SpiderWeights> = LazyLock::new(|| {
    let weights: Vec<_> = FILE.lines().filter(|line| !is_comment(line)).map(Weight::parse).collect();
    debug_assert_eq!(weights.len(), WEIGHT_COUNT);
    SpiderWeights(weights)
});

/// Whether a line of the file holds no weight.
fn is_comment(line: &str) -> bool {
    line.starts_with('#')
}

/// One weight through a game: a line of the file.
#[derive(Clone, Debug)]
struct Weight {
    /// Its name in the file, which is only for readers.
    name: &'static str,
    /// How far it must change to make a difference.
    step: f64,
    /// Its values before the first row is dealt, before the last, and after the last.
    values: [f64; 3],
}

impl Weight {
    /// Reads a line of the built-in file: a name, the step, and three values.
    fn parse(line: &'static str) -> Self {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or_default();
        let mut number =
            || words.next().and_then(|word| word.parse().ok()).expect("four numbers on each line");
        Self { name, step: number(), values: [number(), number(), number()] }
    }

    /// Its value while this many rows are left, interpolated between the first row and the last.
    fn with_rows_left(&self, rows: usize) -> f64 {
        let [first, last, ending] = self.values;
        if rows == 0 {
            return ending;
        }
        let earliness = (rows.min(ROWS_AT_START) - 1) as f64 / (ROWS_AT_START - 1) as f64;
        last + (first - last) * earliness
    }
}

/// The Spider solver's weights for every stage of a game. No verdict depends on them.
#[derive(Clone, Debug)]
pub struct SpiderWeights(Vec<Weight>);

impl SpiderWeights {
    /// The weights that the solver uses.
    pub fn fitted() -> &'static Self {
        &FITTED
    }

    /// These weights, with each value moved by the next of `steps` times its weight's own step.
    #[must_use]
    pub fn nudged(&self, steps: impl IntoIterator<Item = f64>) -> Self {
        let mut nudged = self.clone();
        let mut steps = steps.into_iter();
        // The values are taken in the order of the file.
        for weight in &mut nudged.0 {
            for (value, steps) in weight.values.iter_mut().zip(&mut steps) {
                *value += weight.step * steps;
            }
        }
        nudged
    }

    /// These weights, with beams that go on for this many more layers without a new best position.
    pub(super) fn more_patient(mut self, layers: usize) -> Self {
        let stall = &mut self.0[SearchWeight::Stall.index()];
        stall.values = stall.values.map(|value| value + layers as f64);
        self
    }

    /// The weights while this many rows are left.
    pub(super) fn for_stage(&self, rows_left: usize) -> StageWeights {
        StageWeights::new(std::array::from_fn(|index| self.0[index].with_rows_left(rows_left).round() as i32))
    }
}

impl fmt::Display for SpiderWeights {
    /// Writes the weights as their file has them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The heading is kept as it is.
        for line in FILE.lines().filter(|line| is_comment(line)) {
            writeln!(f, "{line}")?;
        }
        // Each weight gets a line, in columns.
        for Weight { name, step, values: [first, last, ending] } in &self.0 {
            writeln!(f, "{name:<20}{step:>3}{first:>7.1}{last:>7.1}{ending:>7.1}")?;
        }
        Ok(())
    }
}
