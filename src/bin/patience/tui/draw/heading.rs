//! Drawing the top line: the game and its deal on the left, its figures and its clock on the right.

use patience::session::Session;
use patience::wording::{self, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::palette::Palette;

/// Draws the heading. Where there is not room for all of it, the title gives way to the figures.
pub fn draw(buffer: &mut Buffer, session: &Session, palette: Palette) {
    let area = Rect { height: 1, ..buffer.area };
    let Some((view, title)) = session.view().zip(wording::heading(session)) else {
        Line::styled(" patience: Spider and Klondike solitaire", palette.accent()).render(area, buffer);
        return;
    };
    let figures = figures(session, palette);
    let room = usize::from(area.width).saturating_sub(figures.width() + 1);
    buffer.set_string(1, 0, title_that_fits(&title, view.game().name(), room), palette.message(Tone::Plain));
    figures.render(area, buffer);
}

/// The score, the moves and the like, and then the clock.
fn figures(session: &Session, palette: Palette) -> Line<'static> {
    let mut line = Line::default().right_aligned();
    let figures =
        session.post_mortem().map_or_else(|| wording::figures(session), wording::post_mortem_figures);
    // Each value stands out from its name.
    for (name, value) in figures {
        line.push_span(format!("  {name} "));
        line.push_span(Span::styled(value, palette.accent()));
    }
    let clock = format!("  {} ", wording::clock_face(session.elapsed_ms()));
    line.push_span(Span::styled(
        if session.is_in_lesson() { " ".to_owned() } else { clock },
        palette.accent(),
    ));
    line
}

/// The longest form of the `full` title of the game with this `name` that has at most `room` characters; empty if
/// none has.
fn title_that_fits(full: &str, name: &str, room: usize) -> String {
    let short = full.replace(", deal patience:", " #").replace(", deal ", " ");
    let without_remark = short.split(" (").next().unwrap_or(name);
    let forms = [full, &short, without_remark, name];
    forms.into_iter().find(|form| form.chars().count() <= room).unwrap_or_default().to_owned()
}
