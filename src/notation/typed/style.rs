//! What a sign means on this board, where one line alone does not tell.

use std::collections::BTreeMap;

use super::labels::Label;
use super::statements::Statement;
use super::token::{Kind, Token};

/// The most signs that anyone writes for one card, as in `XXX`.
const WIDEST_MARK: usize = 3;

/// How one board uses its signs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Style {
    /// How many of each mark make one hidden card.
    widths: BTreeMap<char, usize>,
    /// Whether a `+` before a card says that it lies face up. If not, it only joins two cards.
    pub(super) plus_is_face_up: bool,
    /// Whether a `-` before a card says that it lies face down. If not, it only joins two cards.
    pub(super) dash_is_face_down: bool,
    /// Whether a bar parts a pile's face-down cards from the others. If not, it parts any two cards.
    pub(super) bar_ends_face_down: bool,
    /// Whether `[]` is a hidden card. If not, it is a list of no face-down cards.
    pub(super) box_is_card: bool,
}

/// The two ways to count a run of marks, where they differ.
pub(super) struct RunDoubt<'a> {
    /// The style in which a run such as `XX` is one card. In the board's own, it is two.
    pub(super) wide: Style,
    /// The first run whose count depends on it.
    pub(super) run: Token<'a>,
    /// Whether the board writes that mark singly too, and so most likely means a card by each.
    pub(super) is_single_elsewhere: bool,
}

impl Style {
    /// The style of a board, and the other one that it may have.
    pub(super) fn of<'a>(statements: &[Statement<'a>]) -> (Self, Option<RunDoubt<'a>>) {
        let bars = |statement: &Statement<'_>| {
            let inner = statement.tokens.split_last().map_or(&[][..], |(_, inner)| inner);
            inner.iter().filter(|token| token.is_sign("|")).count()
        };
        let mut piles = statements.iter().filter(|line| line.is_pile() || line.label == Label::Row);
        let mut style = Self {
            widths: BTreeMap::new(),
            plus_is_face_up: statements.iter().any(|statement| has_prefix(statement, "+")),
            dash_is_face_down: statements.iter().any(|statement| has_prefix(statement, "-")),
            bar_ends_face_down: piles.all(|pile| bars(pile) <= 1),
            box_is_card: !statements.iter().flat_map(|line| &line.tokens).any(|token| token.is_sign("[")),
        };
        let doubt = style.set_widths(statements);
        (style, doubt)
    }

    /// How many cards a run of `len` such marks stands for.
    pub(super) fn cards_in_run(&self, mark: char, len: usize) -> usize {
        len.div_ceil(self.widths.get(&mark).copied().unwrap_or(1))
    }

    /// Sets the width of each mark whose width is sure, and says how else the others may be counted.
    fn set_widths<'a>(&mut self, statements: &[Statement<'a>]) -> Option<RunDoubt<'a>> {
        let mut open = Vec::new();
        // Each mark has a width of its own, as a board may have `X` in the piles and `??` in the stock.
        for (mark, runs) in Runs::by_mark(statements) {
            let is_even = runs.shortest == runs.longest && runs.longest <= WIDEST_MARK;
            // `??` is our own JSON's unknown card.
            if is_even && (runs.has_neighbours || (mark, runs.longest) == ('?', 2)) {
                self.widths.insert(mark, runs.longest);
            } else if let Some((run, width)) = runs.first_long.zip(runs.other_width()) {
                open.push((mark, width, run, runs.shortest == 1 && !runs.has_neighbours));
            }
        }
        let &(_, _, run, _) = open.first()?;
        let mut wide = self.clone();
        wide.widths.extend(open.iter().map(|&(mark, width, ..)| (mark, width)));
        Some(RunDoubt { wide, run, is_single_elsewhere: open.iter().all(|&(.., is_single)| is_single) })
    }
}

/// Whether a statement has this sign just before a card, and not just after one.
fn has_prefix(statement: &Statement<'_>, sign: &str) -> bool {
    let tokens = &statement.tokens;
    let is_prefix = |at: usize| {
        let is_joining = at > 0 && tokens[at - 1].touches(&tokens[at]);
        tokens[at].is_sign(sign)
            && tokens[at].touches(&tokens[at + 1])
            && tokens[at + 1].is_card()
            && !is_joining
    };
    (0..tokens.len().saturating_sub(1)).any(is_prefix)
}

/// The runs of one mark on a board.
struct Runs<'a> {
    /// The fewest marks in a run.
    shortest: usize,
    /// The most marks in a run.
    longest: usize,
    /// The first run of more than one mark.
    first_long: Option<Token<'a>>,
    /// Whether two runs of more than one mark stand side by side, as in `XX XX`.
    has_neighbours: bool,
}

impl<'a> Runs<'a> {
    /// The runs of each mark that the board has.
    fn by_mark(statements: &[Statement<'a>]) -> BTreeMap<char, Self> {
        let mut marks = BTreeMap::new();
        // Runs are neighbours only within a line.
        for tokens in statements.iter().map(|statement| &statement.tokens) {
            // Tokens that are no runs are passed over.
            for (at, &token) in tokens.iter().enumerate() {
                let Kind::Marks(mark, len) = token.kind else { continue };
                let first = Self { shortest: len, longest: len, first_long: None, has_neighbours: false };
                let runs: &mut Self = marks.entry(mark).or_insert(first);
                runs.shortest = runs.shortest.min(len);
                runs.longest = runs.longest.max(len);
                if len > 1 {
                    runs.first_long.get_or_insert(token);
                    runs.has_neighbours |= at > 0 && tokens[at - 1].kind == token.kind;
                }
            }
        }
        marks
    }

    /// The width besides 1 that these runs may have.
    fn other_width(&self) -> Option<usize> {
        let is_multiple = self.longest.is_multiple_of(self.shortest);
        match self.shortest {
            1 => (self.longest == 2).then_some(2),
            width => (width <= WIDEST_MARK && is_multiple).then_some(width),
        }
    }
}
