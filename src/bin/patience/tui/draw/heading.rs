//! Drawing the top line: the game and its deal on the left, its figures and its clock on the right.

use patience::session::{Playthrough, Session};
use patience::wording::{self, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::palette::Palette;

/// Draws the heading. Where there is not room for all of it, the title gives way to the figures.
pub fn draw(buffer: &mut Buffer, session: &Session, palette: Palette) {
    let area = Rect { height: 1, ..buffer.area };
    let Some(playthrough) = session.playthrough() else {
        Line::styled(" patience: Spider and Klondike solitaire", palette.accent()).render(area, buffer);
        return;
    };
    let figures = figures(session, palette);
    let room = usize::from(area.width).saturating_sub(figures.width() + 1);
    buffer.set_string(1, 0, title_that_fits(playthrough, room), palette.message(Tone::Plain));
    figures.render(area, buffer);
}

/// The score, the moves and the like, and then the clock.
fn figures(session: &Session, palette: Palette) -> Line<'static> {
    let mut line = Line::default().right_aligned();
    // Each value stands out from its name.
    for (name, value) in wording::figures(session) {
        line.push_span(format!("  {name} "));
        line.push_span(Span::styled(value, palette.accent()));
    }
    let clock = wording::clock_face(session.elapsed_ms());
    line.push_span(Span::styled(format!("  {clock} "), palette.accent()));
    line
}

/// The longest form of the game's title that has at most `room` characters; empty if none has.
fn title_that_fits(playthrough: &Playthrough, room: usize) -> String {
    let name = playthrough.game().name();
    let full = wording::title(playthrough);
    let short = full.replace(", deal patience:", " #").replace(", deal ", " ");
    let without_remark = short.split(" (").next().unwrap_or(name);
    let forms = [&full, &short, without_remark, name];
    forms.into_iter().find(|form| form.chars().count() <= room).unwrap_or_default().to_owned()
}
