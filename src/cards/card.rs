//! A card is a suit and a rank: two indexes that only a deck can name.

/// One of a [`Deck`](crate::Deck)'s suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Suit(u8);

impl Suit {
    /// The suit at this place in its deck.
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its place among the deck's suits, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One of a [`Deck`](crate::Deck)'s ranks. Ranks compare from lowest to highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u16);

impl Rank {
    /// The rank at this place in its deck.
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// Its place among the deck's ranks, from 0 for the lowest.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whether `other` is the next rank up.
    pub fn is_just_below(self, other: Self) -> bool {
        self.index() + 1 == other.index()
    }
}

/// A card. It means something only to the [`Deck`](crate::Deck) that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// The index of its suit in the deck.
    suit: Suit,
    /// The index of its rank in the deck, from the lowest.
    rank: Rank,
}

impl Card {
    /// The card of this suit and rank, which the caller knows the deck to have.
    pub(crate) fn new(suit: Suit, rank: Rank) -> Self {
        Self { suit, rank }
    }

    /// Its suit, which the deck can name and give the colour of.
    pub fn suit(self) -> Suit {
        self.suit
    }

    /// Its rank, which the deck can name.
    pub fn rank(self) -> Rank {
        self.rank
    }

    /// Whether `other` is the next card up in the same suit.
    pub fn is_just_below(self, other: Self) -> bool {
        self.suit == other.suit && self.rank.is_just_below(other.rank)
    }
}
