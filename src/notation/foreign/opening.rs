//! The limit of the formats that hold only a Klondike deal, and no game in progress.

use crate::cards::Pile;
use crate::rules::Position;

/// Refuses a Klondike position that does not lie as it is dealt.
pub(super) fn require_opening(position: &Position) -> Result<(), &'static str> {
    let is_as_dealt =
        |(number, pile): (usize, &Pile)| pile.face_down().len() == number && pile.face_up().len() == 1;
    let has_dealt_piles = position.piles().iter().enumerate().all(is_as_dealt);
    if has_dealt_piles && position.waste().is_empty() && position.cards_home() == 0 {
        Ok(())
    } else {
        Err("it holds only a deal before the first move")
    }
}
