//! Choosing what shall lie on some cards, so that they can make their supermoves.

use crate::solve::spider::relaxation::layout::Layout;
use crate::solve::spider::relaxation::slots::{self, CARDS, GROUNDS, Slot, Slots, each, has, only};
use crate::solve::spider::relaxation::supports::Supports;

/// The most choices that are tried for one set of cards.
const MOST_CHOICES: u32 = 100;
/// A hardness that no number of empty piles is enough for.
const IMMOVABLE: u32 = 100;

/// The search for chains of cards that are not too hard.
pub(super) struct Softening<'a> {
    /// The cards.
    layout: &'a Layout,
    /// The cards whose level has a spare.
    with_spare: Slots,
    /// For each open card, a hardness that it cannot get below.
    least: [u32; CARDS],
    /// How many more choices may be tried.
    choices_left: u32,
}

impl<'a> Softening<'a> {
    /// The search among the arrangements of `goal`. The `open` supports are those of its cards that can be reached.
    pub(super) fn new(goal: &Supports, open: Slots, layout: &'a Layout) -> Self {
        let spares = open & !goal.covered() & !GROUNDS;
        let with_spare = each(spares).fold(0, |cards, spare| cards | slots::fitting(spare));
        let mut softening = Self { layout, with_spare, least: [0; CARDS], choices_left: MOST_CHOICES };
        // From the lowest rank up, since a card is as hard as its child, or one more.
        for card in each(open & !GROUNDS & !goal.bared_by(spares, open)) {
            let hardnesses = each(goal.children(card)).map(|child| softening.least_with(card, child));
            softening.least[card] = hardnesses.min().unwrap_or(IMMOVABLE);
        }
        softening
    }

    /// The arrangements of `goal` with one choice of chains that leave each of these `cards` no harder than `most`.
    pub(super) fn soften(&mut self, goal: &Supports, cards: Slots, most: u32) -> Option<Supports> {
        let Some(card) = slots::lowest(cards) else { return Some(goal.clone()) };
        self.soften_chain(goal, card, most, &mut |this, goal| this.soften(goal, cards ^ only(card), most))
    }

    /// Chooses the chain on a `card`, of at `most` this hardness, and `then` goes on with the arrangements that have it.
    fn soften_chain(
        &mut self,
        goal: &Supports,
        card: Slot,
        most: u32,
        then: &mut dyn FnMut(&mut Self, &Supports) -> Option<Supports>,
    ) -> Option<Supports> {
        self.choices_left = self.choices_left.checked_sub(1)?;
        let children = slots::those(goal.children(card), |child| self.least_with(card, child) <= most);
        let present = goal.over(card).filter(|&child| has(children, child));
        let is_soft = self.hardness(goal, card) <= most;
        let (before_bare, after_bare) = if is_soft { (present, None) } else { (None, present) };
        let others = each(children & !present.map_or(0, only));
        // What takes the fewest moves comes first.
        let mut choices = before_bare
            .map(Some)
            .into_iter()
            .chain([None])
            .chain(after_bare.into_iter().chain(others).map(Some));
        choices.find_map(|choice| {
            let mut goal = goal.clone();
            match choice {
                None => goal.keep_off(!0, card).then(|| then(self, &goal))?,
                Some(child) => goal
                    .fix(child, card)
                    .then(|| self.soften_chain(&goal, child, most - self.cost(card, child), then))?,
            }
        })
    }

    /// The hardness of a card in the sample of `goal`.
    fn hardness(&self, goal: &Supports, card: Slot) -> u32 {
        goal.over(card).map_or(0, |child| self.cost(card, child) + self.hardness(goal, child))
    }

    /// A hardness that a `card` cannot get below while this `child` lies on it.
    fn least_with(&self, card: Slot, child: Slot) -> u32 {
        self.cost(card, child) + self.least[child]
    }

    /// How many empty piles a `child` needs for itself while the `card` under it moves.
    fn cost(&self, card: Slot, child: Slot) -> u32 {
        u32::from(!has(self.with_spare | self.layout.suit_of(card), child))
    }
}
