//! Shortening a guided win. It is long, as it rearranges cards freely, and once the hard part is over a beam does better.

use super::beam::BeamSearch;
use super::weights::SpiderWeights;
use crate::engine::spider::PackedMove;
use crate::engine::spider::known::Setup;
use crate::rules::{Position, Replay, SpiderRules};
use crate::solve::meter::Meter;

/// The width of the beams.
const WIDTH: usize = 24;
/// The search for the earliest place at which a beam can take over ends once it is known to within so many moves.
const CLOSE_ENOUGH: usize = 16;

/// A win from `position` that is no longer than `line`. It begins as that does, and a beam of at most `memory` bytes
/// takes over as early as it can.
pub(super) fn handed_over(
    position: &Position,
    rules: SpiderRules,
    mut line: Vec<PackedMove>,
    memory: usize,
    meter: &mut Meter<'_>,
) -> Vec<PackedMove> {
    let mut places = 0..line.len();
    // The later a beam starts, the likelier it wins, so the places are bisected.
    while places.len() > CLOSE_ENOUGH {
        let place = places.start.midpoint(places.end);
        let Some(rest) = win_after(position, rules, &line[..place], memory, meter) else {
            places.start = place;
            continue;
        };
        places.end = place;
        if place + rest.len() < line.len() {
            line.splice(place.., rest);
        }
    }
    line
}

/// The win that one beam finds after a legal `line` from `position`.
fn win_after(
    position: &Position,
    rules: SpiderRules,
    line: &[PackedMove],
    memory: usize,
    meter: &mut Meter<'_>,
) -> Option<Vec<PackedMove>> {
    let moves: Vec<_> = line.iter().map(|mv| mv.unpack()).collect();
    let replay = Replay::new(position.clone(), &moves).ok()?;
    let setup = Setup::new(replay.end(), rules);
    BeamSearch::new(&setup, SpiderWeights::fitted(), WIDTH, memory, meter).run(replay.end()).ok()?
}
