//! Drawing one frame. From the top, it has a heading, the board, the messages and a bar of keys.

mod board;
mod card;
mod graph;
mod heading;
mod key_bar;
mod messages;
mod panel;
mod win_animation;

use patience::wording;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::app::App;
use super::layout::{Layout, MIN_BOARD_ROWS, min_board_size};
use super::panel::Row;
use super::screen_map::{Button, ScreenMap};
use panel::PanelView;

/// The rows of the heading.
const HEADING_ROWS: u16 = 1;
/// The rows that are kept for messages. Longer messages cover the foot of the board.
const MESSAGE_ROWS: u16 = 2;
/// The rows that are kept for what a post-mortem says of a position.
const MOMENT_ROWS: u16 = 4;
/// The rows of the bar of keys.
const KEY_BAR_ROWS: u16 = 1;
/// All the rows that are not board.
const BAR_ROWS: u16 = HEADING_ROWS + MESSAGE_ROWS + KEY_BAR_ROWS;
/// The smallest board while there is no game, and the menu is shown alone.
const MIN_MENU_BOARD: Size = Size::new(42, MIN_BOARD_ROWS);

/// Draws everything, and tells the app where it all went.
pub fn frame(app: &mut App, buffer: &mut Buffer) {
    let min_board = app.session().view().map_or(MIN_MENU_BOARD, |view| min_board_size(&view));
    let min_window = Size::new(min_board.width, min_board.height + BAR_ROWS);
    let screen_map = if buffer.area.width < min_window.width || buffer.area.height < min_window.height {
        draw_too_small(buffer, min_window);
        ScreenMap::too_small()
    } else {
        draw_window(app, buffer)
    };
    app.set_screen_map(screen_map);
}

/// Draws the note that the window must be at least this size.
fn draw_too_small(buffer: &mut Buffer, Size { width, height }: Size) {
    let note = format!("Window too small: it needs {width}x{height}. Enlarge it, or q to quit.");
    Paragraph::new(note).wrap(Wrap { trim: true }).render(buffer.area, buffer);
}

/// Draws the parts of a window that is large enough, from the back to the front.
fn draw_window(app: &mut App, buffer: &mut Buffer) -> ScreenMap {
    let window = buffer.area;
    let palette = app.palette();
    let board = Rect { y: HEADING_ROWS, height: window.height - BAR_ROWS, ..window };
    buffer.set_style(window, palette.bar());
    buffer.set_style(board, palette.board());

    let graph = graph::of(app, window.width);
    let mut message_lines =
        graph.as_ref().map(|graph| graph::lines(app, graph, window.as_size())).unwrap_or_default();
    let graph_rows = message_lines.len() as u16;
    let needed_rows = add_messages(app, &mut message_lines, window);
    let mut layout = Layout::default();
    if let Some(view) = app.session().view() {
        layout = Layout::new(board, needed_rows.saturating_sub(MESSAGE_ROWS), &view, app.scroll());
        board::draw(buffer, app, view, &layout);
    }
    heading::draw(buffer, app.session(), palette);

    // A panel may take the rows of messages that are not needed.
    let key_bar_y = window.height - KEY_BAR_ROWS;
    let panel_area = Rect { height: key_bar_y - needed_rows - HEADING_ROWS, ..board };
    let mut buttons = draw_panel(app, buffer, panel_area);
    let message_rows = if app.panel().is_some() { needed_rows } else { needed_rows.max(MESSAGE_ROWS) };
    messages::draw(buffer, key_bar_y - message_rows..key_bar_y, &message_lines);
    buttons.extend(key_bar::draw(buffer, app));

    if palette.is_ascii() {
        replace_non_ascii(buffer);
    }
    let graph_area = Rect::new(1, key_bar_y - message_rows, window.width - 2, graph_rows);
    ScreenMap::new(layout, buttons, graph.map(|graph| (graph, graph_area)))
}

/// Adds the messages to the `lines` of any graph, and gives the rows for both.
/// Messages get up to a third of the window.
fn add_messages(app: &App, lines: &mut Vec<Span<'static>>, window: Rect) -> u16 {
    let graph_rows = lines.len() as u16;
    let messages = messages::lines(app, window.width);
    // Under a graph they keep their rows from move to move, so that it stays where it is.
    let kept_rows = if graph_rows > 0 && app.panel().is_none() { MOMENT_ROWS } else { 0 };
    let rows = (messages.len() as u16).max(kept_rows).min(window.height / 3);
    lines.extend(messages);
    lines.resize(usize::from(graph_rows + rows), Span::default());
    graph_rows + rows
}

/// Draws whatever covers the board, if anything does, and returns its buttons.
fn draw_panel(app: &mut App, buffer: &mut Buffer, area: Rect) -> Vec<Button> {
    let Some(panel) = front_panel(app, area) else { return Vec::new() };
    app.limit_panel_position(panel.last_position());
    panel.draw(buffer)
}

/// What covers the board: the open panel, else the question before a new game.
fn front_panel(app: &App, area: Rect) -> Option<PanelView> {
    let Some(panel) = app.panel() else {
        let question = wording::confirmation(app.session())? + " (y/n)";
        return Some(PanelView::new(area, app.palette(), "New game", &[Row::Text(question)], 0));
    };
    let with_labels = |row| match row {
        Row::Sentence(text) => Row::Text(messages::with_card_labels(app, &text)),
        row => row,
    };
    let rows: Vec<Row> = panel.rows(app.session()).into_iter().map(with_labels).collect();
    Some(PanelView::new(area, app.palette(), panel.title(), &rows, panel.position()))
}

/// Puts `?` for every character outside ASCII.
fn replace_non_ascii(buffer: &mut Buffer) {
    // This is done last, so that it catches text from every source.
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            cell.set_char('?');
        }
    }
}
