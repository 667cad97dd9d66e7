//! A Spider position of the standard deck as a list of runs, with the counts that the judge's features ask for.

use arrayvec::ArrayVec;

use crate::engine::spider::PILES;
use crate::engine::spider::card::{rank, suit};
use crate::engine::spider::visible::{Base, Phase, StackId, StackStore, VisibleState};

/// How many ranks the standard deck has.
pub(super) const RANKS: usize = 13;
/// How many suits it has.
pub(super) const SUITS: usize = 4;
/// How many [depths](Run::depth) are told apart.
pub(super) const DEPTHS: usize = 7;
/// The most runs on the table: one for each card of two decks.
const MAX_RUNS: usize = 2 * SUITS * RANKS;

/// A set of runs, with a bit for each one's index.
type RunSet = u128;

/// A face-up run, and what lies around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    /// The number of its pile.
    pile: u8,
    /// The index of its suit.
    suit: u8,
    /// The rank of its top card, which is its lowest.
    low: u8,
    /// The rank of its highest card.
    high: u8,
    /// What it lies on.
    base: Base,
    /// The rank of the face-up card under it, if there is one.
    rank_under: u8,
    /// Whether a card that fits lies on it.
    is_linked: bool,
    /// How many breaks lie above it.
    breaks_above: u8,
    /// How many runs lie above it.
    runs_above: u8,
}

impl Run {
    /// The number of its pile.
    pub(super) fn pile(&self) -> usize {
        self.pile.into()
    }

    /// The index of its suit.
    pub(super) fn suit(&self) -> usize {
        self.suit.into()
    }

    /// The rank of its top card, which is its lowest.
    pub(super) fn low(&self) -> usize {
        self.low.into()
    }

    /// The rank of its highest card.
    pub(super) fn high(&self) -> usize {
        self.high.into()
    }

    /// What it lies on.
    pub(super) fn base(&self) -> Base {
        self.base
    }

    /// The rank of the card under it, if that is face up.
    pub(super) fn rank_under(&self) -> usize {
        self.rank_under.into()
    }

    /// Whether a card that fits lies on it.
    pub(super) fn is_linked(&self) -> bool {
        self.is_linked
    }

    /// How many breaks lie above it.
    pub(super) fn breaks_above(&self) -> usize {
        self.breaks_above.into()
    }

    /// How hard it is to uncover, from 0 for the top of a pile.
    pub(super) fn depth(&self) -> usize {
        match (self.breaks_above, self.runs_above) {
            (0, runs) => usize::from(runs).min(2),
            (1, ..=2) => 3,
            (1, _) => 4,
            (2, _) => 5,
            _ => 6,
        }
    }
}

/// The runs of a position, and its cards counted.
pub(super) struct Outline {
    /// The position's stage: its phase, its rows and its suits at home.
    state: VisibleState,
    /// The runs, pile by pile, and each pile's from the top down.
    runs: ArrayVec<Run, MAX_RUNS>,
    /// The index of each pile's first run, and the number of runs.
    starts: [u8; PILES + 1],
    /// How many cards of each pile lie face down.
    face_down: [u16; PILES],
    /// How many piles have no card.
    empty_piles: usize,
    /// The runs by their lowest rank, with none past the highest.
    by_low: [RunSet; RANKS + 1],
    /// The runs by their highest rank.
    by_high: [RunSet; RANKS],
    /// How many copies of each suit are not home.
    copies_left: [u8; SUITS],
    /// How many copies of each card lie face up.
    in_sight: [[u8; RANKS]; SUITS],
    /// How many cards of each rank are unseen.
    unseen: [u8; RANKS],
}

impl Outline {
    /// The outline of a state, in a game that has so many `copies` of each suit.
    pub(super) fn new(stacks: &StackStore, state: &VisibleState, copies: [u8; SUITS]) -> Self {
        let copies_left: [u8; SUITS] = std::array::from_fn(|suit| copies[suit] - state.copies_home(suit));
        let mut outline = Self {
            state: *state,
            runs: ArrayVec::new(),
            starts: [0; PILES + 1],
            face_down: state.piles().map(|pile| stacks[pile].face_down()),
            empty_piles: 0,
            by_low: [0; RANKS + 1],
            by_high: [0; RANKS],
            copies_left,
            in_sight: [[0; RANKS]; SUITS],
            unseen: [copies_left.iter().sum(); RANKS],
        };
        // Each pile's runs follow those of the pile before.
        for (pile, &id) in state.piles().iter().enumerate() {
            outline.add_pile(stacks, pile, id);
            outline.starts[pile + 1] = outline.runs.len() as u8;
            outline.empty_piles += usize::from(outline.is_empty(pile));
        }
        outline
    }

    /// Lists the runs of one pile.
    fn add_pile(&mut self, stacks: &StackStore, pile: usize, id: StackId) {
        let mut breaks_above = 0;
        let mut is_linked = false;
        // From the top down, so that each run knows what lies on it.
        for (runs_above, stack) in (0..).zip(stacks.runs(id)) {
            let low = rank(stack.top()) as u8;
            self.add_run(Run {
                pile: pile as u8,
                suit: suit(stack.top()) as u8,
                low,
                high: low + stack.len() as u8 - 1,
                base: stack.base(),
                rank_under: rank(stacks[stack.below()].top()) as u8,
                is_linked,
                breaks_above,
                runs_above,
            });
            is_linked = stack.base() == Base::Link;
            breaks_above += u8::from(stack.base() == Base::Break);
        }
    }

