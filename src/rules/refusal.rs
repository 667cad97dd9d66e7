//! Why a move is refused, as a value. `wording` turns it into a sentence.

use super::Place;
use crate::cards::{Card, Deck};

/// The cause of a [`Refusal`], with the cards and piles that it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefusalReason {
    /// The move names this pile, and the game has only this many.
    NoSuchPile(usize, usize),
    /// Source and target are this one pile.
    SamePile(usize),
    /// This source pile has no cards.
    EmptyPile(usize),
    /// The move takes no cards.
    NoCards,
    /// From this pile, at most this many cards move together.
    TooFewMove(usize, usize),
    /// The first card is not one rank below the second, on which it was to lie.
    NeedsRank(Card, Card),
    /// The first card has the colour of the second, on which it was to lie.
    SameColour(Card, Card),
    /// No card of the run from the first card to the second fits on the third.
    NoPartFits(Card, Card, Card),
    /// Exactly this many cards fit on this card, and the move names another count.
    WrongCount(usize, Card),
    /// This card is too low for an empty pile.
    EmptyNeedsHighest(Card),
    /// An empty pile takes the longest run, which has this many cards.
    LongestRunOnly(usize),
    /// The face-up cards, of which there are this many, move only together.
    WholeRunOnly(usize),
    /// No foundation takes this card yet.
    NotNextInSuit(Card),
    /// This pile does not end in a whole suit.
    NoWholeSuit(usize),
    /// Suits are not sent home by hand.
    SuitsLeaveByThemselves,
    /// The game has no waste.
    NoWaste,
    /// The waste has no cards.
    EmptyWaste,
    /// Cards stay on the foundations.
    NoTakeBack,
    /// The foundation named has no cards.
    EmptyFoundation,
    /// Spider's stock is used up.
    NoRowsLeft,
    /// This pile must be filled before a row is dealt.
    EmptyPileBlocksDeal(usize),
    /// Klondike's stock and waste are used up.
    NothingToDraw,
    /// The waste may not be turned over again.
    NoPassesLeft,
    /// The move would show a card that the position does not name.
    ShowsUnknown,
    /// The card that was picked lies face down.
    FaceDown,
    /// The cards that were picked are not a run of one suit.
    NotOneRun,
    /// The card that was picked lies under the top of the waste.
    UnderTopOfWaste,
    /// Several cards were put on a foundation that takes one at a time.
    OneCardAtATime,
    /// No move of the game leads from the one place to the other.
    NoSuchMove,
    /// No place takes this card.
    NowhereToGo(Card),
    /// The place that was picked has no card.
    NothingPicked,
    /// An unknown card cannot be this one, as every copy is placed: at this place, and perhaps at another.
    AlreadyPlaced(Card, Place, Option<Place>),
    /// An unknown card cannot be this one, as the cards so far show as many suits as the game has.
    SuitNotInPlay(Card),
    /// The move shows the first card, and was said to show the second.
    ShowsAnother(Card, Card),
    /// This name is one more than the cards that show.
    NameLeftOver(Card),
    /// No card is left in the stock to be placed somewhere else.
    EveryCardPlaced,
    /// The place has no count that can change that way.
    NothingToCount,
}

/// Why a move was refused. It displays as one line, such as `H_8 cannot go on S_J: it needs a 9`.
#[derive(Clone, PartialEq, Eq)]
pub struct Refusal {
    /// Which rule the move broke.
    reason: RefusalReason,
    /// The deck that names the reason's cards.
    deck: Deck,
}

impl Refusal {
    /// A refusal for `reason`, whose cards are those of `deck`.
    pub(crate) fn new(reason: RefusalReason, deck: Deck) -> Self {
        Self { reason, deck }
    }

    /// Which rule the move broke, for a front end that has words or pictures of its own.
    pub fn reason(&self) -> RefusalReason {
        self.reason
    }

    /// The deck that names the reason's cards.
    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }
}
