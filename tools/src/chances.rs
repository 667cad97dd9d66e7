//! Holding the expert's chances to its results, and fitting the weights that make chances of its values.

use patience::tools::{CALIBRATION_INPUTS, TrialResult, UNFITTED};

use crate::statistics::MARGIN_95;

/// How many parts of the scale the table has.
const TENTHS: usize = 10;
/// The rounds of the regression. Its inputs are far from independent, so it needs many.
const ROUNDS: usize = 2000;

/// How strongly each weight is drawn to the one that leaves a value as it is. It keeps a few hundred games from
/// being fitted too closely.
const PULL: f64 = 3.0;

/// The weights of the regression, or its inputs.
type Vector = [f64; CALIBRATION_INPUTS];

/// A position of a game, with how that game ended.
struct Sample {
    /// The number of its game.
    game: usize,
    /// The inputs of the regression.
    inputs: Vector,
    /// The chance that it was given.
    chance: f64,
    /// 1 if the game was won, and else 0.
    won: f64,
    /// The same, less the luck of the cards from there on. It has the same mean, with less noise.
    won_less_luck: f64,
}

/// Prints a line for each tenth of the scale, and the weights that fit these games best.
pub(crate) fn print(games: &[TrialResult]) {
    let samples = samples(games);
    println!("  chance   positions  given  won           won, less luck");
    // A tenth that has no positions gets no line.
    for tenth in 0..TENTHS {
        let is_inside =
            |sample: &&Sample| ((sample.chance * TENTHS as f64) as usize).min(TENTHS - 1) == tenth;
        let inside: Vec<&Sample> = samples.iter().filter(is_inside).collect();
        if inside.is_empty() {
            continue;
        }
        let given = 100.0 * inside.iter().map(|sample| sample.chance).sum::<f64>() / inside.len() as f64;
        let won = percentage_by_game(&inside, |sample| sample.won);
        let less_luck = percentage_by_game(&inside, |sample| sample.won_less_luck);
        println!(
            "  {:2}-{:<3}%  {:9}  {given:5.1}  {won:12}  {less_luck}",
            10 * tenth,
            10 * tenth + 10,
            inside.len()
        );
    }
    println!("  weights {:.3?}", fit(&samples));
}

/// Every position of the games, game by game.
fn samples(games: &[TrialResult]) -> Vec<Sample> {
    let mut samples = Vec::new();
    for (game, result) in games.iter().enumerate() {
        let won = f64::from(result.end().is_won());
        // Only the luck that was still to come is taken out.
        for position in result.positions() {
            let won_less_luck = won - (result.luck() - position.luck_before());
            let inputs = position.inputs().map(f64::from);
            samples.push(Sample { game, inputs, chance: position.chance().into(), won, won_less_luck });
        }
    }
    samples
}

/// The mean of some samples as a percentage, with its 95% margin. The positions of one game share its result, so
/// their errors are added up before they are squared.
fn percentage_by_game(samples: &[&Sample], value: impl Fn(&Sample) -> f64) -> String {
    let count = samples.len() as f64;
    let mean = samples.iter().map(|sample| value(sample)).sum::<f64>() / count;
    let error = |game: &[&Sample]| game.iter().map(|sample| value(sample) - mean).sum::<f64>().powi(2);
    let standard_error =
        samples.chunk_by(|one, other| one.game == other.game).map(error).sum::<f64>().sqrt() / count;
    format!("{:.1} ± {:.1}", 100.0 * mean, 100.0 * MARGIN_95 * standard_error)
}

/// Logistic regression, by Newton's method on one weight at a time.
fn fit(samples: &[Sample]) -> Vector {
    let mut weights = UNFITTED.map(f64::from);
    for index in (0..CALIBRATION_INPUTS).cycle().take(ROUNDS * CALIBRATION_INPUTS) {
        let mut slope = PULL * (f64::from(UNFITTED[index]) - weights[index]);
        let mut curvature = PULL;
        // The first and second derivatives of the log-likelihood by this weight.
        for sample in samples {
            let log_odds: f64 = sample.inputs.iter().zip(weights).map(|(input, weight)| input * weight).sum();
            let chance = 1.0 / (1.0 + (-log_odds).exp());
            slope += (sample.won_less_luck - chance) * sample.inputs[index];
            curvature += chance * (1.0 - chance) * sample.inputs[index].powi(2);
        }
        weights[index] += slope / curvature;
    }
    weights
}
