//! The deals of a file, found one at a time.

use std::path::Path;
use std::sync::Arc;

use patience::Game;
use patience::notation::{DealText, Loaded, NotationError, split_deals};

use super::shard::Shard;
use crate::failure::{Failure, Outcome};
use crate::system::input::{name_of, open};

/// One deal of a file, not read yet.
pub struct FileDeal {
    /// What to call the file.
    file: Arc<str>,
    /// Its place among the file's deals, from 1.
    index: u64,
    /// Its text, which a worker reads as a position.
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
    /// The deals that were not looked at yet, of every shard.
    texts: Box<dyn Iterator<Item = Result<DealText, NotationError>> + Send>,
    /// How many deals have gone by, in this shard or not.
    seen: usize,
    /// The deals to hand out.
    shard: Shard,
}

impl DealFile {
    /// Opens a file, or standard input.
    pub fn open(path: &Path, shard: Shard) -> Outcome<Self> {
        let texts = Box::new(split_deals(open(path)?));
        Ok(Self { name: name_of(path).into(), texts, seen: 0, shard })
    }
}

impl Iterator for DealFile {
    type Item = Outcome<FileDeal>;

    fn next(&mut self) -> Option<Self::Item> {
        // The deals of other shards are counted and dropped.
        loop {
            let text = match self.texts.next()? {
                Ok(text) => text,
                Err(error) => return Some(Err(Failure::input_in(&self.name, error))),
            };
            self.seen += 1;
            if self.shard.holds(self.seen - 1) {
                return Some(Ok(FileDeal { file: Arc::clone(&self.name), index: self.seen as u64, text }));
            }
        }
    }
}
