//! From the order in which cards are freed to moves that a person can follow.

mod heights;
mod opening;
mod table;
mod tidy;

pub(crate) use opening::moves_that_free;

use super::cards::{self, Cards, DECK};
use super::state::{Deal, State};
use crate::rules::{Move, Position};

/// Where one card goes. The piles, the draws and any run that must step aside are left to be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    /// To its foundation.
    Home(Cards),
    /// To a pile, with any cards that lie on it.
    Pile(Cards),
}

impl Step {
    /// The card that moves.
    fn card(self) -> Cards {
        let (Self::Home(card) | Self::Pile(card)) = self;
        card
    }
}

/// A moment of a game: a state, and which of its free cards are home.
#[derive(Clone, Copy, Debug)]
struct Moment {
    /// The state.
    state: State,
    /// The cards that are home.
    home: Cards,
    /// How many `d` moves have been made.
    draws: usize,
}

impl Moment {
    /// The moment after `step`, if the step can be made.
    fn after(mut self, deal: &Deal, step: Step) -> Option<Self> {
        let card = step.card();
        self.home = match step {
            Step::Home(_) if card & cards::next_home(self.home) == 0 => return None,
            Step::Home(_) => self.home | card,
            Step::Pile(_) if card << 1 & self.home != 0 => return None,
            Step::Pile(_) => self.home & !card,
        };
        let in_sight = self.state.free | self.state.tops | deal.stock().cards();
        if card & in_sight == 0 || !deal.freeing(&self.state, card & !self.state.free).fits(self.home) {
            return None;
        }
        if self.is_in_stock(deal, card) {
            let (draws, turns_over) = deal.stock().draws_to(card, self.state.free, self.state.cursor)?;
            self.draws += draws;
            self.state.redeals =
                self.state.redeals.checked_sub(u8::from(turns_over && !deal.stock().is_endless()))?;
        }
        if card & self.state.free == 0 {
            self.state = deal.freed(&self.state, card);
        }
        Some(self)
    }

    /// The moment after `steps`, if they can all be made.
    fn after_all(self, deal: &Deal, steps: &[Step]) -> Option<Self> {
        steps.iter().try_fold(self, |moment, &step| moment.after(deal, step))
    }

    /// Whether `card` is still in the stock or the waste.
    fn is_in_stock(&self, deal: &Deal, card: Cards) -> bool {
        card & deal.stock().cards() & !self.state.free != 0
    }
}

/// A win, as the steps of single cards.
pub(super) struct Plan<'a> {
    /// The deal.
    deal: &'a Deal,
    /// Where the win starts.
    start: Moment,
    /// The steps.
    steps: Vec<Step>,
    /// Whether any step takes a card back from a foundation.
    takes_back: bool,
}

impl<'a> Plan<'a> {
    /// The plan that frees the cards of a winning `line` in turn, from `start` with `home` at home.
    pub(super) fn new(deal: &'a Deal, start: &State, home: Cards, line: &[Cards]) -> Self {
        let mut plan = Self {
            deal,
            start: Moment { state: *start, home, draws: 0 },
            steps: Vec::with_capacity(128),
            takes_back: false,
        };
        let (mut state, mut home) = (*start, home);
        // Bring the foundations to the heights that each card's move needs, and make the move.
        for (&card, during) in line.iter().zip(heights::schedule(deal, start, home, line)) {
            plan.takes_back |= !cards::within(home, during);
            heights::push_path(state.tableau(), state.free, home, during & !card, &mut plan.steps);
            plan.steps.push(if card & during == 0 { Step::Pile(card) } else { Step::Home(card) });
            (state, home) = (deal.freed(&state, card), during);
        }
        heights::push_path(state.tableau(), state.free, home, DECK, &mut plan.steps);
        plan
    }

    /// Whether any card is taken back from a foundation.
    pub(super) fn takes_back(&self) -> bool {
        self.takes_back
    }

    /// The plan, tidied, as moves from `position`.
    pub(super) fn into_moves(mut self, position: &Position) -> Vec<Move> {
        tidy::drop_needless_moves(self.deal, self.start, &mut self.steps);
        tidy::take_cards_in_passing(self.deal, self.start, &mut self.steps);
        table::play(self.deal, position, self.start, &self.steps)
    }
}
