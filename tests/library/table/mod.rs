//! The table layer: sittings, their coach and what they keep.

mod coach;
mod dealer;
mod hand;
mod keeping;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use patience::internal::{Archive, Host, MemoryShelf, Next, Shelf, Sitting, Table};
use patience::notation::read_moves;
use patience::{Limits, Position, solve};
use serde_json::Value;

use crate::support::*;

/// One machine, whose shelf, clock and dice every copy of the program shares.
#[derive(Clone, Default)]
struct Machine {
    shelf: Rc<RefCell<MemoryShelf>>,
    ms: Rc<Cell<u64>>,
    rolls: Rc<Cell<u32>>,
    /// How the names start that cannot be written.
    refuses: Rc<Cell<Option<&'static str>>>,
}

impl Host for Machine {
    fn now(&self) -> u64 {
        self.random().into()
    }

    fn ticks(&self) -> u64 {
        self.ms.get()
    }

    fn random(&self) -> u32 {
        self.rolls.replace(self.rolls.get() + 1)
    }
}

impl Shelf for Machine {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.shelf.borrow().read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        if self.refuses.get().is_some_and(|start| name.starts_with(start)) {
            Err("no room".into())
        } else {
            self.shelf.borrow_mut().write(name, text)
        }
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        self.shelf.borrow().list(folder)
    }
}

impl Machine {
    fn sit(&self) -> Sitting {
        Sitting::new(self.clone(), Archive::new(self.clone()))
    }

    fn start(&self, position: &Position) -> Sitting {
        let mut sitting = self.sit();
        sitting.offer(ready(position));
        sitting
    }

    fn open(&self, name: &str) -> Sitting {
        let mut sitting = self.sit();
        sitting.open(&game(name));
        sitting
    }

    fn stats(&self) -> Value {
        serde_json::to_value(Archive::new(self.clone()).stats(None)).unwrap()
    }

    fn games_and_wins(&self) -> [u64; 2] {
        ["games", "wins"].map(|key| self.stats()[key].as_u64().unwrap())
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name).unwrap().unwrap()).unwrap()
    }
}

fn ready(position: &Position) -> Next {
    Next::Ready(Box::new(Table::new(position.clone())))
}

fn now(sitting: &Sitting) -> &Position {
    sitting.table().unwrap().position()
}

fn make(sitting: &mut Sitting, moves: &str) {
    for mv in read_moves(now(sitting).game().deck(), moves).unwrap() {
        assert!(sitting.play(mv), "{:?}", sitting.notice());
    }
}

fn win(sitting: &mut Sitting) {
    solve(now(sitting), &Limits::new()).unwrap().moves().iter().for_each(|&mv| assert!(sitting.play(mv)));
    assert!(sitting.victory().is_some());
}

fn told(sitting: &Sitting) -> &str {
    &sitting.notice().unwrap().1
}
