//! What one search teaches about the weights, for `cargo tools tune-short-spider`.
//!
//! In each layer, the board that led to the win should have scored better than the others. The loss is that of a
//! softmax over it and a sample of those.

use rustc_hash::FxHashSet;

use super::beam::{Observer, ShortBeam};
use super::board::ShortBoard;
use super::scorer::StageScorer;
use super::terms::TERMS;
use super::weights::{STAGES, ShortWeights, TermWeights};
use crate::engine::spider::known::Setup;
use crate::rules::{Position, Replay};
use crate::solve::Limits;
use crate::solve::meter::Meter;

/// How many other boards of its layer the winning one is set against.
const RIVALS: usize = 24;
/// How many units of a score make a board e times less likely to be the winning one.
const SCALE: f32 = 64.0;

/// Every layer of a search.
#[derive(Default)]
struct History<'a> {
    /// The layers of the stage that is not over yet.
    layers: Vec<Vec<ShortBoard>>,
    /// The piles and the layers of each earlier stage.
    stages: Vec<(StageScorer<'a>, Vec<Vec<ShortBoard>>)>,
}

impl<'a> Observer<'a> for History<'a> {
    fn layer(&mut self, boards: &[ShortBoard]) {
        self.layers.push(boards.to_vec());
    }

    fn stage(&mut self, scorer: StageScorer<'a>) {
        self.stages.push((scorer, std::mem::take(&mut self.layers)));
    }
}

/// Runs one beam of this `width`. If it wins, gives the length of its line, and the slope of the loss along each of
/// the weights' [values](ShortWeights::values).
pub fn short_win_gradient(
    position: &Position,
    weights: &ShortWeights,
    width: usize,
) -> Option<(usize, Vec<f32>)> {
    let setup = Setup::new(position, position.game().spider_rules()?);
    let mut history = History::default();
    let mut beam = ShortBeam::new(position, &setup, weights, width);
    beam.run(&mut Meter::new(&Limits::new()), &mut history).ok()?;
    let (line, id) = beam.best_line();
    let moves: Vec<_> = line.iter().map(|mv| mv.unpack()).collect();
    let win = Replay::new(position.clone(), &moves).ok().filter(|line| line.end().is_won())?;
    let on_the_way: FxHashSet<_> = beam.lines().beginnings(id).collect();
    let mut gradient = vec![0.0; STAGES * TERMS];
    // The stages come with the most rows left first.
    for (rows_left, (scorer, layers)) in history.stages.iter().rev().enumerate() {
        let slopes = &mut gradient[rows_left.min(STAGES - 1) * TERMS..][..TERMS];
        for layer in layers {
            if let Some(winner) = layer.iter().find(|board| on_the_way.contains(&board.line())) {
                let rivals =
                    layer.iter().skip(layer.len() / RIVALS / 2).step_by(layer.len().div_ceil(RIVALS));
                let boards: Vec<_> = [winner].into_iter().chain(rivals).collect();
                add_slopes(scorer, weights.with_rows_left(rows_left), &boards, slopes);
            }
        }
    }
    Some((win.length(), gradient))
}

/// Adds to `slopes` those of the loss for these `boards`, of which the first is the winning one.
fn add_slopes(scorer: &StageScorer<'_>, weights: &TermWeights, boards: &[&ShortBoard], slopes: &mut [f32]) {
    let terms_of = |board: &&ShortBoard| {
        let mut terms = Vec::new();
        scorer.terms(board.piles(), board.moves(), board.suits_home(), &mut |term| terms.push(term));
        terms
    };
    let terms: Vec<_> = boards.iter().map(terms_of).collect();
    let scores: Vec<i32> = terms.iter().map(|terms| terms.iter().map(|&term| weights[term]).sum()).collect();
    let best = scores.iter().copied().min().unwrap_or(0);
    let odds: Vec<f32> = scores.iter().map(|&score| libm::expf((best - score) as f32 / SCALE)).collect();
    let total: f32 = odds.iter().sum();
    // A higher weight hurts the winner for its own terms, and helps it for those of its likely rivals.
    for (index, (terms, odds)) in terms.iter().zip(odds).enumerate() {
        let slope = f32::from(index == 0) - odds / total;
        for &term in terms {
            slopes[term] += slope;
        }
    }
}
