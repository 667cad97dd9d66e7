//! What a player waits for at the table: a key, a chosen deal, a hint and a review.
//!
//! `cargo bench --bench table` prints the median, the 99th percentile and the worst of each.

#[cfg(unix)]
#[path = "../tests/cli/pty.rs"]
#[expect(dead_code, clippy::missing_docs_in_private_items, reason = "it is the tests' own")]
mod pty;

use std::time::{Duration, Instant};

use patience::coach::{DealKind, DealRequest};
use patience::session::Playthrough;
use patience::{BasicPlayer, Game, Hint, Limits, play_out};

/// Prints the spread of some times.
fn report(what: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{what:<40} {:>5} runs {median:>9.1?} {high:>9.1?} {worst:>9.1?}", times.len());
}

/// How long some work takes.
fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}

/// A deal as the basic player plays it.
fn played(game: &Game, number: u64) -> Playthrough {
    let mut table = Playthrough::dealt(game, number.into()).expect("our numbers deal every game");
    let playout = play_out(&mut BasicPlayer::new(), table.position().clone()).expect("its moves are legal");
    playout.moves().iter().for_each(|&mv| _ = table.play(mv).expect("they were legal before"));
    table
}

/// Times undo and redo, saving included, from the key to the screen of the real program, during a search.
#[cfg(unix)]
fn keys(columns: u16, rows: u16) {
    let home = tempfile::tempdir().expect("there is a folder for temporary files");
    let mut terminal = pty::Terminal::start(home.path(), "play spider-4 --deal 1");
    terminal.wait_for("quit").resize(columns, rows).send("ddddd").wait_for("moves 5");
    let mut press = |(key, shown): (&str, &str)| {
        terminal.send("v");
        timed(|| _ = terminal.send(key).wait_for(shown))
    };
    let presses = [("u", "moves 4"), ("r", "moves 5")].into_iter().cycle().take(400);
    report(&format!("a key during a search, {columns}x{rows}"), presses.map(&mut press));
}

/// Runs every measurement.
fn main() {
    #[cfg(unix)]
    for (columns, rows) in [(80, 24), (160, 50)] {
        keys(columns, rows);
    }
    // The deals are none that anything was tuned on.
    for game in Game::catalogue().filter_map(|(name, _)| name.parse::<Game>().ok()) {
        let deal = |seed| timed(|| DealRequest::new(DealKind::Hard, seed).choose(&game, &Limits::new()));
        report(&format!("{game}: a graded deal"), (0..12).map(deal));
        let tables: Vec<Playthrough> = (500_001..=500_200).map(|number| played(&game, number)).collect();
        let midway = tables.iter().take(100).map(|table| table.position_after(table.moves().len() * 2 / 3));
        report(&format!("{game}: a hint"), midway.map(|position| timed(|| Hint::new(&position.view()))));
        if game.draw().is_some() {
            report(
                &format!("{game}: a review"),
                tables.iter().map(|table| timed(|| table.review(&Limits::new()))),
            );
        }
    }
}
