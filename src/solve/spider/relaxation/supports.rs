//! Where the loose cards may lie, as a bipartite graph from cards to supports.
//!
//! An *arrangement* is a matching in it: each card on one of its supports, and no two on the same. One arrangement,
//! the *sample*, is kept at hand. Every other differs from it by alternating paths and cycles.

use arrayvec::ArrayVec;

use super::slots::{self, CARDS, GROUNDS, SLOTS, Slot, Slots, each, has, only};
use super::suits::Suits;

/// What a graph has for each card and each support.
#[derive(Clone, Debug)]
struct Links {
    /// The supports of each card.
    allowed: [Slots; CARDS],
    /// The support of each card in the sample.
    under: [u8; SLOTS],
    /// The card on each covered support in the sample.
    over: [u8; SLOTS],
    /// The suits that the cards may have.
    suits: Suits,
}

/// The supports that each loose card may be on, with a sample arrangement.
#[derive(Clone, Debug)]
pub(super) struct Supports {
    /// The large part. It is boxed, as a deep search holds many graphs, and a thread's stack is small.
    links: Box<Links>,
    /// The cards that may have more than one support.
    unsure: Slots,
    /// The supports that carry a loose card in the sample.
    covered: Slots,
}

impl Supports {
    /// The bytes that a graph has outside itself.
    pub(super) const BOXED_BYTES: usize = size_of::<Links>();

    /// The graph with no card yet, for cards of these `suits`.
    pub(super) fn new(suits: Suits) -> Self {
        let links = Links { allowed: [0; CARDS], under: [0; SLOTS], over: [0; SLOTS], suits };
        Self { links: Box::new(links), unsure: 0, covered: 0 }
    }

    /// The supports that a card may be on.
    #[inline]
    pub(super) fn of(&self, card: Slot) -> Slots {
        self.links.allowed[card]
    }

    /// The suits that the cards may have.
    #[inline]
    pub(super) fn suits(&self) -> &Suits {
        &self.links.suits
    }

    /// The supports that carry a loose card in the sample.
    #[inline]
    pub(super) fn covered(&self) -> Slots {
        self.covered
    }

    /// The card on a support in the sample.
    #[inline]
    pub(super) fn over(&self, support: Slot) -> Option<Slot> {
        has(self.covered, support).then(|| self.links.over[support % SLOTS].into())
    }

    /// The support of a loose card in the sample.
    #[inline]
    pub(super) fn under(&self, card: Slot) -> Slot {
        self.links.under[card % SLOTS].into()
    }

    /// The card that is sure to lie on a support.
    #[inline]
    pub(super) fn sure_child(&self, support: Slot) -> Option<Slot> {
        self.over(support).filter(|&card| !has(self.unsure, card))
    }

    /// The cards that may lie on a support.
    #[inline]
    pub(super) fn children(&self, support: Slot) -> Slots {
        let unsure = slots::those(self.unsure & slots::fitting(support), |card| has(self.of(card), support));
        unsure | self.over(support).map_or(0, only)
    }

    /// The supports that are bare in some arrangement, because some of the `cards` make way onto these `bare` ones.
    #[inline]
    pub(super) fn bared_by(&self, mut bare: Slots, cards: Slots) -> Slots {
        let mut staying = self.unsure & cards;
        let mut known = 0;
        // A card that may go on a bare support leaves its own bare.
        while std::mem::replace(&mut known, bare) != bare {
            for card in each(staying) {
                if self.of(card) & bare != 0 {
                    bare |= only(self.under(card));
                    staying ^= only(card);
                }
            }
        }
        bare
    }

    /// Takes in a card that is sure to lie on a bare `support`.
    #[inline]
    pub(super) fn add_on(&mut self, card: Slot, support: Slot) {
        self.links.allowed[card] = only(support);
        self.link(card, support);
    }

    /// Takes in a card that lies on one of these `supports`. It is false if no arrangement has room for it.
    pub(super) fn add(&mut self, card: Slot, supports: Slots) -> bool {
        self.allow(card, supports);
        self.find_room(card)
    }

