//! Judging one stretch: a quick look finds the moves that seem to lose, and a long one on fresh guesses measures them.

use super::judgement::{Judgement, Slip};
use super::lines::{Batch, Line, Loss, Thinker, chance_of};
use super::stretch::Stretch;
use super::{CERTAIN, LEAST_COST, Steps};
use crate::coach::hint::{Advice, Milestone, is_calibrated};
use crate::players::ExpertPlayer;
use crate::players::expert::Planner;
use crate::rules::{Game, Move, Position};

/// The quick look has one part in so many of the effort.
const QUICK_SHARE: u64 = 5;
/// The loss in the quick look from which a move gets the long one.
const SUSPECT: Steps = 350;
/// By how much the player's own way on must beat the expert's, to be taken in its place.
const CLEAR_GAIN: Steps = 200;
/// The most batches of guesses in a long look.
const MOST_BATCHES: u64 = 8;
/// The standard error at which a long look ends, unless it is small beside the loss before that.
const SMALL_ERROR: Steps = 100;
/// How many standard errors a mistake's cost must be.
const SURE_ERRORS: Steps = 3;

/// The seed and the effort of the expert that judges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Thinking {
    /// The seed of its guesses at the unseen cards.
    seed: u64,
    /// The nodes for one plan.
    effort: u64,
}

impl Thinking {
    /// That of a hint.
    pub(crate) const USUAL: Self = Self { seed: 0, effort: Advice::DEFAULT_EFFORT };

    /// An expert with this seed and effort.
    pub(crate) fn new(seed: u64, effort: u64) -> Self {
        Self { seed, effort: effort.min(ExpertPlayer::MAX_EFFORT) }
    }

    /// Whether its chances in `game` have been held to the expert's results.
    pub(super) fn is_calibrated(self, game: &Game) -> bool {
        is_calibrated(game, self.effort)
    }

    /// The moves of the hint in a position.
    pub(super) fn hint(self, position: &Position) -> Vec<Move> {
        Advice::search(&position.view(), self.seed, self.effort).moves().to_vec()
    }

    /// An expert that completes lines with the whole effort.
    pub(super) fn thinker(self) -> Thinker {
        Thinker::new(self.seed, self.effort)
    }

    /// How much is lost by the `worse` line from `start`, on as many fresh guesses as it takes to tell.
    pub(super) fn measure(self, start: &Position, better: &Line, worse: &Line) -> Loss {
        let mut values = (Vec::new(), Vec::new());
        let mut number = 0;
        // Batch 0 is the quick look's. Choosing the largest losses there has made them seem larger than they are.
        loop {
            number += 1;
            let mut batch = Batch::new(start, self.seed, self.effort, number);
            values.0.extend(batch.values(better));
            values.1.extend(batch.values(worse));
            let loss = Loss::between(start, &values.0, &values.1);
            let is_harmless = loss.plus_errors(1.5) < LEAST_COST;
            let is_exact = number > 1 && loss.error() <= SMALL_ERROR.max(loss.mean() / 8);
            if is_harmless || is_exact || number == MOST_BATCHES {
                return loss;
            }
        }
    }
}

impl Stretch {
    /// A first guess at its chances, which takes about a millisecond and finds no mistake.
    pub(crate) fn sketch(&self) -> Judgement {
        let start = self.before(0);
        let first = chance_of(start, Planner::glance(start)).clamp(1, CERTAIN - 1);
        let mut chances = vec![first; self.moves().len() + 1];
        if self.position(self.moves().len()).is_some_and(Position::is_won) {
            chances[self.moves().len()] = CERTAIN;
        }
        Judgement::new(chances, Vec::new())
    }

    /// Its chances and its mistakes.
    pub(crate) fn judge(&self, thinking: Thinking) -> Judgement {
        let mut judge = Judge {
            stretch: self,
            thinking,
            quick: Thinker::new(thinking.seed, (thinking.effort / QUICK_SHARE).max(1)),
            batch: Batch::new(self.before(0), thinking.seed, thinking.effort, 0),
            chances: Vec::new(),
            slips: Vec::new(),
        };
        let best = judge.line_after(0);
        let played = judge.line_after(self.moves().len());
        judge.chances.push(judge.batch.chance(&best));
        judge.blame((0, &best), (self.moves().len(), &played));
        if let Some(sure) = played.sure_chance() {
            judge.chances[self.moves().len()] = sure;
        }
        Judgement::new(judge.chances, judge.slips)
    }
}

