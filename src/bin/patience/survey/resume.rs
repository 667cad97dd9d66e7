//! Checking that an output file is the start of this very survey.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};

use serde::de::IgnoredAny;

use super::deals::Deals;
use super::work::Work;
use crate::failure::{Failure, Outcome};
use crate::results::{Record, Tally};
use crate::system::input::unreadable;

/// More bytes than any line of a survey has.
const MAX_LINE_BYTES: u64 = 16 << 20;

/// What an output file holds from earlier runs.
#[derive(Default)]
pub struct Earlier {
    /// Its results.
    tally: Tally,
    /// The length of the lines that are kept.
    kept_bytes: u64,
    /// Whether an unfinished line follows them.
    is_torn: bool,
    /// Whether the last of them lacks only its line feed.
    is_open: bool,
}

impl Earlier {
    /// Reads `file`, whose results must be those of `work` on the first of `deals`. It writes nothing.
    pub fn read(file: &File, name: &str, work: &Work, deals: &mut Deals) -> Outcome<Self> {
        let (mut earlier, mut reader, mut bytes) = (Self::default(), BufReader::new(file), Vec::new());
        // Lines are read as bytes, since a torn one is cut off at an exact length.
        for number in 1_u64.. {
            let refuse = |cause: String| {
                let advice =
                    "The file is left as it is: give --output another, or the command that began it.";
                Failure::input(format_args!("{name}: line {number}: {cause}\n{advice}"))
            };
            bytes.clear();
            let read = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
            if read.map_err(|error| unreadable(name, &error))? == 0 {
                break;
            }
            if let Some(record) = earlier.take_in(&bytes, work).map_err(refuse)? {
                mismatch(&record, work, deals)?.map_or(Ok(()), |cause| Err(refuse(cause)))?;
                earlier.tally.count(record.finding().ending());
            }
        }
        Ok(earlier)
    }

    /// Its results.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Makes `file` end in a whole line.
    pub fn mend(&self, file: &mut File) -> io::Result<()> {
        if self.is_torn {
            file.set_len(self.kept_bytes)?;
        }
        if self.is_open { file.write_all(b"\n") } else { Ok(()) }
    }

    /// Reads one line, which gives no result if it is blank or torn.
    fn take_in(&mut self, bytes: &[u8], work: &Work) -> Result<Option<Record<'static>>, String> {
        if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
            return Err("a survey cannot add to UTF-16; save the file as UTF-8".into());
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{FEFF}').trim();
        let is_last = !bytes.ends_with(b"\n") && (bytes.len() as u64) < MAX_LINE_BYTES;
        let record = (!text.is_empty()).then(|| Record::parse(text)).transpose();
        if record.is_err() && is_last && self.may_be_torn(text, work) {
            self.is_torn = true;
            return Ok(None);
        }
        self.kept_bytes += bytes.len() as u64;
        self.is_open = is_last;
        record
    }

    /// Whether `text`, which ends the file and is no result, may be what a survey was writing when it died.
    /// With no result before it to vouch for the file, it must start just as this survey's lines do.
    fn may_be_torn(&self, text: &str, work: &Work) -> bool {
        if self.tally.deals() > 0 {
            return text.starts_with(['{', '\0']) && serde_json::from_str::<IgnoredAny>(text).is_err();
        }
        let opening = Record::opening(work.experiment());
        opening.starts_with(text) || text.starts_with(&opening)
    }
}

/// Takes the next of `deals`, and says why `record` is not its result, if it is not.
fn mismatch(record: &Record<'_>, work: &Work, deals: &mut Deals) -> Outcome<Option<String>> {
    if let Err(cause) = record.experiment().must_be(work.experiment()) {
        return Ok(Some(cause));
    }
    let found = record.origin();
    let Some(deal) = deals.next().transpose()? else {
        return Ok(Some(format!("this result is for deal {found}, after the last deal of this survey")));
    };
    let wanted = work.origin(&deal)?;
    Ok((*found != wanted).then(|| match found.to_string() == wanted.to_string() {
        true => format!("this result is for other cards than deal {wanted} now has"),
        false => format!("this result is for deal {found}, where this survey has deal {wanted}"),
    }))
}
