//! The two goals that have a measure: which searches run for each, and in what order.

use super::incumbent::Incumbent;
use super::limits::Limits;
use super::meter::{Exhausted, Meter};
use super::solution::Verdict;
use super::solver::Solver;

/// The verdict, and the shortest win found. The search for any win comes first, as it is far quicker.
pub(super) fn shortest<'a>(
    solver: Solver<'a>,
    limits: &'a Limits,
    meter: &mut Meter<'_>,
) -> (Verdict, Incumbent<'a>) {
    let mut best = Incumbent::shortest(solver.position(), limits);
    let verdict = decide(solver, &mut best, meter);
    match verdict {
        Verdict::Winnable => solver.shorten(&mut best, meter),
        // With no nodes, the search gives only the bound of the first position.
        Verdict::Unknown => meter.within(0, |meter| solver.shorten(&mut best, meter)),
        Verdict::Lost => {}
    }
    // Even that bound may show that there is no win.
    match (best.has_line(), best.is_proved()) {
        (true, _) => (Verdict::Winnable, best),
        (false, true) => (Verdict::Lost, best),
        (false, false) => (verdict, best),
    }
}

/// The verdict, and the line found that gets the most cards home.
pub(super) fn most_cards<'a>(
    solver: Solver<'a>,
    limits: &'a Limits,
    meter: &mut Meter<'_>,
) -> (Verdict, Incumbent<'a>) {
    let mut best = Incumbent::most_cards(solver.position(), limits);
    let all = best.bound();
    let mut verdict = meter.within(solver.brief_nodes(), |meter| decide(solver, &mut best, meter));
    if verdict == Verdict::Unknown && !solver.has_one_search_for_wins_and_cards() {
        // The verdict may take all that is left, so a good line is made sure of first.
        meter.within(4 * solver.brief_nodes(), |meter| solver.most_cards(&mut best, meter));
        if best.value() < all && best.bound() == all {
            verdict = decide(solver, &mut best, meter);
        }
    }
    if verdict == Verdict::Lost {
        best.tighten(all - 1);
    }
    if !best.is_proved() {
        solver.most_cards(&mut best, meter);
    }
    match (best.value() == all, best.bound() < all) {
        (true, _) => (Verdict::Winnable, best),
        (_, true) => (Verdict::Lost, best),
        _ => (Verdict::Unknown, best),
    }
}

/// Searches for any win, and offers it to `best`.
fn decide(solver: Solver<'_>, best: &mut Incumbent<'_>, meter: &mut Meter<'_>) -> Verdict {
    match solver.find_win(meter) {
        Ok(Some(win)) => {
            best.offer(win);
            Verdict::Winnable
        }
        Ok(None) => Verdict::Lost,
        Err(Exhausted) => Verdict::Unknown,
    }
}
