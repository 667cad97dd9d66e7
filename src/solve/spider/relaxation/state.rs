//! A state of the relaxation, and its moves.

use super::layout::Layout;
use super::mobility::Mobility;
use super::slots::{self, GROUNDS, Slot, Slots, each, has, only};
use super::supports::Supports;

/// How late a deal is tried: after the moves onto cards, and before those that use up an empty pile.
const DEAL_LATENESS: usize = 52;

/// A move that cannot be undone.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// The whole suit that this card heads goes home.
    Home(Slot),
    /// This anchor, from the stock, turns out to have fallen on the next card of its suit. So it is loose.
    Join(Slot),
    /// This anchor moves.
    Shift(Slot),
    /// A row is dealt.
    Deal,
}

/// All of a state but where its loose cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Skeleton {
    /// The cards in the piles, and each buried ground that is known to carry one.
    filled: Slots,
    /// The cards that still lie where they were dealt.
    anchors: Slots,
    /// The supports that have no anchor above them.
    open: Slots,
    /// How many of the layout's rows have been dealt.
    dealt: usize,
}

impl Skeleton {
    /// The skeleton with these cards `in_piles`, after so many rows have been `dealt`.
    pub(super) fn new(in_piles: Slots, anchors: Slots, open: Slots, dealt: usize) -> Self {
        Self { filled: in_piles, anchors, open, dealt }
    }

    /// The cards of the piles that are no anchors.
    #[inline]
    pub(super) fn loose(&self) -> Slots {
        self.filled & !self.anchors & !GROUNDS
    }
}

/// Every position with one skeleton and any arrangement of one graph.
#[derive(Clone, Debug)]
pub(super) struct State {
    /// What is known for sure.
    skeleton: Skeleton,
    /// Where the loose cards may lie.
    supports: Supports,
}

impl State {
    /// The state that has these parts.
    pub(super) fn new(skeleton: Skeleton, supports: Supports) -> Self {
        Self { skeleton, supports }
    }

    /// What is known for sure.
    #[inline]
    pub(super) fn skeleton(&self) -> &Skeleton {
        &self.skeleton
    }

    /// Where the loose cards may lie.
    #[inline]
    pub(super) fn supports(&self) -> &Supports {
        &self.supports
    }

    /// The state with this one's skeleton and other `supports`.
    pub(super) fn with(&self, supports: Supports) -> Self {
        Self { skeleton: self.skeleton, supports }
    }

    /// The loose cards that are open.
    #[inline]
    pub(super) fn loose_and_open(&self) -> Slots {
        self.skeleton.loose() & self.open()
    }