/// The work on one stretch.
struct Judge<'a> {
    /// The moves that are judged.
    stretch: &'a Stretch,
    /// The expert of the long looks.
    thinking: Thinking,
    /// The expert of the quick look.
    quick: Thinker,
    /// The guesses of the quick look.
    batch: Batch<'a>,
    /// The chance at the start, and after each move that has been judged.
    chances: Vec<Steps>,
    /// The mistakes among those moves.
    slips: Vec<(usize, Slip)>,
}

impl Judge<'_> {
    /// So many of the stretch's moves, and then the quick expert's.
    fn line_after(&mut self, moves: usize) -> Line {
        Line::completed(self.stretch.before(0), &self.stretch.moves()[..moves], &mut self.quick)
    }

    /// The chance after the last move that has been judged.
    fn chance(&self) -> Steps {
        self.chances[self.chances.len() - 1]
    }

    /// Judges the moves between two points of the stretch, given the best line through each. A chance can only fall
    /// until cards show, so the moves are bisected for as long as a suspect loss lies among them.
    fn blame(&mut self, (early, best): (usize, &Line), (late, played): (usize, &Line)) {
        let loss = self.batch.loss(best, played);
        if loss.mean() < SUSPECT || early == late {
            self.charge_lightly(early..late, loss.shrunk());
        } else if early + 1 == late {
            self.examine(early, played);
        } else {
            let middle = early.midpoint(late);
            let found = self.line_after(middle);
            // The later line also goes through the middle, and the search may have missed it.
            let between = if self.batch.loss(&found, played).mean() < 0 { played } else { &found };
            self.blame((early, best), (middle, between));
            self.blame((middle, between), (late, played));
        }
    }

    /// Puts a small `loss` down to the last of some moves that changed something for good, or else to the very last.
    fn charge_lightly(&mut self, moves: std::ops::Range<usize>, loss: Steps) {
        let milestone = |index: usize| self.stretch.position(index).map(Milestone::of);
        let lasting = moves.clone().rev().find(|&index| milestone(index) != milestone(index + 1));
        let culprit = lasting.or(moves.clone().next_back());
        // Each move gets its chance.
        for index in moves {
            self.charge(if Some(index) == culprit { loss } else { 0 });
        }
    }

    /// Notes that the next move loses this much, or gains on the quick expert. An estimate makes no game certain.
    fn charge(&mut self, loss: Steps) {
        let before = self.chance();
        self.chances.push(if loss == 0 { before } else { (before - loss).clamp(1, CERTAIN - 1) });
    }

    /// Takes the long look at the move with this index. `onward` is the best line through it that is known.
    fn examine(&mut self, index: usize, onward: &Line) {
        let Some((better, worse, loss)) = self.long_look(index, onward) else { return self.charge(0) };
        let before = self.chance();
        let is_mistake = loss.mean() >= LEAST_COST.max(SURE_ERRORS * loss.error());
        match worse.sure_chance() {
            Some(0) => self.chances.push(0),
            _ if is_mistake => self.charge(loss.mean()),
            _ => self.charge(loss.shrunk().min(LEAST_COST - 1)),
        }
        let cost = before - self.chance();
        if is_mistake && cost >= LEAST_COST {
            self.slips.push((index, Slip::new(worse.moves().to_vec(), better, cost)));
        }
    }

    /// The hint's moves, the best line through the move that was played in their place, and what that loses. There are
    /// none if that move is the hint, or can be taken back.
    fn long_look(&mut self, index: usize, onward: &Line) -> Option<(Vec<Move>, Line, Loss)> {
        let start = self.stretch.before(index);
        let mv = self.stretch.moves()[index];
        if self.stretch.position(index + 1).is_some_and(|after| leads_back(after, start)) {
            return None;
        }
        let hint = self.thinking.hint(start);
        hint.first().filter(|&&first| first != mv)?;
        let mut thinker = self.thinking.thinker();
        let better = Line::completed(start, &hint, &mut thinker);
        let by_expert =
            Line::completed(self.stretch.before(0), &self.stretch.moves()[..=index], &mut thinker);
        let is_outdone = self.batch.loss(onward, &by_expert).plus_errors(-1.0) > CLEAR_GAIN;
        let worse = if is_outdone { onward } else { &by_expert }.without_first(index);
        let loss = self.thinking.measure(start, &better, &worse);
        Some((hint, worse, loss))
    }
}

/// Whether one move leads from `after` to `before`.
fn leads_back(after: &Position, before: &Position) -> bool {
    after.legal_moves().into_iter().any(|mv| {
        let mut next = after.clone();
        next.play(mv).is_ok() && next == *before
    })
}
