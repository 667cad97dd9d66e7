//! What is to be said against a move.

use crate::cards::Card;
use crate::coach::hint::PlayedMove;
use crate::rules::{Family, Move, MoveKind, Place, Position};

/// What a move does that a better plan avoids, or puts off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawback {
    /// It deals the next row.
    DealsRow,
    /// It draws from the stock.
    Draws,
    /// It draws, or turns the waste over, while this card on the waste could be played.
    PassesOver(Card),
    /// It turns the waste over.
    TurnsWasteOver,
    /// It plays the first card from the waste, after which drawing alone no longer reaches the second.
    PutsOutOfReach(Card, Card),
    /// It fills the only empty pile with this card.
    FillsOnlyEmptyPile(Card),
    /// It fills one of several empty piles with this card.
    FillsEmptyPile(Card),
    /// It sends this card home.
    SendsHome(Card),
    /// It takes this card back from its foundation.
    TakesBack(Card),
    /// It takes the first card off the second, which is the next of its own suit.
    BreaksRun(Card, Card),
    /// It lays the first card on the second, of another suit, in a game where only one suit moves together.
    MixesSuits(Card, Card),
    /// It lays the first card on the second.
    Builds(Card, Card),
}

impl Drawback {
    /// What `played` does, put in the way that tells it best from the `better` plan.
    pub(super) fn of(played: &PlayedMove, better: &[PlayedMove]) -> Self {
        let details = played.details();
        let Some(&card) = details.cards().first() else { return Self::of_stock_move(played, better) };
        if let Some(lost) = put_out_of_reach(played, better) {
            return Self::PutsOutOfReach(card, lost);
        }
        match (details.source(), details.target(), details.onto()) {
            (Place::Foundation(_), ..) => Self::TakesBack(card),
            (_, Place::Foundation(_), _) => Self::SendsHome(card),
            (_, _, None) if played.before().empty_piles() == 1 => Self::FillsOnlyEmptyPile(card),
            (_, _, None) => Self::FillsEmptyPile(card),
            (_, _, Some(onto)) => match played.before().game().family() {
                Family::Spider => Self::of_spider_build(played, card, onto),
                Family::Klondike => Self::Builds(card, onto),
            },
        }
    }

    /// The same for a deal, a draw, or turning the waste over.
    fn of_stock_move(played: &PlayedMove, better: &[PlayedMove]) -> Self {
        let top = played.before().waste().front().copied().flatten();
        let before_any_draw = better.iter().take_while(|one| one.details().kind() == MoveKind::Carry);
        let wanted = before_any_draw.filter_map(PlayedMove::card_from_waste).next();
        match (played.details().kind(), top) {
            (MoveKind::DealRow, _) => Self::DealsRow,
            (_, Some(card)) if wanted == top => Self::PassesOver(card),
            (MoveKind::TurnWasteOver, _) => Self::TurnsWasteOver,
            (MoveKind::Draw | MoveKind::Carry, _) => Self::Draws,
        }
    }

    /// The same for a Spider move that lays `card` on `onto`.
    fn of_spider_build(played: &PlayedMove, card: Card, onto: Card) -> Self {
        let source = played.before().view().cards_at(played.details().source());
        let under = source.get(played.details().cards().len());
        match under {
            _ if card.suit() == onto.suit() => Self::Builds(card, onto),
            Some(&under) if card.is_just_below(under) => Self::BreaksRun(card, under),
            _ => Self::MixesSuits(card, onto),
        }
    }
}

/// A card that the `better` plan plays from the waste, and that drawing reaches before `played` but not after it.
fn put_out_of_reach(played: &PlayedMove, better: &[PlayedMove]) -> Option<Card> {
    let taken = played.card_from_waste()?;
    let view = played.before().view();
    // What drawing reaches can be told only once every card of the stock has been seen.
    if view.has_forgotten_cards() || (view.seen_stock().is_none() && view.stock_len() > 0) {
        return None;
    }
    let before = cards_in_reach(played.before());
    let after = cards_in_reach(played.after());
    let mut wanted = better.iter().filter_map(PlayedMove::card_from_waste);
    wanted.find(|card| *card != taken && before.contains(card) && !after.contains(card))
}

/// The cards that drawing alone brings to the top of the waste.
fn cards_in_reach(position: &Position) -> Vec<Card> {
    let mut position = position.clone();
    let mut cards = Vec::new();
    let last_pass = position.pass().saturating_add(1);
    // The rest of this pass and the whole of the next show all that any pass would.
    loop {
        cards.extend(position.waste().front().copied().flatten());
        if position.play(Move::Deal).is_err() || position.pass() > last_pass {
            return cards;
        }
    }
}
