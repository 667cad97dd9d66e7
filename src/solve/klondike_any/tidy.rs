//! Shortening a win, by leaving out each step that the rest can do without.

use super::table::{PILES, Source, Step, Table, Target};
use crate::cards::Card;

/// The most steps replayed to tidy one line, so that a huge deck cannot hold up its result.
const MOST_REPLAYED: usize = 200_000;

/// A step, and the card that it lands on. If an earlier step is left out, the same may be achieved
/// from and to other places.
#[derive(Clone, Copy)]
struct Aim {
    /// The step as it was last played.
    step: Step,
    /// The top card of its target; `None` for an empty pile or a foundation.
    onto: Option<Card>,
}

/// A win from `first` that is no longer than `steps`.
pub(super) fn tidied(first: &Table<'_>, steps: Vec<Step>) -> Vec<Step> {
    let mut table = first.clone();
    let mut aims: Vec<Aim> = steps.into_iter().map(|step| play(&mut table, step)).collect();
    let mut budget = MOST_REPLAYED;
    // Leaving out one step may make an earlier one needless.
    while shorten(first, &mut aims, &mut budget) {}
    aims.into_iter().map(|aim| aim.step).collect()
}

/// Tries the line without each of its steps in turn, and says whether any could go.
fn shorten(first: &Table<'_>, aims: &mut Vec<Aim>, budget: &mut usize) -> bool {
    let (mut table, mut trial, mut rest) = (first.clone(), first.clone(), Vec::new());
    let (mut index, len) = (0, aims.len());
    // `table` stands just before the step at `index`.
    while index < aims.len() && *budget > 0 {
        let Step(card, _, target) = aims[index].step;
        let later = &aims[index + 1..];
        // A card's last step home is always needed.
        if target != Target::Home || later.iter().any(|aim| aim.step.0 == card) {
            trial.copy(&table);
            let wins = replay(&mut trial, later, &mut rest);
            *budget = budget.saturating_sub(rest.len() + 1);
            if wins {
                aims.splice(index.., rest.drain(..));
                continue;
            }
        }
        table.play(aims[index].step);
        index += 1;
    }
    aims.len() < len
}

/// Whether following `aims` wins. `played` is left with the steps that it took.
fn replay(table: &mut Table<'_>, aims: &[Aim], played: &mut Vec<Aim>) -> bool {
    played.clear();
    for &aim in aims {
        match step_for(table, aim) {
            Some(step) => played.push(play(table, step)),
            None if is_achieved(table, aim) => {}
            None => return false,
        }
    }
    table.is_won()
}

/// Plays a step, and gives its aim.
fn play(table: &mut Table<'_>, step: Step) -> Aim {
    let onto = if let Step(.., Target::Pile(pile)) = step { table.top(pile) } else { None };
    table.play(step);
    Aim { step, onto }
}

/// A legal step that achieves `aim`, by its old places if they still serve.
fn step_for(table: &Table<'_>, Aim { step: Step(card, source, target), onto }: Aim) -> Option<Step> {
    let target = match target {
        Target::Home => table.goes_home(card).then_some(Target::Home)?,
        Target::Pile(old) => {
            let piles = [old].into_iter().chain(0..PILES);
            let same_top = piles.clone().find(|&pile| table.top(pile) == onto);
            Target::Pile(
                same_top
                    .or_else(|| piles.into_iter().find(|&pile| table.puzzle().fits(card, table.top(pile))))?,
            )
        }
    };
    let in_piles = (0..PILES).filter_map(|pile| {
        table.face_up(pile).iter().rposition(|&other| other == card).map(|under| Source::Pile(pile, under))
    });
    let in_talon = table.puzzle().slots_of(card).iter().map(|&slot| Source::Talon(slot));
    let sources = [source].into_iter().chain(in_piles).chain(in_talon).chain([Source::Home]);
    sources.map(|source| Step(card, source, target)).find(|&step| can_leave(table, step))
}

/// Whether a step's card is at its source, and free to go from there.
fn can_leave(table: &Table<'_>, Step(card, source, target): Step) -> bool {
    let (puzzle, talon) = (table.puzzle(), table.talon());
    match (source, target) {
        (Source::Pile(from, under), Target::Home) => table.face_up(from).get(under..) == Some(&[card]),
        (Source::Pile(from, under), Target::Pile(to)) => {
            let may_split = !puzzle.rules().whole_runs_only;
            from != to && table.face_up(from).get(under) == Some(&card) && (under == 0 || may_split)
        }
        (Source::Talon(slot), _) => talon.has(slot) && talon.reaches(puzzle, talon.depth(slot)),
        (Source::Home, _) => target != Target::Home && table.comes_back(card.suit()) == Some(card),
    }
}

/// Whether an aim's card already lies where it was to go.
fn is_achieved(table: &Table<'_>, Aim { step: Step(card, _, target), onto }: Aim) -> bool {
    let lies_in = |cards: &[Card]| match onto {
        Some(onto) => cards.windows(2).any(|pair| pair == [onto, card]),
        None => cards.first() == Some(&card),
    };
    match target {
        Target::Home => table.heights(card.suit())[0] > card.rank().index(),
        Target::Pile(_) => (0..PILES).any(|pile| lies_in(table.face_up(pile))),
    }
}
