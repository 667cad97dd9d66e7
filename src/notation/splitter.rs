//! Finding where deals start and end, from one line at a time.

use std::collections::VecDeque;
use std::mem;

use super::NotationError;
use super::board_end::{BoardEnd, FEWEST_LINES};
use super::deal_text::{DealKind, DealText};
use super::error::Location;
use super::foreign::report::{self, Report};
use super::foreign::{digits, minimal};
use super::json_text::Scanner;
use crate::text::{quoted, uncommented};

/// The deal that the splitter is in the middle of.
#[derive(Default)]
enum SplitState {
    /// None: the last deal has ended, or none has begun.
    #[default]
    Between,
    /// A JSON object, which ends at its closing bracket.
    Json(Scanner, DealText),
    /// A board, which ends where the next deal starts. Until it has begun, its lines may be another's titles.
    Board(BoardEnd, DealText),
    /// A deck string of so many digits, which is too short unless the next line goes on with it.
    Digits(usize, DealText),
    /// A deck string as MinimalKlondike prints it, and whether that program's diagram has begun under it.
    Diagram(bool, DealText),
    /// What a solver printed after a deal.
    Report(Report),
}

/// Finds where deals start and end, from one line at a time.
#[derive(Default)]
pub(super) struct Splitter {
    /// The deal that is open.
    state: SplitState,
    /// The number of the last line pushed, from 1.
    line: usize,
    /// The deals that have ended and were not handed out yet.
    ended: VecDeque<DealText>,
    /// Whether any deal has ended.
    has_deal: bool,
    /// The number of the first line since the last deal that is neither blank nor a comment.
    first_loose_line: Option<usize>,
}

/// What is left of a line for the next state, if anything is.
type Rest<'a> = Result<Option<&'a str>, NotationError>;

impl Splitter {
    /// Takes the first deal that has ended and was not handed out yet.
    pub(super) fn take_ended(&mut self) -> Option<DealText> {
        self.ended.pop_front()
    }

    /// Reads the next line.
    pub(super) fn push(&mut self, line: &str) -> Result<(), NotationError> {
        self.line += 1;
        let mut rest = Some(line);
        // A line may end one deal and begin the next.
        while let Some(part) = rest {
            rest = self.consume(part)?;
        }
        Ok(())
    }

    /// Ends the file, and with it the deal that is open.
    pub(super) fn finish(&mut self) -> Result<(), NotationError> {
        if let SplitState::Digits(..) = self.state {
            self.end_digits();
        }
        self.end_open_deal()?;
        if self.has_deal {
            Ok(())
        } else {
            Err(NotationError("there is no position: the file is empty".into()))
        }
    }

