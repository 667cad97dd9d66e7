//! One line of a survey.

use std::borrow::Cow;

use patience::text::printable;
use serde::{Deserialize, Serialize};

use super::{DealKey, Experiment, Finding, Origin};

/// The version of the line. It goes up only when an older release would misread the new line.
const FORMAT: u64 = 1;

/// One deal's result, with all that is needed to make sense of it alone.
#[derive(Serialize, Deserialize)]
pub struct Record<'a> {
    /// The version of the line.
    format: u64,
    /// The game, its rules and the player.
    #[serde(flatten)]
    experiment: Cow<'a, Experiment>,
    /// The deal.
    #[serde(flatten)]
    origin: Origin,
    /// What came of it.
    #[serde(flatten)]
    finding: Finding,
}

/// The one key that every version of the line has.
#[derive(Deserialize)]
struct Version {
    /// The version of the line.
    format: u64,
}

impl<'a> Record<'a> {
    /// A line of the present format.
    pub fn new(experiment: &'a Experiment, origin: Origin, finding: Finding) -> Self {
        Self { format: FORMAT, experiment: Cow::Borrowed(experiment), origin, finding }
    }

    /// The text that every line of `experiment` is written to start with.
    pub fn opening(experiment: &Experiment) -> String {
        let object = serde_json::to_string(experiment).expect("an experiment is plain JSON");
        format!("{{\"format\":{FORMAT},{},", &object[1..object.len() - 1])
    }

    /// Reads a line, or says why it is no result. Keys that it does not know are passed over.
    pub fn parse(line: &str) -> Result<Self, String> {
        let refuse = |cause: &str| Err(format!("this is not a survey result: {}", printable(cause)));
        let parsed = serde_json::from_str::<Self>(line);
        let format = parsed.as_ref().map(|record| record.format);
        let format = format.or_else(|_| serde_json::from_str(line).map(|Version { format }| format));
        match (format, parsed) {
            _ if !line.starts_with('{') => refuse("it is not a JSON object"),
            (Ok(format), _) if format > FORMAT => Err(format!(
                "this result has format {format}, and this release reads up to {FORMAT}: use a newer patience"
            )),
            (Ok(0), _) => refuse("there is no format 0"),
            // The line that the JSON reader names is always its first, and would mislead.
            (Err(error), _) | (_, Err(error)) => refuse(&error.to_string().replace(" line 1 ", " ")),
            (_, Ok(record)) if record.origin.key().is_none() => refuse("it names no deal"),
            (_, Ok(record)) => {
                record.finding.fault(record.experiment.has_player()).map_or(Ok(record), refuse)
            }
        }
    }

    /// The game, its rules and the player.
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// The deal.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// What identifies the deal.
    pub fn key(&self) -> DealKey {
        self.origin.key().expect("a line that names no deal is neither written nor read")
    }

    /// What came of the deal.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }
}
