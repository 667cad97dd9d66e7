//! Sessions, their coach and what they keep.

mod archive;
mod backups;
mod best_lines;
mod coach;
mod copies;
mod counts;
mod dealer;
mod following;
mod full_disk;
mod hand;
mod lessons;
mod record;
mod table_words;
mod values;

use std::cell::{Cell, RefCell};
use std::hash::BuildHasher;
use std::io;
use std::rc::Rc;

use patience::notation::read_moves;
use patience::session::{Archive, Host, MemoryStorage, Playthrough, Session, Storage};
use patience::wording::{self, MoveStyle};
use patience::{Limits, Position, solve};
use rustc_hash::FxBuildHasher;
use serde_json::Value;

use crate::support::*;

/// One machine, whose storage, clock and randomness every copy of the program shares.
#[derive(Clone, Default)]
struct Machine {
    storage: Rc<RefCell<MemoryStorage>>,
    ms: Rc<Cell<u64>>,
    rolls: Rc<Cell<u32>>,
    /// How the names start that cannot be written.
    refuses: Rc<Cell<Option<&'static str>>>,
    /// What another copy does just before the next save or settings are put in place.
    interruption: Rc<Cell<Option<Interruption>>>,
    /// How often a result has been read.
    results_read: Rc<Cell<usize>>,
}

type Interruption = Box<dyn FnOnce()>;

impl Host for Machine {
    fn unix_ms(&self) -> u64 {
        self.random().into()
    }

    fn monotonic_ms(&self) -> u64 {
        self.ms.get()
    }

    fn random(&self) -> u32 {
        self.rolls.replace(self.rolls.get() + 1)
    }
}

impl Storage for Machine {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.results_read.set(self.results_read.get() + usize::from(name.starts_with("results/")));
        self.storage.borrow().read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        if self.refuses.get().is_some_and(|start| name.starts_with(start)) {
            Err(io::Error::other("no room"))
        } else {
            self.storage.borrow_mut().write(name, text)
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.storage.borrow().list(folder)
    }

    fn replace(&mut self, name: &str, seen: Option<&str>, text: &str) -> io::Result<bool> {
        if let Some(interruption) = self.interruption.take() {
            interruption();
        }
        let is_unchanged = self.read(name)?.as_deref() == seen;
        if is_unchanged {
            self.write(name, text)?;
        }
        Ok(is_unchanged)
    }

    fn list_with_stamps(&self, folder: &str) -> io::Result<Vec<(String, Option<u64>)>> {
        let stamp = |name: &str| FxBuildHasher.hash_one(self.storage.borrow().read(name).unwrap());
        Ok(self.list(folder)?.into_iter().map(|name| (name.clone(), Some(stamp(&name)))).collect())
    }
}

impl Machine {
    fn session(&self) -> Session {
        Session::new(self.clone(), Archive::new(self.clone()))
    }

    fn start(&self, position: &Position) -> Session {
        let mut session = self.session();
        session.start(ready(position));
        session
    }

    fn open(&self, name: &str) -> Session {
        let mut session = self.session();
        session.open(&game(name));
        session
    }

    fn stats(&self) -> Value {
        serde_json::to_value(Archive::new(self.clone()).stats(None)).unwrap()
    }

    fn games_and_wins(&self) -> [u64; 2] {
        ["games", "wins"].map(|key| self.stats()[key].as_u64().unwrap())
    }

    /// The number of moves in each game in progress, fewest first.
    fn saved_moves(&self) -> Vec<usize> {
        let mut moves: Vec<_> =
            Archive::new(self.clone()).in_progress().iter().map(|game| game.moves().len()).collect();
        moves.sort();
        moves
    }

    fn text(&self, name: &str) -> String {
        self.read(name).unwrap().unwrap()
    }
}

fn easy() -> Position {
    deal("klondike-3", "2")
}

fn ready(position: &Position) -> Playthrough {
    Playthrough::new(position.clone())
}

fn now(session: &Session) -> &Position {
    session.playthrough().unwrap().position()
}

fn make(session: &mut Session, moves: &str) {
    for mv in read_moves(now(session).game().deck(), moves).unwrap() {
        session.play(mv).unwrap();
    }
}

fn win(session: &mut Session) {
    solve(now(session), &Limits::new())
        .unwrap()
        .moves()
        .iter()
        .for_each(|&mv| assert!(session.play(mv).is_ok()));
    assert!(session.is_won());
}

fn told(session: &Session) -> String {
    wording::notice(session, session.notice().unwrap(), MoveStyle::Typed).text().to_owned()
}

fn warnings(session: &mut Session) -> String {
    session.archive_mut().take_warnings().iter().map(ToString::to_string).collect()
}
