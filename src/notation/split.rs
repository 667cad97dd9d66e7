//! Cutting a file into the texts of its deals, one line at a time.

use std::collections::VecDeque;
use std::io::BufRead;
use std::mem;

use super::error::Location;
use super::foreign::{digits, pysol, sigoden};
use super::json_text::Scanner;
use super::lines::{Line, labelled};
use super::{NotationError, board_reader};
use crate::cards::Deck;
use crate::text::{Lines, MAX_FILE_BYTES, TextError, quoted, uncommented};

/// The fewest lines of a board. A label that comes again before that is a slip, and not the next deal.
const FEWEST_LINES: usize = 7;

/// Finds the deals in a stream that holds any number of them, in any formats, one after another.
///
/// Memory does not grow with the stream. Finding a deal is cheap, and [reading](DealText::read) it is a
/// separate step, so that deals can be skipped or handed to other threads.
///
/// An error is the last item. It comes if the stream fails or holds no deal, if a deal is over 1 MiB or
/// nested too deeply, or if cards stand outside any deal.
///
/// ```
/// let game = "klondike-3".parse()?;
/// let file = "Game: 1\nGame: 2\n".as_bytes();
/// for deal in patience::notation::split_deals(file) {
///     assert_eq!(deal?.read(&game)?.position().stock().len(), 24);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn split_deals(source: impl BufRead) -> impl Iterator<Item = Result<DealText, NotationError>> {
    Deals::new(Lines::typed(source))
}

/// The text of one deal that [`split_deals`] found, not yet read as a position.
#[derive(Clone, Debug)]
pub struct DealText {
    /// The number of its first line in the file, from 1.
    pub(super) first_line: usize,
    /// Its lines without comments or a title. Blank ones are kept, so that lines can be numbered.
    pub(super) text: String,
}

impl DealText {
    /// The number of its first line in the file, from 1.
    pub fn first_line(&self) -> usize {
        self.first_line
    }

    /// Its lines that are not blank.
    pub(super) fn lines(&self) -> Vec<Line<'_>> {
        (self.first_line..).zip(self.text.lines()).filter(|(_, line)| !line.is_empty()).collect()
    }

    /// Adds a line, unless that makes the deal too large.
    fn push_line(&mut self, line: &str) -> Result<(), NotationError> {
        self.text.push_str(line);
        if self.text.len() > MAX_FILE_BYTES {
            return Err(
                Location::Line(self.first_line).error("this position is too large: the limit is 1 MiB")
            );
        }
        self.text.push('\n');
        Ok(())
    }
}

/// The deals in some cleaned-up lines. It yields at least one item, and nothing after an error.
pub(super) struct Deals<L> {
    /// The lines that were not looked at yet.
    lines: L,
    /// Finds where deals start and end.
    splitter: Splitter,
    /// Whether the lines have run out, or there was an error.
    is_over: bool,
}

impl<L: Iterator<Item = Result<S, TextError>>, S: AsRef<str>> Deals<L> {
    /// The deals in `lines`, of which none is read yet.
    pub(super) fn new(lines: L) -> Self {
        Self { lines, splitter: Splitter::default(), is_over: false }
    }

    /// Hands the splitter the next line, or tells it that the file has ended.
    fn advance(&mut self) -> Result<(), NotationError> {
        match self.lines.next() {
            Some(line) => self.splitter.push(line?.as_ref()),
            None => {
                self.is_over = true;
                self.splitter.finish()
            }
        }
    }
}

impl<L: Iterator<Item = Result<S, TextError>>, S: AsRef<str>> Iterator for Deals<L> {
    type Item = Result<DealText, NotationError>;

    fn next(&mut self) -> Option<Self::Item> {
        // No line is read beyond the one that ends a deal, as it may not have been written yet.
        while self.splitter.ended.is_empty() && !self.is_over {
            if let Err(error) = self.advance() {
                self.is_over = true;
                self.splitter.ended.clear();
                return Some(Err(error));
            }
        }
        self.splitter.ended.pop_front().map(Ok)
    }
}

/// The deal that the splitter is in the middle of.
#[derive(Default)]
enum SplitState {
    /// None: the last deal has ended, or none has begun.
    #[default]
    Between,
    /// A JSON object, which ends at its closing bracket.
    Json(Scanner, DealText),
    /// A board, which ends where the next deal starts.
    Board(BoardEnd, DealText),
}

/// Finds where deals start and end, from one line at a time.
#[derive(Default)]
struct Splitter {
    /// The deal that is open.
    state: SplitState,
    /// The number of the last line pushed, from 1.
    line: usize,
    /// The deals that have ended and were not handed out yet.
    ended: VecDeque<DealText>,
    /// Whether any deal has begun.
    has_deal: bool,
    /// The last line that was taken for a title, and its number, until a deal follows it.
    title: Option<(usize, String)>,
}

impl Splitter {
    /// Reads the next line.
    fn push(&mut self, line: &str) -> Result<(), NotationError> {
        self.line += 1;
        let mut rest = Some(line);
        // A line may end one deal and begin the next.
        while let Some(part) = rest {
            rest = self.consume(part)?;
        }
        Ok(())
    }

