//! Drawing a panel: a bordered box over the board.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Padding, Widget};

use crate::tui::palette::Palette;
use crate::tui::panel::Row;
use crate::tui::screen_map::Button;

/// The border of a panel in ASCII.
const ASCII_BORDER: border::Set<'_> = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};
/// The most columns of a panel's text.
const MAX_TEXT_WIDTH: u16 = 90;
/// The columns that the border and a space take, on both sides together.
const BORDER_COLUMNS: u16 = 4;
/// The rows that the border takes, above and below together.
const BORDER_ROWS: u16 = 2;
/// The fewest columns of board worth showing beside a panel, on both sides together.
const MIN_BOARD_COLUMNS: u16 = 4;

/// One line of a panel on the screen.
struct PanelLine {
    /// What is written in it.
    text: Line<'static>,
    /// The key of the choice that starts on this line, if one does.
    key: Option<char>,
}

/// A panel whose rows are wrapped, and whose box is placed.
pub struct PanelView {
    /// The cells of the whole box.
    area: Rect,
    /// The border, with its title and padding.
    block: Block<'static>,
    /// All the lines, of which the box may show only some.
    lines: Vec<PanelLine>,
    /// The index of the selected choice; without choices, the lines that are scrolled past.
    position: usize,
    /// The styles to use.
    palette: Palette,
}

impl PanelView {
    /// A box for these rows in the middle of `room`, no larger than they need.
    pub fn new(room: Rect, palette: Palette, title: &str, rows: &[Row], position: usize) -> Self {
        let lines = wrap_rows(rows, palette, (room.width - BORDER_COLUMNS).min(MAX_TEXT_WIDTH).into());
        let title = Span::styled(format!(" {title} "), palette.accent());
        let text_width = lines.iter().map(|line| line.text.width()).fold(title.width(), usize::max);
        let mut width = text_width as u16 + BORDER_COLUMNS;
        if width + MIN_BOARD_COLUMNS > room.width {
            width = room.width;
        }
        // The text has a blank line above and below it, if there is room.
        let height = lines.len() as u16 + BORDER_ROWS;
        let margin = u16::from(height + 2 <= room.height);
        let area = room.centered(Constraint::Length(width), Constraint::Length(height + 2 * margin));
        let block = Block::bordered()
            .border_set(palette.unicode_or_ascii(border::ROUNDED, ASCII_BORDER))
            .style(palette.bar())
            .title(title)
            .padding(Padding::symmetric(1, margin));
        Self { area, block, lines, position, palette }
    }

    /// The highest position that makes sense: the last choice, or else the end of the text.
    pub fn last_position(&self) -> usize {
        match self.choice_lines().count() {
            0 => self.max_scroll(),
            choices => choices - 1,
        }
    }

    /// Draws the panel, and returns a button for each choice that is in view.
    pub fn draw(self, buffer: &mut Buffer) -> Vec<Button> {
        let inner = self.block.inner(self.area);
        let selected_line = self.choice_lines().nth(self.position);
        // A panel with choices scrolls just far enough to show the selected one.
        let wanted_scroll = match selected_line {
            Some(line) => (line + 1).saturating_sub(inner.height.into()),
            None => self.position,
        };
        let scroll = wanted_scroll.min(self.max_scroll());
        let footer = if scroll < self.max_scroll() { " Down for more " } else { "" };
        Clear.render(self.area, buffer);
        self.block.title_bottom(footer).render(self.area, buffer);

        let mut buttons = Vec::new();
        // The lines fill the box from the first that is not scrolled past.
        for (area, (index, line)) in inner.rows().zip(self.lines.into_iter().enumerate().skip(scroll)) {
            line.text.render(area, buffer);
            if selected_line == Some(index) {
                buffer.set_style(area, self.palette.selected());
            }
            if let Some(key) = line.key {
                buttons.push(Button::new(area, KeyCode::Char(key)));
            }
        }
        buttons
    }

    /// The index of each line on which a choice starts.
    fn choice_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.lines.len()).filter(|&index| self.lines[index].key.is_some())
    }

    /// How many lines do not fit in the box.
    fn max_scroll(&self) -> usize {
        self.lines.len().saturating_sub(self.block.inner(self.area).height.into())
    }
}

/// The rows as lines of at most this width. Those that have two columns are aligned with each other.
fn wrap_rows(rows: &[Row], palette: Palette, width: usize) -> Vec<PanelLine> {
    // Two spaces follow the longest entry of the left column.
    let left_width = rows.iter().map(|row| left_column(row).len() + 2).max().unwrap_or(0);
    let two_columns = |row: &Row, right: &str| -> Vec<Line<'static>> {
        let lefts = std::iter::once(left_column(row)).chain(std::iter::repeat(String::new()));
        let join = |(left, right): (String, String)| {
            Line::from(vec![Span::styled(format!("{left:<left_width$}"), palette.accent()), Span::raw(right)])
        };
        lefts.zip(wrap(right, width.saturating_sub(left_width))).map(join).collect()
    };
    let mut lines = Vec::new();
    // A row may take several lines, of which only the first has its key.
    for row in rows {
        let texts = match row {
            Row::Text(text) | Row::Sentence(text) => wrap(text, width).into_iter().map(Line::raw).collect(),
            Row::Heading(text) => vec![Line::styled(*text, palette.bar().bold())],
            Row::Definition { meaning, .. } => two_columns(row, meaning),
            Row::Choice { detail, .. } => two_columns(row, detail),
        };
        let mut key = row.key();
        lines.extend(texts.into_iter().map(|text| PanelLine { text, key: key.take() }));
    }
    lines
}

/// What a row has in the left column; nothing if it runs across both.
fn left_column(row: &Row) -> String {
    match row {
        Row::Definition { term, .. } => (*term).to_owned(),
        Row::Choice { key, name, .. } => format!("{key} {name}"),
        Row::Text(_) | Row::Sentence(_) | Row::Heading(_) => String::new(),
    }
}

/// A text as lines of at most this width. An empty text gives one empty line.
fn wrap(text: &str, width: usize) -> Vec<String> {
    textwrap::wrap(text, width.max(1)).into_iter().map(String::from).collect()
}
