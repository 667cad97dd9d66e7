//! The part of a scene that describes a game on another table: its picker, and the button for its next step.

use patience::session::{FollowedGame, Instruction, Question};
use patience::{Card, Place, View};
use serde::Serialize;
use ts_rs::TS;

use crate::place_scene::{self, CardFace};

/// What the panel of a followed game shows.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FollowScene {
    /// Every card of the deck, suit by suit, while one is asked for.
    picker: Vec<PickerCard>,
    /// The keys that are part of a card's name now.
    letters: String,
    /// Whether a name is half typed.
    is_typing: bool,
    /// The words on the button that accepts the next instruction, if there is one.
    accept: Option<&'static str>,
    /// Whether the table is being edited.
    is_editing: bool,
    /// What can be counted up and down at the place that is being edited, and its count.
    counter: Option<String>,
    /// Whether a card is being corrected.
    is_correcting: bool,
    /// Whether the table could be edited now.
    can_edit: bool,
    /// Whether the other table can take moves back.
    can_undo: bool,
    /// Whether the game is won, or there is nothing left to advise.
    is_over: bool,
}

/// One card of the picker.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PickerCard {
    /// What is printed on it.
    face: CardFace,
    /// Whether it could be the answer. The others are greyed.
    is_possible: bool,
}

impl FollowScene {
    /// The scene of a followed game, in two colours or in four.
    pub fn new(followed: &FollowedGame, four_colours: bool) -> Self {
        let question = followed.question();
        let edited =
            question.filter(|question| matches!(question, Question::Placing(_))).and_then(Question::place);
        let takes_card = question.is_some_and(|question| !matches!(question, Question::WhichCopy(_)));
        Self {
            picker: if takes_card { picker(followed, four_colours) } else { Vec::new() },
            letters: ('0'..='9').chain('a'..='z').filter(|&letter| followed.takes_letter(letter)).collect(),
            is_typing: !followed.typed().is_empty(),
            accept: followed.instruction().map(|instruction| match instruction {
                Instruction::Undo => "I have undone it",
                Instruction::Restart => "I have restarted",
                _ => "I have done that",
            }),
            is_editing: edited.is_some(),
            counter: edited.and_then(|place| counter(&followed.view(), place)),
            is_correcting: question.is_some_and(Question::is_correction),
            can_edit: followed.can_edit(),
            can_undo: followed.can_undo(),
            is_over: followed.is_won()
                || (followed.directions().is_some() && followed.instruction().is_none()),
        }
    }
}

/// What can be counted at a place, and its count.
fn counter(view: &View<'_>, place: Place) -> Option<String> {
    match place {
        Place::Pile(pile) => Some(format!("{} face down", view.face_down_len(pile))),
        Place::Waste => Some(format!("{} in all", view.waste().len())),
        Place::Stock if view.game().has_waste() => Some(format!("Pass {}", view.pass())),
        _ => None,
    }
}

/// Every card of the deck, and whether it could answer the open question.
fn picker(followed: &FollowedGame, four_colours: bool) -> Vec<PickerCard> {
    let deck = followed.game().deck();
    let entry = |card: Card| PickerCard {
        face: place_scene::face(deck, card, four_colours),
        is_possible: followed.could_be(card),
    };
    deck.suits().flat_map(|suit| deck.cards_of(suit)).map(entry).collect()
}
