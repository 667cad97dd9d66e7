//! One pass through the layers, from the first node to a win. It is a beam search, and a proof if it drops nothing.

use super::expansion::Expander;
use super::known_order::KnownOrder;
use super::layer::{Entry, INDEX_BYTES, Layer, Link, MAX_ENTRIES};
use super::node::{Cost, Node, Tables};
use crate::engine::klondike::bitboard::{self, Cards, DECK};
use crate::engine::klondike::line::Placement;
use crate::solve::meter::{Exhausted, Meter};

/// The most bytes that a pass takes for each entry that a layer has room for: in that layer, in the one before,
/// in the index and in the trail.
const BYTES_PER_ENTRY: usize = 2 * size_of::<Entry>() + INDEX_BYTES + size_of::<Link>();
/// A layer is no wider than this part of the nodes that are left, so that the pass is likely to reach its end.
const NODES_LEFT_PER_WIDTH: u64 = 12;

/// A search for a win that costs less than a limit.
pub(super) struct Pass<'a> {
    /// The deal, and what its moves cost.
    tables: &'a Tables<'a>,
    /// Lists the successors.
    expander: Expander<'a>,
    /// The node that the pass starts from, with its safe cards still where they were.
    first: Node,
    /// The order of a known win.
    order: KnownOrder,
    /// The cost from which a win is of no interest.
    limit: Cost,
    /// The most nodes that a layer keeps, if there is the memory for them.
    width: usize,
    /// The last layer that is complete.
    last: Vec<Entry>,
    /// The layer after it.
    next: Layer<'a>,
    /// The links of every complete layer but the first.
    trail: Vec<Vec<Link>>,
}

impl<'a> Pass<'a> {
    /// A pass from `first` for a win that costs less than `limit`, with layers of this `width`.
    pub(super) fn new(
        tables: &'a Tables<'a>,
        first: Node,
        order: KnownOrder,
        limit: Cost,
        width: usize,
    ) -> Self {
        Self {
            tables,
            expander: Expander::new(tables),
            first,
            order,
            limit,
            width,
            last: vec![(first.with_safe_cards_home(), Link::new(0, 0))],
            next: Layer::new(tables),
            trail: Vec::new(),
        }
    }

    /// Whether it has come to the wins, or has no node left.
    pub(super) fn is_over(&self) -> bool {
        self.last.first().is_none_or(|(node, _)| node.cards().free() == DECK)
    }

    /// The least that any win costs: one below the limit passes through the last layer, or a dropped node.
    pub(super) fn bound(&self) -> Cost {
        let bounds = self.last.iter().map(|(node, _)| node.bound(self.tables));
        bounds.fold(self.limit.min(self.next.lowest_dropped()), Cost::min)
    }

    /// Makes the next layer.
    pub(super) fn advance(&mut self, meter: &mut Meter<'_>) -> Result<(), Exhausted> {
        self.begin_layer(meter)?;
        // Successors are numbered before they are sifted, so that a line can find them again.
        for (parent, (node, _)) in self.last.iter().enumerate() {
            let mut successors = 0;
            self.expander.expand(node, self.limit, |next, _| {
                let bound = next.bound(self.tables);
                if bound < self.limit {
                    self.next.add(next.following(&self.order), bound, Link::new(parent, successors));
                }
                successors += 1;
            });
            meter.spend_many(self.expander.nodes())?;
        }
        self.next.finish(&mut self.last);
        self.trail.push(self.last.iter().map(|&(_, link)| link).collect());
        Ok(())
    }

    /// Gives the next layer as much room as it needs, and as the limits allow.
    fn begin_layer(&mut self, meter: &Meter<'_>) -> Result<(), Exhausted> {
        let used =
            self.tables.bytes() + self.trail.iter().map(|links| size_of_val(&links[..])).sum::<usize>();
        let room = (meter.memory_bytes().saturating_sub(used) / BYTES_PER_ENTRY).min(MAX_ENTRIES);
        let affordable = usize::try_from(meter.nodes_left() / NODES_LEFT_PER_WIDTH).unwrap_or(usize::MAX);
        let width = self.width.min(room / 8 * 7).min(affordable);
        if width == 0 {
            return Err(Exhausted);
        }
        self.next.begin(2 * self.last.len(), width, room.min(2 * width));
        Ok(())
    }

    /// The placements of the cheapest win, once the pass is over, if it found any.
    pub(super) fn into_win(mut self) -> Option<Vec<Placement>> {
        let mut index = (0..self.last.len()).min_by_key(|&index| self.last[index].0.cost())?;
        let mut choices = Vec::new();
        // Back along the trail.
        for links in self.trail.iter().rev() {
            choices.push(links[index].successor());
            index = links[index].parent();
        }
        let mut node = self.first.with_safe_cards_home();
        let mut placements: Vec<_> = safe_cards(self.first.cards().home(), &node).collect();
        // Forward again, to learn what each choice was.
        for &choice in choices.iter().rev() {
            let mut successors = Vec::new();
            self.expander.expand(&node, self.limit, |next, derivation| successors.push((next, derivation)));
            let (next, derivation) = successors[choice];
            let chosen = self.expander.placements(derivation);
            let home = chosen.iter().fold(node.cards().home(), |home, placement| placement.home_after(home));
            placements.extend(chosen.into_iter().chain(safe_cards(home, &next)));
            node = next;
        }
        Some(placements)
    }
}

/// The placements that raise the foundations from `home` to those of `node`, lowest rank first.
fn safe_cards(home: Cards, node: &Node) -> impl Iterator<Item = Placement> + use<> {
    let mut cards: Vec<Cards> = bitboard::each(node.cards().home() & !home).collect();
    cards.sort_by_key(|&card| bitboard::rank(card));
    cards.into_iter().map(Placement::Home)
}
