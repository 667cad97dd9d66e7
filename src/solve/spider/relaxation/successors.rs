//! The states that one move leads to.
//!
//! A move may depend on which cards lie on some support: those of a suit that goes home, or those that come to light
//! when an anchor leaves. They are chosen one by one, from the bottom up, and each choice of a rank is a state of its own.

use super::layout::Layout;
use super::mobility::Mobility;
use super::slots::{self, Slot, Slots, each, has, only};
use super::state::{State, Step};
use super::supports::Supports;

/// What the cards on a support are being chosen for.
#[derive(Clone, Copy, Debug)]
enum Purpose {
    /// They are a whole suit, of which these have been chosen.
    Suit(Slots),
    /// They lay under an anchor that has left.
    Uncovering,
    /// They end in the card that this anchor joins.
    Joining(Slot),
}

/// A choice that is still to be made: which card lies on a support, if any.
#[derive(Clone, Copy, Debug)]
struct Choice {
    /// The support.
    support: Slot,
    /// What it is for.
    purpose: Purpose,
}

impl Choice {
    /// The choice of what lies under an `anchor` of `state`.
    fn under(anchor: Slot, purpose: Purpose, state: &State, layout: &Layout) -> Self {
        Self { support: layout.base_under(anchor, state.anchors()), purpose }
    }

    /// The next choice, once `card` has been chosen.
    fn after(self, card: Slot) -> Self {
        let purpose = match self.purpose {
            Purpose::Suit(cards) => Purpose::Suit(cards | only(card)),
            other => other,
        };
        Self { support: card, purpose }
    }
}

/// A stack of states that are being made. The moves along a path of the search share it.
#[derive(Debug, Default)]
pub(super) struct Successors {
    /// Each state, with the choice that it waits for, if it is not finished.
    stack: Vec<(State, Option<Choice>)>,
}

impl Successors {
    /// Forgets all the states.
    pub(super) fn clear(&mut self) {
        self.stack.clear();
    }

    /// Begins a move of a settled `state`, and gives the mark by which to [ask for](Self::finish_next) its successors.
    pub(super) fn begin(&mut self, state: &State, step: Step, mobility: &Mobility, layout: &Layout) -> usize {
        let mark = self.stack.len();
        let (next, choice) = self.stack.push_mut((state.clone(), None));
        match step {
            Step::Deal => next.deal(layout),
            Step::Home(head) => *choice = Some(Choice { support: head, purpose: Purpose::Suit(only(head)) }),
            Step::Join(anchor) => {
                *choice = Some(Choice::under(anchor, Purpose::Joining(anchor), state, layout))
            }
            Step::Shift(anchor) => {
                *choice = Some(Choice::under(anchor, Purpose::Uncovering, state, layout));
                next.loosen(anchor);
                let supports = next.supports_mut();
                if !(supports.keep_off(!state.supports().suits().like(anchor), anchor)
                    && supports.add(anchor, mobility.targets(anchor)))
                {
                    self.stack.truncate(mark);
                }
            }
        }
        mark
    }

    /// Finishes the next successor of the move that has this `mark`, and gives its place. It stays there until it is
    /// [discarded](Self::discard).
    pub(super) fn finish_next(&mut self, mark: usize, layout: &Layout) -> Option<usize> {
        // The newest state is worked on until it is finished, or turns out to be impossible.
        while let Some((state, choice)) = self.stack[mark..].last_mut() {
            let Some(choice) = *choice else {
                state.prune();
                return Some(self.stack.len() - 1);
            };
            self.choose(choice, layout);
        }
        None
    }

    /// The successor at this `place`.
    #[inline]
    pub(super) fn get(&self, place: usize) -> State {
        self.stack[place].0.clone()
    }

    /// Forgets the successor at this `place`, and all that are newer.
    pub(super) fn discard(&mut self, place: usize) {
        self.stack.truncate(place);
    }

    /// The most bytes that it takes, while it grows.
    pub(super) fn bytes(&self) -> usize {
        3 * size_of_val(&self.stack[..]) + self.stack.len() * Supports::BOXED_BYTES
    }

    /// Replaces the newest state by one for each way to make its `choice`.
    fn choose(&mut self, choice: Choice, layout: &Layout) {
        let index = self.stack.len() - 1;
        let (state, next_choice) = &mut self.stack[index];
        let (cards, may_end) = options(state, choice);
        if let Some(card) = state.supports().sure_child(choice.support) {
            *next_choice = Some(choice.after(card));
            self.stack.truncate(index + usize::from(has(cards, card)));
            return;
        }
        let mut cards = state.supports().children(choice.support) & cards;
        // One card stands for all of its kind.
        while let Some(card) = slots::lowest(cards) {
            let kind = cards & layout.kind_of(card);
            cards ^= kind;
            let (state, _) = self.stack.push_mut((self.stack[index].0.clone(), Some(choice.after(card))));
            state.supports_mut().blur(card, kind ^ only(card));
            if !state.supports_mut().fix(card, choice.support) {
                self.stack.pop();
            }
        }
        let (state, next_choice) = &mut self.stack[index];
        if may_end && state.supports_mut().keep_off(!0, choice.support) {
            *next_choice = end(state, choice, layout);
        } else {
            self.stack.swap_remove(index);
        }
    }
}

/// Opens the support of a `choice`. Gives the cards that would suit its purpose, and whether no card would.
fn options(state: &mut State, Choice { support, purpose }: Choice) -> (Slots, bool) {
    let may_be_bare = state.uncover(support);
    match purpose {
        Purpose::Suit(cards) => (
            each(cards).fold(!0, |like, card| like & state.supports().suits().like(card)),
            slots::rank(support) == 0,
        ),
        Purpose::Uncovering => (!state.open(), may_be_bare),
        Purpose::Joining(anchor) => {
            let parents = slots::of_rank(slots::rank(anchor) + 1);
            let high_enough = parents | parents.wrapping_neg();
            (!state.open() & high_enough, has(parents & state.supports().suits().like(anchor), support))
        }
    }
}

/// Finishes what a `choice` was for, now that its support is bare. Gives the next choice, if there is one.
fn end(state: &mut State, Choice { support, purpose }: Choice, layout: &Layout) -> Option<Choice> {
    match purpose {
        Purpose::Uncovering => None,
        Purpose::Joining(anchor) => {
            state.loosen(anchor);
            state.supports_mut().add_on(anchor, support);
            None
        }
        Purpose::Suit(cards) => {
            let anchor = slots::lowest(cards & state.anchors());
            state.remove(cards);
            anchor.map(|anchor| Choice::under(anchor, Purpose::Uncovering, state, layout))
        }
    }
}
