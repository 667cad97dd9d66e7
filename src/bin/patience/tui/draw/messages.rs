//! Drawing the messages under the board.

use std::ops::Range;

use patience::text::capitalised;
use patience::wording::{self, Message, MoveStyle};
use ratatui::buffer::Buffer;
use ratatui::text::Span;

use crate::tui::app::App;

/// What the player should read now, wrapped to leave a blank column at each side of the window.
pub fn lines(app: &App, window_width: u16) -> Vec<Span<'static>> {
    let mut lines = Vec::new();
    // Each message starts a line of its own, and keeps its colour on all of its lines.
    for message in current_messages(app) {
        let style = app.palette().message(message.tone());
        let text = with_card_labels(app, &capitalised(message.text()));
        let wrapped = textwrap::wrap(&text, usize::from(window_width - 2));
        lines.extend(wrapped.iter().map(|line| Span::styled(line.to_string(), style)));
    }
    lines
}

/// Draws as many of the lines as there are `rows`.
pub fn draw(buffer: &mut Buffer, rows: Range<u16>, lines: &[Span<'_>]) {
    let width = usize::from(buffer.area.width);
    // Each line is padded to the whole width, as it may cover the foot of the board.
    for (y, line) in rows.zip(lines) {
        buffer.set_string(0, y, format!(" {:<width$}", line.content), line.style);
    }
}

/// A text with its cards written as they are on the board.
pub fn with_card_labels(app: &App, text: &str) -> String {
    let Some(view) = app.session().view() else { return text.to_owned() };
    let deck = view.game().deck();
    let palette = app.palette();
    wording::with_card_names(text, deck, |card| palette.card_label(deck, card))
}

/// The session's messages. While a panel covers a game, only the warnings are kept, which come first.
fn current_messages(app: &App) -> Vec<Message> {
    let session = app.session();
    let warnings = app.unread_warnings();
    let mut messages = wording::messages(session, MoveStyle::Words, warnings, guidance(app));
    if app.panel().is_some() && session.view().is_some() {
        messages.truncate(warnings.len() + usize::from(session.write_failure().is_some()));
    }
    messages
}

/// How to go on from here. It is shown when the session has nothing else to say.
fn guidance(app: &App) -> Option<String> {
    let session = app.session();
    let playthrough = session.playthrough()?;
    if session.confirmation().is_some() {
        None
    } else if let Some(held) = session.held() {
        Some(wording::holding(&playthrough.view(), held))
    } else if app.awaits_suit() {
        Some("Back from which foundation? Type its suit's letter.".to_owned())
    } else if playthrough.moves().len() == 0 {
        Some("Type two pile numbers, use the arrows and Enter, or click or drag a card.".to_owned())
    } else {
        None
    }
}
