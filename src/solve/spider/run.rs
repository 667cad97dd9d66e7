//! A pile as a chain of runs. Each run holds the cost and the hash of everything under it, so a move
//! is scored and hashed without looking down the pile.

use super::weights::{Weight::*, Weights};
use crate::cards::{Card, Deck};

/// A run's place in its [`Store`](super::store::Store).
pub(super) type RunId = u32;

/// The id of what lies under a pile, and so of an empty pile.
pub(super) const GROUND: RunId = 0;

/// A card as its suit above ten bits of rank, so that the next card up in a suit is the next number.
pub(crate) type Face = u16;

/// The bits of a face that hold its rank.
const RANK_BITS: u32 = 10;
const _: () = assert!(Deck::MAX_CARDS < 1 << RANK_BITS);

/// The face of a card.
pub(crate) fn face(card: Card) -> Face {
    (card.suit().index() << RANK_BITS | card.rank().index()) as Face
}

/// The rank of a face.
#[inline]
pub(crate) fn rank(face: Face) -> u16 {
    face % (1 << RANK_BITS)
}

/// The suit of a face.
#[inline]
pub(crate) fn suit(face: Face) -> usize {
    usize::from(face >> RANK_BITS)
}

/// Stirs a number's bits.
#[inline]
pub(super) fn mix(number: u64) -> u64 {
    let product = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 32
}

/// The cards at the top of a pile that move together, and a summary of the pile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    /// The hash of the cards under the run.
    seed: u64,
    /// The hash of the cards under the pile's last break, which no reversible move changes.
    shape: u32,
    /// The run under this one.
    below: RunId,
    /// The cost of the pile, without what depends on the run's length or top card.
    base_cost: i32,
    /// The cost of the pile.
    cost: i32,
    /// The top card, which is the run's lowest.
    top: Face,
    /// The number of cards; none for an empty pile.
    len: u16,
    /// How many cards of the pile lie face down.
    face_down: u16,
    /// How many breaks and face-down cards the pile has.
    breaks: u16,
}

impl Run {
    /// The run under this one.
    #[inline]
    pub(super) fn below(&self) -> RunId {
        self.below
    }

    /// The cost of the pile.
    #[inline]
    pub(super) fn cost(&self) -> i32 {
        self.cost
    }

    /// The top card.
    #[inline]
    pub(super) fn top(&self) -> Face {
        self.top
    }

    /// The number of cards; none for an empty pile.
    #[inline]
    pub(super) fn len(&self) -> u16 {
        self.len
    }

    /// The hash of the whole pile.
    #[inline]
    pub(super) fn hash(&self) -> u64 {
        mix(self.seed ^ (u64::from(self.top) << 16 | u64::from(self.len)))
    }

    /// A hash of the pile that reversible moves leave alone.
    #[inline]
    pub(super) fn shape(&self) -> u32 {
        self.shape
    }

    /// How many cards of the pile lie face down.
    pub(super) fn face_down(&self) -> u16 {
        self.face_down
    }

    /// What tells this pile from every other in its store.
    pub(super) fn identity(&self) -> (RunId, Face, u16, u16) {
        (self.below, self.top, self.len, self.face_down)
    }

    /// Whether the card under the run lies face down, given the run that it belongs to.
    pub(super) fn hides(&self, below: &Self) -> bool {
        self.face_down > below.face_down
    }
}

/// Builds runs and prices them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pricing {
    /// What each flaw costs.
    weights: Weights,
    /// The deck's highest rank.
    highest: u16,
}

impl Pricing {
    /// Prices by these weights, in a deck whose highest rank is this.
    pub(super) fn new(weights: Weights, highest: u16) -> Self {
        Self { weights, highest }
    }

    /// The weights.
    #[inline]
    pub(super) fn weights(&self) -> &Weights {
        &self.weights
    }

    /// The gain from a run of this length. It stops growing beyond the length of ordinary suits.
    #[inline]
    pub(super) fn run_gain(&self, len: u16) -> i32 {
        self.weights[LongRun] * i32::from(len.min(16)).pow(2) / 8
    }

    /// `run`, grown or cut back to `len` cards that end in `top`.
    #[inline]
    pub(super) fn resized(&self, run: &Run, top: Face, len: u16) -> Run {
        let cost = run.base_cost - self.run_gain(len) + self.weights[LowestOnTop] * i32::from(rank(top) == 0);
        Run { top, len, cost, ..*run }
    }

    /// The pile once `len` cards that end in `top` are laid on `onto`, whose id is `id`.
    #[inline(always)]
    pub(super) fn laid(&self, onto: &Run, id: RunId, top: Face, len: u16) -> Run {
        let bottom = top + len - 1;
        let run = if onto.len == 0 {
            Run { base_cost: self.bottom_cost(rank(bottom)), ..Run::default() }
        } else if bottom + 1 == onto.top {
            return self.resized(onto, top, onto.len + len);
        } else if rank(bottom) + 1 == rank(onto.top) {
            self.above(
                onto,
                id,
                self.weights[OtherSuit] + self.weights[OtherSuitOnBreak] * i32::from(onto.breaks > 0),
            )
        } else {
            Self::broken(self.above(onto, id, self.break_cost(onto, bottom)))
        };
        self.resized(&run, top, len)
    }

    /// The same for cards dealt on the face-down card `onto`.
    pub(super) fn laid_face_down(&self, onto: &Run, id: RunId, top: Face, len: u16) -> Run {
        let fits = rank(top) + len == rank(onto.top);
        let first = self.weights[FirstFaceDown] * i32::from(onto.face_down == 0);
        let run = self.above(
            onto,
            id,
            self.weights[FaceDown] + first + self.weights[FaceDownFit] * i32::from(fits),
        );
        self.resized(
            &Self::broken(Run { seed: mix(!run.seed), face_down: onto.face_down + 1, ..run }),
            top,
            len,
        )
    }

    /// A run, of no cards yet, that lies on `onto` at this `cost`.
    #[inline]
    fn above(&self, onto: &Run, below: RunId, cost: i32) -> Run {
        Run {
            seed: mix(onto.hash()),
            below,
            base_cost: onto.base_cost - self.run_gain(onto.len) + cost,
            ..*onto
        }
    }

    /// `run`, marked as one that cannot be put back once it has moved.
    #[inline]
    fn broken(run: Run) -> Run {
        Run { shape: (run.seed >> 32) as u32, breaks: run.breaks + 1, ..run }
    }

    /// The cost of a pile whose bottom card has this rank.
    #[inline]
    fn bottom_cost(&self, rank: u16) -> i32 {
        let shortfall = i32::from(self.highest - rank).min(16);
        self.weights[Pile]
            + self.weights[LowBottom] * shortfall
            + self.weights[BottomNotHighest] * shortfall.min(1)
    }

    /// The cost of `card` lying on a run that it does not fit.
    #[inline]
    fn break_cost(&self, onto: &Run, card: Face) -> i32 {
        let is_higher = rank(card) > rank(onto.top);
        let flaws = [
            (RankBreak, 1),
            (FirstBreak, i32::from(onto.breaks == 0)),
            (DeepBreak, i32::from(onto.breaks.min(10))),
            (HigherOnLower, i32::from(is_higher)),
            (HighestOnBreak, i32::from(rank(card) == self.highest)),
            (OwnSuitBuried, i32::from(is_higher && suit(card) == suit(onto.top))),
        ];
        flaws.into_iter().map(|(weight, times)| self.weights[weight] * times).sum()
    }
}
