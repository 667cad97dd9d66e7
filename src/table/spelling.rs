//! How a front end spells the moves in hints and reviews.

use super::move_in_words;
use crate::rules::{Family, Game, Move, Position};

/// A way to spell moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// As they are typed, so that they can be copied: `3 5`.
    Typed,
    /// The same, but a row of draws is counted, and no line ends inside a move.
    Brief,
    /// For a player who does not type: `3→5`.
    Arrows,
}

impl Spelling {
    /// The space inside a move that is spelled in [brief](Self::Brief).
    pub const UNBROKEN: char = '\u{A0}';

    /// A hint as a line with its move and its reason, and a line with its plan if it has one.
    pub fn hint(self, game: &Game, moves: &[Move], reason: &str) -> String {
        let Some((&first, plan)) = moves.split_first() else { return reason.to_owned() };
        let counted = |same: &[Move]| match self {
            Self::Brief | Self::Arrows if same.len() > 2 => {
                vec![format!("{}{}x{}", self.name(game, same[0]), Self::UNBROKEN, same.len())]
            }
            _ => same.iter().map(|&mv| self.name(game, mv)).collect(),
        };
        let plan: Vec<String> = plan.chunk_by(Move::eq).flat_map(counted).collect();
        let plan = if plan.is_empty() { String::new() } else { format!("\nthen: {}", plan.join(", ")) };
        match self {
            Self::Arrows => format!("this move {reason}{plan}"),
            Self::Typed | Self::Brief => format!("{}: {reason}{plan}", self.name(game, first)),
        }
    }

    /// A legal move, and what it does.
    pub(super) fn described(self, before: &Position, mv: Move) -> String {
        match self {
            Self::Arrows => move_in_words(before, mv),
            Self::Typed | Self::Brief => {
                format!("{} ({})", self.name(before.game(), mv), move_in_words(before, mv))
            }
        }
    }

    /// One move.
    fn name(self, game: &Game, mv: Move) -> String {
        let typed = mv.display(game.deck()).to_string();
        let from = mv.source().map(|pile| pile.to_string());
        let from = from.unwrap_or_else(|| {
            if matches!(mv, Move::FoundationToPile(..)) { "home" } else { "waste" }.into()
        });
        match (self, mv) {
            (Self::Typed, _) => typed,
            (Self::Brief, _) => typed.replace(' ', &Self::UNBROKEN.to_string()),
            (Self::Arrows, Move::Deal) => {
                if game.family() == Family::Spider { "deal" } else { "draw" }.into()
            }
            (Self::Arrows, _) => {
                format!("{from}→{}", mv.target().map_or_else(|| "home".into(), |to| to.to_string()))
            }
        }
    }
}
