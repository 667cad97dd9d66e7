//! The mean length, cards home and score of an experiment.

use patience::results::Experiment;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::mean::Mean;
use super::merge::Merged;
use crate::results::Totals;

/// The means of the figures that the results have. Those of an earlier release have none.
pub struct Means {
    /// The length of the lines.
    length: Option<Mean>,
    /// The cards on the foundations at the end.
    home: Option<Mean>,
    /// The score at the end.
    score: Option<Mean>,
    /// How many searches left nothing open, if their goal has a measure.
    proved: Option<u64>,
}

impl Means {
    /// The means of these results.
    pub fn of(merged: &Merged) -> Self {
        Self {
            length: Mean::of(merged.figures().filter_map(|figures| figures.length())),
            home: Mean::of(merged.figures().filter_map(|figures| figures.home())),
            score: Mean::of(merged.figures().filter_map(|figures| figures.score())),
            proved: merged
                .figures()
                .filter_map(|figures| figures.is_proved().map(u64::from))
                .reduce(|sum, one| sum + one),
        }
    }

    /// A line for each mean, which says so if some results lack the figure.
    pub fn in_words(&self, experiment: &Experiment, tally: Totals) -> String {
        let all = tally.deals();
        let mut text = String::new();
        if let Some(score) = self.score {
            let mean = score.as_score(experiment.is_for_money(), false);
            text += &format!("mean score: {mean}{}\n", score.coverage(all, "deals"));
        }
        if let Some(home) = self.home {
            text += &format!("mean cards home: {:.2}{}\n", home.value(), home.coverage(all, "deals"));
        }
        if let Some(length) = self.length {
            let (what, coverage) = if experiment.has_lines_that_lose() {
                ("a game", length.coverage(all, "deals"))
            } else {
                ("a win", length.coverage(tally.wins(), "wins"))
            };
            text += &format!("mean length of {what}: {:.2}{coverage}\n", length.value());
        }
        if let Some(proved) = self.proved {
            text += &format!("proved: {proved} of {all}\n");
        }
        text
    }
}

impl Serialize for Means {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_map(None)?;
        // Each mean comes with the number of deals that it stands on.
        for (name, mean) in [("length", self.length), ("home", self.home), ("score", self.score)] {
            let Some(mean) = mean else { continue };
            keys.serialize_entry(&format!("mean_{name}"), &mean.value())?;
            keys.serialize_entry(&format!("with_{name}"), &mean.deals())?;
        }
        if let Some(score) = self.score {
            keys.serialize_entry("score_margin", &score.margin())?;
        }
        if let Some(proved) = self.proved {
            keys.serialize_entry("proved", &proved)?;
        }
        keys.end()
    }
}
