//! Saves, results and the clock.

use patience::coach::DealKind;
use patience::session::{Action, Theme};
use proptest::prelude::*;
use serde_json::json;

use super::*;

const SAVE: &str = "saves/klondike-3.json";

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_save_with_any_piece_replaced_is_played_on_or_reported(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9]{1,19}|-1|null|\"[ -~]{0,4}\"|\\[\\]"), 40),
    ) {
        let name = "saves/klondike-1+passes-2+deck-702ee4b4.json";
        let sample = include_str!("../../data/stored/format-1/saves/klondike-1+passes-2+deck-702ee4b4.json");
        let pieces: Vec<&str> = sample.split_inclusive([':', ',']).collect();
        for (place, value) in edits {
            let (mut machine, at) = (Machine::default(), place.index(pieces.len()));
            machine.write(name, &format!("{}{value},{}", pieces[..at].concat(), pieces[at + 1..].concat())).unwrap();
            let mut session = machine.session();
            match session.archive_mut().last_played() {
                Some(playthrough) => prop_assert!(session.resume(&playthrough) && session.play(patience::Move::Deal).is_ok()),
                None => prop_assert_eq!(session.archive_mut().take_warnings().len(), 1),
            }
        }
    }

    #[test]
    fn a_save_brings_back_the_game_with_its_undo_and_redo(walk in random_walk(all_games()), undone in 0..5usize) {
        let machine = Machine::default();
        let mut first = machine.start(&walk[0]);
        for next in &walk[1..] {
            let leads_on = |&mv: &patience::Move| { let mut after = now(&first).clone(); after.play(mv).is_ok() && after == *next };
            prop_assert!(first.play(now(&first).legal_moves().into_iter().find(leads_on).unwrap()).is_ok());
        }
        (0..undone).for_each(|_| first.act(Action::Undo));
        let mut second = machine.session();
        second.open(walk[0].game());
        prop_assert_eq!((now(&second), wording::figures(&second, MoveStyle::Typed)), (now(&first), wording::figures(&first, MoveStyle::Typed)));
        (0..undone).for_each(|_| second.act(Action::Redo));
        prop_assert_eq!(now(&second), walk.last().unwrap());
        second.act(Action::Restart);
        prop_assert_eq!(now(&second), &walk[0]);
    }
}

#[test]
fn a_win_counts_once_however_often_it_is_undone_restarted_or_left() {
    let machine = Machine::default();
    let mut session = machine.start(&easy());
    win(&mut session);
    [Action::Undo, Action::Redo, Action::Restart].into_iter().for_each(|action| session.act(action));
    win(&mut session);
    session.act(Action::Undo);
    let mut resumed = machine.open("klondike-3");
    resumed.act(Action::Redo);
    assert!(resumed.is_won());
    resumed.start_another();
    assert_eq!((resumed.confirmation(), machine.games_and_wins()), (None, [1, 1]));
    assert_eq!(machine.stats()["by_rules"][0]["unaided"]["wins"], 1);
}

#[test]
fn only_a_game_with_moves_is_asked_about_and_given_up() {
    let machine = Machine::default();
    let mut session = machine.start(&easy());
    session.start(ready(&easy()));
    make(&mut session, "d");
    let mut other = machine.start(&deal("klondike-3", "3"));
    assert!(other.confirmation().is_some() && now(&other) == now(&session));
    other.act(Action::Cancel);
    other.act(Action::Accept);
    assert_eq!((now(&other), machine.games_and_wins()), (now(&session), [0, 0]));
    other.start(ready(&deal("klondike-3", "3")));
    other.act(Action::Accept);
    assert_eq!(
        (now(&machine.open("klondike-3")), machine.games_and_wins()),
        (&deal("klondike-3", "3"), [1, 0])
    );
    assert_eq!(machine.list("saves").unwrap(), [SAVE]);
}

#[test]
fn each_rule_set_has_its_own_save() {
    let (machine, games) = (Machine::default(), all_games());
    let mut session = machine.session();
    for game in &games {
        session.start(ready(&patience::DealId::from(1).deal(game).unwrap()));
        assert!(session.play(now(&session).legal_moves()[0]).is_ok());
    }
    assert_eq!((session.archive_mut().in_progress().len(), machine.games_and_wins()), (games.len(), [0, 0]));
}

#[test]
fn two_copies_lose_neither_a_game_nor_a_result() {
    let machine = Machine::default();
    let mut copies = [machine.start(&easy()), machine.start(&deal("klondike-3", "5"))];
    [0, 1, 0, 1].into_iter().for_each(|copy| make(&mut copies[copy], "d"));
    let saved = Archive::new(machine.clone()).in_progress();
    assert_eq!([saved[1].position(), saved[0].position()], copies.each_ref().map(now));
    copies.iter_mut().for_each(win);
    assert_eq!(machine.games_and_wins(), [2, 2]);
}

