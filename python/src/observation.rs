//! A view as numbers, for the environments. It is made from the view alone, so it holds no hidden card.

use patience::list::List;
use patience::{Card, DealId, Game, View};

/// The number for a card that the player has not seen. No card at all is 0.
const UNSEEN: i16 = 1;
/// The number of the deck's first card. The others follow, suit by suit.
const FIRST_CARD: i16 = 2;

/// One number, in the order of bytes in which NumPy reads it on this machine.
type Slot = [u8; size_of::<i16>()];

/// One array of an observation: its name, its shape, and its greatest value.
pub(crate) type Part = (&'static str, Vec<usize>, i16);

/// How the views of one game are laid out as a row of numbers.
pub(crate) struct Encoding {
    /// The arrays of a row, in order.
    parts: Vec<Part>,
    /// The room for each pile.
    pile_room: usize,
    /// The room for the stock, and for the waste.
    stock_room: usize,
    /// How many ranks the deck has.
    ranks: usize,
    /// The last pass that is told from those after it.
    last_pass: i16,
}

impl Encoding {
    /// The layout for the dealt games of `game`.
    pub(crate) fn new(game: &Game) -> Result<Self, patience::DealError> {
        let dealt = DealId::from(0).deal(game)?;
        let ranks = game.deck().ranks().len();
        let highest_card = FIRST_CARD - 1 + (game.deck().suits().len() * ranks) as i16;
        // The first face-up card of a pile, and each that is dealt on it, can start one descending sequence.
        let sequences = 1 + dealt.view().rows_left().unwrap_or(0);
        let deepest = dealt.piles().iter().map(|pile| pile.face_down().len()).max().unwrap_or(0);
        let pile_room = (deepest + sequences * ranks).min(game.cards().len());
        let stock_room = dealt.stock().len();
        let last_pass = game.passes().map_or(2, |passes| passes.try_into().unwrap_or(i16::MAX));
        let mut parts = vec![
            ("piles", vec![game.piles(), pile_room], highest_card),
            ("foundations", vec![dealt.foundations().len()], ranks as i16),
            ("stock", vec![stock_room], highest_card),
        ];
        if game.has_waste() {
            parts.extend([("waste", vec![stock_room], highest_card), ("pass", vec![1], last_pass)]);
        }
        Ok(Self { parts, pile_room, stock_room, ranks, last_pass })
    }

    /// The arrays of a row, in order.
    pub(crate) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// How many numbers a row has.
    pub(crate) fn width(&self) -> usize {
        self.parts.iter().map(|(_, shape, _)| shape.iter().product::<usize>()).sum()
    }

    /// Writes `view` into a `row` of zeros. Cards run from the one that moves first.
    pub(crate) fn write(&self, view: &View<'_>, row: &mut [Slot]) {
        let (piles, rest) = row.split_at_mut(view.pile_count() * self.pile_room);
        let (foundations, rest) = rest.split_at_mut(view.foundations().len());
        let (stock, rest) = rest.split_at_mut(self.stock_room);
        // A pile's face-down cards follow its face-up ones.
        for (pile, slots) in piles.chunks_exact_mut(self.pile_room).enumerate() {
            let (face_up, under) = slots.split_at_mut(view.face_up(pile).len());
            self.write_cards(view.face_up(pile), face_up);
            under[..view.face_down_len(pile)].fill(UNSEEN.to_ne_bytes());
        }
        // A foundation is told by its count.
        for (slot, home) in foundations.iter_mut().zip(view.foundations()) {
            *slot = (home.cards().len() as i16).to_ne_bytes();
        }
        match view.seen_stock() {
            Some(cards) => self.write_cards(cards, stock),
            None => stock[..view.stock_len()].fill(UNSEEN.to_ne_bytes()),
        }
        // Only a game with a waste has any room left.
        if let Some((pass, waste)) = rest.split_last_mut() {
            self.write_cards(view.waste(), waste);
            *pass = view.pass().try_into().unwrap_or(i16::MAX).min(self.last_pass).to_ne_bytes();
        }
    }

    /// Writes some `cards` into the first of these `slots`.
    fn write_cards<C: Copy + Into<Option<Card>>>(&self, cards: &List<C>, slots: &mut [Slot]) {
        let number =
            |card: Card| FIRST_CARD + (card.suit().index() * self.ranks + card.rank().index()) as i16;
        // No dealt game outgrows the room.
        for (slot, &card) in slots.iter_mut().zip(cards) {
            *slot = card.into().map_or(UNSEEN, number).to_ne_bytes();
        }
    }
}
