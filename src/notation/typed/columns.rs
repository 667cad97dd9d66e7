//! Finding the column of each card in rows that lie as the cards do on the table.

use std::ops::Range;

use super::layouts::Row;
use super::spots::{self, Spot};
use super::token::Order;
use crate::notation::dealt::Dealt;
use crate::notation::draft::Entry;
use crate::sorting::Arrange;

/// The most characters between two cards that leave no room for a third, as in `(8D) (QD)`.
const WIDEST_PARTING: usize = 3;

/// For each row, the column of each of its spots.
type Columns = Vec<Vec<usize>>;

/// The piles of `rows`, if the place of every card is certain.
pub(super) fn piles(dealt: &Dealt, rows: &[Row<'_>], header: Option<&Row<'_>>) -> Option<Vec<Vec<Entry>>> {
    let count = dealt.piles();
    let all: Vec<&Row<'_>> = header.into_iter().chain(rows).collect();
    let has_gaps = rows.iter().any(|row| row.spots.len() > 1 && row.spots.iter().any(Spot::is_gap));
    let is_sure = |columns: &Columns| header.is_some() || has_gaps || skips_a_column(columns);
    let is_padded = all.iter().all(|row| row.cells == count);
    let placed = [
        in_turn(&all, count, has_gaps),
        by_cells(&all, count).filter(|columns| is_padded || is_sure(columns)),
        by_alignment(&all, count).filter(is_sure),
    ];
    let under_header = |columns: &Columns| to_piles(rows, &columns[all.len() - rows.len()..], count);
    placed.iter().flatten().find_map(under_header).or_else(|| as_dealt(dealt, rows))
}

/// Whether some row leaves a column out before a card. If none does, its spaces may have been lost.
fn skips_a_column(columns: &Columns) -> bool {
    columns.iter().any(|row| !row.iter().copied().eq(0..row.len()))
}

/// The columns of rows that have a spot for each. If the board writes its gaps, a row may leave out those at
/// its end, as long as it has no blank that could be another.
fn in_turn(rows: &[&Row<'_>], count: usize, has_gaps: bool) -> Option<Columns> {
    let margin = rows.iter().filter_map(|row| row.spots.first()).map(|spot| spot.token.end).min()?;
    let is_close = |pair: &[Spot<'_>]| {
        let [left, right] = [pair[0].token, pair[1].token];
        right.start <= left.end + WIDEST_PARTING && right.cell <= left.cell + 1
    };
    let is_in_turn = |row: &Row<'_>| {
        let is_flush =
            row.spots.first().is_some_and(|spot| spot.token.start <= margin && spot.token.cell == 0);
        let is_cut_short =
            has_gaps && is_flush && row.spots.len() < count && row.spots.windows(2).all(is_close);
        row.spots.len() == count || is_cut_short
    };
    let in_turn = |row: &&Row<'_>| is_in_turn(row).then(|| (0..row.spots.len()).collect());
    rows.iter().map(in_turn).collect()
}

/// The columns of rows from a spreadsheet, whose cells are parted by tabs, commas or bars.
fn by_cells(rows: &[&Row<'_>], count: usize) -> Option<Columns> {
    let cells = || rows.iter().flat_map(|row| &row.spots).map(|spot| spot.token.cell);
    let first = cells().min()?;
    let last = cells().max()?;
    // Empty cells before the first card are a margin only if all the piles follow them.
    let margin = if last - first + 1 == count { first } else { 0 };
    let is_sure = first == margin || rows.iter().all(|row| row.cells == count);
    is_sure.then(|| {
        rows.iter().map(|row| row.spots.iter().map(|spot| spot.token.cell - margin).collect()).collect()
    })
}

/// The columns of rows whose cards are lined up with spaces.
fn by_alignment(rows: &[&Row<'_>], count: usize) -> Option<Columns> {
    if rows.iter().any(|row| row.has_tabs) {
        return None;
    }
    let bands = bands(rows);
    let numbers = if bands.len() == count { (0..count).collect() } else { spaced_evenly(&bands)? };
    if numbers.last() != Some(&(count - 1)) {
        return None;
    }
    let column = |spot: &Spot<'_>| numbers[bands.partition_point(|band| band.end <= spot.token.start)];
    Some(rows.iter().map(|row| row.spots.iter().map(column).collect()).collect())
}

/// The stretches of the page that have a card in some row, from the left.
fn bands(rows: &[&Row<'_>]) -> Vec<Range<usize>> {
    let spots = rows.iter().flat_map(|row| &row.spots);
    let mut spans: Vec<_> = spots.map(|spot| spot.token.start..spot.token.end).collect();
    spans.arrange_by_key(|span| span.start);
    let mut bands: Vec<Range<usize>> = Vec::new();
    // Cards that overlap are in one band.
    for span in spans {
        match bands.last_mut() {
            Some(band) if span.start < band.end => band.end = band.end.max(span.end),
            _ => bands.push(span),
        }
    }
    bands
}

/// The column of each band, if they are evenly spaced but for empty piles between them.
fn spaced_evenly(bands: &[Range<usize>]) -> Option<Vec<usize>> {
    let by_edge = |edges: Vec<usize>| {
        let step = edges.windows(2).map(|pair| pair[1] - pair[0]).min()?;
        let column =
            |edge: &usize| (edge - edges[0]).is_multiple_of(step).then_some((edge - edges[0]) / step);
        edges.iter().map(column).collect::<Option<Vec<usize>>>()
    };
    let by_start = by_edge(bands.iter().map(|band| band.start).collect());
    by_start.or_else(|| by_edge(bands.iter().map(|band| band.end).collect()))
}

/// The piles that these columns make, unless two cards share a place or a card lies under a gap.
fn to_piles(rows: &[Row<'_>], columns: &[Vec<usize>], count: usize) -> Option<Vec<Vec<Entry>>> {
    let mut piles: Vec<Vec<Spot<'_>>> = vec![Vec::new(); count];
    // The first row has each pile's bottom card.
    for (depth, (row, columns)) in rows.iter().zip(columns).enumerate() {
        // A pile must be as deep as the rows above, and no deeper.
        for (spot, &column) in row.spots.iter().zip(columns).filter(|(spot, _)| !spot.is_gap()) {
            piles.get_mut(column).filter(|pile| pile.len() == depth)?.push(*spot);
        }
    }
    Some(piles.iter().map(|pile| spots::stacked(pile, Order::BottomFirst)).collect())
}

/// The piles of rows that have the shape of a new deal, however they are indented.
fn as_dealt(dealt: &Dealt, rows: &[Row<'_>]) -> Option<Vec<Vec<Entry>>> {
    let cards: Vec<Vec<Spot<'_>>> =
        rows.iter().map(|row| row.spots.iter().filter(|spot| !spot.is_gap()).copied().collect()).collect();
    let lens: Vec<usize> = cards.iter().map(Vec::len).collect();
    let order = dealt.order_of_rows(&lens)?;
    let mut piles: Vec<Vec<Spot<'_>>> = vec![Vec::new(); dealt.piles()];
    // Each card goes where it was dealt.
    for (&spot, pile) in cards.iter().flatten().zip(order) {
        piles[pile].push(spot);
    }
    let piles: Vec<Vec<Entry>> = piles.iter().map(|pile| spots::stacked(pile, Order::BottomFirst)).collect();
    // A game in progress could have rows of these lengths too, but not with only the top cards showing.
    let is_unmarked = piles.iter().flatten().all(|entry| !entry.face_down);
    let shows_top_only = |pile: &Vec<Entry>| pile.iter().rev().skip(1).all(|entry| entry.face_down);
    (is_unmarked || piles.iter().all(shows_top_only)).then_some(piles)
}
