//! Following plans one move at a time, as hints do, and finding a way out where they go round in a circle.

use super::milestone::Milestone;
use crate::rules::{Move, Position};

/// Plays what one hint takes of a `plan` on a masked `position`, and gives those moves. There are none if they reach a
/// milestone, which ends the following.
pub(super) fn step<'a>(position: &mut Position, plan: &'a [Move]) -> Option<&'a [Move]> {
    let milestone = Milestone::of(position);
    // Leading draws that give nothing up would be answered with the same plan, so they are made at once.
    let draws = plan.iter().take_while(|&&mv| mv == Move::Deal).count();
    let moves = &plan[..plan.len().min(draws + 1)];
    moves.iter().all(|&mv| stays_short_of(milestone, position, mv)).then_some(moves)
}

/// Plays a move on a masked `position`, and says whether that still has its `milestone` and has shown no card.
fn stays_short_of(milestone: Milestone, position: &mut Position, mv: Move) -> bool {
    position.play(mv).is_ok() && Milestone::of(position) == milestone
}

/// The positions that one plan after another has led to, each with its plan.
#[derive(Default)]
pub(super) struct Trail(Vec<(Position, Vec<Move>)>);

impl Trail {
    /// Adds a position and its plan.
    pub(super) fn push(&mut self, position: Position, plan: Vec<Move>) {
        self.0.push((position, plan));
    }

    /// Whether it has been at a position.
    pub(super) fn has_visited(&self, position: &Position) -> bool {
        self.0.iter().any(|(visited, _)| visited == position)
    }

    /// Of its plans that pass through `position`, the rest of the one that then reaches a milestone soonest.
    ///
    /// Halfway through moving a sequence, a search often prefers to go back to where that began. The plan that was
    /// made there passes this way, and knows how to go on.
    pub(super) fn way_out(&self, position: &Position) -> Option<Vec<Move>> {
        let rests = self.0.iter().filter_map(|(start, plan)| rest_from(position, start, plan));
        rests.min_by_key(|rest| moves_short_of_milestone(position, rest)).map(<[Move]>::to_vec)
    }
}

/// What is left of a `plan` from `start` when it comes to `position`, if it does.
fn rest_from<'a>(position: &Position, start: &Position, plan: &'a [Move]) -> Option<&'a [Move]> {
    let mut now = start.clone();
    // A masked position refuses the last move if that shows a card.
    for (index, &mv) in plan.iter().enumerate() {
        if now == *position {
            return Some(&plan[index..]);
        }
        now.play(mv).ok()?;
    }
    None
}

/// How many moves of a `plan` from `start` come before the one that reaches a milestone.
fn moves_short_of_milestone(start: &Position, plan: &[Move]) -> usize {
    let milestone = Milestone::of(start);
    let mut now = start.clone();
    plan.iter().take_while(|&&mv| stays_short_of(milestone, &mut now, mv)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_position;
    use crate::rules::Game;

    #[test]
    fn the_way_out_of_a_circle_is_the_rest_of_the_plan_that_gets_on_soonest() {
        let game: Game = "klondike-1".parse().unwrap();
        let plan =
            |text: &str| text.split(", ").map(|mv| Move::parse(game.deck(), mv).unwrap()).collect::<Vec<_>>();
        let board = "0: X 9H 8S\n1: 9D\n2: TC\n3: X X 2C\n4: X X 2D\n5: X X 2H\n6: X X 2S\nstock: 24\nwaste: X X X X X X X X X X 5C\n";
        let start = read_position(&game, board).unwrap().into_position();
        let mut halfway = start.clone();
        assert_eq!(step(&mut halfway, &plan("0 1, 0 2")), Some(&plan("0 1")[..]));
        let mut trail = Trail::default();
        trail.push(halfway.clone(), plan("1 0, 1 2, 0 2, d"));
        trail.push(start, plan("0 1, 0 2"));
        assert_eq!(trail.way_out(&halfway), Some(plan("0 2")));
    }
}