    /// Uses as much of `part` as belongs to the present state, and returns what is left for the next.
    fn consume<'a>(&mut self, part: &'a str) -> Rest<'a> {
        match &mut self.state {
            SplitState::Between if part.trim_start().is_empty() => Ok(None),
            SplitState::Between => {
                self.state = SplitState::Board(BoardEnd::default(), DealText::new(self.line));
                Ok(Some(part))
            }
            SplitState::Json(scanner, deal) => {
                let (json, rest) = scanner.scan((self.line, part))?;
                deal.push_line(json)?;
                if rest.is_some() {
                    self.end_open_deal()?;
                }
                Ok(rest)
            }
            SplitState::Board(..) => self.consume_in_board(part),
            SplitState::Digits(..) => self.consume_in_digits(part),
            SplitState::Diagram(..) => self.consume_in_diagram(part),
            SplitState::Report(report) => {
                if report.read(uncommented(part)).is_some() {
                    return Ok(None);
                }
                self.state = SplitState::Between;
                Ok(Some(part))
            }
        }
    }

    /// Adds a line to the board, or ends that.
    fn consume_in_board<'a>(&mut self, line: &'a str) -> Rest<'a> {
        let SplitState::Board(end, deal) = &mut self.state else { return Ok(Some(line)) };
        let had_begun = end.has_begun();
        // This comes first, as looking for a comment would read a long line of objects over and over.
        if !had_begun && line.trim_start().starts_with('{') {
            return Ok(self.begin(DealKind::Json, line));
        }
        let content = uncommented(line);
        if !had_begun && digits::deal_number(content).is_some() {
            deal.begin(DealKind::Numbered, self.line);
            deal.push_line(content)?;
            return self.end_open_deal().map(|()| None);
        }
        if !had_begun && digits::count(content).is_some() {
            return Ok(self.begin(DealKind::Digits, line));
        }
        // Above the first deal, `Solved in 99 moves` is no result. MinimalKlondike's diagram has no label.
        if (had_begun || self.has_deal || content.starts_with('(')) && report::is_result(content) {
            return self.begin_report();
        }
        if end.comes_before(content) {
            return self.end_open_deal().map(|()| Some(line));
        }
        if !had_begun && !content.is_empty() && (end.has_begun() || self.first_loose_line.is_none()) {
            deal.begin(DealKind::Board, self.line);
            self.first_loose_line.get_or_insert(self.line);
        }
        // Comments between deals may go on for ever.
        if self.first_loose_line.is_none() && deal.is_full_with(line) {
            *deal = DealText::new(self.line);
        }
        deal.push_line(line).map(|()| None)
    }

    /// Begins JSON or a deck string with `line`, which it returns. The lines so far are its titles.
    fn begin<'a>(&mut self, kind: DealKind, line: &'a str) -> Option<&'a str> {
        if let SplitState::Board(_, mut deal) = mem::take(&mut self.state) {
            deal.begin(kind, self.line);
            self.state = match kind {
                DealKind::Json => SplitState::Json(Scanner::default(), deal),
                _ => SplitState::Digits(0, deal),
            };
        }
        Some(line)
    }

    /// Adds a line to the deck string, or ends that.
    fn consume_in_digits<'a>(&mut self, line: &'a str) -> Rest<'a> {
        let SplitState::Digits(count, deal) = &mut self.state else { return Ok(Some(line)) };
        let content = uncommented(line);
        let more = if content.is_empty() { Some(0) } else { digits::count(content) };
        let Some(more) = more.filter(|&more| digits::goes_on(*count, more)) else {
            self.end_digits();
            return Ok(Some(line));
        };
        *count += more;
        deal.push_line(line)?;
        if *count >= digits::whole_len()
            && let SplitState::Digits(_, deal) = mem::take(&mut self.state)
        {
            let is_labelled = deal.body().contains(':');
            self.state = SplitState::Diagram(false, deal);
            if !is_labelled {
                self.end_open_deal()?;
            }
        }
        Ok(None)
    }

    /// Ends a deck string that is too short. A few digits were a title or a board's first line.
    fn end_digits(&mut self) {
        match mem::take(&mut self.state) {
            SplitState::Digits(count, deal) if count < digits::FEWEST_DIGITS => {
                self.first_loose_line.get_or_insert(deal.first_line());
                self.state = SplitState::Board(BoardEnd::default(), deal.into_board());
            }
            SplitState::Digits(_, deal) => self.hand_out(deal),
            other => self.state = other,
        }
    }

    /// Adds a line of MinimalKlondike's diagram to its deck string, or ends the deal.
    fn consume_in_diagram<'a>(&mut self, line: &'a str) -> Rest<'a> {
        let SplitState::Diagram(has_begun, deal) = &mut self.state else { return Ok(Some(line)) };
        let content = uncommented(line);
        if report::is_result(content) {
            return self.begin_report();
        }
        *has_begun |= minimal::is_first_line(content);
        let is_part = *has_begun && !content.starts_with('{') && !digits::starts_deal(content);
        if is_part || content.is_empty() {
            return deal.push_line(line).map(|()| None);
        }
        self.end_open_deal().map(|()| Some(line))
    }

    /// Ends the deal above a solver's result, and goes on to what that prints after it.
    fn begin_report<'a>(&mut self) -> Rest<'a> {
        self.end_open_deal()?;
        self.state = SplitState::Report(Report::default());
        Ok(None)
    }

    /// Ends the deal that is open, if one is. Lines without a label are a board only if they are the first deal.
    fn end_open_deal(&mut self) -> Result<(), NotationError> {
        match mem::take(&mut self.state) {
            SplitState::Board(end, deal) if !end.has_begun() && deal.kind() == DealKind::Board => {
                let lines = deal.lines();
                match lines.iter().find(|(number, _)| Some(*number) == self.first_loose_line) {
                    Some(&(number, line)) if self.has_deal => {
                        let cause =
                            format!("{} is not part of a position in any known format", quoted(line.trim()));
                        return Err(Location::Line(number).error(cause));
                    }
                    // Lines that all start with `#` may be piles.
                    None if self.has_deal || lines.len() < FEWEST_LINES => {}
                    _ => self.hand_out(deal),
                }
            }
            SplitState::Json(_, deal)
            | SplitState::Board(_, deal)
            | SplitState::Digits(_, deal)
            | SplitState::Diagram(_, deal) => self.hand_out(deal),
            SplitState::Between | SplitState::Report(_) => {}
        }
        Ok(())
    }

    /// Notes that a deal has ended.
    fn hand_out(&mut self, deal: DealText) {
        self.ended.push_back(deal);
        self.has_deal = true;
        self.first_loose_line = None;
    }
}
