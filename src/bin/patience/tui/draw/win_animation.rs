//! The win animation: the cards leap off the foundations and bounce away, leaving trails.

use patience::{Place, View};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::card::CardPainter;
use crate::tui::layout::{Face, Layout};
use crate::tui::palette::Highlight;

/// The frames between one card's leap and the next.
const FRAMES_PER_LEAP: u32 = 7;
/// How much faster a card falls each frame, as a share of the board's height.
const GRAVITY: f32 = 0.011;
/// The share of its speed that a card keeps in a bounce.
const BOUNCE: f32 = 0.78;
/// How far the slowest card moves sideways in a frame, as a share of the board's width.
const MIN_DRIFT: f32 = 0.012;
/// What each level of speed adds to that.
const DRIFT_PER_LEVEL: f32 = 0.005;
/// The level of sideways speed of each leap in turn, mixed so that neighbouring trails differ.
const DRIFT_LEVELS: [f32; 5] = [0.0, 3.0, 1.0, 4.0, 2.0];

/// Draws every card's trail as it stands in this frame.
pub fn draw(buffer: &mut Buffer, painter: &CardPainter<'_>, view: &View<'_>, layout: &Layout, frame: u32) {
    let mut foundations = layout.boxes().to_vec();
    foundations.retain(|card_box| matches!(card_box.place(), Place::Foundation(_)));
    let size = layout.card_size();
    // The foundations take turns, each from its top card down.
    for (leap, &foundation) in (0..=frame / FRAMES_PER_LEAP).zip(foundations.iter().cycle()) {
        let cards_gone = leap as usize / foundations.len();
        let Some(&card) = view.cards_at(foundation.place()).get(cards_gone) else { continue };
        let start = Rect { width: size.width, height: size.height, ..foundation.area() };
        let frames_in_flight = frame - leap * FRAMES_PER_LEAP;
        // The card is drawn everywhere that it has been.
        for area in trail(start, layout.board(), leap, frames_in_flight) {
            painter.paint(buffer, foundation.with_area(area).with_face(Face::Up(card)), Highlight::None);
        }
    }
}

/// Where the card of this leap is in each of its first `frames`, or until it leaves the board.
fn trail(start: Rect, board: Rect, leap: u32, frames: u32) -> Vec<Rect> {
    let width = f32::from(board.width);
    let floor = f32::from(board.bottom().saturating_sub(start.height));
    // Cards on the right half go left, and the others go each way in turn.
    let direction = if start.x > board.width / 2 || leap.is_multiple_of(2) { -1.0 } else { 1.0 };
    let level = DRIFT_LEVELS[leap as usize % DRIFT_LEVELS.len()];
    let drift = direction * width * (MIN_DRIFT + DRIFT_PER_LEVEL * level);

    let mut x = f32::from(start.x);
    let mut y = f32::from(start.y);
    let mut fall_speed = 0.0;
    let mut trail = Vec::new();
    // Each pass is one frame: the card drifts and falls, and bounces if it would pass the floor.
    while trail.len() < frames as usize && (0.0..width).contains(&x) {
        trail.push(Rect { x: x as u16, y: y as u16, ..start });
        x += drift;
        fall_speed += GRAVITY * f32::from(board.height);
        y += fall_speed;
        if y > floor {
            y = floor;
            fall_speed *= -BOUNCE;
        }
    }
    trail
}
