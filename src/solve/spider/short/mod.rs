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

use beam::ShortBeam;
use weights::ShortWeights;

use super::exhaustive::{ExhaustiveSearch, ProofProgress};
use crate::engine::spider::known::{CostWeights, KnownGame, Setup, shortened};
use crate::rules::{Foundation, Move, Position, SpiderRules};
use crate::solve::incumbent::Incumbent;
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::short_search::ShortSearch;

/// The width of the first beam.
const FIRST_WIDTH: usize = 100;
/// How many times as wide as the last each beam is.
const WIDENING: usize = 3;
/// The nodes that A* gets before a beam, for each unit of the beam's width, with no row left and with any.
const EXACT_NODES: [u64; 2] = [20, 1];
/// About how many bytes a beam needs for each unit of its width.
const BYTES_PER_WIDTH: usize = 8 << 10;
/// The nodes that the exhaustive search gets before a beam, for each unit of the beam's width.
const EXHAUSTIVE_NODES: usize = 100;

/// Shortens the `best` win of `position` and raises its bound. Only in an ending are they likely to meet.
pub(in crate::solve) fn shorten(
    position: &Position,
    rules: SpiderRules,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let setup = Setup::new(position, rules);
    let prove = |best: &mut Incumbent<'_>, meter: &mut Meter<'_>| {
        let (mut game, start) = KnownGame::new(position, &setup, CostWeights::default());
        ShortSearch::exact(&mut game, &start).run(best, meter)
    };
    // Beams take turns with A*, for as long as they can be widened. Then A* has all the rest.
    for width in widths(meter) {
        let nodes = EXACT_NODES[usize::from(!setup.rows().is_empty())] * width as u64;
        if meter.within(nodes, |meter| prove(best, meter)).is_ok() {
            return Ok(());
        }
        meter.check_limits()?;
        let (line, is_won) = beam_line(position, &setup, width, meter);
        if is_won {
            best.offer(line);
        }
    }
    prove(best, meter)
}

/// Raises the `best` number of cards home from `position`. If every position can be tried, that proves it.
pub(in crate::solve) fn most_cards(
    position: &Position,
    rules: SpiderRules,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let setup = Setup::new(position, rules);
    // Beams take turns with ever longer exhaustive searches, of which the last has no limit of its own.
    for width in widths(meter).map(Some).chain([None]) {
        if let Some(width) = width {
            best.offer(beam_line(position, &setup, width, meter).0);
        }
        let mut search = ExhaustiveSearch::new(position, &setup, meter.memory_bytes()).keeping_fullest();
        let progress = search.advance(width.map_or(usize::MAX, |width| EXHAUSTIVE_NODES * width), meter);
        best.offer(shortened(position, &setup, search.fullest_line()));
        if best.is_proved() || matches!(progress?, ProofProgress::Won(_) | ProofProgress::Lost) {
            best.tighten(best.value());
            return Ok(());
        }
    }
    Err(Exhausted)
}

/// The widths of the beams, up to the most that the memory allows.
fn widths(meter: &Meter<'_>) -> impl Iterator<Item = usize> + use<> {
    let widest = (meter.memory_bytes() / BYTES_PER_WIDTH).max(1);
    let wider = move |&width: &usize| (width < widest).then(|| widest.min(width * WIDENING));
    std::iter::successors(Some(FIRST_WIDTH.min(widest)), wider)
}

/// The line with the most suits home that a beam of this `width` finds before any limit, and whether it wins.
fn beam_line(position: &Position, setup: &Setup, width: usize, meter: &mut Meter<'_>) -> (Vec<Move>, bool) {
    let mut suits: Vec<_> = position.foundations().iter().map(Foundation::suit).collect();
    suits.sort_unstable_by_key(|suit| suit.index());
    suits.dedup();
    let mut beam = ShortBeam::new(position, setup, ShortWeights::fitted(suits.len()), width);
    let (Ok(()) | Err(Exhausted)) = beam.run(meter, &mut ());
    (shortened(position, setup, beam.best_line().0), beam.has_won())
}
