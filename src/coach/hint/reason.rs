//! The reasons that a hint can give. None names a card that the player has not seen.

use crate::cards::Card;

/// What a hint's move does, or why there is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintReason {
    /// The move reaches this objective by itself.
    Reaches(Objective),
    /// The move takes this step, towards this purpose if one can be named.
    Plan(FirstStep, Option<Purpose>),
    /// Draw: passes are limited, but no move on the table looks better.
    DrawAsNothingIsBetter,
    /// Draw: the position does not name cards that were drawn before, so they must be seen again.
    DrawToFindCard,
    /// Draw: it costs nothing, as the cards will come round again.
    DrawAsCardsComeRound,
    /// There is no move, as the game is won.
    GameWon,
    /// There is no move: every card is known, and it is proved that none wins.
    NoWin,
    /// There is no move: it is proved that none leads to a new card.
    NoNewCard,
    /// There is no move: none was found, though one may exist.
    NoMoveFound,
}

/// What the first move of a plan does by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstStep {
    /// It draws from the stock.
    Draw,
    /// It turns the waste over.
    TurnWasteOver,
    /// It goes through the stock to this card, which the plan then plays.
    DrawTo(Card),
    /// It takes this card back from its foundation.
    TakeBack(Card),
    /// It empties this pile.
    EmptyPile(usize),
    /// It sends this card home, with any that lie on it.
    SendHome(Card),
    /// It splits a run to fill this empty pile.
    SplitRunToFill(usize),
    /// It fills this empty pile with this card and any that lie on it.
    FillPile(usize, Card),
    /// It lays this card on the next of its own suit.
    JoinSuit(Card),
    /// It lays the first card on the second, which is of another suit.
    Build(Card, Card),
}

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Its last move reaches this objective.
    Reach(Objective),
    /// It fills the empty piles that hold up the next row.
    AllowNextRow,
    /// It saves what money is left in a game that cannot be won.
    SaveMoney,
}

/// Something that a move achieves, and that a plan can be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// To deal the next row.
    DealRow,
    /// To turn up a card in this pile.
    TurnUp(usize),
    /// To turn up a card in this pile, which has more face down than any other.
    TurnUpDeepest(usize),
    /// To complete a suit.
    CompleteSuit,
    /// To see more of the stock.
    SeeStock,
    /// To win the game.
    Win,
}
