//! What waits in memory while nothing can be written.

use patience::session::{Action, Theme};

use super::*;

/// A session that has given a game up, won one, moved in a third and changed a setting, all on a full disk.
fn with_much_waiting(machine: &Machine) -> Session {
    let mut session = machine.start(&deal("klondike-3", "5"));
    make(&mut session, "d");
    machine.refuses.set(Some(""));
    session.open(&game("vegas-1"));
    make(&mut session, "d, d");
    session.start(ready(&easy()));
    session.act(Action::Accept);
    session.set_settings(session.settings().with_theme(Theme::Wine));
    win(&mut session);
    session
}

#[test]
fn all_of_it_is_written_once_by_the_next_action_or_the_end() {
    let retries: [fn(Session); 3] = [
        |mut session| assert!(!session.sync() && session.write_failure().is_none()),
        |mut session| session.set_away(true),
        |session| assert_eq!(session.close(), []),
    ];
    for retry in retries {
        let machine = Machine::default();
        let session = with_much_waiting(&machine);
        machine.refuses.set(None);
        retry(session);
        assert_eq!((machine.games_and_wins(), machine.saved_moves()), ([2, 1], vec![2]));
        assert_eq!(machine.session().settings().theme(), Theme::Wine);
    }
}

#[test]
fn what_is_still_unwritten_at_the_end_is_named_and_the_old_save_stays() {
    let machine = Machine::default();
    let told: Vec<_> = with_much_waiting(&machine).close().iter().map(ToString::to_string).collect();
    assert!(told[0].starts_with("Not saved: no room"));
    assert_eq!(
        told[1],
        "Lost for good: 2 results, which the statistics will lack; the unsaved play in 2 games; the changes to the options."
    );
    assert_eq!((machine.games_and_wins(), machine.saved_moves()), ([0, 0], vec![1]));
}

#[test]
fn a_save_that_has_waited_replaces_no_game_that_another_copy_began_meanwhile() {
    let machine = Machine::default();
    let mut first = machine.start(&easy());
    machine.refuses.set(Some(""));
    make(&mut first, "d");
    machine.refuses.set(None);
    make(&mut machine.start(&deal("klondike-3", "5")), "d, d");
    assert_eq!((first.close(), machine.saved_moves()), (vec![], vec![1, 2]));
}

#[test]
fn nor_the_moves_that_another_copy_made_in_the_same_game_unless_it_is_a_win() {
    for is_won in [false, true] {
        let machine = Machine::default();
        let mut first = machine.start(&easy());
        make(&mut first, "d");
        machine.refuses.set(Some(""));
        if is_won {
            win(&mut first)
        } else {
            make(&mut first, "56")
        }
        machine.refuses.set(None);
        make(&mut machine.open("klondike-3"), "d, d");
        assert_eq!((first.sync(), warnings(&mut first).contains("are dropped")), (!is_won, !is_won));
        assert_eq!(machine.saved_moves(), if is_won { vec![] } else { vec![3] });
    }
}

#[test]
fn a_save_that_finds_no_name_waits_for_one() {
    let mut machine = Machine::default();
    machine.write("saves/klondike-3.json", "{").unwrap();
    (2..=100).for_each(|number| machine.write(&format!("saves/klondike-3~{number}.json"), "{").unwrap());
    let mut session = machine.start(&easy());
    make(&mut session, "d");
    session.open(&game("vegas-1"));
    assert!(session.write_failure().is_some());
    machine.storage.take();
    session.close();
    assert_eq!(machine.saved_moves(), [1]);
}