    /// Lets a card be on these `supports` too, and gives whether that is news.
    #[inline]
    pub(super) fn allow(&mut self, card: Slot, supports: Slots) -> bool {
        let is_news = supports & !self.of(card) != 0;
        if is_news {
            self.links.allowed[card] |= supports;
            self.unsure |= only(card);
        }
        is_news
    }

    /// Takes in each arrangement in which `card` has changed roles with one of the `others`, which are loose and of
    /// its rank.
    pub(super) fn blur(&mut self, card: Slot, others: Slots) {
        // The two exchange their suits, their supports and their children.
        for other in each(others) {
            for (one, other) in [(card, other), (other, card)] {
                let suits = &mut self.links.suits;
                suits.allow(only(one), suits.bits(other));
                self.allow(one, self.of(other));
                each(self.children(other)).for_each(|child| _ = self.allow(child, only(one)));
            }
        }
    }

    /// Keeps the arrangements with `card` on `support`, and gives whether there are any.
    pub(super) fn fix(&mut self, card: Slot, support: Slot) -> bool {
        let displaced = self.over(support).filter(|&other| other != card);
        self.covered ^= only(self.under(card));
        self.add_on(card, support);
        displaced.is_none_or(|other| self.find_room(other))
    }

    /// Keeps the arrangements with none of these `cards` on `support`, and gives whether there are any.
    pub(super) fn keep_off(&mut self, cards: Slots, support: Slot) -> bool {
        each(self.children(support) & cards).for_each(|card| self.links.allowed[card] &= !only(support));
        let Some(displaced) = self.over(support).filter(|&card| has(cards, card)) else { return true };
        self.covered ^= only(support);
        self.find_room(displaced)
    }

    /// Keeps the arrangements with `card` on one of these `supports`, and gives whether there are any.
    pub(super) fn keep_to(&mut self, card: Slot, supports: Slots) -> bool {
        let lost = self.of(card) & !supports;
        self.links.allowed[card] &= supports;
        if !has(lost, self.under(card)) {
            return true;
        }
        self.covered ^= only(self.under(card));
        self.find_room(card)
    }

    /// Leaves a `support` to one `card` alone, or to none. The sample is left out of date.
    pub(super) fn reserve(&mut self, support: Slot, card: Option<Slot>) {
        each(self.children(support)).for_each(|child| self.links.allowed[child] &= !only(support));
        card.inspect(|&card| self.links.allowed[card] = only(support));
    }

    /// Keeps the arrangements with `card` on one of these `supports`, unless there are none.
    pub(super) fn prefer(&mut self, card: Slot, supports: Slots) {
        if self.of(card) & supports != 0 && self.of(card) & !supports != 0 {
            let mut narrower = self.clone();
            if narrower.keep_to(card, supports) {
                *self = narrower;
            }
        }
    }

    /// Keeps the arrangements in which each of these `cards` lies where `other` allows, and gives whether there are any.
    pub(super) fn keep_within(&mut self, other: &Self, cards: Slots) -> bool {
        each(cards).all(|card| self.keep_to(card, other.of(card)))
    }

    /// Keeps each of these `cards` where the sample has it.
    pub(super) fn keep_sample(&mut self, cards: Slots) {
        each(self.unsure & cards).for_each(|card| self.links.allowed[card] = only(self.under(card)));
        self.unsure &= !cards;
    }

    /// Graphs that share out the arrangements in which one of these `cards` lies where `other` does not allow.
    pub(super) fn without(&self, other: &Self, cards: Slots) -> Vec<Self> {
        let mut rest = self.clone();
        let mut parts = Vec::new();
        // A part has one card out of bounds, and all earlier ones within them.
        for card in each(self.unsure & cards) {
            for support in each(rest.of(card) & !other.of(card)) {
                let mut part = rest.clone();
                if part.fix(card, support) {
                    parts.push(part);
                }
            }
            if !rest.keep_to(card, other.of(card)) {
                break;
            }
        }
        parts
    }

