//! What is said while a game on another table is followed.

use super::cards::{at_place, card_name, pile_name};
use super::game::stock_figure;
use super::moves::{MoveStyle, move_in_words};
use crate::coach::Aim;
use crate::rules::{MoveKind, Place};
use crate::session::{Directions, FollowedGame, Instruction, Question, title_with_deck};
use crate::text::{capitalised, counted};

/// All that there is to say of a followed game, a sentence or two to a line: its question, or else its next
/// instruction and what that is for.
pub fn following(followed: &FollowedGame, style: MoveStyle) -> Vec<String> {
    let mut lines = Vec::new();
    let still_known = followed.still_known().filter(|_| followed.question().is_none());
    match (followed.question(), followed.directions()) {
        (Some(question), _) => lines.extend(question_in_words(followed, question, style)),
        (None, Some(directions)) => {
            lines.extend(instruction_in_words(followed, directions, style));
            lines.push(aim(followed, directions, style));
        }
        (None, None) if followed.is_won() => lines.push("The game is won.".to_owned()),
        (None, None) => lines.push("Thinking...".to_owned()),
    }
    lines.extend(cost_of_change(followed));
    let name = |card| card_name(followed.game().deck(), card);
    lines.extend(still_known.map(|card| format!("{} stays known: correct it if it was wrong.", name(card))));
    lines
}

/// What an edit or a correction has just cost, if anything.
fn cost_of_change(followed: &FollowedGame) -> Option<String> {
    let cost = match followed.moves_dropped() {
        0 => "The game now starts from your edit".to_owned(),
        dropped => format!("With that card, {} could not stand", counted(dropped, "move")),
    };
    let is_under_way = followed
        .question()
        .is_some_and(|question| question.is_correction() || matches!(question, Question::Placing(_)));
    (followed.can_take_change_back() && !is_under_way).then(|| format!("{cost}. Undo takes the change back."))
}

/// A followed game and how far it has come, for a list: `Klondike, draw three, on another table (12 moves)`.
pub fn followed_summary(followed: &FollowedGame) -> String {
    format!("{} ({})", followed_title(followed), counted(followed.moves().len(), "move"))
}

/// The heading over a followed game.
pub(super) fn followed_title(followed: &FollowedGame) -> String {
    format!("{}, on another table", title_with_deck(followed.game()))
}

/// The figures that go with a followed game's board, each after its name.
pub(super) fn followed_figures(followed: &FollowedGame) -> Vec<(&'static str, String)> {
    vec![
        ("undo", if followed.can_undo() { "on" } else { "off" }.to_owned()),
        ("unknown", followed.unknown_count().to_string()),
        ("moves", followed.moves().len().to_string()),
        stock_figure(&followed.view()),
    ]
}

/// What some directions are for, or why there are none.
pub fn aim(followed: &FollowedGame, directions: &Directions, style: MoveStyle) -> String {
    let moves = directions.instructions().filter(|step| matches!(step, Instruction::Play(_))).count();
    let goes_back = moves < directions.instructions().len();
    let goal = match directions.aim() {
        Aim::Win => "win".to_owned(),
        Aim::Uncover(Place::Stock) if !followed.game().has_waste() => "see the next row".to_owned(),
        Aim::Uncover(place @ Place::Pile(_)) => format!("turn up a new card {}", at_place(place, style)),
        Aim::Uncover(place) => format!("see a new card {}", at_place(place, style)),
        Aim::GoOn => "get on with the game".to_owned(),
        Aim::SaveMoney => "save what money is left, as there is no win".to_owned(),
        Aim::NoWin => return no_win(followed).to_owned(),
        Aim::NothingLeft => return "I have nothing left to try.".to_owned(),
    };
    match (goes_back, moves) {
        (true, _) => format!("Then {} to {goal}.", counted(moves, "move")),
        (false, 1) => format!("This is to {goal}."),
        (false, _) => format!("{moves} moves to {goal}."),
    }
}

