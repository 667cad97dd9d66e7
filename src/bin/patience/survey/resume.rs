//! Checking that an output file is the start of this very survey.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};

use encoding_rs::UTF_8;
use patience::results::Record;
use serde::de::IgnoredAny;

use super::deal::Deals;
use super::job::SurveyJob;
use crate::failure::{Failure, Outcome};
use crate::results::Totals;
use crate::system::input::unreadable;

/// More bytes than any line of a survey has.
const MAX_LINE_BYTES: u64 = 16 << 20;

/// What the user is told after the reason why an output file is refused.
const ADVICE: &str = "The file is left as it is: give --output another, or the command that began it.";

/// What an output file holds from earlier runs.
#[derive(Default)]
pub struct EarlierResults {
    /// How many of its deals ended each way.
    tally: Totals,
    /// The length of the lines that are kept.
    kept_bytes: u64,
    /// Whether a torn line follows them: one that a survey was writing when it died.
    is_torn: bool,
    /// Whether the last of them is whole but for its line feed.
    lacks_line_feed: bool,
}

impl EarlierResults {
    /// Reads `file`, whose results must be those of `job` on the first of `deals`. It writes nothing.
    pub fn read(file: &File, name: &str, job: &SurveyJob, deals: &mut Deals) -> Outcome<Self> {
        let mut earlier = Self::default();
        let mut reader = BufReader::new(file);
        let mut bytes = Vec::new();
        // Lines are read as bytes, since a torn one is cut off at an exact length.
        for number in 1_u64.. {
            bytes.clear();
            let read = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
            if read.map_err(|error| unreadable(name, &error))? == 0 {
                break;
            }
            let refuse = |cause| Failure::input(format_args!("{name}: line {number}: {cause}\n{ADVICE}"));
            let Some(record) = earlier.read_line(&bytes, job).map_err(refuse)? else { continue };
            if let Some(cause) = mismatch(&record, job, deals)? {
                return Err(refuse(cause));
            }
            earlier.tally.count(record.finding().verdict());
        }
        Ok(earlier)
    }

    /// How many of its deals ended each way.
    pub fn tally(&self) -> Totals {
        self.tally
    }

    /// Makes `file` end in a whole line, and goes to its end.
    pub fn repair(&self, mut file: &File) -> io::Result<()> {
        if self.is_torn {
            file.set_len(self.kept_bytes)?;
        }
        file.seek(SeekFrom::End(0))?;
        if self.lacks_line_feed {
            file.write_all(b"\n")?;
        }
        Ok(())
    }

    /// Reads one line, which gives no result if it is blank or torn.
    fn read_line(&mut self, bytes: &[u8], job: &SurveyJob) -> Result<Option<Record<'static>>, String> {
        // New lines will be UTF-8, so a byte-order mark must not say otherwise.
        let (text, encoding, _) = UTF_8.decode(bytes);
        if encoding != UTF_8 {
            return Err("a survey cannot add to UTF-16; save the file as UTF-8".into());
        }
        let text = text.trim();
        let is_last = !bytes.ends_with(b"\n") && (bytes.len() as u64) < MAX_LINE_BYTES;
        let record = if text.is_empty() { Ok(None) } else { Record::parse(text).map(Some) };
        if record.is_err() && is_last && self.may_be_torn(text, job) {
            self.is_torn = true;
            return Ok(None);
        }
        self.kept_bytes += bytes.len() as u64;
        self.lacks_line_feed = is_last;
        record.map_err(|error| error.to_string())
    }

    /// Whether `text`, which ends the file and is no result, may be a torn line.
    fn may_be_torn(&self, text: &str, job: &SurveyJob) -> bool {
        if self.tally.deals() > 0 {
            return text.starts_with(['{', '\0']) && serde_json::from_str::<IgnoredAny>(text).is_err();
        }
        // No result before it shows that the file is ours, so it must start just as this survey's lines do.
        let start = Record::line_start(job.experiment());
        start.starts_with(text) || text.starts_with(&start)
    }
}

/// Takes the next of `deals`, and says why `record` is not its result, if it is not.
fn mismatch(record: &Record<'_>, job: &SurveyJob, deals: &mut Deals) -> Outcome<Option<String>> {
    if let Err(cause) = record.experiment().must_be(job.experiment()) {
        return Ok(Some(cause.to_string()));
    }
    let found = record.origin();
    let Some(deal) = deals.next().transpose()? else {
        return Ok(Some(format!("this result is for deal {found}, after the last deal of this survey")));
    };
    Ok(found.must_be(&job.origin(&deal)?).err().map(|cause| cause.to_string()))
}
