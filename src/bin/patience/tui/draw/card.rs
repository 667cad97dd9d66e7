//! Drawing one card, or as much of it as shows.

use patience::faces::pips;
use patience::{Card, Move, Place, Suit, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use crate::tui::layout::{CardBox, Face, Layout};
use crate::tui::palette::{Highlight, Palette};

/// The card height from which the label lies inside the top edge, and not on it.
const INSET_LABEL_HEIGHT: u16 = 7;
/// The height from which a box has a line between its edges, for the suit.
const SUIT_HEIGHT: u16 = 3;
/// The height from which a box shows a card's pips.
const PIPS_HEIGHT: u16 = 9;
/// The columns from the middle pips to those at the side.
const PIP_SPACING: i16 = 2;

/// The characters of a card's edge: top left, horizontal, top right, vertical, bottom left, bottom right.
type Edges = [char; 6];

/// Draws the cards of one game, in one size.
pub struct CardPainter<'a> {
    /// The styles and symbols to use.
    palette: Palette,
    /// The position, for its deck and for whether the waste can be turned over.
    view: View<'a>,
    /// The size of a whole card. A box may be smaller.
    card_size: Size,
    /// The area outside which nothing is drawn.
    board: Rect,
}

impl<'a> CardPainter<'a> {
    /// A painter for the cards of this view, as they are laid out.
    pub fn new(palette: Palette, view: View<'a>, layout: &Layout) -> Self {
        Self { palette, view, card_size: layout.card_size(), board: layout.board() }
    }

    /// Draws whatever a box shows.
    pub fn paint(&self, buffer: &mut Buffer, card_box: CardBox, highlight: Highlight) {
        match card_box.face() {
            Face::Up(card) => self.paint_face(buffer, card_box, card, highlight),
            Face::Down(count) => self.paint_back(buffer, card_box, count, highlight),
            Face::Empty(suit) => self.paint_empty(buffer, card_box, suit, highlight),
            Face::OutOfView(count) => {
                self.write_centred(buffer, card_box.area(), &format!("+{count}"), self.palette.board());
            }
        }
    }

    /// Draws a back. It shows its `count` if it stands for several cards, or is the stock.
    fn paint_back(&self, buffer: &mut Buffer, card_box: CardBox, count: usize, highlight: Highlight) {
        let style = self.palette.card_back(highlight);
        self.paint_outline(buffer, card_box, highlight, self.palette.unicode_or_ascii('░', '/'), style);
        if count > 1 || card_box.place() == Place::Stock {
            self.write_centred(buffer, card_box.area(), &format!(" {count} "), style.bold());
        }
    }

    /// Draws an empty place. A foundation shows its suit, and the stock whether the waste can be turned over.
    fn paint_empty(&self, buffer: &mut Buffer, card_box: CardBox, suit: Option<Suit>, highlight: Highlight) {
        let game = self.view.game();
        let style = self.palette.empty_place(highlight);
        self.paint_outline(buffer, card_box, highlight, ' ', style);
        let symbol = if let Some(suit) = suit {
            self.palette.suit_symbol(game.deck(), suit)
        } else if card_box.place() == Place::Stock && game.has_waste() && self.view.is_legal(Move::Deal) {
            self.palette.unicode_or_ascii('↻', 'O')
        } else {
            return;
        };
        self.write_centred(buffer, card_box.area(), &symbol.to_string(), style);
    }

    /// Draws a face-up card: its label, and as much more as shows.
    fn paint_face(&self, buffer: &mut Buffer, card_box: CardBox, card: Card, highlight: Highlight) {
        let deck = self.view.game().deck();
        let area = card_box.area();
        let blank = self.palette.card_face(highlight);
        let ink = blank.patch(self.palette.ink(deck, card.suit()));
        let label = self.palette.card_label(deck, card);
        let label_width = label.chars().count() as u16;
        // A narrow box of one line has room for the label alone.
        if area.height == 1 && area.width < self.card_size.width {
            self.write(buffer, area, Position::ORIGIN, &" ".repeat(area.width.into()), blank);
            self.write(buffer, area, Position::ORIGIN, &label, ink);
            return;
        }
        self.paint_outline(buffer, card_box, highlight, ' ', blank);
        let label_x = u16::from(area.width > label_width);
        let label_y = u16::from(self.card_size.height >= INSET_LABEL_HEIGHT && area.height > 1);
        self.write(buffer, area, Position::new(label_x, label_y), &label, ink);
        if area.height < SUIT_HEIGHT || !is_uncovered(card_box) {
            return;
        }
        self.paint_middle(buffer, area, card, ink);
        // The label is repeated in the opposite corner, if it then has a line to itself.
        if area.height > SUIT_HEIGHT + label_y && area.width > label_width + 1 {
            let corner = Position::new(area.width - 1 - label_width, area.height - 2);
            self.write(buffer, area, corner, &label, ink);
        }
    }

