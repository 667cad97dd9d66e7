//! Laying out the top row: the stock, the waste and the foundations.

use patience::{Card, Place, View};
use ratatui::layout::{Rect, Size};

use super::{Caption, CardBox, Face, Layout};

/// The columns of the grid that the waste may spread over.
const WASTE_COLUMNS: usize = 2;

impl Layout {
    /// Adds the top row, which starts at row `y`.
    pub(super) fn add_top_row(&mut self, view: &View<'_>, y: u16, height: u16) {
        self.add_stock(view, self.grid.area(0, y, height));
        let mut next_column = 1;
        if view.game().has_waste() {
            self.add_waste(&view.fanned_waste(), self.grid.area(next_column, y, height));
            next_column += WASTE_COLUMNS;
        }
        let first = self.grid.area(next_column, y, height);
        let last = self.grid.area(view.pile_count() - 1, y, height);
        self.add_foundations(view, Rect { width: last.right() - first.x, ..first });
    }

    /// Adds the stock. Its number counts the rows to deal, in a game that deals rows, and otherwise cards.
    fn add_stock(&mut self, view: &View<'_>, area: Rect) {
        let count = view.rows_left().unwrap_or(view.stock_len());
        let face = if count > 0 { Face::Down(count) } else { Face::Empty(None) };
        self.boxes.push(CardBox::new(area, Place::Stock, 1, face));
        self.captions.push(Caption::over(area, Place::Stock, 'd'));
    }

    /// Spreads the waste's `cards`, bottom card first, to the right from `area`. Those that do not fit in its
    /// two columns are left out, from the bottom.
    fn add_waste(&mut self, cards: &[Card], area: Rect) {
        self.captions.push(Caption::over(area, Place::Waste, 'w'));
        if cards.is_empty() {
            self.boxes.push(CardBox::new(area, Place::Waste, 1, Face::Empty(None)));
        }
        // The top card may start this far right, and still leave an empty cell before the next column.
        let max_offset = self.grid.pitch() + self.grid.gap() - 1;
        // A covered card shows its label, and its left edge too if three cards then fit.
        let label_width = self.grid.label_width();
        let step = (max_offset / 2).clamp(label_width, label_width + 1);
        let capacity = usize::from(max_offset / step) + 1;
        let shown = &cards[cards.len().saturating_sub(capacity)..];
        // Each card covers all but the left side of the one before.
        for (index, &card) in shown.iter().enumerate() {
            let depth = shown.len() - index;
            let x = area.x + step * index as u16;
            let width = if depth == 1 { area.width } else { step };
            self.boxes.push(CardBox::new(Rect { x, width, ..area }, Place::Waste, depth, Face::Up(card)));
        }
    }

    /// Sets the foundations against the right of `area`, in several lines if they are bare labels.
    fn add_foundations(&mut self, view: &View<'_>, area: Rect) {
        let count = view.foundations().len() as u16;
        let (size, pitch) = self.foundation_size_and_pitch(count, area);
        let per_line = ((area.width - size.width) / pitch + 1).min(count);
        let capacity = per_line * (area.height / size.height);
        // Those that find no room are left out. No move is lost, as any foundation stands for all of them.
        for index in 0..count.min(capacity) {
            let line = index / per_line;
            let places_from_right = per_line - 1 - index % per_line;
            let x = area.right() - size.width - pitch * places_from_right;
            let own_area = Rect::new(x, area.y + line, size.width, size.height);
            let place = Place::Foundation(index.into());
            self.boxes.push(CardBox::new(own_area, place, 1, foundation_face(view, index.into())));
            // Only foundations that are built card by card have a caption.
            if line == 0 && !view.game().sends_whole_suits() {
                let card_width = self.grid.card().width;
                let as_whole_card =
                    Rect { x: x - (card_width - size.width) / 2, width: card_width, ..own_area };
                self.captions.push(Caption::over(as_whole_card, place, 'f'));
            }
        }
    }

    /// The size of each of `count` foundations in `area`, and the distance from one to the next. They are
    /// whole cards if those fit, else narrower cards, else bare labels.
    fn foundation_size_and_pitch(&self, count: u16, area: Rect) -> (Size, u16) {
        let grid = self.grid;
        let whole_cards_fit = count * grid.pitch() <= area.width + grid.gap();
        let pitch = if whole_cards_fit { grid.pitch() } else { (area.width + 1) / count };
        if pitch > grid.label_width() + 1 {
            (Size::new(grid.card().width.min(pitch - 1), area.height), pitch)
        } else {
            (Size::new(grid.label_width(), 1), grid.label_width() + 1)
        }
    }
}

/// What a foundation shows: its highest card, or its suit while it is empty.
fn foundation_face(view: &View<'_>, index: usize) -> Face {
    let foundation = &view.foundations()[index];
    let cards = foundation.cards();
    // A suit that went home whole lies as it did in its pile, with its highest card at the bottom.
    let shown = if view.game().sends_whole_suits() { cards.iter().last() } else { cards.front() };
    shown.map_or(Face::Empty(Some(foundation.suit())), |&card| Face::Up(card))
}
