//! A view as cards in SVG, for notebooks.

use std::fmt::Write;

use patience::{Card, Deck, Place, View, faces};

/// The width of a card.
const WIDTH: usize = 48;
/// Its height.
const HEIGHT: usize = 66;
/// The room around it.
const GAP: usize = 8;
/// How much shows of a face-up card under another in a pile.
const FACE_UP_STEP: usize = 19;
/// The same for a face-down card.
const FACE_DOWN_STEP: usize = 6;
/// The same for a card of the waste, which is fanned to the right.
const WASTE_STEP: usize = 28;
/// The room above the piles for their numbers.
const NUMBER_ROOM: usize = 18;

/// The colours that suits are printed in, by the names that a deck may give them.
const INKS: [(&str, &str); 8] = [
    ("black", "#1a1a1a"),
    ("red", "#c0182c"),
    ("blue", "#1652b8"),
    ("orange", "#b85400"),
    ("green", "#157032"),
    ("magenta", "#a01896"),
    ("cyan", "#00727d"),
    ("yellow", "#806a00"),
];

/// A picture in the making.
struct Drawing<'a> {
    /// The deck of its cards.
    deck: &'a Deck,
    /// Its shapes so far.
    shapes: String,
    /// How far they reach to the right.
    width: usize,
    /// How far they reach down.
    height: usize,
}

/// The picture of what a player sees.
pub(crate) fn svg(view: &View<'_>) -> String {
    let mut drawing = Drawing { deck: view.game().deck(), shapes: String::new(), width: 0, height: 0 };
    drawing.top_row(view);
    // The piles stand side by side under it.
    for pile in 0..view.pile_count() {
        drawing.pile(view, pile);
    }
    let Drawing { shapes, width, height, .. } = drawing;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" role="img"><title>{}</title><rect width="{width}" height="{height}" rx="6" fill="#1f6b45"/>{shapes}</svg>"##,
        view.game()
    )
}

/// The left edge of a column of cards.
fn column(number: usize) -> usize {
    GAP + number * (WIDTH + GAP)
}

impl Drawing<'_> {
    /// Draws the stock with its count, the waste and the foundations.
    fn top_row(&mut self, view: &View<'_>) {
        if view.stock_len() == 0 {
            self.space(GAP, GAP);
        } else {
            self.back(GAP, GAP);
            self.label(GAP, GAP + HEIGHT / 2 + 5, view.stock_len());
        }
        let waste = view.fanned_waste();
        // The top card lies furthest to the right.
        for (index, &card) in waste.iter().enumerate() {
            self.face(column(1) + index * WASTE_STEP, GAP, card);
        }
        let first_free = 2 + (waste.len().saturating_sub(1) * WASTE_STEP).div_ceil(WIDTH + GAP);
        let first = view.pile_count().saturating_sub(view.foundations().len()).max(first_free);
        // The foundations end above the last pile, if they have room.
        for (number, home) in (first..).zip(view.foundations()) {
            match home.cards().front() {
                Some(&card) => self.face(column(number), GAP, card),
                None => self.space(column(number), GAP),
            }
        }
    }

    /// Draws a pile under its number.
    fn pile(&mut self, view: &View<'_>, pile: usize) {
        let x = column(pile);
        let mut y = 2 * GAP + HEIGHT + NUMBER_ROOM;
        self.label(x, y - 5, pile);
        self.space(x, y);
        // Each card covers most of the one before it.
        for _ in 0..view.face_down_len(pile) {
            self.back(x, y);
            y += FACE_DOWN_STEP;
        }
        // Enough shows of these to read them.
        for card in view.cards_at(Place::Pile(pile)).into_iter().rev() {
            self.face(x, y, card);
            y += FACE_UP_STEP;
        }
    }

    /// Draws a face-up card.
    fn face(&mut self, x: usize, y: usize, card: Card) {
        self.outline(x, y, r##"fill="#fff" stroke="#555""##);
        let (_, ink) = INKS[faces::suit_ink(self.deck, card.suit(), false, &INKS.map(|(name, _)| name))];
        let rank = self.deck.rank_code(card.rank());
        // The sign is the user's, so it is written by its number, which is never markup.
        let sign = u32::from(self.deck.suit_symbol(card.suit()).unwrap_or(self.deck.suit_code(card.suit())));
        let _ = write!(
            self.shapes,
            r#"<text x="{}" y="{}" font-size="14" font-weight="bold" fill="{ink}">{rank}&#{sign};</text><text x="{}" y="{}" font-size="30" text-anchor="middle" fill="{ink}">&#{sign};</text>"#,
            x + 3,
            y + 15,
            x + WIDTH / 2,
            y + HEIGHT - 13
        );
    }

    /// Draws a face-down card.
    fn back(&mut self, x: usize, y: usize) {
        self.outline(x, y, r##"fill="#2b4a8b" stroke="#fff""##);
    }

    /// Draws a place that has no card.
    fn space(&mut self, x: usize, y: usize) {
        self.outline(x, y, r##"fill="none" stroke="#8fbfa5""##);
    }

    /// Writes a number in the middle of a card's width, on the line at `y`.
    fn label(&mut self, x: usize, y: usize, number: usize) {
        let middle = x + WIDTH / 2;
        let _ = write!(
            self.shapes,
            r##"<text x="{middle}" y="{y}" font-size="13" text-anchor="middle" fill="#fff">{number}</text>"##
        );
    }

    /// Draws the shape of a card in this `style`, and makes room for it.
    fn outline(&mut self, x: usize, y: usize, style: &str) {
        let _ = write!(
            self.shapes,
            r#"<rect x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" rx="4" {style}/>"#
        );
        self.width = self.width.max(x + WIDTH + GAP);
        self.height = self.height.max(y + HEIGHT + GAP);
    }
}
