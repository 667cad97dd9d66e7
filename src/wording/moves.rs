//! Moves in words, and the ways of writing a list of them.

use super::cards::card_name;
use crate::cards::Deck;
use crate::notation::move_names;
use crate::rules::{Game, Move, MoveDetails, MoveKind, Place, View};
use crate::session::Selection;

/// The most steps of a plan that are put into words.
const MOST_STEPS: usize = 6;

/// How hints and reviews write their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveStyle {
    /// As they are typed, so that they can be copied: `3 5`.
    Typed,
    /// By their cards, for a table that points at them: `H_7 onto S_8`. No pile is named by its number.
    Words,
}

impl MoveStyle {
    /// A plan from `view`, of which only the last move may show a card. In words it is cut short after a few steps.
    pub(super) fn plan(self, view: &View<'_>, moves: &[Move]) -> String {
        match (self, moves) {
            (_, &[only]) => self.describe(view, only),
            (Self::Typed, _) => typed_list(view.game(), moves),
            (Self::Words, _) => steps_in_words(view, moves).join(", "),
        }
    }

    /// A legal move, and what it does: `3 5 (H_7 onto S_8)`.
    pub(super) fn describe(self, view: &View<'_>, mv: Move) -> String {
        let deck = view.game().deck();
        let words = view.details(mv).map(|details| move_in_words(deck, &details)).unwrap_or_default();
        match self {
            Self::Typed => format!("{} ({words})", mv.display(deck)),
            Self::Words => words,
        }
    }
}

/// Moves as they are typed, between commas.
pub(super) fn typed_list(game: &Game, moves: &[Move]) -> String {
    move_names(game.deck(), moves).join(", ")
}

/// The first few steps of a plan from `view`. Draws in a row are one step.
pub(super) fn steps_in_words(view: &View<'_>, moves: &[Move]) -> Vec<String> {
    let deck = view.game().deck();
    let mut position = view.masked();
    let mut steps = Vec::new();
    // The position refuses the last move if that shows a card, and is not needed after it.
    for group in moves.chunk_by(|&one, &next| view.game().has_waste() && one == Move::Deal && next == one) {
        let first = position.view().details(group[0]);
        let is_played = group.iter().all(|&mv| position.play(mv).is_ok());
        let reached = position.view().cards_at(Place::Waste).first().copied().filter(|_| is_played);
        steps.extend(match (group.len(), reached) {
            (1, _) => first.map(|details| move_in_words(deck, &details)),
            (_, Some(card)) => Some(format!("draw until {} shows", card_name(deck, card))),
            (_, None) => Some("go on through the stock".to_owned()),
        });
    }
    if steps.len() > MOST_STEPS {
        steps.truncate(MOST_STEPS - 1);
        steps.push("and so on".to_owned());
    }
    steps
}

/// What a move does, as in `H_7 onto S_8`.
pub fn move_in_words(deck: &Deck, details: &MoveDetails) -> String {
    let card = match details.kind() {
        MoveKind::DealRow => return "deal a row".into(),
        MoveKind::Draw => return "draw".into(),
        MoveKind::TurnWasteOver => return "turn the waste over".into(),
        MoveKind::Carry => card_name(deck, details.cards()[0]),
    };
    match (details.target(), details.onto()) {
        (_, Some(top)) => format!("{card} onto {}", card_name(deck, top)),
        (Place::Pile(_), None) => format!("{card} to the empty pile"),
        (_, None) => format!("{card} to its foundation"),
    }
}

/// What the player holds and where it can go, as two sentences.
pub fn holding(view: &View<'_>, held: Selection) -> String {
    let mut cards =
        held.bottom_card(view).map(|card| card_name(view.game().deck(), card)).unwrap_or_default();
    if held.count(view) > 1 {
        cards += &format!(" and {} more", held.count(view) - 1);
    }
    let key = |place| if let Place::Pile(pile) = place { pile.to_string() } else { "f".to_owned() };
    let targets: Vec<String> = held.targets(view).into_iter().map(key).collect();
    if targets.is_empty() {
        format!("Holding {cards}. Nothing takes it.")
    } else {
        format!("Holding {cards}. It can go on {}.", targets.join(" or "))
    }
}
