//! One line of a survey.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{DealKey, Experiment, Finding, Origin, SurveyError};
use crate::text::printable;

/// The version of the line. It goes up only when an older release would misread the new line.
const FORMAT: u64 = 1;

/// One deal's result, with all that is needed to make sense of it alone. It is displayed as its line of JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record<'a> {
    /// The [`FORMAT`] of the release that wrote the line.
    format: u64,
    /// The game, its rules and the player.
    #[serde(flatten)]
    experiment: Cow<'a, Experiment>,
    /// Which deal the result is about.
    #[serde(flatten)]
    origin: Origin,
    /// The verdict or the game's end, and the time that it took.
    #[serde(flatten)]
    finding: Finding,
}

/// The one key that every version of the line has.
#[derive(Deserialize)]
struct Version {
    /// The [`FORMAT`] of the release that wrote the line.
    format: u64,
}

impl<'a> Record<'a> {
    /// A line of the present format.
    pub fn new(experiment: &'a Experiment, origin: Origin, finding: Finding) -> Self {
        Self { format: FORMAT, experiment: Cow::Borrowed(experiment), origin, finding }
    }

    /// The text that every line of `experiment` is written to start with.
    pub fn line_start(experiment: &Experiment) -> String {
        let object = serde_json::to_string(experiment).expect("an experiment is plain JSON");
        format!("{{\"format\":{FORMAT},{},", &object[1..object.len() - 1])
    }

    /// Reads a line. Keys that it does not know are passed over.
    ///
    /// # Errors
    /// If it is no result, or is of a later format.
    pub fn parse(line: &str) -> Result<Self, SurveyError> {
        if !line.starts_with('{') {
            return Err(not_a_result("it is not a JSON object"));
        }
        let mut record: Self = match serde_json::from_str(line) {
            Ok(record) => record,
            // A newer format may have another shape, and then that is the cause to name.
            Err(error) => {
                let Version { format } = serde_json::from_str(line).map_err(|error| bad_json(&error))?;
                check_format(format)?;
                return Err(bad_json(&error));
            }
        };
        check_format(record.format)?;
        if record.origin.key().is_none() {
            return Err(not_a_result("it names no deal"));
        }
        record.origin.drop_needless_fingerprint(|| record.experiment.standard_game());
        match record.finding.fault(record.experiment.has_player()) {
            Some(fault) => Err(not_a_result(fault)),
            None => Ok(record),
        }
    }

    /// The game, its rules and the player.
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// Which deal the result is about.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// What identifies the deal.
    pub fn key(&self) -> DealKey {
        self.origin.key().expect("a line that names no deal is neither written nor read")
    }

    /// The verdict or the game's end, and the time that it took.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).expect("a record is plain JSON"))
    }
}

/// Refuses a format that this release cannot read.
fn check_format(format: u64) -> Result<(), SurveyError> {
    match format {
        0 => Err(not_a_result("there is no format 0")),
        1..=FORMAT => Ok(()),
        _ => Err(SurveyError(format!(
            "this result has format {format}, and this release reads up to {FORMAT}: use a newer patience"
        ))),
    }
}

/// The error for a line that the JSON parser refused. The parser sees one line, so its "line 1" is dropped.
fn bad_json(error: &serde_json::Error) -> SurveyError {
    not_a_result(&error.to_string().replace(" line 1 ", " "))
}

/// The error for a line that is no result, for this `cause`.
fn not_a_result(cause: &str) -> SurveyError {
    SurveyError(format!("this is not a survey result: {}", printable(cause)))
}
