//! Moves in words, and the ways of writing a list of them.

use super::cards::card_name;
use crate::cards::Deck;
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
    /// The same, but repeated draws are counted (`d x7`), and a move's spaces are
    /// [no-break spaces](Self::NO_BREAK_SPACE).
    Compact,
    /// For a player who does not type: `3→5`.
    Arrows,
}

impl MoveStyle {
    /// The space inside a move that must not be split between two lines.
    pub const NO_BREAK_SPACE: char = '\u{A0}';

    /// One move.
    pub(super) fn name(self, game: &Game, mv: Move) -> String {
        let typed = mv.display(game.deck()).to_string();
        match self {
            Self::Typed => typed,
            Self::Compact => typed.replace(' ', &Self::NO_BREAK_SPACE.to_string()),
            Self::Arrows => with_arrow(game, mv),
        }
    }

    /// Moves between commas.
    pub(super) fn list(self, game: &Game, moves: &[Move]) -> String {
        let mut items = Vec::new();
        // Three or more of one move in a row are counted, except in a list that may be copied.
        for repeats in moves.chunk_by(Move::eq) {
            let name = self.name(game, repeats[0]);
            if repeats.len() > 2 && self != Self::Typed {
                items.push(format!("{name}{}x{}", Self::NO_BREAK_SPACE, repeats.len()));
            } else {
                items.extend(vec![name; repeats.len()]);
            }
        }
        items.join(", ")
    }

    /// A plan from `view`, of which only the last move may show a card. In words it is cut short after a few steps.
    pub(super) fn plan(self, view: &View<'_>, moves: &[Move]) -> String {
        if let [only] = moves {
            return self.describe(view, *only);
        }
        if self != Self::Arrows {
            return self.list(view.game(), moves);
        }
        let mut position = view.masked();
        let mut steps = Vec::new();
        // The position refuses the last move if that shows a card, and is not needed after it.
        for &mv in moves {
            let details = position.view().details(mv);
            steps.extend(details.map(|details| match details.kind() {
                MoveKind::TurnWasteOver => "draw".to_owned(),
                _ => move_in_words(view.game().deck(), &details),
            }));
            let _ = position.play(mv);
        }
        steps.dedup();
        if steps.len() > MOST_STEPS {
            steps.truncate(MOST_STEPS - 1);
            steps.push("and so on".to_owned());
        }
        steps.join(", ")
    }

    /// A legal move, and what it does: `3 5 (H_7 onto S_8)`.
    pub(super) fn describe(self, view: &View<'_>, mv: Move) -> String {
        let words =
            view.details(mv).map(|details| move_in_words(view.game().deck(), &details)).unwrap_or_default();
        match self {
            Self::Typed | Self::Compact => format!("{} ({words})", self.name(view.game(), mv)),
            Self::Arrows => words,
        }
    }
}

/// A move as its source, an arrow and its target.
fn with_arrow(game: &Game, mv: Move) -> String {
    let source = match (mv, mv.source()) {
        (Move::Deal, _) => return if game.has_waste() { "draw" } else { "deal" }.into(),
        (_, Some(pile)) => pile.to_string(),
        (Move::FoundationToPile(..), None) => "home".into(),
        (_, None) => "waste".into(),
    };
    let target = mv.target().map_or_else(|| "home".into(), |pile| pile.to_string());
    format!("{source}→{target}")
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
