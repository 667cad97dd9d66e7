//! The deals that an earlier survey left unknown.

use std::collections::BTreeSet;
use std::iter;
use std::path::Path;
use std::vec::IntoIter;

use patience::text::counted;
use patience::{DealId, DealRange, Game};

use super::deal_file::{DealFile, FileDeal};
use super::deals::{Deal, Deals};
use super::shard::Shard;
use crate::failure::{Failure, Outcome, tell};
use crate::results::{DealKey, Ending, Experiment, Origin, Reader};
use crate::system::input::name_of;

/// The deals without a verdict in a file of results.
pub struct Unknowns {
    /// What to call that file.
    name: String,
    /// The deals, the numbered ones in order.
    keys: BTreeSet<DealKey>,
}

impl Unknowns {
    /// Reads them from results that must be of `experiment`.
    pub fn read(path: &Path, experiment: &Experiment) -> Outcome<Self> {
        let (mut reader, mut keys) = (Reader::open(path)?, BTreeSet::new());
        // A later verdict settles a deal, so a survey and its retries may be joined into one file.
        while let Some(record) = reader.next_record()? {
            record.experiment().must_be(experiment).map_err(|cause| reader.refuse(cause))?;
            match record.finding().ending() {
                Ending::Unknown => keys.insert(record.key()),
                Ending::Winnable | Ending::Lost => keys.remove(&record.key()),
            };
        }
        Ok(Self { name: name_of(path), keys })
    }

    /// All of them, which must be numbered deals.
    pub fn all(&self) -> Outcome<IntoIter<DealId>> {
        let numbers: Vec<_> = self.numbers().collect();
        if numbers.len() < self.keys.len() {
            let cause = "its unknown deals came from a file of positions; give that file too, with --file";
            return Err(Failure::input_in(&self.name, cause));
        }
        Ok(numbers.into_iter())
    }

    /// Those that are in a `shard` of `range`.
    pub fn in_range(&self, range: &DealRange, shard: Shard) -> IntoIter<DealId> {
        let is_wanted = |&number: &DealId| place_in(range, number).is_some_and(|place| shard.holds(place));
        self.numbers().filter(is_wanted).collect::<Vec<_>>().into_iter()
    }

    /// Those that are in `file`, which holds this `shard`. They are known by their cards, not their places.
    pub fn in_file(mut self, mut file: DealFile, game: Game, shard: Shard) -> Deals {
        let next = move || {
            let found = file.find_map(|deal| deal.and_then(|deal| self.claim(deal, &game)).transpose());
            if found.is_none() && shard == Shard::WHOLE && !self.keys.is_empty() {
                let missing = counted(self.keys.len(), "unknown deal");
                tell(format_args!("warning: --file lacks {missing} of {}", self.name));
            }
            found
        };
        Box::new(iter::from_fn(next).fuse())
    }

    /// Strikes `deal` off and returns it, if it is one of them.
    fn claim(&mut self, deal: FileDeal, game: &Game) -> Outcome<Option<Deal>> {
        let key = Origin::in_file(&deal.read(game)?, deal.index()).key();
        Ok(key.is_some_and(|key| self.keys.remove(&key)).then_some(Deal::InFile(deal)))
    }

    /// Those that have a number, in order.
    fn numbers(&self) -> impl Iterator<Item = DealId> {
        self.keys.iter().filter_map(|key| match key {
            DealKey::Number(number) => Some(*number),
            DealKey::Position(_) => None,
        })
    }
}

/// How many deals of `range` come before `number`, if it is in the range.
fn place_in(range: &DealRange, number: DealId) -> Option<usize> {
    let at = |place| range.clone().nth(place);
    // A range may be too long to walk, so the place is found bit by bit, the highest first.
    let place = (0..usize::BITS).rev().fold(0, |place, bit| {
        if at(place | 1 << bit).is_some_and(|deal| deal <= number) { place | 1 << bit } else { place }
    });
    (at(place) == Some(number)).then_some(place)
}
