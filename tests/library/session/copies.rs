//! Copies of the program that write at the same moment.

use patience::Move;
use patience::session::{Action, Rejection, Speed, Theme};

use super::*;

impl Machine {
    /// Has another copy `act` between the moment when the next save is decided and the moment when it is stored.
    fn interrupt(&self, mut other: Session, act: impl FnOnce(&mut Session) + 'static) {
        self.interruption.set(Some(Box::new(move || act(&mut other))));
    }

    /// Two copies on the same game, which has one move.
    fn two_on_one_game(&self) -> (Session, Session) {
        let mut first = self.start(&easy());
        make(&mut first, "d");
        (first, self.open("klondike-3"))
    }
}

#[test]
fn first_moves_in_different_deals_get_a_save_each() {
    let machine = Machine::default();
    let [mut first, second, mut third, fourth] =
        ["1", "2", "3", "4"].map(|number| machine.start(&deal("klondike-3", number)));
    machine.interrupt(second, |second| make(second, "d, d"));
    make(&mut first, "d");
    machine.interrupt(fourth, |fourth| make(fourth, "d, d, d, d"));
    make(&mut third, "d, d, d");
    assert_eq!(machine.saved_moves(), [1, 2, 3, 4]);
}

#[test]
fn a_new_deal_does_not_replace_a_game_that_has_just_had_its_first_move() {
    let machine = Machine::default();
    machine.interrupt(machine.start(&easy()), |other| make(other, "d"));
    machine.start(&deal("klondike-3", "5"));
    assert_eq!(machine.saved_moves(), [1]);
}

#[test]
fn of_two_moves_in_one_game_the_first_stands_and_the_other_copy_is_told() {
    let machine = Machine::default();
    let (mut first, second) = machine.two_on_one_game();
    machine.interrupt(second, |second| make(second, "d, d, d"));
    assert_eq!(first.play(Move::PileToPile(5, 6)), Err(Rejection::PlayedElsewhere));
    assert_eq!((first.playthrough().unwrap().moves().len(), machine.saved_moves()), (4, vec![4]));
    machine.interrupt(machine.open("klondike-3"), |other| make(other, "d"));
    first.act(Action::Restart);
    assert!(told(&first).contains("another window"));
    assert_eq!(machine.saved_moves(), [5]);
}

#[test]
fn a_move_and_another_copys_help_or_time_are_both_kept() {
    let machine = Machine::default();
    let (mut first, second) = machine.two_on_one_game();
    machine.interrupt(second, |second| second.act(Action::Watch));
    make(&mut first, "d, d");
    assert!(machine.text("saves/klondike-3.json").contains("\"hint\""));
    assert!(!first.sync());
    machine.interrupt(machine.open("klondike-3"), |other| make(other, "d"));
    assert_eq!((first.close(), machine.saved_moves()), (vec![], vec![4]));
}

#[test]
fn a_game_that_is_given_up_as_another_copy_moves_in_it_counts_once_and_makes_way() {
    let machine = Machine::default();
    let (mut first, second) = machine.two_on_one_game();
    first.start(ready(&deal("klondike-3", "5")));
    first.set_away(true);
    machine.interrupt(second, |second| make(second, "d"));
    first.act(Action::Accept);
    assert_eq!((machine.games_and_wins(), machine.saved_moves()), ([1, 0], vec![]));
}

#[test]
fn each_copy_changes_only_its_own_settings() {
    let machine = Machine::default();
    let [mut first, second, mut third] = [(); 3].map(|()| machine.session());
    machine.interrupt(second, |second| second.set_settings(second.settings().with_speed(Speed::Fast)));
    first.set_settings(first.settings().with_theme(Theme::Wine));
    third.set_settings(third.settings().with_auto_home(true));
    let stored = machine.session().settings();
    assert_eq!((stored.theme(), stored.speed(), stored.auto_home()), (Theme::Wine, Speed::Fast, true));
}
