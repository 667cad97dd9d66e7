//! Drawing the chances of a post-mortem, in lines that go above its messages.

use patience::wording::{TextGraph, Tone};
use ratatui::layout::Size;
use ratatui::text::Span;

use crate::tui::app::App;

/// The graph has a line for each so many of the window's.
const WINDOW_ROWS_A_LINE: u16 = 12;

/// The graph of the open post-mortem for a window of this width, once it has been sketched.
pub fn of(app: &App, window_width: u16) -> Option<TextGraph> {
    Some(TextGraph::new(app.session().post_mortem()?.analysis()?, usize::from(window_width - 2)))
}

/// The lines of a graph in a window of this size, the last of which has its marks.
pub fn lines(app: &App, graph: &TextGraph, window: Size) -> Vec<Span<'static>> {
    let palette = app.palette();
    let shown = app.session().post_mortem().map(|post_mortem| post_mortem.moves_shown());
    let bars = graph.lines((window.height / WINDOW_ROWS_A_LINE).max(1).into(), palette.is_ascii());
    let mut lines: Vec<_> =
        bars.into_iter().map(|line| Span::styled(line, palette.message(Tone::Good))).collect();
    lines.push(Span::styled(graph.marks(shown), palette.message(Tone::Bad)));
    lines
}
