//! The deals of a file, found one at a time.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use patience::Game;
use patience::notation::Loaded;
use patience::notation::{DealText, Splitter};

use super::shard::Shard;
use crate::failure::{Failure, Outcome};
use crate::system::input::Lines;

/// One deal of a file, not read yet.
pub struct FileDeal {
    /// What to call the file.
    file: Arc<str>,
    /// Its place among the file's deals, from 1.
    index: u64,
    /// Its text.
    text: DealText,
}

impl FileDeal {
    /// Its place among the file's deals, from 1.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// The file, and the line on which the deal starts.
    pub fn place(&self) -> String {
        format!("{}: the deal at line {}", self.file, self.text.first_line())
    }

    /// Reads it as a position of `game`.
    pub fn read(&self, game: &Game) -> Outcome<Loaded> {
        self.text.read(game).map_err(|error| Failure::input_in(self.place(), error))
    }
}

/// One shard of a file's deals, in any format. It ends after its first error.
pub struct DealFile {
    /// What to call the file.
    name: Arc<str>,
    /// Its lines.
    lines: Lines,
    /// What finds the deals, until the file has ended.
    splitter: Option<Splitter>,
    /// The deals that were found and not handed out yet.
    waiting: VecDeque<DealText>,
    /// How many deals have gone by, in this shard or not.
    seen: usize,
    /// The deals to hand out.
    shard: Shard,
}

impl DealFile {
    /// Opens a file, or standard input.
    pub fn open(path: &Path, shard: Shard) -> Outcome<Self> {
        let lines = Lines::open(path)?;
        let (name, splitter) = (lines.name().into(), Some(Splitter::default()));
        Ok(Self { name, lines, splitter, waiting: VecDeque::new(), seen: 0, shard })
    }

    /// The text of the file's next deal.
    fn next_text(&mut self) -> Outcome<Option<DealText>> {
        let refuse = |error| Failure::input_in(&self.name, error);
        // The splitter is put back only after a line that it took in, so an error ends the file.
        while self.waiting.is_empty()
            && let Some(mut splitter) = self.splitter.take()
        {
            if let Some(line) = self.lines.next_line()? {
                self.waiting.extend(splitter.push(&line).map_err(refuse)?);
                self.splitter = Some(splitter);
            } else {
                self.waiting.extend(splitter.finish().map_err(refuse)?);
                if self.seen == 0 && self.waiting.is_empty() {
                    return Err(Failure::input_in(&self.name, "there is no position: the file is empty"));
                }
            }
        }
        Ok(self.waiting.pop_front())
    }
}

impl Iterator for DealFile {
    type Item = Outcome<FileDeal>;

    fn next(&mut self) -> Option<Self::Item> {
        // The deals of other shards are counted and dropped.
        loop {
            let text = self.next_text().transpose()?;
            self.seen += 1;
            if text.is_err() || self.shard.holds(self.seen - 1) {
                return Some(text.map(|text| FileDeal {
                    file: self.name.clone(),
                    index: self.seen as u64,
                    text,
                }));
            }
        }
    }
}
