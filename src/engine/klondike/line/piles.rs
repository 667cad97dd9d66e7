//! Playing placements on real piles, to learn which pile each card is on.

use super::placement::{LineState, Placement};
use crate::engine::klondike::bitboard::{self, Cards, KINGS};
use crate::engine::klondike::deal::Deal;
use crate::engine::klondike::pack::cards_of;
use crate::rules::{Move, Position};

/// The moves that carry out `placements` from `position`, which `start` stands for.
///
/// They stop short at a placement that cannot be made. Every line is replayed through the rules, which then
/// show that it does not win.
pub(crate) fn to_moves(
    deal: &Deal,
    position: &Position,
    start: LineState,
    placements: &[Placement],
) -> Vec<Move> {
    MoveWriter::new(deal, position, start).write(placements, MoveWriter::follow)
}

/// The same, with each placement made at once. That takes just the shifts that an
/// [`Arrangement`](crate::engine::klondike::Arrangement) counts.
pub(crate) fn to_moves_in_order(
    deal: &Deal,
    position: &Position,
    start: LineState,
    placements: &[Placement],
) -> Vec<Move> {
    MoveWriter::new(deal, position, start).write(placements, |writer, rest| writer.make(rest[0], rest))
}

/// Tracks the real piles along a line, and writes down the moves made on them. A method that gives `None`
/// could not make its move.
struct MoveWriter<'a> {
    /// Where the cards were dealt.
    deal: &'a Deal,
    /// The point that the moves have reached.
    now: LineState,
    /// Each pile's cards, bottom card first.
    piles: Vec<Vec<Cards>>,
    /// Cards that the line has sent home, but that stay on the piles until they are uncovered or in the way.
    waiting: Cards,
    /// The moves written so far.
    moves: Vec<Move>,
}

impl<'a> MoveWriter<'a> {
    /// A writer at `position`, which `start` stands for.
    fn new(deal: &'a Deal, position: &Position, start: LineState) -> Self {
        let piles = position.piles().iter().map(cards_of).collect();
        Self { deal, now: start, piles, waiting: 0, moves: Vec::with_capacity(256) }
    }

    /// The moves that `step` makes for each of `placements`, until it fails.
    fn write(
        mut self,
        placements: &[Placement],
        step: impl Fn(&mut Self, &[Placement]) -> Option<()>,
    ) -> Vec<Move> {
        // Each placement is made with the later ones in view.
        for index in 0..placements.len() {
            if step(&mut self, &placements[index..]).is_none() {
                break;
            }
        }
        self.moves
    }

    /// Follows the first of `placements`. A covered card is not dug out for its foundation until it has to be.
    fn follow(&mut self, placements: &[Placement]) -> Option<()> {
        match placements[0] {
            Placement::Home(card) if card & self.now.state().free != 0 => self.waiting |= card,
            Placement::Pile(card) if card & self.waiting != 0 => self.waiting ^= card,
            placement => {
                self.make_way_for(placement)?;
                self.make(placement, placements)?;
            }
        }
        // Each card that goes home may uncover another, or let the next of its suit follow.
        while let Some(card) = self.next_waiting().find(|&card| self.pile_topped_by(card).is_some()) {
            self.make(Placement::Home(card), &[])?;
        }
        Some(())
    }

    /// The waiting cards that their foundations take next.
    fn next_waiting(&self) -> impl Iterator<Item = Cards> + use<> {
        bitboard::each(self.waiting & bitboard::next_home(self.now.home()))
    }

    /// Sends waiting cards home until `placement` can be made: one that is enough, or else the lowest.
    fn make_way_for(&mut self, placement: Placement) -> Option<()> {
        // Once no card is waiting, the foundations are as the placement expects them.
        while self.waiting != 0 && self.now.after(self.deal, placement).is_none() {
            let is_enough =
                |&card: &Cards| self.now.after_all(self.deal, &[Placement::Home(card), placement]).is_some();
            let lowest = || self.next_waiting().min_by_key(|&card| bitboard::rank(card));
            let card = self.next_waiting().find(is_enough).or_else(lowest)?;
            self.make(Placement::Home(card), &[])?;
        }
        Some(())
    }

