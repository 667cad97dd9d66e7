//! Where each card goes on the board. Drawing, the mouse and the arrow keys all go by the same layout.
//!
//! The board has two rows of places: the *top row* (stock, waste and foundations), and the piles under it.

mod card_box;
mod grid;
mod piles;
mod strips;
mod top_row;

use patience::{Place, View};
use ratatui::layout::{Position, Rect, Size};

pub use card_box::{Caption, CardBox, Face};
use grid::Grid;
pub use grid::{MIN_BOARD_ROWS, min_board_size};
use strips::PileFit;

/// The height from which a board has a blank line under its top row, and captions over it in every game.
const TALL_BOARD: u16 = 26;

/// One position, laid out on a board. The default has no cards.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The cells between the heading and the messages.
    board: Rect,
    /// The size of the cards, and the columns of the piles.
    grid: Grid,
    /// How many rows the longest pile can be scrolled.
    max_scroll: usize,
    /// Every box, in the order of drawing: the top row and then the piles, each from the left.
    boxes: Vec<CardBox>,
    /// The keys that are written over the places.
    captions: Vec<Caption>,
}

impl Layout {
    /// Lays a view out on a board of at least the [smallest size](min_board_size). The piles keep clear of
    /// the board's last `covered_rows`, and those that do not fit are scrolled by `scroll` rows.
    pub fn new(board: Rect, covered_rows: u16, view: &View<'_>, scroll: usize) -> Self {
        let grid = Grid::new(board, view);
        let is_tall = board.height >= TALL_BOARD;
        // Without a waste, the top row has no key worth a line of a short board, and its cards lose a line too.
        let has_top_captions = view.game().has_waste() || is_tall;
        let top = board.y + u16::from(has_top_captions);
        let usual_height = grid.card().height - u16::from(!has_top_captions);

        // The piles start under the top row, the blank line if there is one, and the line of their numbers.
        let piles_top = |top_row_height: u16| top + top_row_height + u16::from(is_tall) + 1;
        let fit = |pile: usize, top_row_height: u16| {
            let rows = (board.bottom() - piles_top(top_row_height)).saturating_sub(covered_rows);
            PileFit::new(view.face_down_len(pile), view.face_up(pile).len(), rows, grid.cards_per_row())
        };
        // The top row shrinks to one line before any pile is scrolled.
        let is_tight = (0..view.pile_count()).any(|pile| fit(pile, usual_height).overflows());
        let top_row_height = if is_tight { 1 } else { usual_height };

        let mut layout = Self { board, grid, ..Self::default() };
        layout.add_top_row(view, top, top_row_height);
        // Each pile is fitted by itself, but all scroll together.
        for pile in 0..view.pile_count() {
            let fit = fit(pile, top_row_height);
            layout.max_scroll = layout.max_scroll.max(fit.max_scroll());
            let strips = fit.strips(grid.card().height.into(), scroll);
            layout.add_pile(view, pile, piles_top(top_row_height), &strips);
        }
        layout.captions.retain(|caption| board.contains(caption.position()));
        layout
    }

    /// The cells between the heading and the messages.
    pub fn board(&self) -> Rect {
        self.board
    }

    /// The size of a whole card.
    pub fn card_size(&self) -> Size {
        self.grid.card()
    }

    /// Every box, each after those that it covers.
    pub fn boxes(&self) -> &[CardBox] {
        &self.boxes
    }

    /// The keys that are written over the places.
    pub fn captions(&self) -> &[Caption] {
        &self.captions
    }

    /// How many rows the longest pile can be scrolled.
    pub fn max_scroll(&self) -> usize {
        self.max_scroll
    }

    /// The box that shows at a point.
    pub fn box_at(&self, point: Position) -> Option<CardBox> {
        self.boxes.iter().copied().rfind(|card_box| card_box.area().contains(point))
    }

    /// The place that is meant by dropping cards at a point, which need not be exactly on a card.
    pub fn place_at(&self, point: Position) -> Option<Place> {
        let nearby = || self.boxes.iter().copied().rfind(|&card_box| self.is_near(card_box, point));
        self.box_at(point).or_else(nearby).map(CardBox::place)
    }

    /// The place `step` to the right of `place` in its row. It wraps round at the ends.
    pub fn place_beside(&self, place: Place, step: isize) -> Option<Place> {
        let row = self.row(is_pile(place));
        let index = row.iter().position(|card_box| card_box.place() == place).unwrap_or(0);
        let beside = (index as isize + step).checked_rem_euclid(row.len() as isize)?;
        Some(row[beside as usize].place())
    }

    /// The place of the top row that is nearest to a pile, or the pile that is nearest to a place up there.
    pub fn nearest_in_other_row(&self, place: Place) -> Option<Place> {
        let own_box = self.boxes.iter().find(|card_box| card_box.place() == place);
        let x = own_box.map_or(0, |card_box| card_box.area().x);
        let other_row = self.row(!is_pile(place));
        other_row.into_iter().min_by_key(|card_box| card_box.area().x.abs_diff(x)).map(CardBox::place)
    }

    /// Whether a point is on a box, on the line above it or half-way to its neighbours. For a pile, so is
    /// everything from there down to the foot of the board.
    fn is_near(&self, card_box: CardBox, point: Position) -> bool {
        let area = card_box.area();
        let margin = self.grid.gap().div_ceil(2);
        let bottom = if is_pile(card_box.place()) { self.board.bottom() } else { area.bottom() };
        let columns = area.x.saturating_sub(margin)..area.right() + margin;
        let rows = area.y.saturating_sub(1)..bottom;
        columns.contains(&point.x) && rows.contains(&point.y)
    }

    /// The first box of each pile, or else of each place in the top row, from the left.
    fn row(&self, of_piles: bool) -> Vec<CardBox> {
        let mut row = self.boxes.clone();
        row.retain(|card_box| is_pile(card_box.place()) == of_piles);
        row.dedup_by_key(|card_box| card_box.place());
        row
    }
}

/// Whether a place is one of the piles, and so not in the top row.
fn is_pile(place: Place) -> bool {
    matches!(place, Place::Pile(_))
}
