//! Getting from one arrangement of a real position to another, by supermoves that can be undone.
//!
//! It works from the highest level down. To move a card, it may first have to rearrange what lies on it, and that
//! disturbs only lower levels.

use super::softening::Softening;
use super::table_top::{Halt, TableTop};
use crate::engine::spider::PackedMove;
use crate::solve::spider::relaxation::layout::Layout;
use crate::solve::spider::relaxation::mobility::Mobility;
use crate::solve::spider::relaxation::numbered::NumberedPiles;
use crate::solve::spider::relaxation::slots::{self, GROUNDS, RANKS, Slot, Slots, each, has, only};
use crate::solve::spider::relaxation::state::State;
use crate::solve::spider::relaxation::supports::Supports;

/// The most moves of one plan.
const MOST_MOVES: usize = 400;

/// The position that a plan leads to, and its moves.
pub(super) type Outcome = (NumberedPiles, Vec<PackedMove>);

/// A real position, with the arrangements that it can be brought into while its empty piles end up empty.
#[derive(Clone, Debug)]
pub(super) struct Planner<'a> {
    /// The cards.
    layout: &'a Layout,
    /// The position.
    table_top: TableTop<'a>,
    /// Those arrangements. The sample is the position's own.
    state: State,
    /// The cards that lie on a ground, and may be able to move to a spare.
    parked: Slots,
}

impl<'a> Planner<'a> {
    /// The planner for these `piles`.
    pub(super) fn new(piles: NumberedPiles, layout: &'a Layout) -> Self {
        Self::at(TableTop::new(piles, layout), layout)
    }

    /// The planner that goes on from a `table_top`.
    fn at(table_top: TableTop<'a>, layout: &'a Layout) -> Self {
        let piles = table_top.piles();
        let mut state = piles.state(layout);
        let (open, cards) = (state.open(), state.loose_and_open());
        let supports = state.supports_mut();
        let spares = piles.tops() & !GROUNDS;
        let has_spare = |card| has(GROUNDS, supports.under(card)) && spares & slots::fitted_by(card) != 0;
        let parked = slots::those(cards, has_spare);
        let mut settled = supports.clone();
        let mobility = Mobility::settle(&mut settled, cards ^ parked, open);
        // A card may use only the grounds that its own level already has.
        for card in each(cards) {
            let level = cards & slots::of_rank(slots::rank(card));
            let grounds: Slots = each(level).map(|other| only(supports.under(other))).sum();
            supports.allow(card, settled.of(card) & (grounds | !GROUNDS));
        }
        supports.prune(open);
        let parked = slots::those(parked, |card| mobility.targets(card) & !GROUNDS != 0);
        Self { layout, table_top, state, parked }
    }

    /// The arrangements that the position can be brought into.
    pub(super) fn state(&self) -> &State {
        &self.state
    }

    /// What comes of emptying a pile by moving its cards to a spare, if that can be done.
    pub(super) fn unparked(&self) -> Option<Outcome> {
        each(self.parked).find_map(|card| {
            let spare = slots::lowest(self.spares_for(card))?;
            self.outcome(|planner| planner.relocate(card, spare))
        })
    }

    /// The grounds of the empty piles.
    pub(super) fn empty_piles(&self) -> Slots {
        self.table_top.piles().tops() & GROUNDS
    }

    /// The spares that a card fits.
    pub(super) fn spares_for(&self, card: Slot) -> Slots {
        self.table_top.piles().tops() & slots::fitted_by(card) & !GROUNDS
    }

    /// What comes of a `plan`, unless it gets stuck.
    pub(super) fn outcome(&self, plan: impl FnOnce(&mut Self) -> Result<(), Halt>) -> Option<Outcome> {
        let mut planner = self.clone();
        (plan(&mut planner) != Err(Halt::Stuck)).then(|| planner.table_top.into_parts())
    }

    /// The arrangements of `goal` with one choice of chains that let these `cards` make their supermoves, while so
    /// many empty piles are `taken` as targets.
    pub(super) fn softened(&self, goal: &Supports, cards: Slots, taken: u32) -> Option<Supports> {
        let most = self.empty_piles().count_ones().checked_sub(taken)?;
        Softening::new(goal, self.state.open(), self.layout).soften(goal, cards, most)
    }

    /// Brings the open cards into some arrangement of `goal`.
    pub(super) fn arrange(&mut self, goal: &Supports) -> Result<(), Halt> {
        let cards = self.state.loose_and_open();
        // A level is looked at only once the higher ones have stopped disturbing it.
        for level in (0..RANKS).rev().map(|rank| cards & slots::of_rank(rank)) {
            if each(level).any(|card| !has(goal.of(card), self.supports().under(card))) {
                self.arrange_level(level, &self.nearest(goal, level)?)?;
            }
        }
        Ok(())
    }

