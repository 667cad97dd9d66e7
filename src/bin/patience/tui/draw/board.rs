//! Drawing the cards on the board, with whatever is held, hinted at or pointed at.

use patience::session::{FollowedGame, Session, Spotlight};
use patience::{Place, View};
use ratatui::buffer::Buffer;
use ratatui::layout::Offset;

use super::card::CardPainter;
use super::win_animation;
use crate::tui::app::App;
use crate::tui::layout::{CardBox, Face, Layout};
use crate::tui::palette::{Highlight, Palette};
use crate::tui::pointer::Cursor;

/// The cards that stand out: the two ends of the move that is being made or suggested.
#[derive(Default)]
struct Highlights {
    /// The place of the cards that are held, or that a hint would pick up.
    source: Option<Place>,
    /// How many cards those are, from the top.
    count: usize,
    /// The places that take them.
    targets: Vec<Place>,
    /// A mistake, which is marked beside the better move, or a move that was refused.
    mistake: Option<Spotlight>,
}

impl Highlights {
    /// The held cards and all their targets; or else the two ends of the move that is refused, suggested or marked;
    /// or else nothing.
    fn new(session: &Session, view: &View<'_>) -> Self {
        if let Some(held) = session.held() {
            let targets = held.targets(view);
            return Self { source: Some(held.place()), count: held.count(view), targets, mistake: None };
        }
        if let Some(refused) = session.refused() {
            return Self { mistake: Some(refused), ..Self::default() };
        }
        if let Some(lit) = session.followed().and_then(FollowedGame::spotlight) {
            let source = Some(lit.source()).filter(|&source| source != lit.target());
            return Self { source, count: lit.count().max(1), targets: vec![lit.target()], mistake: None };
        }
        let (played, better) = session.marked_moves();
        let lit = session.suggested_move().or(better).or(played);
        let Some(details) = lit.and_then(|mv| view.details(mv)) else { return Self::default() };
        let mistake = played.filter(|_| better.is_some()).and_then(|mv| view.details(mv));
        let mistake = mistake.as_ref().map(Spotlight::on_move);
        // A deal carries no cards, but the stock is still lit.
        let count = details.cards().len().max(1);
        Self { source: Some(details.source()), count, targets: vec![details.target()], mistake }
    }

    /// Whether a box is at either end of the mistake.
    fn is_in_mistake(&self, card_box: CardBox) -> bool {
        let (place, depth) = (card_box.place(), card_box.depth());
        self.mistake.is_some_and(|mistake| {
            let is_carried = place == mistake.source() && depth <= mistake.count();
            is_carried || (place == mistake.target() && depth == 1)
        })
    }

    /// How one box stands out.
    fn of(&self, card_box: CardBox) -> Highlight {
        if self.source == Some(card_box.place()) && card_box.depth() <= self.count {
            Highlight::Held
        } else if card_box.depth() == 1 && self.targets.contains(&card_box.place()) {
            Highlight::Target
        } else if self.is_in_mistake(card_box) {
            Highlight::Mistake
        } else {
            Highlight::None
        }
    }
}

/// Draws the captions, the cards, the cursor and the win animation, each over those before.
pub fn draw(buffer: &mut Buffer, app: &App, view: View<'_>, layout: &Layout) {
    let palette = app.palette();
    let highlights = Highlights::new(app.session(), &view);
    let painter = CardPainter::new(palette, view, layout);
    // A target's caption is lit too, as its top card may be far down the pile.
    for caption in layout.captions() {
        let is_target = highlights.targets.contains(&caption.place());
        let style = if is_target { palette.selected() } else { palette.board() };
        let position = caption.position();
        buffer.set_string(position.x - 1, position.y, format!(" {} ", caption.key()), style);
    }
    let drag_offset = app.drag().and_then(|drag| drag.offset());
    draw_cards(buffer, &painter, layout, &highlights, drag_offset);
    if let Some(cursor) = app.cursor() {
        draw_cursor(buffer, layout, cursor, palette);
    }
    if let Some(frame) = app.win_frame() {
        win_animation::draw(buffer, &painter, &view, layout, frame);
    }
}

/// Draws every box. In a drag, the held cards are moved by its offset.
fn draw_cards(
    buffer: &mut Buffer,
    painter: &CardPainter<'_>,
    layout: &Layout,
    highlights: &Highlights,
    drag_offset: Option<Offset>,
) {
    let mut dragged = Vec::new();
    // Dragged cards leave their outline behind, so that a drag reveals nothing that lies under them.
    for &card_box in layout.boxes() {
        match (highlights.of(card_box), drag_offset) {
            (Highlight::Held, Some(offset)) => {
                painter.paint(buffer, card_box.with_face(Face::Empty(None)), Highlight::None);
                dragged.push(card_box.with_area(card_box.area().offset(offset)));
            }
            (highlight, _) => painter.paint(buffer, card_box, highlight),
        }
    }
    // They are drawn last, to pass over the other cards.
    for card_box in dragged {
        painter.paint(buffer, card_box, Highlight::Held);
    }
}

/// Draws an arrow at each side of the card under the cursor, if that card is in view.
fn draw_cursor(buffer: &mut Buffer, layout: &Layout, cursor: Cursor, palette: Palette) {
    let is_under_cursor = |card_box: &&CardBox| Cursor::new(card_box.place(), card_box.depth()) == cursor;
    let Some(card_box) = layout.boxes().iter().find(is_under_cursor) else { return };
    let area = card_box.area();
    let left = (area.x.saturating_sub(1), palette.unicode_or_ascii("►", ">"));
    let right = (area.right(), palette.unicode_or_ascii("◄", "<"));
    // An arrow goes only in a blank cell, so that it never hides the label of a card in the same row.
    for (x, arrow) in [left, right] {
        if let Some(cell) = buffer.cell_mut((x, area.y))
            && cell.symbol() == " "
        {
            cell.set_symbol(arrow).set_style(palette.selected());
        }
    }
}
