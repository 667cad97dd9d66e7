//! A depth-first search of the real game, which goes only where the relaxation sees hope.
//!
//! Where the loose cards lie may matter after a move, as they can be frozen there or buried. So each move is tried from
//! several arrangements: a likely one first, and then others that lead to really different positions.

use super::goals::{Shift, filled, tidiest, with_whole_suit};
use super::planner::{Outcome, Planner};
use crate::engine::random::Random;
use crate::engine::spider::PackedMove;
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::spider::relaxation::layout::Layout;
use crate::solve::spider::relaxation::numbered::NumberedPiles;
use crate::solve::spider::relaxation::search::RelaxedSearch;
use crate::solve::spider::relaxation::slots::{GROUNDS, Slot};
use crate::solve::spider::relaxation::state::{State, Step};
use crate::solve::spider::relaxation::supports::Supports;
use crate::solve::spider::relaxation::table::Table;

/// How many nodes a plan counts for, as it takes about as long as so many positions of a beam.
const NODES_PER_PLAN: usize = 20;
/// How many times as many arrangements are tried for a deal as for another move.
const DEAL_BREADTH: usize = 3;

/// What sets one search apart from the others from the same position.
#[derive(Clone, Copy, Debug)]
pub(in crate::solve::spider) struct Round {
    /// From how many arrangements a move is tried.
    breadth: usize,
    /// What shuffles the moves. At 0 they keep their order.
    seed: u64,
}

impl Round {
    /// The first round.
    pub(in crate::solve::spider) const FIRST: Self = Self { breadth: 1, seed: 0 };

    /// The round after this one. It is broader if this one `was_finished`.
    pub(in crate::solve::spider) fn next(self, was_finished: bool) -> Self {
        let growth = if was_finished { self.breadth / 2 + 1 } else { 0 };
        Self { breadth: self.breadth.saturating_add(growth), seed: self.seed + 1 }
    }
}

/// One round of the search.
pub(in crate::solve::spider) struct GuidedSearch<'a, 'b, 'c> {
    /// The cards.
    layout: &'a Layout,
    /// Says where there is hope.
    relaxed: &'b mut RelaxedSearch<'a>,
    /// Counts the nodes against the caller's limits.
    meter: &'b mut Meter<'c>,
    /// From how many arrangements a move is tried.
    breadth: usize,
    /// Shuffles the moves, if they are shuffled.
    random: Option<Random>,
    /// The states in which this round has found no win.
    given_up: Table,
    /// The moves to the present position.
    line: Vec<PackedMove>,
}

impl<'a, 'b, 'c> GuidedSearch<'a, 'b, 'c> {
    /// A `round` that asks this `relaxed` search, and shares its memory.
    pub(in crate::solve::spider) fn new(
        relaxed: &'b mut RelaxedSearch<'a>,
        round: Round,
        meter: &'b mut Meter<'c>,
    ) -> Self {
        let random = (round.seed != 0).then(|| Random::new(round.seed));
        Self {
            layout: relaxed.layout(),
            relaxed,
            meter,
            breadth: round.breadth,
            random,
            given_up: Table::default(),
            line: Vec::new(),
        }
    }

    /// A win that begins with this `line`, if it finds one.
    pub(in crate::solve::spider) fn run(
        mut self,
        line: &[PackedMove],
    ) -> Result<Option<Vec<PackedMove>>, Exhausted> {
        let start = (self.relaxed.piles_after(line), line.to_vec());
        Ok(self.wins_after(Some(start))?.then_some(self.line))
    }

    /// Whether a win is found from the `outcome` of a plan, if it has one. If so, the line is that win.
    fn wins_after(&mut self, outcome: Option<Outcome>) -> Result<bool, Exhausted> {
        self.meter.spend_many(NODES_PER_PLAN)?;
        let Some((piles, moves)) = outcome else { return Ok(false) };
        let len = self.line.len();
        self.line.extend(moves);
        let wins = self.wins(piles)?;
        if !wins {
            self.line.truncate(len);
        }
        Ok(wins)
    }

    /// Whether a win is found from these `piles`.
    fn wins(&mut self, piles: NumberedPiles) -> Result<bool, Exhausted> {
        let mut state = piles.state(self.layout);
        if piles.card_count() == 0 && !state.has_rows(self.layout) {
            return Ok(true);
        }
        let mobility = state.settle();
        if !self.is_worth_trying(&state)? {
            return Ok(false);
        }
        let planner = Planner::new(piles, self.layout);
        if let outcome @ Some(_) = planner.unparked() {
            return self.wins_after(outcome);
        }
        // The first move that wins ends the search. A real position has no card that has yet to join its suit.
        for step in self.shuffled(state.steps(&mobility, self.layout).collect()) {
            let wins = match step {
                Step::Home(head) => self.wins_sending_home(&planner, head)?,
                Step::Shift(anchor) => self.wins_moving(&planner, anchor)?,
                Step::Deal => self.wins_dealing(&planner, &state)?,
                Step::Join(_) => false,
            };
            if wins {
                return Ok(true);
            }
        }
        self.given_up.record(&state, false);
        self.relaxed.spare_bytes().filter(|&spare| spare >= self.given_up.bytes()).ok_or(Exhausted)?;
        Ok(false)
    }