    /// Draws the middle of a card: its suit, or on a large card its pips or its rank.
    fn paint_middle(&self, buffer: &mut Buffer, area: Rect, card: Card, ink: Style) {
        let deck = self.view.game().deck();
        let suit = self.palette.suit_symbol(deck, card.suit()).to_string();
        if area.height < PIPS_HEIGHT {
            self.write_centred(buffer, area, &suit, ink);
        } else if let Some(pips) = pips(deck, card) {
            let middle = middle(area);
            // The library places each pip relative to the middle of the card.
            for &(column, sixths) in &pips {
                let x = middle.x.saturating_add_signed(PIP_SPACING * i16::from(column));
                let y = middle.y.saturating_add_signed(pip_row(sixths, pips.len()));
                self.write(buffer, area, Position::new(x, y), &suit, ink);
            }
        } else {
            let rank = deck.rank_code(card.rank());
            self.write_centred(buffer, area, &format!("{suit} {rank} {suit}"), ink);
        }
    }

    /// Draws the edges of a box that show, and puts `fill` in the cells between them.
    fn paint_outline(
        &self,
        buffer: &mut Buffer,
        card_box: CardBox,
        highlight: Highlight,
        fill: char,
        style: Style,
    ) {
        let [top_left, horizontal, top_right, vertical, bottom_left, bottom_right] = self.edges(highlight);
        let area = card_box.area();
        // In the waste a card is covered from the right, and in a pile from below.
        let is_covered_from_right = card_box.place() == Place::Waste && card_box.depth() > 1;
        let has_bottom_edge = is_uncovered(card_box) || is_covered_from_right;
        // A back of one line carries its pattern in its top edge, since no more of it shows.
        let top = if area.height == 1 && fill != ' ' { fill } else { horizontal };
        // Each line is a left end, a repeated character and a right end.
        for y in 0..area.height {
            let (left, inner, right) = if y == 0 {
                (top_left, top, top_right)
            } else if y + 1 == area.height && has_bottom_edge {
                (bottom_left, horizontal, bottom_right)
            } else {
                (vertical, fill, vertical)
            };
            let mut line = String::from(left);
            line.extend(std::iter::repeat_n(inner, usize::from(area.width).saturating_sub(2)));
            line.push(if is_covered_from_right { inner } else { right });
            self.write(buffer, area, Position::new(0, y), &line, style);
        }
    }

    /// The edge for a highlight. Each has its own, so that they can be told apart without colour.
    fn edges(&self, highlight: Highlight) -> Edges {
        let (unicode, ascii) = match highlight {
            Highlight::None => (['╭', '─', '╮', '│', '╰', '╯'], ['.', '-', '.', '|', '\'', '\'']),
            Highlight::Held => (['╔', '═', '╗', '║', '╚', '╝'], ['#', '=', '#', '#', '#', '#']),
            Highlight::Target => (['┏', '━', '┓', '┃', '┗', '┛'], ['*'; 6]),
            Highlight::Mistake => (['╭', '╌', '╮', '╎', '╰', '╯'], ['!'; 6]),
        };
        self.palette.unicode_or_ascii(unicode, ascii)
    }

    /// Writes in the middle of `area`.
    fn write_centred(&self, buffer: &mut Buffer, area: Rect, text: &str, style: Style) {
        let middle = middle(area);
        let x = middle.x.saturating_sub(text.chars().count() as u16 / 2);
        self.write(buffer, area, Position::new(x, middle.y), text, style);
    }

    /// Writes from `start`, which is relative to the corner of `area`, up to the right edge of `area`.
    fn write(&self, buffer: &mut Buffer, area: Rect, start: Position, text: &str, style: Style) {
        // A dragged or bouncing card may be partly off the board.
        for (x, character) in (area.x + start.x..area.right()).zip(text.chars()) {
            let point = Position::new(x, area.y + start.y);
            if self.board.contains(point) {
                buffer[point].set_char(character).set_style(style);
            }
        }
    }
}

/// Whether all four edges of a card show.
fn is_uncovered(card_box: CardBox) -> bool {
    card_box.depth() == 1 && card_box.area().height > 1
}

/// The middle cell of `area`, relative to its corner.
fn middle(area: Rect) -> Position {
    Position::new(area.width / 2, (area.height - 1) / 2)
}

/// The row, from -2 to 2, of a pip that lies so many `sixths` of the way from the middle to the edge.
fn pip_row(sixths: i8, pip_count: usize) -> i16 {
    let distance = match sixths.unsigned_abs() {
        0 | 1 => 0,
        // The sides of a ten fill four rows, so its two middle pips go in the outer ones.
        4 if pip_count > 8 => 2,
        2..=4 => 1,
        _ => 2,
    };
    i16::from(sixths.signum()) * distance
}
