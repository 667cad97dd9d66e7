//! Drawing a panel over the table.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Padding, Widget};

use crate::tui::look::Look;
use crate::tui::panel::Row;

/// The edge of a panel in ASCII.
const ASCII_EDGE: border::Set<'_> = border::Set {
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
const WIDEST: u16 = 90;

/// A line of a panel, with the key that chooses it if one does.
type Keyed = (Line<'static>, Option<char>);

/// Draws a panel in the middle of `area`, at its chosen row or scrolled to `place`. Gives its buttons, and
/// the last place that there is.
pub fn draw(
    buffer: &mut Buffer,
    area: Rect,
    look: Look,
    title: &str,
    rows: &[Row],
    place: usize,
) -> (Vec<(Rect, KeyCode)>, usize) {
    let lines = lines(rows, look, (area.width - 4).min(WIDEST).into());
    let choices: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].1.is_some()).collect();
    let width = lines.iter().map(|(line, _)| line.width()).chain([title.len() + 2]).max().unwrap_or(0) as u16;
    let width = if width + 8 > area.width { area.width } else { width };
    let margin = u16::from(lines.len() + 4 <= area.height.into());
    let frame =
        area.centered(Constraint::Length(width + 4), Constraint::Length(lines.len() as u16 + 2 + 2 * margin));
    let block = Block::bordered().border_set(look.sign(border::ROUNDED, ASCII_EDGE)).style(look.bar());
    let block =
        block.title(Span::styled(format!(" {title} "), look.accent())).padding(Padding::symmetric(1, margin));
    let inner = block.inner(frame);
    let (chosen, spare) = (choices.get(place).copied(), lines.len().saturating_sub(inner.height.into()));
    let first = chosen.map_or(place, |row| (row + 1).saturating_sub(inner.height.into())).min(spare);
    Clear.render(frame, buffer);
    block.title_bottom(if first < spare { " Down for more " } else { "" }).render(frame, buffer);
    let mut buttons = Vec::new();
    // A click on a row is a press of its key.
    for (row, (index, (line, key))) in inner.rows().zip(lines.iter().enumerate().skip(first)) {
        line.render(row, buffer);
        if chosen == Some(index) {
            buffer.set_style(row, look.chosen());
        }
        buttons.extend(key.map(|key| (row, KeyCode::Char(key))));
    }
    (buttons, choices.len().checked_sub(1).unwrap_or(spare))
}

/// The rows as lines of at most this width, their names in a column.
fn lines(rows: &[Row], look: Look, width: usize) -> Vec<Keyed> {
    let name_of = |row: &Row| match row {
        Row::Entry(name, _) => name.clone(),
        Row::Choice(key, name, _) => format!("{key} {name}"),
        Row::Text(_) | Row::Heading(_) => String::new(),
    };
    let column = rows.iter().map(|row| name_of(row).len() + 1).max().unwrap_or(0);
    let beside = |row: &Row, words: &str, key: Option<char>| -> Vec<Keyed> {
        let heads = [(name_of(row), key)].into_iter().chain(std::iter::repeat((String::new(), None)));
        let line = |((name, key), words): ((String, _), String)| {
            (
                Line::from(vec![Span::styled(format!("{name:<column$} "), look.accent()), Span::raw(words)]),
                key,
            )
        };
        heads.zip(wrapped(words, width.saturating_sub(column + 1))).map(line).collect()
    };
    let of_row = |row: &Row| match row {
        Row::Text(words) => wrapped(words, width).into_iter().map(|line| (Line::raw(line), None)).collect(),
        Row::Heading(words) => vec![(Line::raw(*words).style(look.bar().bold()), None)],
        Row::Entry(_, meaning) => beside(row, meaning, None),
        Row::Choice(key, _, remark) => beside(row, remark, Some(*key)),
    };
    rows.iter().flat_map(of_row).collect()
}

/// Words as lines of at most this width.
fn wrapped(words: &str, width: usize) -> Vec<String> {
    textwrap::wrap(words, width.max(1)).into_iter().map(String::from).collect()
}
