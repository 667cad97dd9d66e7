//! Where the cards lie if the piles have no labels: a pile on each line, rows across the table, or the
//! deck in dealing order.

use super::columns;
use super::spots::{self, Spot};
use super::statements::Statement;
use super::token::Order;
use super::wrapping::is_evenly_wrapped;
use crate::notation::NotationError;
use crate::notation::dealt::Dealt;
use crate::notation::draft::Entry;
use crate::notation::error::Location;
use crate::text::counted;

/// A line of cards without a label.
#[derive(Clone)]
pub(super) struct Row<'a> {
    /// Its cards and gaps, from the left.
    pub(super) spots: Vec<Spot<'a>>,
    /// Its line.
    pub(super) place: Location,
    /// How many cells it has as a row of a spreadsheet.
    pub(super) cells: usize,
    /// Whether it has tabs, whose width cannot be known.
    pub(super) has_tabs: bool,
    /// Whether a blank line or a heading comes before it.
    starts_paragraph: bool,
}

impl<'a> Row<'a> {
    /// The row of a statement, which has these spots.
    pub(super) fn new(statement: &Statement<'_>, spots: Vec<Spot<'a>>) -> Self {
        let Statement { cells, has_tabs, starts_paragraph, .. } = *statement;
        Self { spots, place: statement.place(), cells, has_tabs, starts_paragraph }
    }

    /// How many cards it has.
    fn len(&self) -> usize {
        self.spots.iter().filter(|spot| !spot.is_gap()).count()
    }
}

/// How the lines were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Each line is a pile.
    Piles,
    /// Each column is a pile.
    Rows,
    /// The cards are dealt one after another.
    DealingOrder,
}

/// One way to read the lines.
pub(super) struct Layout {
    /// Which way it is.
    pub(super) shape: Shape,
    /// The piles, from the left.
    pub(super) piles: Vec<Vec<Entry>>,
    /// The stock, first drawn first, if some of the lines are that.
    pub(super) stock: Option<Vec<Entry>>,
}

impl Layout {
    /// How the lines were read, unless they could mean nothing else, as those under a `Talon:` cannot.
    pub(super) fn note(&self, has_talon: bool) -> Option<String> {
        let how = match self.shape {
            _ if self.piles.iter().all(|pile| pile.len() <= 1) => return None,
            Shape::Piles if has_talon => return None,
            Shape::Piles => "each line of cards is read as a pile",
            Shape::Rows => "the lines are read as rows across the table, so each column is a pile",
            Shape::DealingOrder => "the cards are read in dealing order, row by row from the left",
        };
        let stock = if self.stock.is_some() { "; the rest are the stock, first drawn first" } else { "" };
        Some(format!("{how}{stock}"))
    }
}

/// The lines without labels, and what the rest of the board says about them.
pub(super) struct Unlabelled<'s, 'a> {
    /// How the game is dealt.
    pub(super) dealt: &'s Dealt,
    /// The lines, of which there is at least one.
    pub(super) rows: &'s [Row<'a>],
    /// The line that numbers the columns.
    pub(super) header: Option<&'s Row<'a>>,
    /// Whether a label gives the stock.
    pub(super) has_stock: bool,
    /// Whether that label is PySol's, whose boards have a pile on each line.
    pub(super) has_talon: bool,
    /// Which end comes first, if the lines are piles.
    pub(super) order: Order,
}