    /// Moves a card to a bare `support` in the sample. An anchor has no place there to leave.
    pub(super) fn move_in_sample(&mut self, card: Slot, support: Slot) {
        if self.of(card) != 0 {
            self.covered ^= only(self.under(card));
        }
        self.link(card, support);
    }

    /// Takes out these `cards`, which carry no others.
    pub(super) fn remove(&mut self, cards: Slots) {
        // An anchor among them has no support.
        for card in each(cards) {
            if std::mem::take(&mut self.links.allowed[card]) != 0 {
                self.covered ^= only(self.under(card));
            }
        }
        self.unsure &= !cards;
        each(self.unsure).for_each(|card| self.links.allowed[card] &= !cards);
    }

    /// Changes the sample so that as few of these `grounds` are covered as can be.
    #[inline]
    pub(super) fn clear_grounds(&mut self, grounds: Slots) {
        // Each card on a ground looks for room on a card.
        for ground in each(grounds & self.covered) {
            if self.augment(self.links.over[ground].into(), &mut !GROUNDS) {
                self.covered ^= only(ground);
            }
        }
    }

    /// Drops each support that one of these `cards` is on in no arrangement. They share no support with other cards.
    pub(super) fn prune(&mut self, cards: Slots) {
        let unsure = self.unsure & cards;
        if unsure == 0 {
            return;
        }
        let bare = self.bared_by(!self.covered, unsure);
        let on_paths = slots::those(unsure, |card| has(bare, self.under(card)));
        each(on_paths).for_each(|card| self.links.allowed[card] &= bare);
        let mut others = unsure ^ on_paths;
        let places: Slots = each(others).map(|card| only(self.under(card))).sum();
        let near_grounds = slots::those(others, |card| self.of(card) & places & GROUNDS != 0);
        let linked = each(near_grounds).fold(0, |ranks, card| ranks | slots::of_rank(slots::rank(card)));
        // Only grounds link one rank with another, and small groups are much quicker.
        while let Some(card) = slots::lowest(others) {
            let group = others & if has(linked, card) { linked } else { slots::of_rank(slots::rank(card)) };
            self.prune_to_cycles(group);
            others ^= group;
        }
        self.unsure ^= slots::those(unsure, |card| self.of(card) == only(self.under(card)));
    }

    /// The same for `cards` that can only change places among themselves.
    fn prune_to_cycles(&mut self, cards: Slots) {
        let mut reaches: ArrayVec<(Slots, Slots), CARDS> =
            each(cards).map(|card| (only(self.under(card)), self.of(card))).collect();
        // Warshall's closure: a card that reaches another's place reaches all that the other does.
        for index in 0..reaches.len() {
            let (place, onward) = reaches[index];
            reaches
                .iter_mut()
                .filter(|(_, reach)| reach & place != 0)
                .for_each(|(_, reach)| *reach |= onward);
        }
        // A card may take another's place only if that one can come round to its own.
        for (card, &(own, _)) in each(cards).zip(&reaches) {
            let returning = reaches.iter().filter(|(_, reach)| reach & own != 0);
            self.links.allowed[card] &= returning.map(|(place, _)| place).sum::<Slots>();
        }
    }

    /// Gives a card that has no place in the sample one, on a card if it can. It is false if there is none.
    fn find_room(&mut self, card: Slot) -> bool {
        self.augment(card, &mut !GROUNDS) || self.augment(card, &mut !0)
    }

    /// Puts a card on one of the `untried` supports, and pushes other cards on to make room.
    fn augment(&mut self, card: Slot, untried: &mut Slots) -> bool {
        let options = self.of(card) & *untried;
        *untried ^= options;
        let bare = slots::lowest(options & !self.covered);
        let room = bare.or_else(|| {
            each(options).find(|&support| self.augment(self.links.over[support].into(), untried))
        });
        room.inspect(|&support| self.link(card, support)).is_some()
    }

    /// Puts a card on a support in the sample.
    #[inline]
    fn link(&mut self, card: Slot, support: Slot) {
        self.links.under[card % SLOTS] = support as u8;
        self.links.over[support % SLOTS] = card as u8;
        self.covered |= only(support);
    }
}
