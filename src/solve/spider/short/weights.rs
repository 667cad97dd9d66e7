//! The weights of the terms, as `weights.txt` stores them.

use std::sync::LazyLock;

use super::terms::TERMS;
use crate::engine::hash::strong_mix;

/// How many stages have weights of their own: those with no row left, one, and so on. Earlier ones share the last.
pub const STAGES: usize = 6;

/// The weight of each term in one stage.
pub(super) type TermWeights = [i32; TERMS];

/// The fitted weights: for games of one or two suits, and for the others.
static FITTED: LazyLock<[ShortWeights; 2]> = LazyLock::new(|| {
    let mut sets = [(); 2].map(|()| ShortWeights([[0; TERMS]; STAGES]));
    let lines = include_str!("weights.txt").lines().filter(|line| !line.starts_with('#'));
    // A line has a term's name, and then its weight in each stage of each set.
    for (term, line) in lines.enumerate() {
        let stages = sets.iter_mut().flat_map(|set| &mut set.0);
        for (stage, word) in stages.zip(line.split_whitespace().skip(1)) {
            stage[term] = word.parse().expect("whole numbers follow the name");
        }
    }
    sets
});

/// What each term adds to the score of a position, in each stage. No bound or verdict depends on them.
#[derive(Clone, Debug)]
pub struct ShortWeights([TermWeights; STAGES]);

impl ShortWeights {
    /// The weights that the solver uses for a game of this many different suits.
    pub fn fitted(suits: usize) -> &'static Self {
        &FITTED[usize::from(suits > 2)]
    }

    /// These weights, each moved at random by up to `most`. The same `seed` gives the same weights.
    pub(super) fn shaken(&self, seed: u64, most: u32) -> Self {
        let mut random = std::iter::successors(Some(seed), |&state| Some(strong_mix(state))).skip(1);
        let mut shake = |weight: i32| {
            weight + (random.next().unwrap_or(0) % u64::from(2 * most + 1)) as i32 - most as i32
        };
        Self(self.0.map(|stage| stage.map(&mut shake)))
    }

    /// The weights while so many rows are left.
    pub(super) fn with_rows_left(&self, rows: usize) -> &TermWeights {
        &self.0[rows.min(STAGES - 1)]
    }
}

#[cfg(feature = "tools")]
impl ShortWeights {
    /// The weights stage by stage, and term by term within a stage.
    pub fn values(&self) -> &[i32] {
        self.0.as_flattened()
    }

    /// The weights that have these [`values`](Self::values).
    pub fn of_values(values: &[i32]) -> Self {
        Self(std::array::from_fn(|stage| std::array::from_fn(|term| values[stage * TERMS + term])))
    }

    /// The file that holds these two sets.
    pub fn file(sets: [&Self; 2]) -> String {
        let heading = include_str!("weights.txt").lines().take_while(|line| line.starts_with('#'));
        let mut lines: Vec<String> = heading.map(str::to_owned).collect();
        // A term is named by its group and its number there.
        for (name, group) in super::terms::GROUPS {
            for (number, term) in group.terms().enumerate() {
                let weights = sets.iter().flat_map(|set| &set.0).map(|stage| format!("{:>5}", stage[term]));
                lines.push(format!("{:<14}{}", format!("{name}.{number}"), weights.collect::<String>()));
            }
        }
        lines.join("\n") + "\n"
    }
}
