//! What a fair player may know.

use std::fmt;

use super::{Foundation, Game, Layout, Move, Position};
use crate::cards::{Card, Pile};
use crate::list::List;

/// A position without its secrets: no face-down card, no undrawn stock and no deal number can be
/// reached from it.
///
/// Methods that take a pile's number panic if there is no such pile.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The position, which only this file's methods may read.
    position: &'a Position,
}

impl Position {
    /// What a fair player may know of this position.
    pub fn view(&self) -> View<'_> {
        View { position: self }
    }
}

impl<'a> View<'a> {
    /// The rules and the deck.
    pub fn game(&self) -> &'a Game {
        self.position.game()
    }

    /// How many piles there are.
    pub fn pile_count(&self) -> usize {
        self.position.piles().len()
    }

    /// A pile's face-up cards, top card first.
    pub fn face_up(&self, pile: usize) -> &'a List<Card> {
        self.position.piles()[pile].face_up()
    }

    /// How many cards at the top of a pile are of one suit and in order.
    pub(crate) fn suited_run(&self, pile: usize) -> usize {
        self.position.piles()[pile].suited_run()
    }

    /// How many cards of a pile lie face down.
    pub fn face_down_len(&self, pile: usize) -> usize {
        self.position.piles()[pile].face_down().len()
    }

    /// The foundations, in the deck's order of suits.
    pub fn foundations(&self) -> &'a [Foundation] {
        self.position.foundations()
    }

    /// How many cards are on the foundations.
    pub(crate) fn cards_home(&self) -> usize {
        self.position.cards_home()
    }

    /// How many cards the game has in all.
    pub(crate) fn card_count(&self) -> usize {
        self.foundations().iter().map(|home| self.game().deck().suit_len(home.suit())).sum()
    }

    /// The share of the game's cards that are home.
    pub(crate) fn share_home(&self) -> f32 {
        self.cards_home() as f32 / self.card_count() as f32
    }

    /// How many cards the stock has.
    pub fn stock_len(&self) -> usize {
        self.position.stock().len()
    }

    /// How many rows the stock still deals onto the piles; `None` in a game that draws to a waste.
    pub fn rows_left(&self) -> Option<usize> {
        (!self.game().has_waste()).then(|| self.stock_len() / self.pile_count())
    }

    /// The stock, first drawn first, once a whole pass has shown it.
    pub fn seen_stock(&self) -> Option<&'a List<Option<Card>>> {
        (self.pass() > 1).then(|| self.position.stock())
    }

    /// The waste, top card first. `None` is a card that the position does not name.
    pub fn waste(&self) -> &'a List<Option<Card>> {
        self.position.waste()
    }

    /// Which pass through the stock this is, from 1.
    pub fn pass(&self) -> u32 {
        self.position.pass()
    }

    /// The move that sends home a whole Spider suit, if one is waiting.
    pub fn whole_suit_move(&self) -> Option<Move> {
        let piles = if self.game().sends_whole_suits() { self.pile_count() } else { 0 };
        (0..piles).map(Move::PileToFoundation).find(|&mv| self.is_legal(mv))
    }

    /// Whether the rules allow a move, which never depends on a hidden card.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.position.is_legal(mv)
    }

    /// How many cards a move picks up, if the rules allow it.
    pub(crate) fn cards_moved(&self, mv: Move) -> Option<usize> {
        self.position.check(mv).ok()
    }

    /// The same move without its count, unless it needs one.
    pub(crate) fn without_needless_count(&self, mv: Move) -> Move {
        self.position.without_needless_count(mv)
    }

    /// Every move that the rules allow.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.position.legal_moves()
    }

    /// How many cards lie face down or have never been drawn.
    pub(crate) fn unseen_len(&self) -> usize {
        let face_down: usize = (0..self.pile_count()).map(|pile| self.face_down_len(pile)).sum();
        face_down + if self.pass() > 1 { 0 } else { self.stock_len() }
    }

    /// Whether the position fails to name a card that has been drawn, as a board copied in mid-game may.
    pub(crate) fn has_forgotten_cards(&self) -> bool {
        self.waste().iter().chain(self.seen_stock().into_iter().flatten()).any(Option::is_none)
    }

    /// The cards that the player has not seen, in the deck's order.
    pub fn unseen_cards(&self) -> Vec<Card> {
        let deck = self.game().deck();
        let mut unseen: Vec<Card> =
            self.foundations().iter().flat_map(|home| deck.cards_of(home.suit())).collect();
        unseen.sort_by_key(|card| (card.suit().index(), card.rank().index()));
        let laid = (0..self.pile_count()).flat_map(|pile| self.face_up(pile));
        let home = self.foundations().iter().flat_map(Foundation::cards);
        let drawn = self.waste().iter().chain(self.seen_stock().into_iter().flatten()).flatten();
        // Each card in sight accounts for one copy.
        for card in laid.chain(home).chain(drawn) {
            if let Some(index) = unseen.iter().position(|other| other == card) {
                unseen.remove(index);
            }
        }
        unseen
    }

    /// Whether the unseen cards can lie in only one way: there are none, or all are copies of one card.
    pub(crate) fn knows_every_card(&self) -> bool {
        self.unseen_cards().windows(2).all(|pair| pair[0] == pair[1])
    }

    /// The position with this view that names no unseen card, so that a move which would show one is refused.
    pub fn masked(&self) -> Position {
        self.guessed(&[])
    }

    /// The position with this view in which the [`unseen_cards`](Self::unseen_cards) lie in the order of
    /// `guess`.
    pub(crate) fn guessed(&self, guess: &[Card]) -> Position {
        let mut guess = guess.iter().copied();
        let mut pile = |pile| {
            Pile::new(
                self.face_up(pile).clone(),
                (0..self.face_down_len(pile)).map(|_| guess.next()).collect(),
            )
        };
        let piles = (0..self.pile_count()).map(&mut pile).collect();
        let waste = self.waste().iter().map(|card| card.or_else(|| guess.next())).collect();
        let seen = self.seen_stock().into_iter().flatten().copied().chain(std::iter::repeat(None));
        let stock = seen.take(self.stock_len()).map(|card| card.or_else(|| guess.next())).collect();
        let layout =
            Layout { piles, foundations: self.foundations().to_vec(), stock, waste, pass: self.pass() };
        Position::of_settled(self.game(), layout)
    }
}

impl PartialEq for View<'_> {
    /// Whether a player could not tell the two apart.
    fn eq(&self, other: &Self) -> bool {
        let pile = |view: &Self, pile| (view.face_down_len(pile), view.face_up(pile));
        let rest = |view: &Self| {
            (view.foundations(), view.waste(), view.stock_len(), view.seen_stock(), view.pass())
        };
        self.game() == other.game()
            && (0..self.pile_count()).all(|number| pile(self, number) == pile(other, number))
            && rest(self) == rest(other)
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piles: Vec<_> =
            (0..self.pile_count()).map(|pile| (self.face_down_len(pile), self.face_up(pile))).collect();
        f.debug_struct("View").field("piles", &piles).field("waste", self.waste()).finish_non_exhaustive()
    }
}
