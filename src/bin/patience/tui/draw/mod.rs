//! Drawing one frame.

mod card;
mod cloth;
mod panel;
mod party;

use patience::wording::{self, MoveStyle, Tone, with_card_names};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::app::App;
use super::layout::Layout;
use super::look::Look;
use super::panel::Row;

/// The rows for messages. Longer ones take rows from the piles.
const MESSAGE_ROWS: u16 = 2;
/// The rows that are not cloth: the heading, the messages and the keys.
const BAR_ROWS: u16 = MESSAGE_ROWS + 2;
/// The smallest cloth for the menu.
const LEAST_CLOTH: Size = Size::new(42, 12);

impl App {
    /// Draws everything, and remembers where it is for the mouse.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (area, look) = (buffer.area, self.look.with(self.session.settings()));
        let least = self.session.playthrough().map_or(LEAST_CLOTH, |table| Layout::least(&table.view()));
        (self.layout, self.buttons) = (Layout::default(), Vec::new());
        self.is_cramped = area.width < least.width || area.height < least.height + BAR_ROWS;
        if self.is_cramped {
            let note = format!(
                "Window too small: it needs {}x{}. Enlarge it, or q to quit.",
                least.width,
                least.height + BAR_ROWS
            );
            return Paragraph::new(note).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let cloth = Rect { y: 1, height: area.height - BAR_ROWS, ..area };
        buffer.set_style(area, look.bar());
        buffer.set_style(cloth, look.cloth());
        let messages = self.message_lines(area.width - 2, look);
        let rows = (messages.len() as u16).min(area.height / 3);
        self.draw_cloth(buffer, cloth, rows.saturating_sub(MESSAGE_ROWS), look);
        self.draw_heading(buffer, look);
        // A panel may take the rows of messages that are not needed.
        self.draw_panels(buffer, Rect { height: area.height - 2 - rows, ..cloth }, look);
        let top = area.height - 1 - if self.panel.is_some() { rows } else { rows.max(MESSAGE_ROWS) };
        for (y, (style, line)) in (top..area.height - 1).zip(messages) {
            buffer.set_string(
                0,
                y,
                format!(" {:<1$}", line.replace(MoveStyle::NO_BREAK_SPACE, " "), area.width.into()),
                style,
            );
        }
        self.draw_keys(buffer, look);
        if look.is_ascii() {
            buffer
                .content
                .iter_mut()
                .filter(|cell| !cell.symbol().is_ascii())
                .for_each(|cell| _ = cell.set_char('?'));
        }
    }

    /// Draws the game's name and deal, and its figures. The deal gives way first where there is no room.
    fn draw_heading(&self, buffer: &mut Buffer, look: Look) {
        let Some(table) = self.session.playthrough() else {
            return Line::styled(" patience: Spider and Klondike solitaire", look.accent())
                .render(buffer.area, buffer);
        };
        let figure = |(name, figure): (&str, String)| {
            [Span::raw(format!("  {name} ")), Span::styled(figure, look.accent())]
        };
        let mut figures: Vec<Span<'_>> =
            wording::figures(&self.session).into_iter().flat_map(figure).collect();
        figures.push(Span::styled(
            format!("  {} ", wording::clock_face(self.session.elapsed_ms())),
            look.accent(),
        ));
        let figures = Line::from(figures).right_aligned();
        let room = usize::from(buffer.area.width).saturating_sub(figures.width() + 1);
        let (title, name) = (wording::title(table), table.game().name());
        let short = title.replace(", deal patience:", " #").replace(", deal ", " ");
        let bare = short.split(" (").next().unwrap_or(name).to_owned();
        let title =
            [title, short, bare, name.to_owned()].into_iter().find(|title| title.chars().count() <= room);
        buffer.set_string(1, 0, title.unwrap_or_default(), look.tone(Tone::Plain));
        figures.render(Rect { height: 1, ..buffer.area }, buffer);
    }

    /// The messages, as lines of at most this width.
    fn message_lines(&self, width: u16, look: Look) -> Vec<(Style, String)> {
        let wrap = |(tone, words): (Tone, String)| {
            let lines: Vec<_> = textwrap::wrap(&self.with_labels(&words, look), usize::from(width))
                .into_iter()
                .map(String::from)
                .collect();
            lines.into_iter().map(move |line| (look.tone(tone), line))
        };
        self.messages().into_iter().flat_map(wrap).collect()
    }

    /// A message with its cards written as they are on the table.
    fn with_labels(&self, words: &str, look: Look) -> String {
        let deck = self.session.playthrough().map(|table| table.game().deck());
        deck.map_or_else(
            || words.to_owned(),
            |deck| with_card_names(words, deck, |card| look.label(deck, card)),
        )
    }

    /// Draws the open panel, or the question about a new game, or the review.
    fn draw_panels(&mut self, buffer: &mut Buffer, area: Rect, look: Look) {
        let text = |lines: Vec<String>| {
            lines
                .iter()
                .map(|line| Row::Text(self.with_labels(line, look).replace(MoveStyle::NO_BREAK_SPACE, " ")))
                .collect()
        };
        let review = self
            .session
            .playthrough()
            .zip(self.session.review())
            .map(|(table, review)| wording::review(table, review, MoveStyle::Compact));
        let (title, rows, place): (_, Vec<Row>, _) =
            match (&self.panel, wording::confirmation(&self.session), review) {
                (Some(panel), ..) => {
                    (panel.title(), panel.rows(&self.session, look.is_ascii()), panel.place())
                }
                (_, Some(doubt), _) => ("New game", text(vec![doubt + " (y/n)"]), 0),
                (.., Some(review)) => ("Review (knows the hidden cards)", text(review), 0),
                _ => return,
            };
        let (buttons, last_place) = panel::draw(buffer, area, look, title, &rows, place);
        self.buttons = buttons;
        self.panel.iter_mut().for_each(|panel| panel.limit_scroll(last_place));
    }

    /// Draws the keys, each of which can be clicked.
    fn draw_keys(&mut self, buffer: &mut Buffer, look: Look) {
        let (mut x, y) = (1, buffer.area.bottom() - 1);
        // Each key starts two columns after the one before.
        for (key, meaning) in self.bar_keys(buffer.area.width) {
            let line = Line::from(vec![Span::styled(key, look.accent()), Span::raw(format!(" {meaning}"))]);
            let (end, _) = buffer.set_line(x, y, &line, buffer.area.width.saturating_sub(x));
            let code = match key {
                "Enter" => KeyCode::Enter,
                "Esc" => KeyCode::Esc,
                "Tab" => KeyCode::Tab,
                _ => KeyCode::Char(key.chars().next().unwrap_or(' ')),
            };
            self.buttons.push((Rect::new(x, y, end.saturating_sub(x), 1), code));
            x = end + 2;
        }
    }
}
