//! What a typed line means to a followed game.

use std::error::Error;

use patience::notation::{NamedMove, move_items, read_cards};
use patience::session::{FollowedGame, Question};
use patience::{Card, Place};

/// Why a line cannot be carried out.
pub type Fault = Box<dyn Error>;

/// The game after a line of answers between commas. An empty line takes the advice. If any of it is refused, so is all.
pub fn answered(followed: &FollowedGame, line: &str) -> Result<FollowedGame, Fault> {
    let mut followed = followed.clone();
    if line.trim().is_empty() {
        followed.accept()?;
        return Ok(followed);
    }
    match (followed.question(), read_cards(followed.game().deck(), line)) {
        (Some(_), Ok(cards)) => followed.name(&cards)?,
        _ => move_items(line).try_for_each(|item| answer(&mut followed, item))?,
    }
    Ok(followed)
}

/// Carries out one command, move or list of cards.
fn answer(followed: &mut FollowedGame, item: &str) -> Result<(), Fault> {
    let deck = followed.game().deck().clone();
    let lowered = item.to_lowercase();
    match lowered.split_whitespace().collect::<Vec<_>>()[..] {
        ["u" | "undo"] => followed.undo()?,
        ["restart"] => followed.restart()?,
        ["undo", state @ ("on" | "off")] => followed.set_can_undo(state == "on"),
        [word @ ("fix" | "swap"), ref rest @ ..] => {
            let usage = || format!("{word} takes two cards, as in {word} 7H 7D");
            let (names, place) =
                rest.split_at_checked(2).filter(|(_, place)| place.len() < 2).ok_or_else(usage)?;
            let [wrong, right] = read_cards(&deck, &names.join(" "))?.try_into().map_err(|_| usage())?;
            find_card(followed, wrong, place.first().copied())?;
            rename(followed, right, word == "swap")?;
        }
        _ if followed.question().is_some() => followed.name(&read_cards(&deck, item)?)?,
        _ => {
            let named = NamedMove::parse(&deck, item)?;
            followed.play(named.played(), named.cards())?;
        }
    }
    Ok(())
}

/// Starts to correct the `wrong` card. Of several copies it is that at a `place`: a pile's number, or `stock`.
fn find_card(followed: &mut FollowedGame, wrong: Card, place: Option<&str>) -> Result<(), Fault> {
    followed.correct()?;
    followed.name(&[wrong])?;
    if let Some(Question::WhichCopy(_)) = followed.question() {
        let place = match place {
            Some("stock") => Place::Stock,
            Some("w" | "waste") => Place::Waste,
            Some(pile) if let Ok(pile) = pile.parse() => Place::Pile(pile),
            _ => return Err("that card is placed more than once: add its pile, as in fix 7H 7D 3".into()),
        };
        followed.point_at(place, 1)?;
    }
    Ok(())
}

/// Ends a correction with the `right` card. If that lies elsewhere, the two change places if the player `swaps` them.
fn rename(followed: &mut FollowedGame, right: Card, swaps: bool) -> Result<(), Fault> {
    match followed.name(&[right]) {
        Err(_) if swaps && followed.card_to_swap().is_some() => Ok(followed.name(&[right])?),
        Err(double) if followed.card_to_swap().is_some() => {
            Err(format!("{double}; to exchange the two, say swap in place of fix").into())
        }
        outcome => Ok(outcome?),
    }
}
