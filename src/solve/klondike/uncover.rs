//! Uncovering an unknown card: the search for a win, with the card that lies on one as its target.

use super::decide::Decider;
use super::line::WinningLine;
use super::target::Target;
use crate::engine::klondike::bitboard::{self, Cards};
use crate::engine::klondike::{can_pack, cards_home, pack};
use crate::rules::{Move, Place, Position};
use crate::solve::limits::Limits;
use crate::solve::meter::{Exhausted, Meter};

/// What a search for an unknown card comes to.
#[derive(Debug)]
pub(crate) enum Uncovering {
    /// These moves show one, perhaps before the last of them.
    Line(Vec<Move>),
    /// It is proved that no moves do.
    Impossible,
    /// A limit ended the search, or it does not take such a position.
    Undecided,
}

/// Looks for moves that turn up an unknown card in one of these `piles`. It takes Klondike with the standard deck,
/// once the stock and the waste are known.
pub(crate) fn uncover(position: &Position, piles: &[usize], limits: &Limits) -> Uncovering {
    let knows_talon = position.stock().iter().chain(position.waste()).all(Option::is_some);
    let rules = position.game().klondike_rules().filter(|&rules| can_pack(&position.view(), rules));
    let Some(rules) = rules.filter(|_| knows_talon) else { return Uncovering::Undecided };
    let wanted: Cards = piles.iter().filter_map(|&pile| card_on_unknown(position, pile)).sum();
    if wanted == 0 {
        return Uncovering::Impossible;
    }
    // Until one of the unknown cards shows, it makes no difference how they lie.
    let guessed = position.filled(&position.missing_cards());
    let (deal, start) = pack(&guessed, rules);
    let mut meter = Meter::new(limits);
    let mut decider = Decider::new(&deal, start, Target::AnyOf(wanted), &mut meter);
    match decider.decide() {
        Ok(true) => {
            let cards = decider.winning_cards();
            let line = WinningLine::new(&deal, &start, cards_home(&guessed), &cards, decider.winning_home());
            Uncovering::Line(line.into_moves_that_free(&guessed, wanted))
        }
        Ok(false) => Uncovering::Impossible,
        Err(Exhausted) => Uncovering::Undecided,
    }
}

/// The card that lies directly on a pile's uppermost unknown card.
fn card_on_unknown(position: &Position, pile: usize) -> Option<Cards> {
    let cards = position.cards_by_height(Place::Pile(pile));
    let unknown = cards.iter().rposition(Option::is_none)?;
    cards[unknown + 1].map(bitboard::bit)
}