    /// Whether it has every position that `other` has, but for the suits. So no proof may rest on it.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let has_all = |card| other.supports.of(card) & !self.supports.of(card) == 0;
        self.skeleton == other.skeleton && each(self.skeleton.loose()).all(has_all)
    }

    /// Where the loose cards may lie, to change.
    #[inline]
    pub(super) fn supports_mut(&mut self) -> &mut Supports {
        &mut self.supports
    }

    /// The cards that still lie where they were dealt.
    #[inline]
    pub(super) fn anchors(&self) -> Slots {
        self.skeleton.anchors
    }

    /// The supports that have no anchor above them.
    #[inline]
    pub(super) fn open(&self) -> Slots {
        self.skeleton.open
    }

    /// Whether the stock still has a row.
    #[inline]
    pub(super) fn has_rows(&self, layout: &Layout) -> bool {
        self.skeleton.dealt < layout.rows().len()
    }

    /// Takes in every position that reversible moves lead to, and gives what may move then.
    #[inline]
    pub(super) fn settle(&mut self) -> Mobility {
        let (cards, open) = (self.loose_and_open(), self.open());
        Mobility::settle(&mut self.supports, cards, open)
    }

    /// The moves that a settled state may have, the most promising first.
    pub(super) fn steps(&self, mobility: &Mobility, layout: &Layout) -> impl Iterator<Item = Step> + use<> {
        let mut steps: Vec<(usize, Step)> = Vec::with_capacity(16);
        let mut add = |lateness, step| {
            steps.insert(steps.partition_point(|&(other, _)| other <= lateness), (lateness, step))
        };
        each(self.heads_of_whole_suits(layout)).for_each(|head| add(0, Step::Home(head)));
        // Each pile has one open anchor at most.
        for anchor in each(self.anchors() & self.open()) {
            if self.may_join(anchor, layout) {
                add(1, Step::Join(anchor));
            }
            if let targets @ 1.. = mobility.targets(anchor) {
                add(self.lateness(anchor, targets & mobility.spare(), layout), Step::Shift(anchor));
            }
        }
        if self.has_rows(layout) {
            add(DEAL_LATENESS, Step::Deal);
        }
        steps.into_iter().map(|(_, step)| step)
    }

    /// How late to try moving an anchor that has these `spare` targets. Piles that are nearly empty come first, and
    /// moves that use up an empty pile last.
    fn lateness(&self, anchor: Slot, spare: Slots, layout: &Layout) -> usize {
        let depth = layout.anchors_under(anchor, self.anchors()).count();
        let waste = match (spare, spare & self.supports.suits().like(anchor)) {
            (0, _) => 2 * DEAL_LATENESS - slots::rank(anchor),
            (_, 0) => 5,
            _ => 2,
        };
        2 * depth + waste
    }

    /// The open cards that may be the highest of a whole suit.
    fn heads_of_whole_suits(&self, layout: &Layout) -> Slots {
        let mut heads = 0;
        let mut cards = self.open() & slots::of_rank(0);
        // Runs that end in the lowest rank grow upwards, as far as any may.
        while cards != 0 {
            heads |= cards & layout.suit_heads();
            cards = each(cards)
                .fold(0, |parents, card| parents | self.supports.of(card) & self.supports.suits().like(card));
        }
        heads
    }

    /// Whether an open anchor may have been dealt on the next card of its suit.
    fn may_join(&self, anchor: Slot, layout: &Layout) -> bool {
        if !has(layout.stock(), anchor) {
            return false;
        }
        let base = layout.base_under(anchor, self.anchors());
        let maybe_under = self.skeleton.loose() & !self.open() | only(base);
        slots::rank(base) > slots::rank(anchor)
            && maybe_under & slots::fitted_by(anchor) & self.supports.suits().like(anchor) != 0
    }

    /// Deals the next row. It buries everything, and nothing is decided about what lies under which card.
    pub(super) fn deal(&mut self, layout: &Layout) {
        let Skeleton { filled, anchors, open, dealt } = &mut self.skeleton;
        let cards = || (*filled & !GROUNDS).count_ones() as usize;
        if layout.rules().pile_blocking_deal(Some(0), cards).is_some() {
            *filled |= *open & GROUNDS;
        }
        *open = layout.rows()[*dealt];
        *filled |= *open;
        *anchors |= *open;
        *dealt += 1;
    }

    /// The buried grounds that are known to carry a card.
    pub(super) fn filled_grounds(&self) -> Slots {
        self.skeleton.filled & GROUNDS
    }

    /// Makes a card no anchor any more. It has yet to be given its supports.
    #[inline]
    pub(super) fn loosen(&mut self, anchor: Slot) {
        self.skeleton.anchors ^= only(anchor);
    }

    /// Opens a buried support, and gives whether it may be bare.
    #[inline]
    pub(super) fn uncover(&mut self, support: Slot) -> bool {
        let filled_ground = only(support) & GROUNDS & self.skeleton.filled;
        self.skeleton.open |= only(support);
        self.skeleton.filled ^= filled_ground;
        filled_ground == 0
    }

    /// Sends these `cards` home.
    pub(super) fn remove(&mut self, cards: Slots) {
        self.supports.remove(cards);
        self.skeleton.filled &= !cards;
        self.skeleton.anchors &= !cards;
        self.skeleton.open &= !cards;
    }

    /// Drops each support that a card is on in no arrangement.
    pub(super) fn prune(&mut self) {
        self.supports.prune(self.open());
        self.supports.prune(!self.open());
    }
}
