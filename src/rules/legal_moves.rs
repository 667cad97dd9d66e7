//! Listing a position's legal moves.

use super::{Move, Position, RuleSet};
use crate::cards::Card;

/// Room for the moves of nearly any position.
const USUAL_MOVES: usize = 32;
/// How many ranks are told apart. Those of a larger deck share their slots, which only lets more moves be tried.
const RANK_SLOTS: usize = 32;

/// A set of places that cards can come from, as bits: the waste, the foundations, and then each pile.
type Places = u16;
/// The bit of the waste.
const WASTE: usize = 0;
/// The bit of all the foundations.
const FOUNDATIONS: usize = 1;
/// The bit of pile 0.
const FIRST_PILE: usize = 2;

/// For each rank, the places that show a card which could lie on it. In both families, that is one rank lower.
struct Sources([Places; RANK_SLOTS]);

impl Sources {
    /// Those of a `position`.
    fn of(position: &Position) -> Self {
        let mut by_rank = [0; RANK_SLOTS];
        let mut note =
            |card: &Card, place: usize| by_rank[(card.rank().index() + 1) % RANK_SLOTS] |= 1 << place;
        if let Some(Some(card)) = position.waste().front() {
            note(card, WASTE);
        }
        // Only the top card of a foundation can move.
        for card in position.foundations().iter().filter_map(|home| home.cards().front()) {
            note(card, FOUNDATIONS);
        }
        // Any face-up card of a pile may.
        for (place, pile) in (FIRST_PILE..).zip(position.piles()) {
            for card in pile.face_up() {
                note(card, place);
            }
        }
        Self(by_rank)
    }

    /// The places from which a card might go on a pile that has this `top` card, or none.
    fn onto(&self, top: Option<Card>) -> Places {
        match top {
            Some(top) => self.0[top.rank().index() % RANK_SLOTS],
            None => self.0.iter().fold(0, |all, places| all | places),
        }
    }
}

impl Position {
    /// Every move that the rules allow, each once, with a count only where it is needed.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        self.add_if_legal(Move::WasteToFoundation, &mut moves);
        // Each pile's top card or suit may go home.
        for from in 0..self.piles().len() {
            self.add_if_legal(Move::PileToFoundation(from), &mut moves);
        }
        let sources = Sources::of(self);
        // Only what might go onto each pile is put to the rules, as a refusal takes them longest.
        for (to, pile) in self.piles().iter().enumerate() {
            let mut places = sources.onto(pile.top()) & !(1 << (FIRST_PILE + to));
            while places != 0 {
                self.add_moves_from(places.trailing_zeros() as usize, to, &mut moves);
                places &= places - 1;
            }
        }
        self.add_if_legal(Move::Deal, &mut moves);
        moves
    }

    /// Adds the legal moves from the place with this bit to a pile.
    fn add_moves_from(&self, place: usize, to: usize, moves: &mut Vec<Move>) {
        match place {
            WASTE => self.add_if_legal(Move::WasteToPile(to), moves),
            FOUNDATIONS => {
                let back = self.game().deck().suits().map(|suit| Move::FoundationToPile(suit, to));
                moves.extend(back.filter(|&mv| self.is_legal(mv)));
            }
            _ => self.add_moves_between(place - FIRST_PILE, to, moves),
        }
    }

    /// Adds the legal moves from one pile to another.
    fn add_moves_between(&self, from: usize, to: usize, moves: &mut Vec<Move>) {
        let most = match self.game().rules() {
            RuleSet::Spider(_) => self.check(Move::PileToPile(from, to)).ok(),
            RuleSet::Klondike(rules) => {
                rules.most_that_fit(self.game().deck(), &self.piles()[from], &self.piles()[to])
            }
        };
        let Some(most) = most else { return };
        moves.push(Move::PileToPile(from, to));
        // The most cards that fit need no count, and any fewer do.
        for count in 1..most {
            self.add_if_legal(Move::CardsToPile(from, to, count), moves);
        }
    }

    /// Adds a move if the rules allow it.
    fn add_if_legal(&self, mv: Move, moves: &mut Vec<Move>) {
        if self.is_legal(mv) {
            moves.push(mv);
        }
    }
}