    /// Makes the moves of one placement. The `later` ones decide between two parents.
    fn make(&mut self, placement: Placement, later: &[Placement]) -> Option<()> {
        let before = self.now;
        self.now = before.after(self.deal, placement)?;
        self.waiting &= !placement.card();
        self.moves.extend(std::iter::repeat_n(Move::Deal, self.now.draws() - before.draws()));
        match placement {
            Placement::Home(card) => self.send_home(card),
            Placement::Pile(card) => self.send_to_pile(card, card & before.home() != 0, later),
        }
    }

    /// The pile that `card` is in, and its place from the bottom.
    fn find(&self, card: Cards) -> Option<(usize, usize)> {
        let mut piles = self.piles.iter().enumerate();
        piles.find_map(|(pile, cards)| Some((pile, cards.iter().rposition(|&other| other == card)?)))
    }

    /// The pile on which `card` lies uncovered.
    fn pile_topped_by(&self, card: Cards) -> Option<usize> {
        self.piles.iter().position(|cards| cards.last() == Some(&card))
    }

    /// Moves the cards of pile `from`, from `place` up, to pile `to`.
    fn move_run(&mut self, from: usize, place: usize, to: usize) -> Option<()> {
        let [source, target] = self.piles.get_disjoint_mut([from, to]).ok()?;
        target.extend(source.drain(place..));
        self.moves.push(Move::PileToPile(from, to));
        Some(())
    }

    /// Sends a card home from the waste or a pile. A run that covers it first moves to its twin.
    fn send_home(&mut self, card: Cards) -> Option<()> {
        let Some((pile, place)) = self.find(card) else {
            self.moves.push(Move::WasteToFoundation);
            return Some(());
        };
        if place + 1 < self.piles[pile].len() {
            self.move_run(pile, place + 1, self.pile_topped_by(bitboard::twins(card))?)?;
        }
        self.piles[pile].pop();
        self.moves.push(Move::PileToFoundation(pile));
        Some(())
    }

    /// Moves a card to a pile: from another pile, from the waste, or back from its foundation.
    fn send_to_pile(&mut self, card: Cards, is_taken_back: bool, later: &[Placement]) -> Option<()> {
        let to = if card & KINGS == 0 {
            self.best_parent(card, later)?
        } else {
            self.piles.iter().position(Vec::is_empty)?
        };
        if let Some((from, place)) = self.find(card) {
            return self.move_run(from, place, to);
        }
        self.piles[to].push(card);
        let suit = bitboard::suit(card);
        self.moves.push(if is_taken_back { Move::FoundationToPile(suit, to) } else { Move::WasteToPile(to) });
        Some(())
    }

    /// The pile of an uncovered parent of `card`. Of two, it is the one that spares a shift.
    fn best_parent(&self, card: Cards, later: &[Placement]) -> Option<usize> {
        let parents = bitboard::parents_of(bitboard::either_twin(card));
        let best =
            parent_that_spares_a_shift(card, later).unwrap_or(bitboard::twins(bitboard::first(parents)));
        self.pile_topped_by(best).or_else(|| self.pile_topped_by(bitboard::twins(best)))
    }
}

/// The parent to lay `card` on, so that the one that goes home first is uncovered by then, if that matters.
fn parent_that_spares_a_shift(card: Cards, later: &[Placement]) -> Option<Cards> {
    let pair = bitboard::either_twin(card);
    let mut children = card;
    // The card's twin may land on the other parent, and stay when the card has gone.
    for &placement in later {
        match placement {
            Placement::Pile(child) => children |= child & pair,
            Placement::Home(parent) if parent & bitboard::parents_of(pair) != 0 => {
                return Some(if children & card == 0 { parent } else { bitboard::twins(parent) });
            }
            Placement::Home(child) if child == children => return None,
            Placement::Home(child) => children &= !child,
        }
    }
    None
}
