//! Turning a line that a search found into moves that can be played without seeing another card.

use crate::rules::{Family, Move, Position};

/// `moves` from a masked `position` as a person would type them, up to the first that shows a card or sends a
/// Spider suit home, and without any that only lead back to an earlier position.
pub(super) fn playable_part(mut position: Position, moves: &[Move]) -> Vec<Move> {
    let cards_home = position.cards_home();
    let ends_when_cards_go_home = match position.game().family() {
        Family::Spider => true,
        Family::Klondike => false,
    };
    let mut moves = moves.iter().copied();
    let mut played: Vec<(Position, Move)> = Vec::new();
    // A suit may be completed on the way, after which the rest of the moves no longer fit.
    while let Some(mv) = position.view().whole_suit_move().or_else(|| moves.next())
        && position.is_legal(mv)
    {
        if let Some(first_visit) = played.iter().position(|(before, _)| *before == position) {
            played.truncate(first_visit);
        }
        played.push((position.clone(), position.without_needless_count(mv)));
        // A masked position refuses a legal move only if it would show a card.
        let shows_card = position.play(mv).is_err();
        if shows_card || ends_when_cards_go_home && position.cards_home() > cards_home {
            break;
        }
    }
    played.into_iter().map(|(_, mv)| mv).collect()
}
