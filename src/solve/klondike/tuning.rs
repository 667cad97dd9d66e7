//! Trying out weights for the order of moves, for `cargo tools tune-klondike`.

use super::context::Context;
use super::decide::Decider;
use super::move_order::MoveOrder;
use super::target::Target;
use super::weights::{FILE, KINDS, TERMS, Weights, kind_of, rows};
use crate::engine::klondike::{can_pack, pack};
use crate::rules::Position;
use crate::solve::Limits;
use crate::solve::meter::{Exhausted, Meter};

/// The weights of the Klondike solver's order of moves for one kind of stock, before they are rounded.
#[derive(Clone, Debug)]
pub struct KlondikeWeights {
    /// The kind of stock, which is a column of the file.
    kind: usize,
    /// The weights, in the order of the file.
    values: [f64; TERMS],
}

impl KlondikeWeights {
    /// The weights that the solver uses for a fresh deal, if it is of standard Klondike.
    pub fn fitted(deal: &Position) -> Option<Self> {
        let rules = deal.game().klondike_rules().filter(|&rules| can_pack(&deal.view(), rules))?;
        let kind = kind_of(pack(deal, rules).0.stock());
        Some(Self { kind, values: Weights::column(1 + kind).values().map(f64::from) })
    }

    /// These weights, with each moved by the next of `steps` times its own step.
    #[must_use]
    pub fn nudged(&self, steps: impl IntoIterator<Item = f64>) -> Self {
        let mut nudged = self.clone();
        // The file's first column has the steps.
        for ((value, step), steps) in nudged.values.iter_mut().zip(Weights::column(0).values()).zip(steps) {
            *value += f64::from(step) * steps;
        }
        nudged
    }

    /// The nodes that deciding a deal of their game takes with these weights, but no more than `most`.
    pub fn nodes(&self, deal: &Position, most: u64) -> Option<u64> {
        let (deal, start) = pack(deal, deal.game().klondike_rules()?);
        let weights = self.rounded();
        let limits = Limits::new().nodes(most);
        let mut meter = Meter::new(&limits);
        let context = Context::new(&deal, Target::AllCards, MoveOrder::new(&deal, &weights), &mut meter);
        let (Ok(_) | Err(Exhausted)) = Decider::in_context(start, context).decide();
        Some(meter.nodes())
    }

    /// The file of weights, with these in their column.
    pub fn file(&self) -> String {
        let column = |kind| if kind == self.kind { self.rounded() } else { Weights::column(1 + kind) };
        let columns: [_; KINDS] = std::array::from_fn(|kind| column(kind).values());
        let steps = Weights::column(0).values();
        let heading = FILE.lines().take_while(|line| line.starts_with('#')).map(|line| format!("{line}\n"));
        let row = |(term, row): (usize, &str)| {
            let name = row.split_whitespace().next().unwrap_or_default();
            let [one, several, limited] = columns.map(|values| values[term]);
            format!("{name:<14}{:>4}{one:>8}{several:>8}{limited:>8}\n", steps[term])
        };
        heading.chain(rows().enumerate().map(row)).collect()
    }

    /// The weights as the solver takes them.
    fn rounded(&self) -> Weights {
        Weights::new(self.values.map(|value| value.round() as i16))
    }
}

#[test]
fn the_weights_are_written_as_they_are_read() {
    let deal = crate::DealId::from(1).deal(&"klondike-3".parse().unwrap()).unwrap();
    let weights = KlondikeWeights::fitted(&deal).unwrap();
    assert_eq!(weights.file(), FILE);
    assert_ne!(weights.nudged([1.0]).file(), FILE);
}
