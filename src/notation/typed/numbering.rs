//! Putting the piles that have numbers in order, whether they are counted from 0 or from 1.

use super::board::NumberedPile;
use crate::notation::NotationError;
use crate::notation::draft::{Draft, no_such_pile};
use crate::notation::lines::set_once;
use crate::rules::Game;

/// Gives `draft` its piles, each of which must have one line.
pub(super) fn place(game: &Game, piles: &[NumberedPile], draft: &mut Draft) -> Result<(), NotationError> {
    let first = first_number(game, piles);
    let mut slots = vec![None; game.piles()];
    // The lines may come in any order.
    for pile in piles {
        let Some(slot) = slots.get_mut(pile.number - first) else {
            let cause = match first {
                0 => no_such_pile(game, pile.number),
                _ => format!("there is no pile {}: {} has {} piles", pile.number, game.name(), game.piles()),
            };
            return Err(pile.place.error(cause));
        };
        set_once(slot, pile.cards.clone(), &format!("pile {}", pile.number), pile.place)?;
    }
    if let Some(missing) = slots.iter().position(Option::is_none) {
        return Err(missing_pile(game, piles, missing + first));
    }
    draft.piles = slots.into_iter().flatten().collect();
    draft.count_piles_from(first);
    if piles.iter().map(|pile| pile.number).eq((1..game.piles()).chain([0])) {
        draft.note(Some("pile 0 is written last, but is taken for the first from the left".into()));
    }
    Ok(())
}

/// The number of the first pile. It is 1 if there is no pile 0 and the last is there, in its turn:
/// out of turn, that number is more likely a slip.
fn first_number(game: &Game, piles: &[NumberedPile]) -> usize {
    let numbers = || piles.iter().map(|pile| pile.number);
    let is_in_turn = numbers().is_sorted() || numbers().rev().is_sorted();
    usize::from(
        is_in_turn && numbers().all(|number| number > 0) && numbers().any(|number| number == game.piles()),
    )
}

/// The error for the pile with this number, which has no line.
fn missing_pile(game: &Game, piles: &[NumberedPile], number: usize) -> NotationError {
    let count = game.piles();
    let pile = if number == 0 {
        format!("pile 0 has no line, nor has pile {count}")
    } else {
        format!("pile {number} has no line")
    };
    let cause =
        format!("{pile}: {} has {count} piles, and an empty one is written \"{number}:\"", game.name());
    // The line that it should stand beside is the one at fault.
    let neighbour = piles.iter().find(|pile| pile.number > number).or(piles.last());
    match neighbour {
        Some(neighbour) => neighbour.place.error(cause),
        None => NotationError(cause),
    }
}