#[test]
fn one_game_in_two_copies_is_one_result_and_a_win_stands() {
    let machine = Machine::default();
    let mut first = machine.start(&easy());
    make(&mut first, "d");
    let (mut second, mut third) = (machine.open("klondike-3"), machine.open("klondike-3"));
    make(&mut first, "d");
    assert!(third.sync() && !third.sync());
    assert_eq!(now(&third), now(&first));
    second.start_another();
    second.act(Action::Accept);
    assert!(!first.sync() && warnings(&mut first).contains("given up in another window"));
    win(&mut first);
    assert!(third.sync() && third.is_won());
    assert_eq!(machine.games_and_wins(), [1, 1]);
}

#[test]
fn damaged_and_newer_files_are_reported_and_kept() {
    let good = Machine::default();
    make(&mut good.start(&easy()), "d");
    let save = good.text(SAVE);
    let faults = [
        (String::new(), "is damaged"),
        (save[..200].to_owned(), "is damaged"),
        (save.replace("[\"d\"]", "[\"0 0\"]"), "move 1: pile 0 cannot move onto itself"),
        (save.replace("\"klondike-3\"", "\"klondike-1\""), "holds a game of klondike-1"),
        (save.replace("\"format\":1", "\"format\":2"), "newer release (format 2"),
    ];
    for (text, cause) in faults {
        let mut machine = Machine::default();
        let names = [SAVE, "settings.json", "results/klondike-3/0-won.json"];
        names.iter().for_each(|name| machine.write(name, &text).unwrap());
        let mut session = machine.open("klondike-3");
        make(&mut session, "d, d");
        session.set_settings(session.settings().with_theme(Theme::Wine));
        assert!(warnings(&mut session).contains(cause), "{cause}");
        assert!(names.iter().all(|name| machine.text(name) == text));
        let again = machine.open("klondike-3");
        assert_eq!((now(&again), again.settings().theme()), (now(&session), Theme::Wine));
    }
}

