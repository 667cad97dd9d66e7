//! Goals for the planner: the arrangements from which a move is to be made, or in which it is to end.

use super::planner::{Outcome, Planner};
use super::table_top::Halt;
use crate::solve::spider::relaxation::layout::Layout;
use crate::solve::spider::relaxation::slots::{self, GROUNDS, Slot, Slots, each, has, only};
use crate::solve::spider::relaxation::state::State;
use crate::solve::spider::relaxation::supports::Supports;

/// One way for an anchor to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shift {
    /// The anchor.
    anchor: Slot,
    /// The card of its level that goes to an empty pile, if the level has no spare. It may be the anchor.
    parked: Option<Slot>,
}

impl Shift {
    /// The ways for an `anchor` to move, each with the arrangements in which it may end.
    pub(super) fn all(anchor: Slot, planner: &Planner<'_>) -> Vec<(Self, Supports)> {
        let (state, supports) = (planner.state(), planner.state().supports());
        let way = |parked, places, mut goal: Supports| {
            goal.add(anchor, places).then_some((Self { anchor, parked }, goal))
        };
        if let spares @ 1.. = planner.spares_for(anchor) {
            return Vec::from_iter(way(None, supports.bared_by(spares, state.open()), supports.clone()));
        }
        let Some(ground) = slots::lowest(planner.empty_piles()) else { return Vec::new() };
        // Another card of the level may go to the empty pile instead, and leave its place to the anchor.
        let instead = each(state.loose_and_open() & slots::of_rank(slots::rank(anchor))).filter_map(|card| {
            let mut goal = supports.clone();
            goal.fix(card, ground).then(|| way(Some(card), supports.of(card) & !GROUNDS, goal))?
        });
        way(Some(anchor), only(ground), supports.clone()).into_iter().chain(instead).collect()
    }

    /// The arrangements of `goal` with one choice of chains that let its cards move.
    pub(super) fn softened(self, goal: &Supports, planner: &Planner<'_>) -> Option<Supports> {
        planner.softened(goal, only(self.anchor) | self.parked.map_or(0, only), self.parked.is_some().into())
    }

    /// The settled state in which it ends, if it may end in any arrangement of `goal`.
    pub(super) fn end(self, goal: Supports, planner: &Planner<'_>, layout: &Layout) -> State {
        let mut state = planner.state().with(goal);
        let mut uncovered = Some(layout.base_under(self.anchor, state.anchors()));
        state.loosen(self.anchor);
        // In a real position, what is buried is known.
        while let Some(support) = uncovered {
            state.uncover(support);
            uncovered = state.supports().over(support);
        }
        state.settle();
        state
    }

    /// What comes of making it so that it ends in some arrangement of `goal`.
    pub(super) fn make(self, mut goal: Supports, planner: &Planner<'_>) -> Option<Outcome> {
        let other = self.parked.filter(|&card| card != self.anchor);
        let carries: Vec<_> =
            other.into_iter().chain([self.anchor]).map(|card| (card, goal.under(card))).collect();
        goal.reserve(goal.under(self.anchor), other);
        planner.outcome(|planner| -> Result<(), Halt> {
            planner.arrange(&goal)?;
            carries.into_iter().try_for_each(|(card, target)| planner.carry(card, target))
        })
    }
}

/// One arrangement of `goal`, in which many of these `cards` lie on their own suits.
pub(super) fn tidiest(mut goal: Supports, cards: Slots, layout: &Layout) -> Supports {
    each(cards).for_each(|card| goal.prefer(card, layout.suit_of(card)));
    goal.keep_sample(cards);
    goal
}

/// The arrangements of `goal` with one choice of the `cards` that lie on grounds, in which these `grounds` all have one.
pub(super) fn filled(mut goal: Supports, grounds: Slots, cards: Slots) -> Option<Supports> {
    // A card that is there already is best, and else a low one, which is the easiest to move.
    for ground in each(grounds) {
        goal = goal.over(ground).into_iter().chain(each(goal.children(ground))).find_map(|card| {
            let mut goal = goal.clone();
            goal.fix(card, ground).then_some(goal)
        })?;
    }
    // No other card goes to a ground.
    for card in each(cards) {
        let under = goal.under(card);
        goal.keep_to(card, if has(GROUNDS, under) { only(under) } else { !GROUNDS });
    }
    Some(goal)
}

/// The arrangements of `goal` with one choice of cards that complete a suit down from `card`.
pub(super) fn with_whole_suit(goal: &Supports, card: Slot, layout: &Layout) -> Option<Supports> {
    let mut goal = goal.clone();
    let mut completing = slots::of_rank(0) & layout.suit_of(card);
    // From the lowest rank up, the cards that may carry the rest of the suit.
    for rank in 0..slots::rank(card) {
        let parents =
            each(completing & slots::of_rank(rank)).fold(0, |parents, child| parents | goal.of(child));
        completing |= parents & layout.suit_of(card);
    }
    let mut parent = card;
    // From the top down, a card that lies right stays.
    while slots::rank(parent) > 0 {
        let present = goal.over(parent).filter(|&child| has(completing, child));
        let child = present.or(slots::lowest(goal.children(parent) & completing))?;
        goal.fix(child, parent).then_some(())?;
        parent = child;
    }
    Some(goal)
}
