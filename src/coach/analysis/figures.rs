//! The analysis of a whole game, put together from the judgements of its stretches.

use std::cmp::Reverse;

use super::judge::Thinking;
use super::judgement::Judgement;
use super::mistake::{Mistake, Swing};
use super::stretch::Stretch;
use super::{Steps, probability};
use crate::cards::Card;
use crate::rules::{Game, Move, Position};
use crate::sorting::Arrange;

/// The loss by choices that halves the accuracy.
const HALVING_LOSS: f64 = 0.3;
/// The least change that makes cards lucky or unlucky. Smaller ones may be noise.
const LEAST_SWING: Steps = 300;

/// How a game's chance of winning went, and what of that was luck and what skill. All that it says of a move rests
/// on what could be seen when the move was made.
///
/// It starts as a sketch, and is [refined](Self::refine) a stretch of moves at a time.
///
/// ```
/// use patience::session::Playthrough;
/// use patience::{DealId, Move};
///
/// let mut game = Playthrough::dealt(&"spider-2".parse()?, DealId::from(1))?;
/// game.play(Move::Deal)?;
/// let analysis = game.analyse();
/// for mistake in analysis.mistakes() {
///     println!("move {} cost {:.0} points", mistake.number(), 100.0 * mistake.cost());
/// }
/// assert_eq!(analysis.chances().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The expert that judges.
    thinking: Thinking,
    /// The game's stretches, first to last.
    stretches: Vec<Stretch>,
    /// The cards that showed at the end of each.
    shown: Vec<Vec<Card>>,
    /// The judgement of each, or its sketch.
    judgements: Vec<Judgement>,
    /// How many of them, from the first, are no longer sketches.
    judged: usize,
}

impl Analysis {
    /// The analysis of a game's `moves` and `positions`, from the sketch of each stretch that `sketch` gives.
    pub(crate) fn new(
        positions: &[&Position],
        moves: &[Move],
        thinking: Thinking,
        sketch: impl FnOnce(&[Stretch]) -> Vec<Judgement>,
    ) -> Self {
        let stretches = Stretch::all(positions, moves);
        let shown = stretches.iter().map(|stretch| stretch.cards_shown(positions)).collect();
        Self { thinking, judgements: sketch(&stretches), stretches, shown, judged: 0 }
    }

    /// Judges one more stretch, which takes up to a second or two. Says whether there was one.
    pub fn refine(&mut self) -> bool {
        let Some(stretch) = self.next_stretch() else { return false };
        self.take_judgement(stretch.judge(self.thinking));
        true
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.judged as f64 / self.stretches.len() as f64
    }

    /// Whether every move has been judged. Until then the later chances are rough, and show no mistake.
    pub fn is_complete(&self) -> bool {
        self.next_stretch().is_none()
    }

    /// The chance of winning at the start and after each move, from 0 to 1.
    pub fn chances(&self) -> Vec<f64> {
        let mut chances = Vec::new();
        // A stretch's first chance replaces the last of the one before, which is from before its cards showed.
        for judgement in &self.judgements {
            chances.pop();
            chances.extend(judgement.chances().iter().copied().map(probability));
        }
        chances
    }

    /// Whether chances that are worked out as these were have been held to the expert's results in `game`. A sketch's
    /// have not.
    pub(crate) fn is_calibrated(&self, game: &Game) -> bool {
        self.is_complete() && self.thinking.is_calibrated(game)
    }

    /// How much the choices changed the chance of winning.
    pub fn skill(&self) -> f64 {
        probability(self.change_by_choices())
    }

    /// How much the cards that showed changed it. With the [skill](Self::skill), that is the last chance less the
    /// first.
    pub fn luck(&self) -> f64 {
        let last = self.judgements[self.judgements.len() - 1].last_chance();
        probability(last - self.judgements[0].first_chance() - self.change_by_choices())
    }

    /// How well the game was played, from 0 to 100. It halves for every 30 points that the choices lost.
    pub fn accuracy(&self) -> f64 {
        let halvings = -self.skill().min(0.0) / HALVING_LOSS;
        (1000.0 * libm::exp2(-halvings)).round() / 10.0
    }

    /// The mistakes, worst first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut slips = Vec::new();
        // They are gathered in the order of the game, which equal ones keep.
        for (stretch, judgement) in self.stretches.iter().zip(&self.judgements) {
            slips.extend(judgement.slips().iter().map(|(index, slip)| (stretch, *index, slip)));
        }
        slips.arrange_by_key(|(_, _, slip)| Reverse(slip.cost()));
        let mistakes = slips.into_iter().map(|(stretch, index, slip)| {
            Mistake::new(stretch.first() + index + 1, stretch.before(index).clone(), slip.clone())
        });
        mistakes.collect()
    }

    /// The cards that raised the chance most, if any raised it by three points.
    pub fn luckiest(&self) -> Option<Swing> {
        self.largest_swing(1)
    }

    /// The cards that lowered it most, if any lowered it by three points.
    pub fn unluckiest(&self) -> Option<Swing> {
        self.largest_swing(-1)
    }

    /// The stretch that is to be judged next.
    pub(crate) fn next_stretch(&self) -> Option<&Stretch> {
        self.stretches.get(self.judged)
    }

    /// Takes in the judgement of that stretch.
    pub(crate) fn take_judgement(&mut self, judgement: Judgement) {
        self.judgements[self.judged] = judgement;
        self.judged += 1;
    }

    /// By how much the choices raised the chance. Small gains are noise, which may cancel small losses but no mistake.
    fn change_by_choices(&self) -> Steps {
        let change = self.judgements.iter().map(|one| one.last_chance() - one.first_chance()).sum();
        let costs: Steps =
            self.judgements.iter().flat_map(Judgement::slips).map(|(_, slip)| slip.cost()).sum();
        // If no card has shown, there is no luck to put the rest down to.
        if self.judgements.len() == 1 { change } else { Steps::min(change, -costs) }
    }

    /// By how much the chance rose at the end of each stretch but the last.
    fn changes_by_cards(&self) -> impl Iterator<Item = Steps> {
        self.judgements.windows(2).map(|pair| pair[1].first_chance() - pair[0].last_chance())
    }

    /// The cards that changed the chance most in the direction of this `sign`.
    fn largest_swing(&self, sign: Steps) -> Option<Swing> {
        let (index, change) = self.changes_by_cards().enumerate().max_by_key(|(_, change)| sign * change)?;
        let number = self.stretches[index + 1].first();
        (sign * change >= LEAST_SWING).then(|| Swing::new(number, self.shown[index].clone(), change))
    }
}
