//! Mistakes as puzzles: find the better move.

use serde::{Deserialize, Serialize};

use super::judge::Thinking;
use super::judgement::Slip;
use super::lines::Line;
use super::stretch::Stretch;
use super::{LEAST_COST, Steps, probability};
use crate::coach::Contrast;
use crate::coach::hint::Milestone;
use crate::deals::DealId;
use crate::players::{BasicPlayer, play_out};
use crate::rules::{Game, Move, Position, View};

/// The most games that are searched for a puzzle.
const MOST_GAMES: u64 = 12;
/// The cost of a mistake that makes a good puzzle. A lesser one is taken only if no game has such a one.
const GOOD_COST: Steps = 1000;
/// The loss from which an answer is wrong. It lies below a mistake's cost, so that noise never lets that pass.
const WRONG_FROM: Steps = LEAST_COST * 3 / 5;

/// What some moves come to as the answer to a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Answer {
    /// They are the solution, or as good.
    Right,
    /// They give nothing up, but have done nothing for good either. More are needed.
    Unfinished,
    /// They give up so many whole points of the chance of winning.
    Wrong(u8),
}

/// A position in which a natural move is a mistake. It names no unseen card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The masked position.
    position: Position,
    /// The mistake, and the better plan.
    slip: Slip,
}

impl Puzzle {
    /// Makes a puzzle from a mistake of the basic player, in the deals from this `number` on. That takes a few
    /// seconds. There is none if a dozen games had no mistake, or `stop` has returned true.
    pub(crate) fn make(game: &Game, number: u32, stop: impl Fn() -> bool) -> Option<Self> {
        let mut best: Option<Self> = None;
        let deals = (0..MOST_GAMES).map(|later| DealId::from(u64::from(number) + later));
        // The first good one ends the search.
        for stretch in deals.filter_map(|deal| basic_game(deal.deal(game).ok()?)).flatten() {
            if stop() {
                return None;
            }
            for (index, slip) in stretch.judge(Thinking::USUAL).slips() {
                // To go on drawing is no answer that takes any finding.
                if game.has_waste() && slip.better() == [Move::Deal] {
                    continue;
                }
                if best.as_ref().is_none_or(|best| slip.cost() > best.slip.cost()) {
                    best = Some(Self::of_judged(stretch.before(*index).clone(), slip.clone()));
                }
            }
            if best.as_ref().is_some_and(|best| best.slip.cost() >= GOOD_COST) {
                break;
            }
        }
        best
    }

    /// The puzzle of a slip that the judge found in this masked position.
    pub(super) fn of_judged(position: Position, slip: Slip) -> Self {
        Self { position, slip }
    }

    /// The same for one that was stored or sent, if both of its lines can be played there.
    pub(crate) fn new(position: &Position, slip: Slip) -> Option<Self> {
        let position = position.view().masked();
        let is_playable = |moves: &[Move]| {
            let Some((&last, first)) = moves.split_last() else { return false };
            let mut position = position.clone();
            first.iter().all(|&mv| position.play(mv).is_ok()) && position.is_legal(last)
        };
        (is_playable(slip.played()) && is_playable(slip.better())).then_some(Self { position, slip })
    }

    /// What the player sees.
    pub fn view(&self) -> View<'_> {
        self.position.view()
    }

    /// The move that is a mistake.
    pub fn mistake(&self) -> Move {
        self.slip.played()[0]
    }

    /// The chance of winning that it gives up.
    pub fn cost(&self) -> f64 {
        probability(self.slip.cost())
    }

    /// The better plan.
    pub fn solution(&self) -> &[Move] {
        self.slip.better()
    }

    /// How the two differ.
    pub fn reason(&self) -> Contrast {
        Contrast::of_move(&self.view(), self.slip.played(), self.slip.better())
    }

    /// Judges `moves` from the puzzle's position, up to the first that is illegal or shows a card. Unless they follow
    /// the solution, that takes up to a second.
    pub fn judge(&self, moves: &[Move]) -> Answer {
        let mut end = self.position.clone();
        let (moves, shows_card) = end.play_until_unknown(moves.iter().copied());
        let loss = if self.solution().starts_with(&moves) { 0 } else { self.loss(&moves) };
        let is_lasting = shows_card || Milestone::of(&end) != Milestone::of(&self.position);
        if loss >= WRONG_FROM {
            Answer::Wrong((loss / 100) as u8)
        } else if is_lasting || moves == self.solution() {
            Answer::Right
        } else {
            Answer::Unfinished
        }
    }

    /// The masked position.
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The mistake and the better plan, to be stored.
    pub(crate) fn slip(&self) -> &Slip {
        &self.slip
    }

    /// How much some moves lose as against the solution, if the expert plays on from both.
    fn loss(&self, moves: &[Move]) -> Steps {
        if moves == [self.mistake()] {
            return self.slip.cost();
        }
        let mut thinker = Thinking::USUAL.thinker();
        let better = Line::completed(&self.position, self.solution(), &mut thinker);
        let tried = Line::completed(&self.position, moves, &mut thinker);
        Thinking::USUAL.measure(&self.position, &better, &tried).mean()
    }
}

/// The stretches of the game that the basic player makes of a deal.
fn basic_game(start: Position) -> Option<Vec<Stretch>> {
    let playout = play_out(&mut BasicPlayer::new(), start.clone()).ok()?;
    let mut positions = vec![start];
    // A playout keeps only its moves.
    for &mv in playout.moves() {
        let mut next = positions[positions.len() - 1].clone();
        next.play(mv).ok()?;
        positions.push(next);
    }
    Some(Stretch::all(&positions.iter().collect::<Vec<_>>(), playout.moves()))
}