    /// These `steps`, shuffled if the round does that. Suits still go home first.
    fn shuffled(&mut self, mut steps: Vec<Step>) -> Vec<Step> {
        if let Some(random) = &mut self.random {
            let homes = steps.partition_point(|step| matches!(step, Step::Home(_)));
            random.shuffle(&mut steps[homes..]);
        }
        steps
    }

    /// Whether a settled state has hope, and has not been given up.
    fn is_worth_trying(&mut self, state: &State) -> Result<bool, Exhausted> {
        self.meter.spend()?;
        Ok(self.given_up.look_up(state).is_none() && self.relaxed.is_hopeful(state.clone(), self.meter)?)
    }

    /// Whether a win is found after sending home the suit of `head`.
    fn wins_sending_home(&mut self, planner: &Planner<'_>, head: Slot) -> Result<bool, Exhausted> {
        let goal = with_whole_suit(planner.state().supports(), head, self.layout);
        self.wins_after(goal.and_then(|goal| planner.outcome(|planner| planner.send_home(head, &goal))))
    }

    /// Whether a win is found after dealing on some arrangement of a settled `state`.
    fn wins_dealing(&mut self, planner: &Planner<'_>, state: &State) -> Result<bool, Exhausted> {
        let cards = state.loose_and_open();
        let mut dealt = state.clone();
        dealt.deal(self.layout);
        let mut goals = vec![dealt.supports().clone()];
        let mut tries_left = self.breadth.saturating_mul(DEAL_BREADTH);
        // What one win of the relaxation leaves untried is split into smaller goals.
        while tries_left > 0
            && let Some(goal) = goals.pop()
        {
            let mut dealt = dealt.with(goal);
            dealt.prune();
            dealt.settle();
            if self.is_worth_trying(&dealt)? {
                let witness = self.relaxed.witness(&dealt, self.meter)?;
                let goal = filled(witness.clone(), dealt.filled_grounds(), cards);
                if self.wins_after(goal.and_then(|goal| planner.outcome(|planner| planner.deal_on(&goal))))? {
                    return Ok(true);
                }
                goals.extend(dealt.supports().without(&witness, cards));
                tries_left -= 1;
            }
        }
        Ok(false)
    }

    /// Whether a win is found after moving an `anchor`.
    fn wins_moving(&mut self, planner: &Planner<'_>, anchor: Slot) -> Result<bool, Exhausted> {
        // The first way that wins ends the search.
        for (shift, goal) in Shift::all(anchor, planner) {
            if self.wins_shifting(planner, shift, goal)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a win is found after a `shift` that ends in some arrangement of `goal`.
    fn wins_shifting(
        &mut self,
        planner: &Planner<'_>,
        shift: Shift,
        goal: Supports,
    ) -> Result<bool, Exhausted> {
        let cards = planner.state().open() & !GROUNDS;
        let mut goals = vec![goal];
        let mut tries_left = self.breadth;
        // What one arrangement leaves untried is split into smaller goals.
        while tries_left > 0
            && let Some(mut goal) = goals.pop()
        {
            goal.prune(cards);
            if let Some(soft) = shift.softened(&goal, planner)
                && self.is_worth_trying(&shift.end(goal.clone(), planner, self.layout))?
            {
                let tidy = tidiest(soft.clone(), cards, self.layout);
                let end = shift.end(tidy.clone(), planner, self.layout);
                if self.is_worth_trying(&end)? {
                    let outcome =
                        self.shortcut(planner, shift, soft, &end).or_else(|| shift.make(tidy, planner));
                    if self.wins_after(outcome)? {
                        return Ok(true);
                    }
                }
                goals.extend(goal.without(end.supports(), cards));
                tries_left -= 1;
            }
        }
        Ok(false)
    }

    /// What comes of a `shift` into the nearest arrangement of `goal`, if that is as good as the settled state `end`.
    /// Most tidying can wait.
    fn shortcut(
        &self,
        planner: &Planner<'_>,
        shift: Shift,
        mut goal: Supports,
        end: &State,
    ) -> Option<Outcome> {
        goal.keep_within(end.supports(), planner.state().open() & !GROUNDS).then_some(())?;
        let (piles, moves) = shift.make(goal, planner)?;
        let mut state = piles.state(self.layout);
        state.settle();
        state.includes(end).then_some((piles, moves))
    }
}
