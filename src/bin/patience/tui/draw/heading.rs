//! Drawing the top line: the game and its deal on the left, its figures and its clock on the right.

use patience::session::Session;
use patience::wording::{self, MoveStyle, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::palette::Palette;

/// Draws the heading. Where there is not room for all of it, the title gives way to the figures.
pub fn draw(buffer: &mut Buffer, session: &Session, palette: Palette) {
    let area = Rect { height: 1, ..buffer.area };
    let Some((game, deal)) = wording::heading(session) else {
        Line::styled(" patience: Spider and Klondike solitaire", palette.accent()).render(area, buffer);
        return;
    };
    let figures = figures(session, palette);
    let room = usize::from(area.width).saturating_sub(figures.width() + 1);
    buffer.set_string(1, 0, title_that_fits(&game, deal, room), palette.message(Tone::Plain));
    figures.render(area, buffer);
}

/// The score, the moves and the like, and then the clock.
fn figures(session: &Session, palette: Palette) -> Line<'static> {
    let mut line = Line::default().right_aligned();
    // Each value stands out from its name.
    for (name, value) in wording::figures(session, MoveStyle::Words) {
        line.push_span(format!("  {name} "));
        line.push_span(Span::styled(value, palette.accent()));
    }
    let clock = format!("  {} ", wording::clock_face(session.elapsed_ms()));
    let shows_clock = session.settings().shows_clock() && !session.is_in_lesson();
    line.push_span(Span::styled(if shows_clock { clock } else { " ".to_owned() }, palette.accent()));
    line
}

/// The longest form of the title of a `game` and its `deal` that has at most `room` characters; empty if none has.
fn title_that_fits(game: &str, deal: Option<String>, room: usize) -> String {
    let full = deal.as_ref().map(|deal| format!("{game} ({deal})"));
    let kind = deal.as_ref().and_then(|deal| Some(format!("{game} ({})", deal.split_once(" deal")?.0)));
    // Each shorter form stops at an earlier comma.
    let shorter = game.rmatch_indices(',').map(|(comma, _)| &game[..comma]);
    let mut forms = full.as_deref().into_iter().chain(kind.as_deref()).chain([game]).chain(shorter);
    forms.find(|form| form.chars().count() <= room).unwrap_or_default().to_owned()
}
