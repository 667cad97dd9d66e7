//! Exporting and importing all that is stored.

use patience::session::{BackupError, FollowedGame, Imported, Theme};
use serde_json::json;

use super::*;

fn export(machine: &Machine) -> String {
    Archive::new(machine.clone()).export()
}

fn import(machine: &Machine, backup: &str) -> Imported {
    Archive::new(machine.clone()).import(backup).unwrap()
}

/// A machine with a win, a game of two moves, a followed game and an option.
fn used_machine() -> Machine {
    let machine = Machine::default();
    let mut session = machine.start(&easy());
    win(&mut session);
    session.start(ready(&easy()));
    make(&mut session, "d,d");
    session.set_settings(session.settings().with_theme(Theme::Wine));
    session.start_following(FollowedGame::of(&ready(&easy())));
    machine
}

#[test]
fn a_backup_restores_everything_and_doubles_nothing() {
    let backup = export(&used_machine());
    let other = Machine::default();
    let first = import(&other, &backup);
    assert_eq!((first.results(), first.saves(), first.left_out().len()), (1, 2, 0));
    assert_eq!(import(&other, &format!("{backup}\r\n")), Imported::default());
    assert_eq!(export(&other), backup);
}

#[test]
fn importing_loses_no_game_that_is_here_and_keeps_the_further_of_two_states() {
    let machine = used_machine();
    let earlier = export(&machine);
    make(&mut machine.open("klondike-3"), "d");
    import(&machine, &earlier);
    assert_eq!(machine.saved_moves(), [3]);
    let other = Machine::default();
    other.rolls.set(1000);
    make(&mut other.start(&easy()), "d");
    import(&other, &earlier);
    import(&other, &export(&machine));
    assert_eq!(other.saved_moves(), [1, 3]);
    win(&mut machine.open("klondike-3"));
    machine.start(&easy());
    import(&machine, &earlier);
    assert_eq!((machine.saved_moves(), machine.games_and_wins()), (vec![], [2, 2]));
}

#[test]
fn a_copy_that_was_saved_later_with_fewer_or_other_moves_replaces_nothing() {
    let (machine, other) = (used_machine(), Machine::default());
    import(&other, &export(&machine));
    make(&mut machine.open("klondike-3"), "d");
    other.rolls.set(1000);
    other.open("klondike-3").close();
    assert_eq!(import(&machine, &export(&other)), Imported::default());
    make(&mut other.open("klondike-3"), "5 6, d, d");
    let said = wording::imported(&import(&machine, &export(&other))).concat();
    assert!(said.contains("other moves") && machine.saved_moves() == [3], "{said}");
}

#[test]
fn what_is_damaged_or_named_to_lie_elsewhere_is_reported_and_not_stored() {
    let source = used_machine();
    let result = source.text(&source.list("results").unwrap()[0]);
    let save = source.text("saves/klondike-3.json");
    let files = json!({
        "../settings.json": source.text("settings.json"),
        "analyses/../../x/1.json": "{}",
        "results/a.json": result.replace("\"klondike-3\"", "\"../../x\""),
        "results/b.json": result.replace("\"id\":\"", "\"id\":\"../"),
        "saves/../klondike-3.json": save,
        "saves/klondike-3.json": save[..50],
        "saves/spider-1.json": save,
    });
    let other = Machine::default();
    let imported = import(&other, &json!({ "format": 1, "files": files }).to_string());
    assert_eq!((wording::imported(&imported).len(), export(&other)), (8, export(&Machine::default())));
}

#[test]
fn another_kind_of_file_and_a_full_disk_are_refused_with_the_cause() {
    let machine = used_machine();
    let refusal = |backup: &str| Archive::new(machine.clone()).import(backup).unwrap_err().to_string();
    assert!(refusal(&machine.text("settings.json")).contains("no backup"));
    assert!(refusal("{\"format\":2}").contains("newer release"));
    let full = Machine::default();
    full.refuses.set(Some("results"));
    let failure = Archive::new(full).import(&export(&machine));
    assert_eq!(failure, Err(BackupError::WriteFailed("no room".to_owned())));
}
