//! The steps that the search tries from a table.
//!
//! A reserve's cards can be had at any time, so they stay there until they are needed: at home under
//! a pile's card, or on a pile as a *bridge* for other cards to land on.

use super::puzzle::{Suits, only};
use super::table::{PILES, Source, Step, Table, Target};
use crate::cards::{Card, Rank};

/// The steps from one table, in buffers that serve for the next.
#[derive(Default)]
pub(super) struct Choices {
    /// The steps.
    steps: Vec<Step>,
    /// The cards that may go to a pile where they fit.
    movers: Vec<(Card, Source)>,
    /// For each rank, the suits in which it is a mover.
    moving: Vec<Suits>,
    /// For each rank, the suits in which the reserve has it.
    reserved: Vec<Suits>,
}

impl Choices {
    /// Lists the steps from `table`, and says how many there are.
    pub(super) fn list(&mut self, table: &Table<'_>) -> usize {
        self.steps.clear();
        self.movers.clear();
        self.list_pile_cards(table);
        let take_backs = table.puzzle().deck().suits().filter_map(|suit| table.comes_back(suit));
        self.movers.extend(take_backs.map(|card| (card, Source::Home)));
        if table.puzzle().has_reserve() {
            self.list_bridges(table);
        }
        self.list_talon_cards(table);
        // A step home would leave a bridge unused.
        if table.bridge().is_some() {
            self.steps.clear();
        }
        // Empty piles are all alike, so the first stands for them.
        let gap = (0..PILES).find(|&pile| table.top(pile).is_none());
        let is_open = |&pile: &usize| table.bridge().is_none_or(|bridge| bridge == pile);
        for pile in (0..PILES).filter(is_open).filter(|&pile| table.top(pile).is_some() || gap == Some(pile))
        {
            self.list_steps_to(table, pile);
        }
        self.steps.len()
    }

    /// One of the steps listed.
    pub(super) fn get(&self, index: usize) -> Step {
        self.steps[index]
    }

    /// Lists the piles' movers, and their steps home.
    fn list_pile_cards(&mut self, table: &Table<'_>) {
        for pile in 0..PILES {
            let cards = table.face_up(pile);
            let movable = if table.puzzle().rules().whole_runs_only { 1 } else { cards.len() };
            let movers = cards.iter().enumerate().take(movable);
            self.movers.extend(movers.map(|(under, &card)| (card, Source::Pile(pile, under))));
            if let Some(top) = table.top(pile).filter(|&top| table.can_fetch_home(top)) {
                self.steps.push(Step(top, Source::Pile(pile, cards.len() - 1), Target::Home));
            }
        }
    }

    /// Adds to the movers the reserve's cards that some mover could land on.
    fn list_bridges(&mut self, table: &Table<'_>) {
        let puzzle = table.puzzle();
        for by_rank in [&mut self.moving, &mut self.reserved] {
            by_rank.clear();
            by_rank.resize(puzzle.deck().ranks().len(), 0);
        }
        self.movers.iter().for_each(|(card, _)| self.moving[card.rank().index()] |= only(card.suit()));
        let reserve = table.talon().slots().map(|slot| puzzle.talon()[slot]);
        reserve.for_each(|card| self.reserved[card.rank().index()] |= only(card.suit()));
        // From the lowest rank up, since a bridge may carry another.
        for rank in 1..self.moving.len() {
            let bridges = self.reserved[rank] & puzzle.other_colours(self.moving[rank - 1]);
            self.moving[rank] |= bridges;
            let suits = puzzle.deck().suits().filter(|&suit| bridges & only(suit) != 0);
            let cards = suits.map(|suit| Card::new(suit, Rank::new(rank)));
            self.movers.extend(
                cards.filter_map(|card| Some((card, Source::Talon(table.talon().find(puzzle, card)?)))),
            );
        }
    }

    /// Lists the steps home of the talon's cards, unless they are fetched, and their movers, unless
    /// they are a reserve.
    fn list_talon_cards(&mut self, table: &Table<'_>) {
        let (puzzle, talon) = (table.puzzle(), table.talon());
        if table.fetches() {
            return;
        }
        for (_, slot) in (1..).zip(talon.slots()).filter(|&(depth, _)| talon.reaches(puzzle, depth)) {
            let card = puzzle.talon()[slot];
            if table.goes_home(card) {
                self.steps.push(Step(card, Source::Talon(slot), Target::Home));
            }
            if !puzzle.has_reserve() {
                self.movers.push((card, Source::Talon(slot)));
            }
        }
    }

    /// Lists the movers' steps to one pile.
    fn list_steps_to(&mut self, table: &Table<'_>, to: usize) {
        let (puzzle, top) = (table.puzzle(), table.top(to));
        let is_useful = |source| match source {
            // A whole pile that moves to an empty one only changes places.
            Source::Pile(from, under) => {
                from != to && (top.is_some() || under > 0 || !table.hidden(from).is_empty())
            }
            // An empty pile that takes any card needs no bridge.
            Source::Talon(_) => top.is_some() || !(puzzle.has_reserve() && puzzle.rules().any_fills_empty),
            Source::Home => true,
        };
        let fitting =
            self.movers.iter().filter(|&&(card, source)| puzzle.fits(card, top) && is_useful(source));
        self.steps.extend(fitting.map(|&(card, source)| Step(card, source, Target::Pile(to))));
    }
}

impl Table<'_> {
    /// Plays a listed step with all that it entails, telling `record` of each part.
    pub(super) fn choose(&mut self, step: Step, record: &mut impl FnMut(Step)) {
        let Step(card, source, target) = step;
        // The cards that the foundation lacks come from the reserve first.
        while target == Target::Home && !self.goes_home(card) {
            let lacking = Card::new(card.suit(), Rank::new(self.heights(card.suit())[0]));
            let Some(slot) = self.talon().find(self.puzzle(), lacking) else { break };
            let fetch = Step(lacking, Source::Talon(slot), Target::Home);
            self.play(fetch);
            record(fetch);
        }
        self.play(step);
        record(step);
        match (source, target) {
            (Source::Talon(_), Target::Pile(pile)) if self.puzzle().has_reserve() => self.begin_bridge(pile),
            _ => self.send_safe_cards_home(record),
        }
    }

    /// Whether the talon's cards go home only when they are safe, or *fetched* by a higher card.
    fn fetches(&self) -> bool {
        self.puzzle().has_reserve() && self.puzzle().deck().copies() == 1
    }

    /// Whether `card` can go home, now or after the cards that it may fetch.
    fn can_fetch_home(&self, card: Card) -> bool {
        let is_reserved =
            |rank| self.talon().find(self.puzzle(), Card::new(card.suit(), Rank::new(rank))).is_some();
        self.goes_home(card)
            || self.fetches() && (self.heights(card.suit())[0]..card.rank().index()).all(is_reserved)
    }
}
