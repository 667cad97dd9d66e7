//! Making a winning line shorter. Each change is tried out, and kept only if the line still works.

use crate::engine::klondike::Deal;
use crate::engine::klondike::line::{LineState, Placement};

/// Leaves out each card that never goes home, if the line works without its moves.
pub(super) fn drop_idle_cards(deal: &Deal, start: LineState, line: &mut Vec<Placement>) {
    let cards: Vec<_> = line.iter().map(|placement| placement.card()).collect();
    // From the last back, since a card may have moved only to make way for a later one.
    for &card in cards.iter().rev() {
        if !line.contains(&Placement::Home(card)) {
            let without: Vec<_> = line.iter().copied().filter(|placement| placement.card() != card).collect();
            if start.after_all(deal, &without).is_some() {
                *line = without;
            }
        }
    }
}

/// Leaves out each placement that the last one can do without.
pub(super) fn keep_what_the_last_needs(deal: &Deal, start: LineState, line: &mut Vec<Placement>) {
    // From the last back, since a placement may have been needed only by a later one.
    for index in (0..line.len().saturating_sub(1)).rev() {
        let without = [&line[..index], &line[index + 1..]].concat();
        if start.after_all(deal, &without).is_some() {
            *line = without;
        }
    }
}

/// Leaves out each move to a pile of a card that might as well stay in its column until it goes home.
pub(super) fn drop_needless_moves(deal: &Deal, start: LineState, line: &mut Vec<Placement>) {
    let mut now = start;
    let mut index = 0;
    // `now` is the point before the placement at `index`.
    while let Some(&placement) = line.get(index) {
        if is_needless(deal, now, placement, &line[index + 1..]) {
            line.remove(index);
        } else {
            let Some(next) = now.after(deal, placement) else { return };
            now = next;
            index += 1;
        }
    }
}

/// Whether `placement` moves a top to a pile, though the `later` ones work without it until that top goes home.
fn is_needless(deal: &Deal, now: LineState, placement: Placement, later: &[Placement]) -> bool {
    let Placement::Pile(card) = placement else { return false };
    if card & now.state().tops == 0 {
        return false;
    }
    let going_home = later.iter().position(|&other| other == Placement::Home(card));
    going_home.is_some_and(|end| now.after_all(deal, &later[..=end]).is_some())
}

/// Plays stock cards when they first turn up, wherever that saves going round for them later.
pub(super) fn take_cards_in_passing(deal: &Deal, start: LineState, line: &mut [Placement]) {
    let mut now = start;
    // Before each trip through the stock, bring forward the nearest card on the way that is worth it.
    for index in 0..line.len() {
        let rest = &mut line[index..];
        let Some(mut next) = now.after(deal, rest[0]) else { return };
        if next.draws() > now.draws() {
            let mut on_the_way = cards_on_the_way(deal, now, rest, next.draws()).into_iter();
            if let Some((_, place)) = on_the_way.find(|&(_, place)| is_better_first(deal, now, rest, place)) {
                rest[..=place].rotate_right(1);
                next = now.after(deal, rest[0]).unwrap_or(next);
            }
        }
        now = next;
    }
}

/// The placements of stock cards that could be made now, with fewer than `limit` draws in all. Gives each
/// one's draws and its place in `line`, nearest first.
fn cards_on_the_way(deal: &Deal, now: LineState, line: &[Placement], limit: usize) -> Vec<(usize, usize)> {
    let from_stock = line.iter().enumerate().filter(|(_, placement)| now.is_in_stock(deal, placement.card()));
    let possible =
        from_stock.filter_map(|(place, &placement)| Some((now.after(deal, placement)?.draws(), place)));
    let mut on_the_way: Vec<_> = possible.filter(|&(draws, _)| draws < limit).collect();
    on_the_way.sort_unstable();
    on_the_way
}

/// Whether making the placement at `place` first works, saves draws, and costs no pass.
fn is_better_first(deal: &Deal, now: LineState, line: &[Placement], place: usize) -> bool {
    let is_first_of_its_card =
        |place: usize| line[..place].iter().all(|other| other.card() != line[place].card());
    if !is_first_of_its_card(place) {
        return false;
    }
    // Both orders come to the same point with the next stock card, which sets the cursor anew.
    let takes_from_stock =
        |&end: &usize| now.is_in_stock(deal, line[end].card()) && is_first_of_its_card(end);
    let end = (place + 1..line.len()).find(takes_from_stock).unwrap_or(place);
    let reordered = [&line[place..=place], &line[..place], &line[place + 1..=end]];
    let Some(new) = reordered.into_iter().try_fold(now, |point, part| point.after_all(deal, part)) else {
        return false;
    };
    let old = now.after_all(deal, &line[..=end]);
    old.is_some_and(|old| new.draws() < old.draws() && new.state().redeals >= old.state().redeals)
}
