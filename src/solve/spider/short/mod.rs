//! Short wins of Spider, and the most suits from a lost game. `docs/shortest-wins.md` explains both searches.

mod beam;
mod board;
mod exact;
#[cfg(feature = "tools")]
pub(crate) mod fitting;
mod joins;
mod scorer;
mod terms;
pub(crate) mod weights;

use std::collections::BTreeSet;

use beam::ShortBeam;
use weights::ShortWeights;

use super::exhaustive::{ExhaustiveSearch, ProofProgress};
use crate::engine::spider::known::{CostWeights, KnownGame, Setup, shortened};
use crate::rules::{Position, SpiderRules};
use crate::solve::incumbent::Incumbent;
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::short_search::ShortSearch;

/// The widths of the first beams. The later ones start at the last of these.
const FIRST_WIDTHS: [usize; 3] = [100, 300, 900];
/// Each later beam is wider than the last by this part, or by [`WIDENING_AFTER_LOSS`].
const WIDENING: usize = 32;
/// The part by which a beam is wider than one that did not win.
const WIDENING_AFTER_LOSS: usize = 2;
/// How many beams are run at most.
const MAX_ATTEMPTS: usize = 256;
/// How far each weight is moved at most for a later beam. Several such beams find a shorter win than one wide one.
const SHAKE: u32 = 15;
/// About how many bytes a beam needs for each unit of its width.
const BYTES_PER_WIDTH: usize = 8 << 10;
/// The nodes that an exact search gets, for each unit of width of the beams so far, with no row left and with any.
const EXACT_NODES: [usize; 2] = [100, 2];

/// Shortens the `best` win of `position` and raises its bound. Only in an ending are they likely to meet.
pub(in crate::solve) fn shorten(
    position: &Position,
    rules: SpiderRules,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let setup = Setup::new(position, rules);
    alternate(position, &setup, false, best, meter, |best, meter| {
        let (mut game, start) = KnownGame::new(position, &setup, CostWeights::default());
        ShortSearch::exact(&mut game, &start).run(best, meter)
    })
}

/// Raises the `best` number of cards home from `position`. If every position can be tried, that proves it.
pub(in crate::solve) fn most_cards(
    position: &Position,
    rules: SpiderRules,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let setup = Setup::new(position, rules);
    alternate(position, &setup, true, best, meter, |best, meter| {
        let mut search = ExhaustiveSearch::new(position, &setup, meter.memory_bytes()).keeping_fullest();
        let progress = search.advance(usize::MAX, meter);
        best.offer(shortened(position, &setup, search.fullest_line()));
        if let ProofProgress::Won(_) | ProofProgress::Lost = progress? {
            best.tighten(position.game().cards().len() - search.fewest_left());
        }
        Ok(())
    })
}

/// Lets beams take turns with an `exact` search, until the `best` line is proved. A beam that does not win offers
/// its line only if the goal `takes_losses`.
fn alternate(
    position: &Position,
    setup: &Setup,
    takes_losses: bool,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
    exact: impl Fn(&mut Incumbent<'_>, &mut Meter<'_>) -> Result<(), Exhausted>,
) -> Result<(), Exhausted> {
    let fitted = ShortWeights::fitted(count_suits(position));
    let mut width = 0;
    let mut has_won = true;
    // The exact search starts afresh each time, so its turns grow rarer and longer.
    for attempt in 0..MAX_ATTEMPTS {
        let wider = width + width / if has_won { WIDENING } else { WIDENING_AFTER_LOSS };
        width =
            (*FIRST_WIDTHS.get(attempt).unwrap_or(&wider)).min(meter.memory_bytes() / BYTES_PER_WIDTH).max(1);
        if (attempt + 1).is_power_of_two() {
            let nodes = EXACT_NODES[usize::from(!setup.rows().is_empty())] * width * (attempt + 1);
            let (Ok(()) | Err(Exhausted)) = meter.within(nodes as u64, |meter| exact(best, meter));
        }
        if best.is_proved() {
            return Ok(());
        }
        meter.check_limits()?;
        let weights = fitted.shaken(attempt as u64, if attempt < FIRST_WIDTHS.len() { 0 } else { SHAKE });
        let mut beam = ShortBeam::new(position, setup, &weights, width);
        let (Ok(()) | Err(Exhausted)) = beam.run(meter, &mut ());
        has_won = beam.has_won();
        if has_won || takes_losses {
            best.offer(shortened(position, setup, beam.best_line().0));
        }
    }
    exact(best, meter)
}

/// How many different suits a game is played with.
fn count_suits(position: &Position) -> usize {
    position.foundations().iter().map(|home| home.suit().index()).collect::<BTreeSet<_>>().len()
}
