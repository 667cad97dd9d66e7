//! The solver for Spider, with any deck. `docs/spider-solver.md` explains it.

mod beam;
mod dead;
mod deal;
mod exact;
mod jam;
mod line;
mod outlook;
mod proof;
mod run;
mod sieve;
mod store;
#[cfg(test)]
mod tests;
mod weights;

use beam::{Beam, Ending};
pub(crate) use dead::is_dead;
pub(crate) use deal::PILES;
use deal::{Deal, Step};
pub(crate) use line::shortened;
use proof::{Progress, Proof};
pub(crate) use run::{Face, face, rank, suit};
pub use weights::Tuning;

use super::{Exhausted, Found, Limits, Meter, race};
use crate::rules::{Position, RuleSet, SpiderRules};

/// The width of the first hunt.
const FIRST_WIDTH: usize = 12;
/// How many hunts one thread makes before others join in.
const LONE_HUNTS: usize = 6;
/// How many hunts are made in all before the search gives up.
const MOST_HUNTS: usize = 400;
/// About how many bytes a hunt needs for each unit of its width.
const BYTES_PER_WIDTH: usize = 36 << 10;
/// How far each hunt after the first strays from the fitted weights, in their own steps.
const STRAYING: f64 = 1.0;
/// The most layers that are added, one for each hunt, to those that a beam goes on without getting better.
const MOST_EXTRA_LAYERS: usize = 12;
/// The exhaustive search's nodes before a hunt, for each unit of its width, by the rows that are left.
const PROOF_SHARES: [usize; 3] = [40, 10, 1];

/// Hunts for a win with ever wider beams, and between hunts works on a proof that there is none.
pub(super) fn search(position: &Position, rules: SpiderRules, meter: &mut Meter<'_>) -> Found {
    let deal = Deal::new(position, rules);
    let alone = if meter.threads() == 1 { MOST_HUNTS } else { LONE_HUNTS };
    let found = take_turns(position, &deal, 0..alone, true, meter).or_else(|Exhausted| {
        meter.check_limits().and(if alone < MOST_HUNTS { Ok(()) } else { Err(Exhausted) })?;
        race::first_answer(meter, |thread, threads, meter| {
            take_turns(position, &deal, (alone + thread..MOST_HUNTS).step_by(threads), thread == 0, meter)
        })
    });
    Ok(found?.map(|steps| line::tidied(position, &deal, steps)))
}

/// Makes the hunts of these numbers, and if it `proves`, gives the exhaustive search a turn before each.
fn take_turns(
    position: &Position,
    deal: &Deal,
    hunts: impl Iterator<Item = usize>,
    proves: bool,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Step>>, Exhausted> {
    let proof_share = PROOF_SHARES[deal.rows().len().min(PROOF_SHARES.len() - 1)];
    // The nearer the end, the likelier a proof, and the more of the memory it gets.
    let mut proof_memory =
        if proves { meter.memory_bytes() / 4 * [3, 2, 1][deal.rows().len().min(2)] } else { 0 };
    let mut proof = proves.then(|| Proof::new(position, deal, proof_memory));
    // Each hunt is half as wide again as the last, as far as memory allows.
    for number in hunts {
        let wanted = (0..number.min(40)).fold(FIRST_WIDTH, |width, _| width.saturating_add(width / 2));
        match proof
            .as_mut()
            .map(|proof| proof.advance(wanted.saturating_mul(proof_share), meter))
            .transpose()?
        {
            Some(Progress::Won(steps)) => return Ok(Some(steps)),
            Some(Progress::Lost) => return Ok(None),
            Some(Progress::Full) => (proof, proof_memory) = (None, 0),
            Some(Progress::Unfinished) | None => {}
        }
        let memory = meter.memory_bytes() - proof_memory;
        let width = wanted.min(memory / BYTES_PER_WIDTH);
        if width == 0 {
            break;
        }
        if let Ending::Won(steps) = Beam::hunt(position, deal, &strayed(number), width, memory, meter)? {
            return Ok(Some(steps));
        }
    }
    Err(Exhausted)
}

/// The weights for the hunt of this number. Other weights fail on other deals, and hard deals need
/// long manoeuvres that look no better until they end.
fn strayed(number: usize) -> Tuning {
    let random = std::iter::successors(Some(number as u64), |&state| Some(run::mix(state + 1))).skip(2);
    let size = if number == 0 { 0.0 } else { STRAYING };
    Tuning::fitted()
        .nudged(random.map(|bits| if bits >> 63 == 0 { size } else { -size }))
        .more_patient(number.min(MOST_EXTRA_LAYERS))
}

/// For tuning: one hunt at a Spider position. Gives the moves of the win or else the runs left, and the nodes.
pub fn trial(position: &Position, tuning: &Tuning, width: usize) -> (Result<usize, usize>, u64) {
    let RuleSet::Spider(rules) = position.game().rules() else { return (Err(usize::MAX), 0) };
    let limits = Limits::new();
    let mut meter = Meter::new(&limits);
    let outcome = match Beam::hunt(
        position,
        &Deal::new(position, rules),
        tuning,
        width,
        meter.memory_bytes(),
        &mut meter,
    ) {
        Ok(Ending::Won(line)) => Ok(line.len()),
        Ok(Ending::Stuck(runs)) => Err(runs),
        Err(Exhausted) => Err(usize::MAX),
    };
    (outcome, meter.nodes())
}
