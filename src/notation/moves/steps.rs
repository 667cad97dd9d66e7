//! What an item of a list asks for, and turning that into moves.

use super::named::NamedMove;
use crate::cards::{Card, Deck, Suit};
use crate::notation::NotationError;
use crate::rules::{Move, Place, Position};
use crate::text::{MAX_FILE_BYTES, counted, quoted};

/// The most moves in a list, which is as many as a file could have written out one by one.
const MOST_MOVES: usize = MAX_FILE_BYTES / 2;

/// One or more moves, as other programs and people count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Step {
    /// This move.
    Play(Move),
    /// This move, of which something more is said that must be true.
    Checked(Move, Claim),
    /// So many draws or rows, from a stock that lasts.
    Draws(usize),
    /// So many draws. Whenever the stock runs out, the waste is turned over, which is not counted.
    DrawsRoundAgain(usize),
    /// As many draws as take this many cards.
    DrawCards(usize),
    /// `draw 3`, which could count draws or cards. They are the same only if one card is drawn at a time.
    DrawsOrCards(usize),
    /// The waste is turned over.
    TurnOver,
}

/// What an item says of the cards that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Claim {
    /// This is the lowest of them.
    Card(Card),
    /// They are of this suit.
    Suit(Suit),
    /// There are so many.
    Count(usize),
}

/// Why a step cannot be played.
enum Fault {
    /// The rules refuse one of its moves, for this reason.
    Refused(Move, String),
    /// It does not fit the position, for this reason.
    Unfit(String),
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        Self::Unfit(cause.into())
    }
}

/// Collects the moves of steps, and plays them if it has a position.
#[derive(Clone)]
pub(super) struct Player<'a> {
    /// Names the cards and the suits.
    deck: &'a Deck,
    /// The position after the moves so far.
    position: Option<Position>,
    /// The moves so far.
    moves: Vec<NamedMove>,
    /// The cards that the next move is said to show.
    names: Vec<Card>,
}

impl<'a> Player<'a> {
    /// A player that starts from `position`.
    pub(super) fn at(position: &'a Position) -> Self {
        Self { position: Some(position.clone()), ..Self::without_position(position.game().deck()) }
    }

    /// A player that can check nothing.
    pub(super) fn without_position(deck: &'a Deck) -> Self {
        Self { deck, position: None, moves: Vec::new(), names: Vec::new() }
    }