impl<'a> Unlabelled<'_, 'a> {
    /// Each way to read the lines that their shape allows, the likeliest first. There is at least one.
    pub(super) fn layouts(&self) -> Vec<Result<Layout, NotationError>> {
        let (rows, stock) = self.part_stock();
        let layout = |shape, piles| Layout { shape, piles, stock: stock.clone() };
        let mut layouts = Vec::new();
        let in_order = self.in_dealing_order().filter(|_| stock.is_none());
        let is_wrapped_by_count =
            in_order.is_some() && lens(&rows[1..]).iter().all(|&len| len <= rows[0].len());
        if let Some(in_order) = in_order {
            layouts.push(Ok(in_order));
        } else if let Some(piles) = columns::piles(self.dealt, rows, self.header) {
            layouts.push(Ok(layout(Shape::Rows, piles)));
        }
        if let Some(lines) = self.pile_lines(rows).filter(|_| !is_wrapped_by_count) {
            let pile = |spots: &&[Spot<'_>]| spots::pile(spots, self.order);
            let piles: Result<_, NotationError> = lines.iter().map(pile).collect();
            layouts.push(piles.map(|piles| layout(Shape::Piles, piles)));
        }
        if stock.is_some() {
            layouts.extend(self.all_as_rows().map(Ok));
        }
        if layouts.is_empty() {
            layouts.push(Err(self.no_layout(rows)));
        }
        layouts
    }

    /// The lines of the piles, and the stock if the lines before or after those of a new deal are just that.
    fn part_stock(&self) -> (&[Row<'a>], Option<Vec<Entry>>) {
        let lens = lens(self.rows);
        if self.has_stock || lens.iter().sum::<usize>() != self.dealt.total() {
            return (self.rows, None);
        }
        let is_deal = |lens: &[usize]| {
            self.dealt.pile_lens().eq(lens.iter().copied()) || self.dealt.order_of_rows(lens).is_some()
        };
        let cards = |rows: &[Row<'_>]| Some(rows.iter().flat_map(|row| spots::entries(&row.spots)).collect());
        // A stock that comes first must be set apart, as Spider's rows would else look like a deck.
        for cut in 1..self.rows.len() {
            let (before, after) = self.rows.split_at(cut);
            if is_deal(&lens[..cut]) && (after[0].starts_paragraph || is_evenly_wrapped(&lens[cut..])) {
                return (before, cards(after));
            }
            if is_deal(&lens[cut..]) && (after[0].starts_paragraph || !is_evenly_wrapped(&lens)) {
                return (after, cards(before));
            }
        }
        (self.rows, None)
    }

    /// All the lines as rows, though some could be the stock. They may be a Spider game whose stock is dealt
    /// out, if they are one paragraph and mark the face-down cards.
    fn all_as_rows(&self) -> Option<Layout> {
        let has_face_down = spots::entries(&self.rows[0].spots).iter().any(|entry| entry.face_down);
        if !has_face_down || self.rows[1..].iter().any(|row| row.starts_paragraph) {
            return None;
        }
        let piles = columns::piles(self.dealt, self.rows, self.header)?;
        Some(Layout { shape: Shape::Rows, piles, stock: None })
    }

    /// The lines as the deck before it is dealt, if they are one long row of all its cards or of the piles'.
    fn in_dealing_order(&self) -> Option<Layout> {
        let lens = lens(self.rows);
        let spots = || self.rows.iter().flat_map(|row| &row.spots);
        let is_one_line = self.rows.len() == 1;
        let is_plain = |spot: &Spot<'_>| {
            spot.entry.is_some_and(|entry| !entry.face_down || (is_one_line && entry.card.is_none()))
        };
        let is_whole = !self.has_stock && spots().count() == self.dealt.total();
        let is_piles = is_one_line && spots().count() == self.dealt.order().len();
        let is_listed = spots().all(is_plain) && is_evenly_wrapped(&lens) && self.header.is_none();
        if !is_listed || !(is_whole || is_piles) || self.pile_cells().is_some() {
            return None;
        }
        let mut cards = spots().filter_map(|spot| spot.entry);
        let piles = self.dealt.deal(&mut cards);
        Some(Layout { shape: Shape::DealingOrder, piles, stock: is_whole.then(|| cards.collect()) })
    }

    /// The spots of each pile, if there is a line for each and the lines do not look like rows.
    fn pile_lines<'r>(&'r self, rows: &'r [Row<'a>]) -> Option<Vec<&'r [Spot<'a>]>> {
        if let Some(cells) = self.pile_cells() {
            return Some(cells);
        }
        let is_list = rows.len() == self.dealt.piles() && self.header.is_none();
        let is_sure = self.has_talon || !self.may_be_rows(rows);
        (is_list && is_sure).then(|| rows.iter().map(|row| &row.spots[..]).collect())
    }

    /// Whether lines could be rows across the table, which never grow longer and end face up.
    fn may_be_rows(&self, rows: &[Row<'_>]) -> bool {
        let lens = lens(rows);
        let count = self.dealt.piles();
        let ends_face_up = spots::entries(&rows[rows.len() - 1].spots).iter().all(|entry| !entry.face_down);
        let is_narrow = (2..count).contains(&lens[0]) && ends_face_up && !self.dealt.has_pile_lens(&lens);
        (rows[0].spots.len() == count || is_narrow)
            && !lens.contains(&0)
            && lens.is_sorted_by(|above, below| above >= below)
    }

    /// The spots of each pile, if they are all on one line and parted as in `8D / X QD / X X 4S`.
    fn pile_cells(&self) -> Option<Vec<&[Spot<'a>]>> {
        let [row] = self.rows else { return None };
        let cells: Vec<_> = row.spots.chunk_by(|one, other| one.token.cell == other.token.cell).collect();
        (cells.len() == self.dealt.piles() && cells.len() < row.spots.len()).then_some(cells)
    }

    /// The error for lines that have no known shape.
    fn no_layout(&self, rows: &[Row<'_>]) -> NotationError {
        let count = self.dealt.piles();
        let cards = counted(lens(rows).iter().sum(), "card");
        let short = rows.iter().find(|row| row.spots.len() != count);
        match short.filter(|_| rows[0].spots.len() == count || self.header.is_some() || (rows.len() > 2 && self.may_be_rows(rows))) {
            Some(row) => row.place.error(format!(
                "this row has {} for {count} piles, and it cannot be told where they lie: write - in each gap, or give each pile a numbered line",
                counted(row.len(), "card")
            )),
            None => rows[0].place.error(format!(
                "{cards} on {} are not the {count} piles (write - for an empty one), nor rows across them, nor all {} cards",
                counted(rows.len(), "line"),
                self.dealt.total()
            )),
        }
    }
}

/// How many cards each row has.
fn lens(rows: &[Row<'_>]) -> Vec<usize> {
    rows.iter().map(Row::len).collect()
}
