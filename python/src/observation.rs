//! A view as numbers, for the environments. It is made from the view alone, so it holds no hidden card.

use patience::{Card, DealId, Game, View};

/// The number for a card that the player has not seen. No card at all is 0.
const UNSEEN: i16 = 1;
/// The number of the deck's first card. The others follow, suit by suit.
const FIRST_CARD: i16 = 2;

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

    /// Adds the row for `view` to `rows`. Cards run from the one that moves first.
    pub(crate) fn write(&self, view: &View<'_>, rows: &mut Vec<i16>) {
        // Each pile has the same room.
        for pile in 0..view.pile_count() {
            let face_up = view.face_up(pile).iter().copied().map(Some);
            self.write_cards(face_up.chain(unseen(view.face_down_len(pile))), self.pile_room, rows);
        }
        rows.extend(view.foundations().iter().map(|home| home.cards().len() as i16));
        match view.seen_stock() {
            Some(stock) => self.write_cards(stock.iter().copied(), self.stock_room, rows),
            None => self.write_cards(unseen(view.stock_len()), self.stock_room, rows),
        }
        if view.game().has_waste() {
            self.write_cards(view.waste().iter().copied(), self.stock_room, rows);
            rows.push(view.pass().try_into().unwrap_or(i16::MAX).min(self.last_pass));
        }
    }

    /// Adds some `cards` to `rows`, and zeros up to their `room`.
    fn write_cards(&self, cards: impl Iterator<Item = Option<Card>>, room: usize, rows: &mut Vec<i16>) {
        let end = rows.len() + room;
        let number =
            |card: Card| FIRST_CARD + (card.suit().index() * self.ranks + card.rank().index()) as i16;
        rows.extend(cards.map(|card| card.map_or(UNSEEN, number)));
        debug_assert!(rows.len() <= end, "no dealt game outgrows the room");
        rows.resize(end, 0);
    }
}

/// So many cards that the player has not seen.
fn unseen(count: usize) -> impl Iterator<Item = Option<Card>> {
    std::iter::repeat_n(None, count)
}
