//! Shortening a win, and writing it as a person would type it.

use super::deal::{Deal, PILES, Step};
use super::exact::{Exact, Spot};
use crate::rules::{Move, Position, SpiderRules};

/// Legal moves from pile to pile, each with its count, without their detours.
pub(crate) fn shortened(position: &Position, rules: SpiderRules, moves: &[Move]) -> Vec<Move> {
    let step = |mv: &Move| Some(Step::shift(mv.source()?, mv.target()?, mv.count()? as u16));
    tidied(position, &Deal::new(position, rules), moves.iter().map_while(step).collect())
}

/// The moves of `steps` from `position`, without detours, and with a count only where one is needed.
pub(super) fn tidied(position: &Position, deal: &Deal, mut steps: Vec<Step>) -> Vec<Move> {
    let (mut game, mut spot) = Exact::new(position, deal);
    let mut index = 0;
    // `spot` is the position before the step at `index`.
    while index < steps.len() {
        if let Some((end, shorter)) = shortcut(&mut game, spot, &steps[index..]) {
            steps.splice(index..=index + end, shorter);
        } else {
            (spot, index) = (game.after(spot, steps[index]), index + 1);
        }
    }
    let mut position = position.clone();
    let play = |step: Step| {
        let mv = position.without_needless_count(step.to_move());
        position.play(mv).ok().map(|()| mv)
    };
    steps.into_iter().map_while(play).collect()
}

/// If the cards that the first of `steps` moves are soon moved on: the place of that second move, and
/// fewer steps that do the same as those up to it.
fn shortcut(game: &mut Exact<'_>, spot: Spot, steps: &[Step]) -> Option<(usize, Vec<Step>)> {
    let (from, via, count) = steps[0].parts();
    let mut before_deal = steps.iter().enumerate().skip(1).take_while(|&(_, &step)| step != Step::DEAL);
    let (end, onward) = before_deal
        .find(|(_, step)| step.parts().0 == via && step.parts().2 == count)
        .filter(|_| via < PILES)?;
    let (between, direct) = (&steps[1..end], [Step::shift(from, onward.parts().1, count)]);
    let goal = steps[..=end].iter().fold(spot, |spot, &step| game.after(spot, step));
    let mut legal = Vec::new();
    let mut leads_to_goal = |steps: &Vec<Step>| {
        let play = |spot: Spot, step: &Step| {
            game.list_steps(&spot, &mut legal);
            legal.contains(step).then(|| game.after(spot, *step))
        };
        steps.iter().try_fold(spot, play) == Some(goal)
    };
    // The cards might stay where they are, go straight there now, or go straight there later.
    let options = [between.to_vec(), [&direct, between].concat(), [between, &direct].concat()];
    Some((end, options.into_iter().find(|option| leads_to_goal(option))?))
}
