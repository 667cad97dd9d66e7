//! Laying out a pile: turning its strips into boxes.

use patience::{Card, Place, View};
use ratatui::layout::Rect;

use super::strips::{Strip, StripContent};
use super::{Caption, CardBox, Face, Layout};

impl Layout {
    /// Adds one pile, from row `top` down.
    pub(super) fn add_pile(&mut self, view: &View<'_>, pile: usize, top: u16, strips: &[Strip]) {
        let place = Place::Pile(pile);
        let whole_card = self.grid.area(pile, top, self.grid.card().height);
        self.captions.push(Caption::over(whole_card, place, pile));
        if strips.is_empty() {
            self.boxes.push(CardBox::new(whole_card.intersection(self.board), place, 1, Face::Empty(None)));
        }

        let cards: Vec<Card> = view.cards_at(place);
        let face_up = |area, depth: usize| CardBox::new(area, place, depth, Face::Up(cards[depth - 1]));
        // Whatever is not a face-up card counts as deeper than them all, so it cannot be picked up.
        let buried = |area, face| CardBox::new(area, place, cards.len() + 1, face);
        let mut y = top;
        // Each strip starts where the one before it ends.
        for strip in strips {
            let area = self.grid.area(pile, y, strip.rows() as u16);
            match strip.content() {
                StripContent::Backs(count) => self.boxes.push(buried(area, Face::Down(count))),
                StripContent::OutOfView(count) => self.boxes.push(buried(area, Face::OutOfView(count))),
                StripContent::Card(depth) => self.boxes.push(face_up(area, depth)),
                StripContent::Pair(depth) => {
                    let left = Rect { width: area.width.div_ceil(2), ..area };
                    let right = Rect { x: left.right(), width: area.width - left.width, ..area };
                    self.boxes.extend([face_up(left, depth), face_up(right, depth - 1)]);
                }
            }
            y = area.bottom();
        }
    }
}
