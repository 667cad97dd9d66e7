//! Drawing one card, or as much of it as shows.

use patience::faces::pips;
use patience::{Card, Move, Place, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use crate::tui::layout::{Face, Sprite};
use crate::tui::look::{Look, Mark};

/// The height from which a card's label lies inside its edge.
const TALL: u16 = 7;
/// The height from which a card shows its pips.
const PIPS: u16 = 9;

/// Draws cards of one size and deck.
pub struct Painter<'a> {
    /// The colours and the signs.
    look: Look,
    /// The game.
    view: View<'a>,
    /// The size of a whole card.
    size: Size,
    /// The cloth, outside which nothing is drawn.
    cloth: Rect,
}

impl<'a> Painter<'a> {
    /// A painter of cards of this size on this cloth.
    pub fn new(look: Look, view: View<'a>, size: Size, cloth: Rect) -> Self {
        Self { look, view, size, cloth }
    }

    /// The game.
    pub fn view(&self) -> View<'a> {
        self.view
    }

    /// The cloth.
    pub fn cloth(&self) -> Rect {
        self.cloth
    }

    /// Draws a card, a back or an empty place.
    pub fn paint(&self, buffer: &mut Buffer, sprite: &Sprite, mark: Mark) {
        let (look, area) = (self.look, sprite.area);
        let middle = (area.width / 2, (area.height - 1) / 2);
        match sprite.face {
            Face::Up(card) => self.paint_face(buffer, sprite, card, mark),
            Face::Down(count) => {
                let style = if mark == Mark::None { look.back() } else { look.paper(mark) };
                self.outline(buffer, sprite, mark, look.sign('░', '/'), style);
                if count > 1 || sprite.place == Place::Stock {
                    self.centre(buffer, area, middle, &format!(" {count} "), style.bold());
                }
            }
            Face::Empty(suit) => {
                self.outline(buffer, sprite, mark, ' ', look.outline(mark));
                let turns = sprite.place == Place::Stock
                    && self.view.game().has_waste()
                    && self.view.is_legal(Move::Deal);
                let sign = suit
                    .map(|suit| look.suit(self.view.game().deck(), suit))
                    .or(turns.then(|| look.sign('↻', 'O')));
                self.centre(buffer, area, middle, &String::from_iter(sign), look.outline(mark));
            }
            Face::More(count) => self.centre(buffer, area, middle, &format!("+{count}"), look.cloth()),
        }
    }

    /// Draws a face-up card: its label, and as much more as shows.
    fn paint_face(&self, buffer: &mut Buffer, sprite: &Sprite, card: Card, mark: Mark) {
        let (deck, area, paper) = (self.view.game().deck(), sprite.area, self.look.paper(mark));
        let (label, ink) = (self.look.label(deck, card), paper.patch(self.look.ink(deck, card.suit())));
        let length = label.chars().count() as u16;
        if area.height == 1 && area.width < self.size.width {
            self.write(buffer, area, (0, 0), &" ".repeat(area.width.into()), paper);
            return self.write(buffer, area, (0, 0), &label, ink);
        }
        self.outline(buffer, sprite, mark, ' ', paper);
        let inset = u16::from(self.size.height >= TALL && area.height > 1);
        self.write(buffer, area, (u16::from(area.width > length), inset), &label, ink);
        if area.height < 3 || !self.is_whole(sprite) {
            return;
        }
        let (suit, centre) =
            (self.look.suit(deck, card.suit()).to_string(), (area.width / 2, (area.height - 1) / 2));
        match pips(deck, card).filter(|_| area.height >= PIPS) {
            Some(pips) => pips.iter().for_each(|&(x, y)| {
                let (x, y) = (
                    centre.0.saturating_add_signed(2 * i16::from(x)),
                    centre.1.saturating_add_signed(pip_row(y, pips.len())),
                );
                self.write(buffer, area, (x, y), &suit, ink);
            }),
            None if area.height >= PIPS => self.centre(
                buffer,
                area,
                centre,
                &format!("{suit} {} {suit}", deck.rank_code(card.rank())),
                ink,
            ),
            None => self.write(buffer, area, centre, &suit, ink),
        }
        if area.height >= 4 + inset && area.width > length + 1 {
            self.write(buffer, area, (area.width - 1 - length, area.height - 2), &label, ink);
        }
    }

    /// Whether all four edges of a card show.
    fn is_whole(&self, sprite: &Sprite) -> bool {
        sprite.depth == 1 && sprite.area.height > 1
    }

    /// Draws the edges that show, and fills what lies between them. Each mark has an edge of its own.
    fn outline(&self, buffer: &mut Buffer, sprite: &Sprite, mark: Mark, fill: char, style: Style) {
        let edges = match mark {
            Mark::None => self.look.sign("╭─╮│╰╯", ".-.|''"),
            Mark::Held => self.look.sign("╔═╗║╚╝", "#=####"),
            Mark::Target => self.look.sign("┏━┓┃┗┛", "******"),
        };
        let (edges, area): (Vec<char>, _) = (edges.chars().collect(), sprite.area);
        let is_covered_sideways = sprite.place == Place::Waste && sprite.depth > 1;
        // The top edge of a back carries its pattern, since often no more of it shows.
        for y in 0..area.height {
            let (left, middle, right) = match y {
                0 => (edges[0], if area.height == 1 && fill != ' ' { fill } else { edges[1] }, edges[2]),
                _ if y + 1 == area.height && (self.is_whole(sprite) || is_covered_sideways) => {
                    (edges[4], edges[1], edges[5])
                }
                _ => (edges[3], fill, edges[3]),
            };
            let inner = std::iter::repeat_n(middle, usize::from(area.width).saturating_sub(2));
            let row: String = [left]
                .into_iter()
                .chain(inner)
                .chain([if is_covered_sideways { middle } else { right }])
                .collect();
            self.write(buffer, area, (0, y), &row, style);
        }
    }

    /// Writes around a point of a card.
    fn centre(&self, buffer: &mut Buffer, area: Rect, (x, y): (u16, u16), text: &str, style: Style) {
        self.write(buffer, area, (x.saturating_sub(text.chars().count() as u16 / 2), y), text, style);
    }

    /// Writes from a point of a card, as far as the card and the cloth reach.
    fn write(&self, buffer: &mut Buffer, area: Rect, (x, y): (u16, u16), text: &str, style: Style) {
        let points = (area.x + x..area.right()).map(|x| Position::new(x, area.y + y));
        for (point, sign) in points.zip(text.chars()).filter(|(point, _)| self.cloth.contains(*point)) {
            buffer[point].set_char(sign).set_style(style);
        }
    }
}

/// The row, from the middle of five, for a pip that lies so many sixths of the way to the edge.
fn pip_row(sixths: i8, pips: usize) -> i16 {
    let rows = [0, 0, 1, 1, 1, 2, 2][usize::from(sixths.unsigned_abs())];
    // The four rows of a nine or a ten leave the middle one free, and its own pips go between them.
    i16::from(sixths.signum()) * if pips > 8 && sixths.abs() == 4 { 2 } else { rows }
}