    /// Puts the cards of one `level` where the sample of `goal` has them.
    fn arrange_level(&mut self, level: Slots, goal: &Supports) -> Result<(), Halt> {
        // Each turn puts a card in its place, or frees a place.
        while let misplaced @ 1.. =
            slots::those(level, |card| self.supports().under(card) != goal.under(card))
        {
            match each(misplaced).find(|&card| self.supports().over(goal.under(card)).is_none()) {
                Some(card) => self.relocate(card, goal.under(card))?,
                None => self.unblock(misplaced, goal)?,
            }
        }
        Ok(())
    }

    /// Takes a card to a spare, once what lies on it allows that.
    fn relocate(&mut self, card: Slot, spare: Slot) -> Result<(), Halt> {
        self.soften(only(card), 0)?;
        self.carry(card, spare)
    }

    /// Makes a supermove that the chain on its card allows.
    pub(super) fn carry(&mut self, card: Slot, target: Slot) -> Result<(), Halt> {
        let mut waiting = Vec::new();
        let cards = self.table_top.piles().cards_from(card).to_vec();
        // From the top down, each run steps aside. One that finds a spare stays there.
        for &[under, run] in cards.array_windows().rev() {
            if !has(self.layout.suit_of(under), run) {
                let spares = self.spares_for(run);
                let rooms = [spares & self.layout.suit_of(run), spares, self.empty_piles() & !only(target)];
                self.shift(run, rooms.into_iter().find_map(slots::lowest).ok_or(Halt::Stuck)?)?;
                waiting.extend((spares == 0).then_some((run, under)));
            }
        }
        self.shift(card, target)?;
        waiting.into_iter().rev().try_for_each(|(run, under)| self.shift(run, under))
    }

    /// Moves the run from `card` up onto a bare `target` that it fits.
    fn shift(&mut self, card: Slot, target: Slot) -> Result<(), Halt> {
        if self.table_top.moves().len() > MOST_MOVES {
            return Err(Halt::Stuck);
        }
        self.state.supports_mut().move_in_sample(card, target);
        self.table_top.shift(card, target)
    }

    /// Brings about a `goal` in which `head` is the highest card of a whole suit, and sends that home.
    pub(super) fn send_home(&mut self, head: Slot, goal: &Supports) -> Result<(), Halt> {
        self.arrange(goal)?;
        self.table_top.send_home(head);
        Ok(())
    }

    /// Deals a row on some arrangement of `goal`, which is sure of each card that lies on a ground.
    pub(super) fn deal_on(&mut self, goal: &Supports) -> Result<(), Halt> {
        let cards = self.state.loose_and_open();
        // The empty piles are filled lowest rank first, as each card leaves a spare that helps the higher ones.
        while let Some(card) = each(self.empty_piles()).filter_map(|ground| goal.over(ground)).min() {
            let is_bound_for_ground =
                |card| has(GROUNDS, goal.under(card)) && goal.under(card) != self.supports().under(card);
            let nearest = self.nearest(goal, cards ^ slots::those(cards, is_bound_for_ground))?;
            self.arrange(&self.softened(&nearest, only(card), 1).ok_or(Halt::Stuck)?)?;
            self.carry(card, goal.under(card))?;
            *self = Self::at(self.table_top.clone(), self.layout);
        }
        self.arrange(goal)?;
        self.table_top.deal()
    }

    /// The arrangements within reach in which these `cards` lie where `goal` allows. The sample is near the position.
    fn nearest(&self, goal: &Supports, cards: Slots) -> Result<Supports, Halt> {
        let mut nearest = self.supports().clone();
        nearest.keep_within(goal, cards).then_some(nearest).ok_or(Halt::Stuck)
    }

    /// Breaks a cycle among `misplaced` cards of one level, each of whose places another has.
    fn unblock(&mut self, misplaced: Slots, goal: &Supports) -> Result<(), Halt> {
        let card = slots::lowest(misplaced).ok_or(Halt::Stuck)?;
        if let Some(spare) = slots::lowest(self.spares_for(card)) {
            return self.relocate(card, spare);
        }
        let (from, to) = (self.supports().under(card), goal.under(card));
        let blocker = self.supports().over(to).ok_or(Halt::Stuck)?;
        self.soften(only(card) | only(blocker), 1)?;
        self.carry(blocker, slots::lowest(self.empty_piles()).ok_or(Halt::Stuck)?)?;
        self.carry(card, to)?;
        self.carry(blocker, from)
    }

    /// Rearranges the lower levels, so that these `cards` can move while so many empty piles are `taken`.
    fn soften(&mut self, cards: Slots, taken: u32) -> Result<(), Halt> {
        let goal = self.softened(self.supports(), cards, taken).ok_or(Halt::Stuck)?;
        self.arrange(&goal)
    }

    /// The arrangements that the position can be brought into, with its own as the sample.
    fn supports(&self) -> &Supports {
        self.state.supports()
    }
}