    /// The deck that the moves are for.
    pub(super) fn deck(&self) -> &'a Deck {
        self.deck
    }

    /// The number of the next move, from 1.
    pub(super) fn next_number(&self) -> usize {
        self.moves.len() + 1
    }

    /// The moves so far.
    pub(super) fn into_moves(self) -> Vec<NamedMove> {
        self.moves
    }

    /// Says which cards the next move shows.
    pub(super) fn name_next(&mut self, names: Vec<Card>) {
        self.names = names;
    }

    /// Plays a step of the item that is written as `item`.
    pub(super) fn take(&mut self, step: Step, item: &str) -> Result<(), NotationError> {
        let fault = match self.try_step(step) {
            Ok(()) => return Ok(()),
            Err(fault) => fault,
        };
        let number = self.next_number();
        Err(NotationError(match fault {
            Fault::Refused(mv, cause) if Move::parse(self.deck, item) == Ok(mv) => {
                format!("move {number} ({}): {cause}", mv.display(self.deck))
            }
            Fault::Refused(mv, cause) => {
                format!("move {number} ({}, read as {}): {cause}", quoted(item), mv.display(self.deck))
            }
            Fault::Unfit(cause) => format!("move {number}: {} cannot be played: {cause}", quoted(item)),
        }))
    }

    /// Plays a step.
    fn try_step(&mut self, step: Step) -> Result<(), Fault> {
        match step {
            Step::Play(mv) => self.play(mv),
            Step::Checked(mv, claim) => self.play(self.checked(mv, claim)?),
            Step::Draws(times) => (0..times).try_for_each(|_| self.draw()),
            Step::DrawsRoundAgain(times) => (0..times).try_for_each(|_| self.draw_round_again()),
            Step::DrawCards(cards) => self.draw_cards(cards),
            Step::DrawsOrCards(count) if self.position()?.game().draw() == Some(1) => self.draw_cards(count),
            Step::DrawsOrCards(_) => {
                Err("it could count cards or draws, so say \"cards\" or \"times\"".into())
            }
            Step::TurnOver => self.turn_over(),
        }
    }

    /// The position, for a step that means nothing without one.
    fn position(&self) -> Result<&Position, Fault> {
        self.position.as_ref().ok_or("what it means depends on the position, which is not given".into())
    }

    /// Plays one move.
    fn play(&mut self, mv: Move) -> Result<(), Fault> {
        if self.moves.len() == MOST_MOVES {
            return Err(Fault::Unfit(format!("a list may have at most {MOST_MOVES} moves")));
        }
        let names = std::mem::take(&mut self.names);
        if let Some(position) = &mut self.position {
            position.play_naming(mv, &names).map_err(|refusal| Fault::Refused(mv, refusal.to_string()))?;
        }
        self.moves.push(NamedMove::new(mv, names));
        Ok(())
    }

    /// Draws once, or deals a row.
    fn draw(&mut self) -> Result<(), Fault> {
        if self.position.as_ref().is_some_and(|position| position.stock().is_empty()) {
            return Err("the stock runs out".into());
        }
        self.play(Move::Deal)
    }

    /// Draws once, after turning the waste over if need be.
    fn draw_round_again(&mut self) -> Result<(), Fault> {
        if self.position()?.stock().is_empty() {
            self.play(Move::Deal)?;
        }
        self.draw()
    }

    /// Draws until just so many cards have left the stock.
    fn draw_cards(&mut self, cards: usize) -> Result<(), Fault> {
        let position = self.position()?;
        let stock = position.stock().len();
        let at_a_time = position.game().draw().unwrap_or(position.game().piles());
        if cards > stock {
            return Err(Fault::Unfit(format!("the stock has {}", counted(stock, "card"))));
        }
        if cards < stock && !cards.is_multiple_of(at_a_time) {
            return Err(Fault::Unfit(format!("cards leave the stock {at_a_time} at a time")));
        }
        (0..cards.div_ceil(at_a_time)).try_for_each(|_| self.draw())
    }

    /// Turns the waste over.
    fn turn_over(&mut self) -> Result<(), Fault> {
        if self.position.as_ref().is_some_and(|position| !position.stock().is_empty()) {
            return Err("the stock is not empty yet".into());
        }
        self.play(Move::Deal)
    }

    /// The move that takes the cards which are claimed, if they lie where it takes them from.
    fn checked(&self, mv: Move, claim: Claim) -> Result<Move, Fault> {
        let Some(position) = &self.position else {
            return match (mv, claim) {
                (Move::PileToPile(from, to), Claim::Count(count @ 2..)) => {
                    Ok(Move::CardsToPile(from, to, count))
                }
                (_, Claim::Card(_)) => self.position().map(|_| mv),
                _ => Ok(mv),
            };
        };
        let cards = movable(position, mv);
        let count = match claim {
            // An empty place is left for the rules to refuse.
            _ if cards.is_empty() => return Ok(mv),
            Claim::Count(count) => count,
            Claim::Suit(suit) if cards[0].suit() == suit => 1,
            Claim::Card(card) if cards.contains(&card) => {
                1 + cards.iter().take_while(|&&above| above != card).count()
            }
            _ => return Err(Fault::Unfit(format!("the card there is {}", cards[0].display(self.deck)))),
        };
        match mv {
            Move::PileToPile(from, to) => {
                Ok(position.without_needless_count(Move::CardsToPile(from, to, count)))
            }
            _ if count == 1 || position.game().sends_whole_suits() => Ok(mv),
            _ => Err("only the top card can go there".into()),
        }
    }
}

/// The face-up cards at the place that `mv` takes cards from, top card first.
fn movable(position: &Position, mv: Move) -> Vec<Card> {
    let view = position.view();
    view.cards_at(match (mv, mv.source()) {
        (_, Some(pile)) => Place::Pile(pile),
        (Move::FoundationToPile(suit, _), _) => view.foundation_of(suit),
        _ => Place::Waste,
    })
}
