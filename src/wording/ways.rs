//! What is said of the ways that a position's unknown cards can lie.

use crate::solve::Ways;

/// How the ways came out: `winnable in both of the 2 ways that the unknown cards can lie`.
pub fn ways(ways: &Ways) -> String {
    let open = ways.tried() - ways.winnable() - ways.lost();
    let outcomes = [("winnable", ways.winnable()), ("lost", ways.lost()), ("undecided", open)];
    let mut found = outcomes.into_iter().filter(|&(_, count)| count > 0);
    let (outcome, count) = found.next().unwrap_or(outcomes[2]);
    let others: String = found.map(|(outcome, count)| format!(", {outcome} in {count}")).collect();
    let share = match (count == ways.tried(), count) {
        (true, 1) => return format!("{outcome} in the one way that the unknown cards can lie"),
        (true, 2) => "both".to_owned(),
        (true, _) => "all".to_owned(),
        (false, _) => count.to_string(),
    };
    let tried = if ways.is_exhaustive() { "the" } else { "a sample of" };
    format!("{outcome} in {share} of {tried} {} ways that the unknown cards can lie{others}", ways.tried())
}
