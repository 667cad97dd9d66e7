//! Warnings that no game could reach a position, which most often means a slip in its file.

use super::check::to_position;
use super::dealt::Dealt;
use super::draft::Draft;
use super::error::Location;
use crate::cards::{Card, Pile};
use crate::rules::{self, Family, Game, Position};
use crate::sorting::Arrange;
use crate::text::{ORDINALS, counted};

/// Whether a move can put `card` on `target` in a pile.
pub(super) fn builds_on(game: &Game, card: Card, target: Card) -> bool {
    match game.family() {
        Family::Klondike => rules::builds_on(game.deck(), card, target),
        Family::Spider => card.rank().is_just_below(target.rank()),
    }
}

/// Whether a draft is a position that gets none of these warnings.
pub(super) fn is_reachable(game: &Game, draft: &Draft) -> bool {
    to_position(game, draft).is_ok_and(|position| warnings(&position, draft).is_empty())
}

/// Each reason why no game reaches `position`, which was made of `draft`.
pub(super) fn warnings(position: &Position, draft: &Draft) -> Vec<String> {
    let game = position.game();
    let undealt = position.stock().len() + position.waste().len();
    let in_piles: usize = position.piles().iter().map(Pile::len).sum();
    let dealt = Dealt::of_cards(game, undealt + in_piles + position.cards_home());
    let mut faults = Vec::new();
    if undealt > dealt.stock_len() {
        let place = if game.has_waste() { "the stock and the waste have" } else { "the stock has" };
        faults.push(format!("{place} {undealt} cards, but only {} are dealt there", dealt.stock_len()));
    }
    // Spider's rows fall on the piles in any order, so its piles are runs only until the first is dealt.
    let are_runs = game.has_waste() || undealt == dealt.stock_len();
    // A pile may have both faults.
    for ((number, pile), most) in position.piles().iter().enumerate().zip(most_face_down(position, &dealt)) {
        let face_down = pile.face_down().len();
        if face_down > most {
            let cards = counted(face_down, "face-down card");
            faults.push(format!("{} has {cards}, but is dealt {most}", pile_name(draft, number)));
        }
        if let Some(pair) = broken_run(game, pile).filter(|_| are_runs) {
            let [upper, lower] = pair.map(|card| card.display(game.deck()));
            faults.push(format!(
                "{} is not a run, as {upper} lies face up on {lower}",
                pile_name(draft, number)
            ));
        }
    }
    faults.into_iter().map(|fault| format!("{fault}: no game reaches this position")).collect()
}

/// The most face-down cards that each pile may have. Spider's longer piles are taken to be the deepest.
fn most_face_down(position: &Position, dealt: &Dealt) -> Vec<usize> {
    let piles = position.piles();
    let mut order: Vec<usize> = (0..piles.len()).collect();
    match position.game().family() {
        Family::Klondike => {}
        Family::Spider => order.arrange_by_key(|&pile| std::cmp::Reverse(piles[pile].face_down().len())),
    }
    let mut most = vec![0; piles.len()];
    // Every pile is dealt one card face up.
    for (pile, len) in order.into_iter().zip(dealt.pile_lens()) {
        most[pile] = len - 1;
    }
    most
}

/// The highest face-up card of a pile that no move could have put where it is, and the card under it.
fn broken_run(game: &Game, pile: &Pile) -> Option<[Card; 2]> {
    let pairs = pile.face_up().iter().zip(pile.face_up().iter().skip(1));
    pairs.map(|(&upper, &lower)| [upper, lower]).find(|&[upper, lower]| !builds_on(game, upper, lower))
}

/// A pile by its number as the file counts, by its place, which is the same however one counts, and by its
/// line if it has just one.
fn pile_name(draft: &Draft, pile: usize) -> String {
    let entries = &draft.piles[pile];
    let line = match entries.first().map(|entry| entry.place) {
        Some(place @ Location::Line(_)) if entries.iter().all(|entry| entry.place == place) => {
            format!(", on {place}")
        }
        _ => String::new(),
    };
    format!("pile {} (the {}{line})", pile + draft.first_pile, ORDINALS[pile])
}
