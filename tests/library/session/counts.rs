//! The bank and the statistics of very many results.

use patience::session::Action;
use serde_json::json;

use super::*;

const CACHE: &str = "cache/results/vegas-3.txt";

impl Machine {
    /// Stores the result of a game of Vegas, which is won if its score is above zero.
    fn put_result(&mut self, id: u32, score: i32) {
        let aids = if id.is_multiple_of(3) { vec!["undo"] } else { vec![] };
        let result = json!({"format": 1, "id": format!("a{id}"), "at": id, "game": "vegas-3", "options": [],
            "deck": "standard", "won": score > 0, "moves": 1, "score": score, "ms": id, "aids": aids});
        self.write(&format!("results/vegas-3/a{id}-given-up.json"), &result.to_string()).unwrap();
    }

    /// A machine with 300 results that sum to nothing.
    fn with_many_results() -> Self {
        let mut machine = Self::default();
        (0..300).for_each(|id| machine.put_result(id, if id % 2 == 0 { 8 } else { -8 }));
        machine
    }

    /// The bank before a game of Vegas, and how many results are read for it.
    fn bank_and_reads(&self) -> (i64, usize) {
        self.results_read.set(0);
        (self.open("vegas-3").bank().unwrap() + 52, self.results_read.get())
    }
}

#[test]
fn only_results_that_are_new_or_changed_are_read_again() {
    let mut machine = Machine::with_many_results();
    let uncached = machine.stats();
    assert_eq!((machine.bank_and_reads(), machine.stats()), ((0, 0), uncached));
    machine.put_result(0, 108);
    machine.put_result(300, 3);
    assert_eq!(machine.bank_and_reads(), (103, 2));
    let cache = machine.text(CACHE);
    machine.storage.take();
    machine.write(CACHE, &cache).unwrap();
    machine.put_result(1, -8);
    assert_eq!(machine.bank_and_reads(), (-8, 0));
}

#[test]
fn a_cache_that_is_damaged_or_cannot_be_written_only_costs_time() {
    let mut machine = Machine::with_many_results();
    machine.refuses.set(Some("cache"));
    assert_eq!(machine.open("vegas-3").close(), []);
    machine.refuses.set(None);
    assert_eq!(machine.bank_and_reads(), (0, 300));
    let cache = machine.text(CACHE);
    for damaged in ["", &cache[..cache.len() / 2], &cache.replacen(",-8,", ",-9,", 1), "\n[[],[]]"] {
        machine.write(CACHE, damaged).unwrap();
        let mut session = machine.open("vegas-3");
        assert_eq!((session.bank(), warnings(&mut session)), (Some(-52), String::new()));
        assert_eq!(machine.text(CACHE), cache);
    }
}

#[test]
fn a_session_that_defers_its_counts_reads_no_result_and_drops_a_late_answer() {
    let mut machine = Machine::with_many_results();
    let mut session = machine.session();
    session.defer_counts();
    session.open(&game("vegas-3"));
    session.ask_for_stats();
    assert_eq!((session.bank(), session.stats().is_none(), machine.results_read.get()), (None, true, 0));
    assert!(wording::figures(&session, MoveStyle::Typed).contains(&("bank", "...".into())));
    let late = session.take_count().unwrap().run(&mut machine);
    // The game that is given up counts though its result cannot be written.
    machine.refuses.set(Some(""));
    make(&mut session, "d");
    session.start_another();
    session.act(Action::Accept);
    session.finish_count(late);
    assert_eq!(session.bank(), None);
    while let Some(count) = session.take_count() {
        session.finish_count(count.run(&mut machine));
    }
    assert_eq!((session.bank(), session.stats().unwrap().games()), (Some(-104), 301));
}