    /// Ends the file, and with it the deal that is open.
    fn finish(&mut self) -> Result<(), NotationError> {
        if let Some((number, title)) = &self.title {
            return Err(not_a_position((*number, title)));
        }
        if !self.has_deal {
            return Err(NotationError("there is no position: the file is empty".into()));
        }
        self.end_deal();
        Ok(())
    }

    /// Uses as much of `part` as belongs to the present state, and returns what is left for the next.
    fn consume<'a>(&mut self, part: &'a str) -> Result<Option<&'a str>, NotationError> {
        let rest = match &mut self.state {
            SplitState::Between => return self.begin_deal(part),
            SplitState::Json(scanner, deal) => {
                let (json, rest) = scanner.scan((self.line, part))?;
                deal.push_line(json)?;
                rest
            }
            SplitState::Board(end, deal) => {
                let content = uncommented(part);
                if end.comes_before(content) {
                    Some(part)
                } else {
                    deal.push_line(content)?;
                    None
                }
            }
        };
        if rest.is_some() {
            self.end_deal();
        }
        Ok(rest)
    }

    /// Begins a deal with `part`, or passes over it as a blank line or a title. Returns `part` if the new
    /// deal has still to consume it.
    fn begin_deal<'a>(&mut self, part: &'a str) -> Result<Option<&'a str>, NotationError> {
        let deal = DealText { first_line: self.line, text: String::new() };
        // This comes first, as looking for a comment would read a long line of objects over and over.
        if part.trim_start().starts_with('{') {
            self.open(SplitState::Json(Scanner::default(), deal));
            return Ok(Some(part));
        }
        let content = uncommented(part);
        if content.is_empty() {
            Ok(None)
        } else if is_whole_deal(content) {
            self.open(SplitState::Between);
            self.ended.push_back(DealText { text: content.to_owned(), ..deal });
            Ok(None)
        } else if let Some((first_label, _)) = labelled(content).filter(|(label, _)| is_label(label)) {
            self.open(SplitState::Board(BoardEnd { first_label, other_lines: 0 }, deal));
            Ok(Some(part))
        } else if is_title(content) {
            self.title = Some((self.line, content.to_owned()));
            Ok(None)
        } else {
            Err(not_a_position((self.line, content)))
        }
    }

    /// Notes that a deal has begun, which accounts for any title before it, and goes on in `state`.
    fn open(&mut self, state: SplitState) {
        self.state = state;
        self.has_deal = true;
        self.title = None;
    }

    /// Ends the deal that is open, if one is.
    fn end_deal(&mut self) {
        match mem::take(&mut self.state) {
            SplitState::Json(_, deal) | SplitState::Board(_, deal) => self.ended.push_back(deal),
            SplitState::Between => {}
        }
    }
}

/// Finds the end of a board: a deal in another format starts, or the board's first label comes again.
struct BoardEnd {
    /// The label of the board's first line.
    first_label: String,
    /// How many of its lines have had another label or none, the foundations' lines aside.
    other_lines: usize,
}

impl BoardEnd {
    /// Whether `line` begins the next deal. If not, it is counted as the board's.
    fn comes_before(&mut self, line: &str) -> bool {
        let label = labelled(line).map(|(label, _)| label);
        let repeats = label.as_ref() == Some(&self.first_label);
        // A suit may have several foundations, in any order.
        let is_foundation =
            label.is_some_and(|label| label.parse().is_ok_and(|sign: char| !sign.is_ascii_digit()));
        if !repeats && !is_foundation && !line.is_empty() {
            self.other_lines += 1;
        }
        let is_next_board = repeats && self.other_lines >= FEWEST_LINES - 1;
        is_next_board || line.starts_with('{') || is_whole_deal(line)
    }
}

/// Whether a line is a deal by itself.
fn is_whole_deal(line: &str) -> bool {
    digits::deck_string(line).is_some() || digits::game_number(line).is_some()
}

/// Whether some format has lines with this label.
fn is_label(label: &str) -> bool {
    board_reader::is_label(label) || sigoden::is_label(label) || pysol::is_label(label)
}

/// Whether a line can be passed over: it is not broken JSON, nor a row of cards under a bad label.
fn is_title(line: &str) -> bool {
    let is_stray_bracket = line.starts_with(['[', ']', '}', ',']) && !line.contains(char::is_alphabetic);
    let is_json = is_stray_bracket || line.contains("{\"");
    let row = line.split_once(':').map_or(line, |(_, row)| row);
    let looks_like_card =
        |word: &str| word.chars().nth(1) == Some('_') || Deck::standard().parse(word).is_some();
    let is_cards = !row.trim().is_empty() && row.split_whitespace().all(looks_like_card);
    !is_json && !is_cards
}

/// The error for a line that starts no known format.
fn not_a_position((number, line): Line<'_>) -> NotationError {
    Location::Line(number).error(format!("{} is not part of a position in any known format", quoted(line)))
}
