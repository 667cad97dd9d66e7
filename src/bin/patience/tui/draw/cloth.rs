//! Drawing the cards on the cloth, with what is held, hinted and pointed at.

use patience::Place;
use patience::View;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};

use super::card::Painter;
use super::party;
use crate::tui::app::App;
use crate::tui::layout::{Face, Layout, Sprite};
use crate::tui::look::{Look, Mark};

/// What stands out on the table.
struct Marks {
    /// The place and the number of the cards that are held, or that a hint would pick up.
    held: Option<(Place, usize)>,
    /// The places that take them.
    targets: Vec<Place>,
}

impl Marks {
    /// How a card stands out.
    fn of(&self, sprite: &Sprite) -> Mark {
        match self.held {
            Some((place, count)) if place == sprite.place && sprite.depth <= count => Mark::Held,
            _ if sprite.depth == 1 && self.targets.contains(&sprite.place) => Mark::Target,
            _ => Mark::None,
        }
    }
}

impl App {
    /// Lays the table out, clear of the last rows if they are `covered`, and draws it.
    pub(super) fn draw_cloth(&mut self, buffer: &mut Buffer, cloth: Rect, covered: u16, look: Look) {
        let Some(view) = self.session.playthrough().map(|table| table.view()) else { return };
        self.layout = Layout::new(cloth, covered, &view, self.scroll);
        let (marks, painter) = (self.marks(&view), Painter::new(look, view, self.layout.card(), cloth));
        let dragged = self.hand.drag().and_then(|(from, to)| {
            to.map(|to| Offset::new(i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y)))
        });
        let is_flying = |sprite: &&Sprite| dragged.is_some() && marks.of(sprite) == Mark::Held;
        // A target's key is lit too, as its card may be far down the pile.
        for (at, place, key) in self.layout.captions() {
            let style = if marks.targets.contains(place) { look.chosen() } else { look.cloth() };
            buffer.set_string(at.x - 1, at.y, format!(" {key} "), style);
        }
        // Cards in flight leave their outline behind, and show nothing that lies under them.
        for sprite in self.layout.sprites() {
            match is_flying(&sprite) {
                true => painter.paint(buffer, &Sprite { face: Face::Empty(None), ..*sprite }, Mark::None),
                false => painter.paint(buffer, sprite, marks.of(sprite)),
            }
        }
        for sprite in self.layout.sprites().iter().filter(is_flying) {
            let area = sprite.area.offset(dragged.unwrap_or_default());
            painter.paint(buffer, &Sprite { area, ..*sprite }, Mark::Held);
        }
        self.draw_cursor(buffer, look);
        self.party.into_iter().for_each(|frames| party::draw(buffer, &painter, &self.layout, frames));
    }

    /// What is held and where it could go, or else the two ends of a move that is pointed out.
    fn marks(&self, view: &View<'_>) -> Marks {
        match (self.session.held(), self.session.suggested_move().and_then(|mv| view.details(mv))) {
            (Some(grip), _) => {
                Marks { held: Some((grip.place(), grip.count(view))), targets: grip.targets(view) }
            }
            (None, Some(details)) => Marks {
                held: Some((details.source(), details.cards().len().max(1))),
                targets: vec![details.target()],
            },
            (None, None) => Marks { held: None, targets: Vec::new() },
        }
    }

    /// Points from both sides at the card that the arrow keys have reached.
    fn draw_cursor(&self, buffer: &mut Buffer, look: Look) {
        let is_meant = |sprite: &&Sprite| Some((sprite.place, sprite.depth)) == self.hand.cursor();
        let Some(area) = self.layout.sprites().iter().find(is_meant).map(|sprite| sprite.area) else {
            return;
        };
        let signs = [(area.x.saturating_sub(1), look.sign("►", ">")), (area.right(), look.sign("◄", "<"))];
        // Beside a card that shares its row, the other card's label is left as it is.
        for (x, sign) in signs {
            buffer
                .cell_mut((x, area.y))
                .filter(|cell| cell.symbol() == " ")
                .map(|cell| cell.set_symbol(sign).set_style(look.chosen()));
        }
    }
}