    /// Lists a run, and counts its cards.
    fn add_run(&mut self, run: Run) {
        self.by_low[run.low()] |= 1 << self.runs.len();
        self.by_high[run.high()] |= 1 << self.runs.len();
        // A run has one card of each rank that it spans.
        for rank in run.low()..=run.high() {
            self.in_sight[run.suit()][rank] += 1;
            self.unseen[rank] -= 1;
        }
        self.runs.push(run);
    }

    /// What is about to happen.
    pub(super) fn phase(&self) -> Phase {
        self.state.phase()
    }

    /// How many rows the stock has.
    pub(super) fn rows_left(&self) -> usize {
        self.state.rows_left().into()
    }

    /// How many suits are home.
    pub(super) fn suits_home(&self) -> usize {
        self.state.suits_home().into()
    }

    /// How many copies of a suit are not home.
    pub(super) fn copies_left(&self, suit: usize) -> usize {
        self.copies_left[suit].into()
    }

    /// Every run.
    pub(super) fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The runs of a pile, from the top down.
    pub(super) fn pile(&self, pile: usize) -> &[Run] {
        &self.runs[self.starts[pile].into()..self.starts[pile + 1].into()]
    }

    /// How many cards of a pile lie face down.
    pub(super) fn face_down(&self, pile: usize) -> usize {
        self.face_down[pile].into()
    }

    /// Whether a pile has no card.
    pub(super) fn is_empty(&self, pile: usize) -> bool {
        self.pile(pile).is_empty() && self.face_down[pile] == 0
    }

    /// How many piles have no card.
    pub(super) fn empty_piles(&self) -> usize {
        self.empty_piles
    }

    /// The runs whose lowest card has this rank.
    pub(super) fn with_low(&self, rank: usize) -> impl Iterator<Item = &Run> {
        self.each(self.by_low[rank])
    }

    /// The runs whose highest card has this rank.
    pub(super) fn with_high(&self, rank: usize) -> impl Iterator<Item = &Run> {
        self.each(self.by_high[rank])
    }

    /// The runs of a set.
    fn each(&self, mut set: RunSet) -> impl Iterator<Item = &Run> {
        std::iter::from_fn(move || {
            let run = self.runs.get(set.trailing_zeros() as usize)?;
            set &= set - 1;
            Some(run)
        })
    }

    /// How many copies of a card lie face up.
    pub(super) fn in_sight(&self, suit: usize, rank: usize) -> usize {
        self.in_sight[suit][rank].into()
    }

    /// How many cards of a rank are unseen. There are none of a rank that the deck lacks.
    pub(super) fn unseen(&self, rank: usize) -> usize {
        self.unseen.get(rank).map_or(0, |&count| count.into())
    }

    /// The share of the unseen cards, in tenths, whose ranks have their bits in `ranks`.
    pub(super) fn tenths_unseen(&self, ranks: u32) -> usize {
        let among: usize =
            (0..RANKS).filter(|rank| ranks >> rank & 1 == 1).map(|rank| self.unseen(rank)).sum();
        10 * among / (0..RANKS).map(|rank| self.unseen(rank)).sum::<usize>().max(1)
    }

    /// How many breaks lie under a run, not counting its own.
    pub(super) fn breaks_under(&self, run: &Run) -> usize {
        let lowest = self.pile(run.pile()).last().map_or(0, Run::breaks_above);
        lowest.saturating_sub(run.breaks_above() + 1)
    }

    /// The best place for the chain that `head` is the highest run of.
    ///
    /// | | The place |
    /// |---|---|
    /// | 0, 1 | A top card of its own suit, or of another |
    /// | 2, 3, 4 | The end of a chain in another pile, under one break, two, or more |
    /// | 5 | The end of a chain in its own pile |
    /// | 6, 7 | None is in sight, or none can be, as it has the highest rank |
    pub(super) fn best_place(&self, head: &Run) -> usize {
        let grade = |place: &Run| match place.breaks_above() {
            _ if place.pile == head.pile => 5,
            0 => usize::from(place.suit != head.suit),
            breaks => 1 + breaks.min(3),
        };
        let places = self.with_low(head.high() + 1).filter(|place| !place.is_linked);
        places.map(grade).min().unwrap_or(6 + usize::from(head.high() + 1 == RANKS))
    }

    /// Where a run's handiest *mate* is: a run of its suit that it would join.
    ///
    /// | | The mate |
    /// |---|---|
    /// | 0, 1 | On top of a pile, or lower in a top chain |
    /// | 2, 3 | Under one break, or more |
    /// | 4, 5 | There is none, but its card may yet show; or it may not |
    pub(super) fn mate(&self, run: &Run) -> usize {
        let next = run.high() + 1;
        let grade = |mate: &Run| mate.depth().min(1) + mate.breaks_above().min(2);
        let may_show = next < RANKS && self.in_sight(run.suit(), next) < self.copies_left(run.suit());
        let mates = self.with_low(next).filter(|mate| mate.suit == run.suit);
        mates.map(grade).min().unwrap_or(5 - usize::from(may_show))
    }
}
