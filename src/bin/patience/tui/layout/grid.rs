//! The size of the cards and the columns of the piles, for a board of a given size.

use patience::View;
use ratatui::layout::{Rect, Size};

/// The size of a card where no larger one fits.
const SMALLEST_CARD: Size = Size::new(5, 4);
/// The larger sizes, largest first, each with the rows that the board must have for it.
const LARGER_CARDS: [(Size, u16); 4] =
    [(Size::new(13, 9), 42), (Size::new(11, 7), 32), (Size::new(9, 5), 24), (Size::new(7, 4), 0)];
/// The most empty columns between two piles.
const MAX_GAP: u16 = 3;
/// The fewest rows of a board.
pub const MIN_BOARD_ROWS: u16 = 12;

/// The smallest board on which a game can be laid out.
pub fn min_board_size(view: &View<'_>) -> Size {
    Size::new((SMALLEST_CARD.width + 1) * view.pile_count() as u16, MIN_BOARD_ROWS)
}

/// Evenly spaced columns, one for each pile, in the middle of the board. Lengths are in cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grid {
    /// The size of a whole card.
    card: Size,
    /// The distance from the left edge of one pile to that of the next.
    pitch: u16,
    /// The left edge of the first pile.
    left: u16,
    /// The width of the deck's longest label, such as 3 for `10H`.
    label_width: u16,
}

impl Grid {
    /// The grid with the largest cards that fit the board.
    pub fn new(board: Rect, view: &View<'_>) -> Self {
        let piles = view.pile_count() as u16;
        let max_pitch = board.width / piles;
        let fits = |&(card, rows): &(Size, u16)| card.width < max_pitch && rows <= board.height;
        let card = LARGER_CARDS.into_iter().find(fits).map_or(SMALLEST_CARD, |(card, _)| card);
        let pitch = max_pitch.min(card.width + MAX_GAP);
        let used_width = pitch * (piles - 1) + card.width;
        let left = board.x + (board.width - used_width).div_ceil(2);
        let deck = view.game().deck();
        let rank_width = deck.ranks().map(|rank| deck.rank_code(rank).len() as u16).max().unwrap_or(1);
        Self { card, pitch, left, label_width: rank_width + 1 }
    }

    /// The size of a whole card.
    pub fn card(self) -> Size {
        self.card
    }

    /// The distance from the left edge of one pile to that of the next.
    pub fn pitch(self) -> u16 {
        self.pitch
    }

    /// The empty cells between two piles.
    pub fn gap(self) -> u16 {
        self.pitch - self.card.width
    }

    /// The width of the deck's longest label, such as 3 for `10H`.
    pub fn label_width(self) -> u16 {
        self.label_width
    }

    /// How many cards can share a row of a pile, with both labels readable: 1 or 2.
    pub fn cards_per_row(self) -> usize {
        if 2 * self.label_width <= self.card.width { 2 } else { 1 }
    }

    /// A card-wide area in the column of a pile, from row `y` down.
    pub fn area(self, column: usize, y: u16, height: u16) -> Rect {
        Rect::new(self.left + self.pitch * column as u16, y, self.card.width, height)
    }
}
