//! Sharing the nodes, the memory and the threads between beam searches, the relaxation and the exhaustive search.
//!
//! An *attempt* is one beam search from the start to the end. Attempts are numbered from 0, and the number
//! decides the width and the weights.

use std::iter::StepBy;
use std::ops::{ControlFlow, Range};

use super::beam::BeamSearch;
use super::exhaustive::{ExhaustiveSearch, ProofProgress};
use super::handover::handed_over;
use super::relaxation::Layout;
use super::relaxed_turns::RelaxedTurns;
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
/// The first attempt after which the relaxation looks for a win. Its wins are long, so the beams get some tries first.
const FIRST_GUIDED_ATTEMPT: usize = 3;
/// The exhaustive search's nodes before an attempt, for each unit of the attempt's width, with no row left,
/// one row, and more. The fewer rows, the likelier a proof.
const EXHAUSTIVE_NODES: [usize; 3] = [40, 10, 1];
/// The eighths of the memory for the exhaustive search and for the relaxation, in the same three cases.
const EIGHTHS: [(usize, usize); 3] = [(2, 5), (1, 6), (1, 2)];
/// The same for a deck that the relaxation does not take.
const EIGHTHS_WITHOUT_RELAXATION: [(usize, usize); 3] = [(6, 0), (4, 0), (2, 0)];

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

/// Makes these `attempts`, and gives the other searches their turns. Unless it `tries_proof`, all look only for wins.
fn alternate(
    position: &Position,
    setup: &Setup,
    attempts: StepBy<Range<usize>>,
    tries_proof: bool,
    meter: &mut Meter<'_>,
) -> Answer {
    let layout = Layout::new(position, setup.rules());
    let mut searches = Searches::new(position, setup, layout.as_ref(), tries_proof, meter.memory_bytes());
    // They take turns, with more nodes each time, until one of them has the answer.
    for attempt in attempts {
        if let ControlFlow::Break(answer) = searches.take_turns(attempt, meter) {
            return answer;
        }
    }
    Err(Exhausted)
}

/// The searches of one thread.
struct Searches<'a> {
    /// Where they start.
    position: &'a Position,
    /// The rules and the stock.
    setup: &'a Setup,
    /// The exhaustive search, unless it is not wanted or has run out of memory.
    exhaustive: Option<ExhaustiveSearch<'a>>,
    /// Its nodes before an attempt, for each unit of the attempt's width.
    exhaustive_nodes: usize,
    /// Its bytes.
    exhaustive_memory: usize,
    /// The relaxation, if it takes the deck.
    relaxed: Option<RelaxedTurns<'a>>,
    /// The bytes for a beam and the exhaustive search together.
    memory: usize,
}

impl<'a> Searches<'a> {
    /// The searches from `position`, in at most `memory` bytes. There is a `layout` if the relaxation takes the deck.
    fn new(
        position: &'a Position,
        setup: &'a Setup,
        layout: Option<&'a Layout>,
        tries_proof: bool,
        memory: usize,
    ) -> Self {
        let rows = setup.rows().len();
        let case = rows.min(EXHAUSTIVE_NODES.len() - 1);
        let (exhaustive_eighths, relaxed_eighths) =
            if layout.is_some() { EIGHTHS[case] } else { EIGHTHS_WITHOUT_RELAXATION[case] };
        let (exhaustive_memory, relaxed_memory) =
            (memory / 8 * exhaustive_eighths, memory / 8 * relaxed_eighths);
        Self {
            position,
            setup,
            exhaustive: tries_proof.then(|| ExhaustiveSearch::new(position, setup, exhaustive_memory)),
            exhaustive_nodes: EXHAUSTIVE_NODES[case],
            exhaustive_memory,
            relaxed: layout
                .map(|layout| RelaxedTurns::new(position, layout, rows, tries_proof, relaxed_memory)),
            memory: memory - relaxed_memory,
        }
    }

    /// Makes an `attempt`, with a turn for the exhaustive search before it and one for the relaxation after it.
    fn take_turns(&mut self, attempt: usize, meter: &mut Meter<'_>) -> ControlFlow<Answer> {
        let full_width = width_of(attempt);
        self.exhaust(full_width, meter)?;
        let memory = self.memory - if self.exhaustive.is_some() { self.exhaustive_memory } else { 0 };
        let width = full_width.min(memory / BYTES_PER_WIDTH);
        if width == 0 {
            return ControlFlow::Break(Err(Exhausted));
        }
        let weights = weights_of(attempt);
        let nodes_before = meter.nodes();
        let mut beam = BeamSearch::new(self.setup, &weights, width, memory, meter);
        match beam.run(self.position) {
            Ok(None) => {}
            answer => return ControlFlow::Break(answer),
        }
        let endings = beam.into_endings();
        let beam_nodes = meter.nodes() - nodes_before;
        let Some(relaxed) = &mut self.relaxed else { return ControlFlow::Continue(()) };
        if relaxed.proves_loss(full_width, meter) {
            return ControlFlow::Break(Ok(None));
        }
        if attempt >= FIRST_GUIDED_ATTEMPT
            && let Some(line) = relaxed
                .win_from_start(full_width, meter)
                .or_else(|| relaxed.win_from_endings(endings, beam_nodes, meter))
        {
            let line = handed_over(self.position, self.setup.rules(), line, memory, meter);
            return ControlFlow::Break(Ok(Some(line)));
        }
        ControlFlow::Continue(())
    }

    /// Gives the exhaustive search its turn before an attempt of this `width`.
    fn exhaust(&mut self, width: usize, meter: &mut Meter<'_>) -> ControlFlow<Answer> {
        let Some(search) = &mut self.exhaustive else { return ControlFlow::Continue(()) };
        // While the relaxation may still prove a loss, it is far likelier to.
        let is_waiting = self.relaxed.as_ref().is_some_and(RelaxedTurns::may_prove_loss);
        match search.advance(width.saturating_mul(if is_waiting { 1 } else { self.exhaustive_nodes }), meter)
        {
            Ok(ProofProgress::Won(line)) => return ControlFlow::Break(Ok(Some(line))),
            Ok(ProofProgress::Lost) => return ControlFlow::Break(Ok(None)),
            Ok(ProofProgress::OutOfMemory) => self.exhaustive = None,
            Ok(ProofProgress::Unfinished) => {}
            Err(Exhausted) => return ControlFlow::Break(Err(Exhausted)),
        }
        ControlFlow::Continue(())
    }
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