#[test]
fn play_goes_on_when_nothing_can_be_written_and_the_result_waits() {
    let machine = Machine::default();
    machine.refuses.set(Some(""));
    let mut session = machine.start(&easy());
    win(&mut session);
    assert!(session.write_failure().unwrap().to_string().contains("no room"));
    session.open(&game("vegas-1"));
    make(&mut session, "d");
    session.open(&game("spider-1"));
    session.open(&game("vegas-1"));
    assert_eq!(session.playthrough().unwrap().moves().len(), 1);
    machine.refuses.set(None);
    session.open(&game("klondike-3"));
    session.start_another();
    assert_eq!((session.write_failure(), machine.games_and_wins()), (None, [1, 1]));
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win_while_the_player_is_there() {
    let machine = Machine::default();
    let wait = |seconds: u64| machine.ms.set(machine.ms.get() + 1000 * seconds);
    let mut session = machine.start(&easy());
    wait(100);
    make(&mut session, "d");
    wait(61);
    session.set_away(true);
    wait(100);
    let mut session = machine.open("klondike-3");
    wait(4);
    session.act(Action::Restart);
    win(&mut session);
    wait(100);
    assert_eq!(
        (wording::clock_face(session.elapsed_ms()).as_str(), session.ms_to_next_second()),
        ("1:05", None)
    );
    assert_eq!(machine.stats()["by_rules"][0]["best_ms"], 65_000);
}

#[test]
fn statistics_tell_help_apart_and_keep_streaks() {
    let machine = Machine::default();
    let mut session = machine.session();
    for (action, wins) in
        [(Action::Cancel, true), (Action::Undo, true), (Action::Hint, false), (Action::Verdict, true)]
    {
        session.start(ready(&easy()));
        session.act(Action::Accept);
        make(&mut session, "d");
        session.act(action);
        session.run_jobs();
        wins.then(|| win(&mut session));
    }
    let stats = &machine.stats()["by_rules"][0];
    let counts =
        ["unaided", "with_undo", "with_coach"].map(|key| json!([stats[key]["games"], stats[key]["wins"]]));
    assert_eq!(json!(counts), json!([[1, 1], [1, 1], [2, 1]]));
    assert_eq!(
        json!([stats["streak"], stats["best_streak"], stats["recent"]]),
        json!([1, 2, [true, true, false, true]])
    );
}

#[test]
fn the_vegas_bank_carries_over_between_games_and_runs() {
    let machine = Machine::default();
    let start = sketch(&game("vegas-3"), "0: (3S) AH | 1: 2H | 6: 9D");
    let bank = |session: &Session| {
        wording::figures(session, MoveStyle::Typed)
            .into_iter()
            .find(|(name, _)| *name == "bank")
            .map(|(_, bank)| bank)
    };
    let mut session = machine.start(&start);
    make(&mut session, "0 f");
    session.start(ready(&start));
    session.act(Action::Accept);
    assert_eq!([bank(&session), bank(&machine.open("vegas-3"))], [Some("-99".into()), Some("-99".into())]);
    assert_eq!(
        (machine.stats()["by_rules"][0]["bank"].as_i64(), bank(&machine.open("klondike-3"))),
        (Some(-47), None)
    );
}

#[test]
fn a_preferred_kind_of_deal_lasts_for_the_session_alone() {
    let machine = Machine::default();
    let mut session = machine.session();
    session.prefer_deals(DealKind::Winnable);
    session.set_settings(session.settings().with_theme(Theme::Blue));
    assert_eq!(machine.session().settings().deal_kind(), DealKind::Any);
    session.open(&game("vegas-3"));
    assert!(session.playthrough().is_none() && session.waiting_for().is_some());
    session.run_jobs();
    assert!(wording::title(session.playthrough().unwrap()).ends_with("(winnable)"));
}

#[test]
fn a_late_answer_overwrites_no_move_of_another_copy_and_help_is_not_forgotten() {
    let machine = Machine::default();
    let mut first = machine.start(&easy());
    make(&mut first, "d");
    let mut second = machine.open("klondike-3");
    second.act(Action::Hint);
    second.run_jobs();
    first.act(Action::Verdict);
    assert!(!first.sync());
    make(&mut first, "d");
    second.act(Action::Review);
    second.run_jobs();
    assert_eq!(now(&machine.open("klondike-3")), now(&first));
    assert!(machine.text(SAVE).contains("\"hint\""));
}

#[test]
fn a_saved_game_that_is_won_by_given_moves_counts() {
    let machine = Machine::default();
    make(&mut machine.start(&easy()), "d");
    let mut playthrough = Archive::new(machine.clone()).saved(&game("klondike-3")).unwrap();
    solve(playthrough.position(), &Limits::new())
        .unwrap()
        .moves()
        .iter()
        .for_each(|&mv| _ = playthrough.play(mv).unwrap());
    assert!(machine.session().resume_played_on(&playthrough));
    assert_eq!(machine.games_and_wins(), [1, 1]);
}

#[test]
fn no_save_ends_a_game_whose_result_cannot_be_stored() {
    let machine = Machine { refuses: Rc::new(Cell::new(Some("results"))), ..Machine::default() };
    let mut session = machine.start(&easy());
    win(&mut session);
    assert!(
        session.write_failure().is_some() && machine.open("klondike-3").playthrough().unwrap().is_at_stake()
    );
}

#[test]
fn looking_at_the_save_of_another_copy_does_not_put_it_at_risk() {
    let machine = Machine::default();
    let mut copies = [machine.start(&easy()), machine.start(&deal("klondike-3", "5"))];
    make(&mut copies[0], "d");
    make(&mut copies[1], "d");
    let other = copies[0].archive_mut().saved(&game("klondike-3")).unwrap();
    assert_eq!(other.position(), now(&copies[1]));
    make(&mut copies[0], "d");
    let saved = Archive::new(machine.clone()).in_progress();
    assert_eq!([saved[0].position(), saved[1].position()], copies.each_ref().map(now));
}

#[test]
fn the_files_of_systems_and_editors_are_neither_read_nor_reported_nor_touched() {
    let mut machine = Machine::default();
    let mut session = machine.start(&easy());
    make(&mut session, "d");
    let save = machine.text(SAVE);
    win(&mut session);
    let result = machine.text(&machine.list("results").unwrap()[0]).replace("\"id\":\"0", "\"id\":\"f");
    let saves = "._klondike-3.json .DS_Store Thumbs.db desktop.ini klondike-3.json~ .#klondike-3.json notes.json \
        #klondike-3.json# klondike-3.json.bak klondike-3.bak.json klondike-3~old.json old/klondike-3.json";
    let results = "._1-won.json .DS_Store 1-won.json~ ~$1-won.json .trash/1-won.json @eaDir/1-won.json";
    let saves = saves.split(' ').chain(["klondike-3 copy.json"]).map(|name| (format!("saves/{name}"), &save));
    let results = results.split(' ').map(|name| (format!("results/klondike-3/{name}"), &result));
    // Each is tried with junk in it, and with a text of ours.
    for (name, ours) in saves.chain(results) {
        for text in ["\0\u{5}\u{16}\u{7}", ours] {
            machine.write(&name, text).unwrap();
            let mut session = machine.open("klondike-3");
            assert!(session.archive_mut().in_progress().is_empty(), "{name}");
            assert_eq!(session.archive_mut().stats(None).games(), 1, "{name}");
            assert_eq!((warnings(&mut session), machine.text(&name)), (String::new(), text.to_owned()));
        }
    }
}
