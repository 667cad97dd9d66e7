//! Sessions, their coach and what they keep.

mod archive;
mod coach;
mod dealer;
mod hand;
mod values;

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

use patience::notation::read_moves;
use patience::session::{Archive, Host, MemoryStorage, Playthrough, Session, Storage};
use patience::wording::{self, MoveStyle};
use patience::{Limits, Position, solve};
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
}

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

    fn text(&self, name: &str) -> String {
        self.read(name).unwrap().unwrap()
    }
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