/// The news that there is no win, as far back as the proof reaches.
fn no_win(followed: &FollowedGame) -> &'static str {
    match (followed.can_undo(), followed.starts_from_deal()) {
        (true, true) => "There is no win, however far you go back. That is proved.",
        (true, false) => {
            "There is no win from the position that you entered. That is proved. Restart that table, and follow \
             it as a new deal."
        }
        (false, _) => "There is no win from here. That is proved.",
    }
}

/// The next instruction, and how often it comes in a row.
fn instruction_in_words(
    followed: &FollowedGame,
    directions: &Directions,
    style: MoveStyle,
) -> Option<String> {
    let next = directions.instructions().next()?;
    let in_a_row = directions.instructions().take_while(|&step| step == next).count();
    let deck = followed.game().deck();
    Some(match next {
        Instruction::Play(mv) => {
            let draws = followed.view().details(mv).is_some_and(|details| details.kind() == MoveKind::Draw);
            let to_come =
                followed.view().stock_len().div_ceil(followed.game().draw().unwrap_or(1)).min(in_a_row);
            let times =
                if draws && to_come > 1 { format!(", the first of {to_come} draws") } else { String::new() };
            format!("Next: {}{times}.", style.describe(&followed.view(), mv))
        }
        Instruction::Undo => {
            let last = move_in_words(deck, &followed.last_move()?);
            format!("Go back {}. Undo: {last}.", counted(in_a_row, "move"))
        }
        Instruction::Restart => "Restart the deal. The cards that we have seen stay known.".to_owned(),
    })
}

/// A question with what has been typed of its answer, and then any advice on answering it.
fn question_in_words(followed: &FollowedGame, question: Question, style: MoveStyle) -> Vec<String> {
    let name = |card| card_name(followed.game().deck(), card);
    let mut asked = match question {
        Question::TurnedUp(place, _) => format!("Which card has turned up {}?", at_place(place, style)),
        Question::Dealt(pile, _) => format!("Which card was dealt on {}?", pile_name(pile, style)),
        Question::Drawn { of: 1, .. } => "Which card was drawn?".to_owned(),
        Question::Drawn { number, of, .. } => format!("Which is card {number} of the {of} drawn?"),
        Question::Placing(place) => placing(followed, place, style),
        Question::WrongCard => "Which card is wrong?".to_owned(),
        Question::WhichCopy(card) => format!("In which pile is the wrong {}?", name(card)),
        Question::RightCard(card, place) => match followed.card_to_swap() {
            Some(other) => format!("To swap {} and {}, point at {0}.", name(other), name(card)),
            None => format!("What is {} {} really?", name(card), at_place(place, style)),
        },
    };
    if !followed.typed().is_empty() {
        asked += &format!(" {}_", followed.typed());
    }
    [asked].into_iter().chain(how_to_answer(followed, question)).collect()
}

/// What a question leaves unsaid, if anything.
fn how_to_answer(followed: &FollowedGame, question: Question) -> Option<String> {
    Some(match question {
        Question::Dealt(_, count @ 2..) => {
            let cards = if followed.can_edit() { "face-up cards" } else { "new row" };
            format!("Name the {cards} from left to right: {count} to go.")
        }
        Question::Drawn { of: 2.., .. } => "The bottom one comes first, and the top one last.".to_owned(),
        Question::Placing(_) if followed.moves().is_empty() => "Then choose another place.".to_owned(),
        Question::Placing(_) => "After a change, the advice cannot go back further.".to_owned(),
        Question::WrongCard => "Point at it, or name it.".to_owned(),
        _ => return None,
    })
}

/// What to do at the place that is being edited.
fn placing(followed: &FollowedGame, place: Place, style: MoveStyle) -> String {
    let task = match place {
        Place::Pile(pile) => {
            format!("name the face-up cards of {}, the top one last.", pile_name(pile, style))
        }
        Place::Waste => "name the cards that show in the waste, the top one last.".to_owned(),
        Place::Stock => {
            "the stock has all the cards that are not placed. Name them in order if you know them.".to_owned()
        }
        Place::Foundation(_) if followed.game().sends_whole_suits() => {
            "name any card of each finished suit.".to_owned()
        }
        Place::Foundation(_) => "name the top card of each foundation.".to_owned(),
    };
    capitalised(&task)
}
