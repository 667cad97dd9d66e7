//! The table that compares another solver's attempts with ours.

use std::fmt::Write;

use patience::{DealId, Verdict};

use super::attempt::Attempt;
use crate::error::Fallible;

/// The table of the `peer`'s attempts and ours at `deals`, of which there is at least one, and then the
/// deals on which the verdicts contradict each other.
pub(super) fn report(peer: &str, deals: &[DealId], theirs: &[Attempt], ours: &[Attempt]) -> Fallible<String> {
    let mut text = format!("{:<18}{peer:>14}{:>14}{:>10}\n", "", "patience", "ratio");
    // A ratio above 1 is in our favour.
    for ((label, theirs), (_, ours)) in times(theirs).into_iter().zip(times(ours)) {
        let ratio = if ours > 0.0 { format!("{:.2}", theirs / ours) } else { "-".into() };
        writeln!(text, "{label:<18}{theirs:>14.3}{ours:>14.3}{ratio:>10}")?;
    }
    // Each side is counted by its own verdicts.
    for verdict in [Verdict::Winnable, Verdict::Lost, Verdict::Unknown] {
        let count = |side: &[Attempt]| side.iter().filter(|attempt| attempt.verdict() == verdict).count();
        writeln!(text, "{verdict:<18}{:>14}{:>14}", count(theirs), count(ours))?;
    }
    let clashes: Vec<usize> =
        (0..deals.len()).filter(|&deal| theirs[deal].contradicts(&ours[deal])).collect();
    writeln!(text, "disagreements: {}", clashes.len())?;
    // Each is named, since one of the solvers is wrong about it.
    for deal in clashes {
        writeln!(
            text,
            "  {}: {peer} {}, patience {}",
            deals[deal],
            theirs[deal].verdict(),
            ours[deal].verdict()
        )?;
    }
    Ok(text)
}

/// One side's times, each with its label.
fn times(attempts: &[Attempt]) -> [(&'static str, f64); 6] {
    let mut sorted: Vec<f64> = attempts.iter().map(Attempt::ms).collect();
    sorted.sort_by(f64::total_cmp);
    let count = sorted.len();
    let total: f64 = sorted.iter().sum();
    // `sum` would give -0 for no attempts.
    let total_for = |verdict| {
        attempts
            .iter()
            .filter(|attempt| attempt.verdict() == verdict)
            .fold(0.0, |sum, attempt| sum + attempt.ms())
    };
    [
        ("total ms", total),
        ("  on won deals", total_for(Verdict::Winnable)),
        ("  on lost deals", total_for(Verdict::Lost)),
        ("mean ms", total / count as f64),
        ("median ms", sorted[count / 2].midpoint(sorted[(count - 1) / 2])),
        ("slowest ms", sorted[count - 1]),
    ]
}

#[test]
fn the_table_gives_the_ratio_and_the_clashes() {
    let theirs = [Attempt::new(Verdict::Lost, 30.0), Attempt::new(Verdict::Lost, 10.0)];
    let ours = [Attempt::new(Verdict::Winnable, 1.0), Attempt::new(Verdict::Unknown, 3.0)];
    let table = report("peer", &[7.into(), 8.into()], &theirs, &ours).unwrap();
    assert!(table.lines().nth(1).unwrap().split_whitespace().eq(["total", "ms", "40.000", "4.000", "10.00"]));
    assert!(table.ends_with("disagreements: 1\n  patience:7: peer lost, patience winnable\n"));
}
