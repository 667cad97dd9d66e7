//! Sharing the nodes, the memory and the threads between beam searches and the exhaustive search.
//!
//! An *attempt* is one beam search from the start to the end. Attempts are numbered from 0, and the number
//! decides the width and the weights.

use std::iter::StepBy;
use std::ops::Range;

use super::beam::BeamSearch;
use super::exhaustive::{ExhaustiveSearch, ProofProgress};
use super::weights::SpiderWeights;
use crate::engine::hash::fast_mix;
use crate::engine::spider::PackedMove;
use crate::engine::spider::known::{Setup, shortened};
use crate::rules::{Position, SpiderRules};
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::race;
use crate::solve::solution::Found;

/// The width of the first attempt.
const FIRST_WIDTH: usize = 12;
/// The last attempt that is wider than the one before it. No machine has the memory for more.
const LAST_WIDENING: usize = 40;
/// How many attempts one thread makes before others join in.
const SINGLE_THREAD_ATTEMPTS: usize = 6;
/// How many attempts are made in all before the search gives up.
const MAX_ATTEMPTS: usize = 400;
/// About how many bytes an attempt needs for each unit of its width.
const BYTES_PER_WIDTH: usize = 36 << 10;
/// Each attempt waits one layer longer for a new best position than the last, up to this many.
const MAX_EXTRA_LAYERS: usize = 12;
/// The exhaustive search's nodes before an attempt, for each unit of the attempt's width, with no row left,
/// one row, and more. The fewer rows, the likelier a proof.
const EXHAUSTIVE_NODES: [usize; 3] = [40, 10, 1];
/// The quarters of the memory that the exhaustive search gets, in the same three cases.
const EXHAUSTIVE_QUARTERS: [usize; 3] = [3, 2, 1];

/// A winning line, `None` for a proof that there is none, or a limit.
type Answer = Result<Option<Vec<PackedMove>>, Exhausted>;

/// Looks for a win with ever wider beams, and between them works on a proof that there is none.
pub(in crate::solve) fn search(position: &Position, rules: SpiderRules, meter: &mut Meter<'_>) -> Found {
    let setup = Setup::new(position, rules);
    let line = if meter.threads() == 1 {
        alternate(position, &setup, (0..MAX_ATTEMPTS).step_by(1), true, meter)?
    } else {
        search_on_threads(position, &setup, meter)?
    };
    Ok(line.map(|line| shortened(position, &setup, line)))
}

/// Makes the first few attempts alone, since most deals need no more, and then deals the rest out to threads.
fn search_on_threads(position: &Position, setup: &Setup, meter: &mut Meter<'_>) -> Answer {
    if let Ok(answer) = alternate(position, setup, (0..SINGLE_THREAD_ATTEMPTS).step_by(1), true, meter) {
        return Ok(answer);
    }
    meter.check_limits()?;
    race::first_answer(meter, |thread, threads, meter| {
        let attempts = (SINGLE_THREAD_ATTEMPTS + thread..MAX_ATTEMPTS).step_by(threads);
        alternate(position, setup, attempts, thread == 0, meter)
    })
}

/// Makes these `attempts`. If it `tries_proof`, it gives the exhaustive search a turn before each.
fn alternate(
    position: &Position,
    setup: &Setup,
    attempts: StepBy<Range<usize>>,
    tries_proof: bool,
    meter: &mut Meter<'_>,
) -> Answer {
    let rows = setup.rows().len().min(EXHAUSTIVE_NODES.len() - 1);
    let exhaustive_memory = meter.memory_bytes() / 4 * EXHAUSTIVE_QUARTERS[rows];
    let mut exhaustive = tries_proof.then(|| ExhaustiveSearch::new(position, setup, exhaustive_memory));
    // The two take turns, with more nodes each time, until one of them has the answer.
    for attempt in attempts {
        let full_width = width_of(attempt);
        if let Some(search) = &mut exhaustive {
            match search.advance(full_width.saturating_mul(EXHAUSTIVE_NODES[rows]), meter)? {
                ProofProgress::Won(line) => return Ok(Some(line)),
                ProofProgress::Lost => return Ok(None),
                ProofProgress::OutOfMemory => exhaustive = None,
                ProofProgress::Unfinished => {}
            }
        }
        let memory = meter.memory_bytes() - if exhaustive.is_some() { exhaustive_memory } else { 0 };
        let width = full_width.min(memory / BYTES_PER_WIDTH);
        if width == 0 {
            break;
        }
        let weights = weights_of(attempt);
        let mut beam = BeamSearch::new(setup, &weights, width, memory, meter);
        if let Some(line) = beam.run(position)? {
            return Ok(Some(line));
        }
    }
    Err(Exhausted)
}

/// The width of an attempt, if memory allows it. Each is half as wide again as the last.
fn width_of(attempt: usize) -> usize {
    (0..attempt.min(LAST_WIDENING)).fold(FIRST_WIDTH, |width, _| width.saturating_add(width / 2))
}

/// The weights of an attempt. After the first, each weight is moved one step up or down at random, because
/// other weights fail on other deals. Later attempts are also more patient, because hard deals need long
/// manoeuvres that look no better until they end.
fn weights_of(attempt: usize) -> SpiderWeights {
    let random = std::iter::successors(Some(attempt as u64), |&state| Some(fast_mix(state + 1))).skip(2);
    let size = if attempt == 0 { 0.0 } else { 1.0 };
    SpiderWeights::fitted()
        .nudged(random.map(|bits| if bits >> 63 == 0 { size } else { -size }))
        .more_patient(attempt.min(MAX_EXTRA_LAYERS))
}
