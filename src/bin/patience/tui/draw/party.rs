//! The celebration: the cards leap off the foundations and bounce away, leaving trails.

use patience::Place;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::card::Painter;
use crate::tui::layout::{Face, Layout, Sprite};
use crate::tui::look::Mark;

/// The frames between one card's leap and the next.
const FRAMES_APART: u32 = 7;
/// How much faster a card falls each frame, as a share of the cloth's height.
const GRAVITY: f32 = 0.011;
/// How much of its speed a bounce leaves it.
const BOUNCE: f32 = 0.78;

/// Draws every card's trail as it stands after this many frames.
pub fn draw(buffer: &mut Buffer, painter: &Painter<'_>, layout: &Layout, frames: u32) {
    let homes: Vec<_> =
        layout.sprites().iter().filter(|sprite| matches!(sprite.place, Place::Foundation(_))).collect();
    // The foundations take turns, from their top cards down.
    for (leap, home) in (0..=frames / FRAMES_APART).zip(homes.iter().cycle()) {
        let Place::Foundation(index) = home.place else { continue };
        let Some(&card) = painter.view().foundations()[index].cards().iter().nth(leap as usize / homes.len())
        else {
            continue;
        };
        let start = Rect { width: layout.card().width, height: layout.card().height, ..home.area };
        let steps = trail(start, painter.cloth(), leap).take((frames - leap * FRAMES_APART) as usize);
        steps.for_each(|area| {
            painter.paint(buffer, &Sprite { area, face: Face::Up(card), ..**home }, Mark::None)
        });
    }
}

/// Where a card is in each frame of this leap, until it leaves the cloth.
fn trail(start: Rect, cloth: Rect, leap: u32) -> impl Iterator<Item = Rect> {
    let floor = f32::from(cloth.bottom().saturating_sub(start.height));
    let way = if start.x > cloth.width / 2 || leap.is_multiple_of(2) { -1.0 } else { 1.0 };
    let drift = way * f32::from(cloth.width) * (0.012 + 0.005 * (leap * 3 % 5) as f32);
    let fall = move |&(x, y, speed): &(f32, f32, f32)| {
        let speed = speed + GRAVITY * f32::from(cloth.height);
        Some(if y + speed > floor {
            (x + drift, floor, -BOUNCE * speed)
        } else {
            (x + drift, y + speed, speed)
        })
    };
    std::iter::successors(Some((f32::from(start.x), f32::from(start.y), 0.0)), fall)
        .take_while(move |&(x, ..)| (0.0..f32::from(cloth.width)).contains(&x))
        .map(move |(x, y, _)| Rect { x: x as u16, y: y as u16, ..start })
}
