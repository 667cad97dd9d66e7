//! The front end, driven without a terminal. The tests in `tests/cli` drive the real program.

use std::time::{Duration, Instant};

use patience::notation::{move_names, read_position};
use patience::session::{Archive, MemoryStorage, Playthrough, Session, Warning};
use patience::{Card, DealId, Deck, Game, Move, Place, Position};
use proptest::prelude::*;
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::app::App;
use super::draw;
use super::palette::{ColourDepth, Palette};
use crate::system::host::SystemHost;

const DOWN: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
const DRAG: MouseEventKind = MouseEventKind::Drag(MouseButton::Left);
const UP: MouseEventKind = MouseEventKind::Up(MouseButton::Left);

/// An app with a buffer for its screen and a clock that the test sets. It draws in ASCII.
struct Rig {
    app: App,
    screen: Buffer,
    now: Instant,
}

impl Rig {
    fn new(start: Position) -> Self {
        let mut session = Session::new(SystemHost::new(), Archive::new(MemoryStorage::default()));
        session.start(Playthrough::new(start));
        let app = App::new(session, Palette::new(ColourDepth::Indexed, true, false));
        let mut rig = Self { app, screen: Buffer::default(), now: Instant::now() };
        rig.resize(80, 24);
        rig
    }

    fn dealt(name: &str, number: u64) -> Self {
        Self::new(DealId::from(number).deal(&name.parse().unwrap()).unwrap())
    }

    fn send(&mut self, event: &Event) {
        self.app.handle_input(event, self.now);
        self.screen.reset();
        draw::frame(&mut self.app, &mut self.screen);
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.screen.resize(Rect::new(0, 0, width, height));
        self.send(&Event::Resize(width, height));
    }

    fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.send(&Event::Key(key.into()));
        }
    }

    fn keys(&mut self, keys: &str) {
        self.press(&keys.chars().map(KeyCode::Char).collect::<Vec<_>>());
    }

    fn mouse(&mut self, kinds: &[MouseEventKind], (column, row): (u16, u16)) {
        for &kind in kinds {
            self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        }
    }

    /// Runs the jobs that the session wants, on this thread.
    fn run_jobs(&mut self) {
        while let Some(job) = self.app.session().job() {
            self.app.finish_job(job.run(|| false));
        }
    }

    /// A cell of the card at this depth of a place.
    fn at(&self, place: Place, depth: usize) -> (u16, u16) {
        let mut boxes = self.app.layout().boxes().iter();
        let area =
            boxes.find(|card_box| card_box.place() == place && card_box.depth() == depth).unwrap().area();
        (area.x + 1, area.y)
    }

    fn playthrough(&self) -> &Playthrough {
        self.app.session().playthrough().unwrap()
    }

    fn moves(&self) -> String {
        let moves: Vec<Move> = self.playthrough().moves().collect();
        move_names(self.playthrough().game().deck(), &moves).join(", ")
    }

    fn text(&self) -> String {
        let rows = self.screen.content.chunks(self.screen.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"]).collect::<String>()).collect()
    }

    /// The cards that can be read on the board, row by row.
    fn cards_shown(&self) -> Vec<Card> {
        let text = self.text();
        let board = text.lines().skip(1).take(usize::from(self.screen.area.height).saturating_sub(4));
        let words =
            board.flat_map(|line| line.split(|c: char| !c.is_ascii_uppercase() && !c.is_ascii_digit()));
        words.filter_map(|word| self.playthrough().game().deck().parse(word)).collect()
    }
}

/// A four-suit game with this many cards face up on five face down in pile 0, and the rest in pile 9.
fn long_pile(count: usize) -> (Rig, Vec<Card>) {
    let game: Game = "spider-4".parse().unwrap();
    let cards = DealId::from(1).shuffled(&game).unwrap();
    let names = |cards: &[Card], form: &str| {
        cards.iter().map(|card| form.replace('_', &card.display(game.deck()).to_string())).collect::<String>()
    };
    let first = names(&cards[..5], " (_)") + &names(&cards[5..5 + count], " _");
    let last = names(&cards[5 + count..103], " (_)");
    let empty: String = (1..9).map(|pile| format!("{pile}:\n")).collect();
    let board = format!("0:{first}\n{empty}9:{last}{}\nstock:", names(&cards[103..], " _"));
    (Rig::new(read_position(&game, board).unwrap().into_position()), cards[5..5 + count].to_vec())
}

#[test]
fn every_card_of_a_long_pile_can_be_read_in_order_at_80_by_24() {
    for count in 1..=34 {
        let (mut rig, pile) = long_pile(count);
        // Only pile 0 is left on the screen.
        for row in rig.screen.content.chunks_mut(80) {
            row[9..].fill(Cell::EMPTY);
        }
        assert_eq!(rig.cards_shown()[..count], pile, "{}", rig.text());
    }
}

#[test]
fn a_longer_pile_scrolls_to_every_card() {
    let (mut rig, pile) = long_pile(70);
    let mut depths = std::collections::BTreeSet::new();
    for _ in 0..8 {
        let in_pile = rig.app.layout().boxes().iter().filter(|card_box| card_box.place() == Place::Pile(0));
        depths.extend(in_pile.map(|card_box| card_box.depth()));
        rig.press(&[KeyCode::PageUp]);
    }
    assert!((1..=pile.len()).all(|depth| depths.contains(&depth)));
}

#[test]
fn typing_arrows_clicks_and_drags_make_the_same_move() {
    use KeyCode::{Enter, Left, Right, Tab};
    let ways: [fn(&mut Rig); 6] = [
        |rig| rig.keys("5 6"),
        |rig| rig.press(&[Left, Left, Left, Enter, Right, Enter]),
        |rig| rig.press(&[Left, Left, Left, Enter, Enter]),
        |rig| rig.press(&[KeyCode::Char('5'), Tab, Enter]),
        |rig| rig.mouse(&[DOWN, UP], rig.at(Place::Pile(5), 1)),
        |rig| {
            rig.mouse(&[DOWN], rig.at(Place::Pile(5), 1));
            rig.mouse(&[DRAG, UP], rig.at(Place::Pile(6), 1));
        },
    ];
    for way in ways {
        let mut rig = Rig::dealt("klondike-3", 2);
        way(&mut rig);
        assert_eq!(rig.moves(), "5 6");
    }
}

#[test]
fn targets_light_up_and_a_refusal_says_why() {
    let mut rig = Rig::dealt("klondike-3", 2);
    rig.keys("5");
    assert!(rig.text().contains("#2S===#") && rig.text().contains("*3D****"), "{}", rig.text());
    rig.keys("0");
    assert!(rig.text().contains("2S goes on a red 3, not on 8D") && !rig.text().contains('*'));
}

#[test]
fn a_card_comes_back_by_its_suit_and_a_run_splits_by_its_digit() {
    let mut rig = Rig::dealt("klondike-3", 2);
    rig.keys("ddddddddwffd");
    assert!(rig.text().contains("Holding AD"), "{}", rig.text());
    rig.keys("5");
    assert!(rig.moves().ends_with("w f, fD 5"));
    let board = format!(
        "0: 9S 8S 7S\n{}9: {}KS\nstock:",
        (1..9).map(|pile| format!("{pile}:\n")).collect::<String>(),
        "X ".repeat(100)
    );
    let mut rig = Rig::new(read_position(&"spider-1".parse().unwrap(), board).unwrap().into_position());
    rig.keys("001");
    assert_eq!(rig.moves(), "0 1 2");
}

#[test]
fn a_suit_may_be_typed_as_its_symbol() {
    let mut rig = Rig::dealt("klondike-3", 2);
    rig.keys("ddddddddwff♦");
    assert!(rig.text().contains("Holding AD"), "{}", rig.text());
}

#[test]
fn undoing_a_draw_of_three_puts_all_three_back_in_order() {
    let mut rig = Rig::dealt("klondike-3", 2);
    rig.keys("d");
    let position = rig.playthrough().position().clone();
    let shown = rig.cards_shown();
    rig.keys("dwu");
    assert_eq!(
        (rig.playthrough().position(), rig.cards_shown(), rig.app.session().held()),
        (&position, shown, None)
    );
    rig.keys("uw");
    assert!(rig.text().contains("The waste is empty"));
}

#[test]
fn a_click_or_a_drag_shows_no_buried_card() {
    let mut rig = Rig::dealt("klondike-3", 2);
    rig.keys("dd");
    let before = rig.cards_shown();
    for (place, depth) in
        [(Place::Pile(6), 2), (Place::Waste, 2), (Place::Waste, 3), (Place::Waste, 1), (Place::Pile(6), 1)]
    {
        rig.mouse(&[DOWN], rig.at(place, depth));
        rig.mouse(&[DRAG], (1, 17));
        assert!(rig.cards_shown().iter().all(|card| before.contains(card)));
        rig.mouse(&[UP], (1, 17));
    }
    assert_eq!((rig.moves().as_str(), rig.cards_shown()), ("d, d", before));
}

#[test]
fn a_dropped_selection_a_triple_click_and_a_new_game_in_mid_drag_move_nothing_more() {
    let mut rig = Rig::dealt("spider-1", 1);
    let from = (0..10)
        .find(|&pile| {
            rig.playthrough()
                .position()
                .legal_moves()
                .iter()
                .any(|mv| matches!(mv, Move::PileToPile(from, _) if *from == pile))
        })
        .unwrap();
    let point = rig.at(Place::Pile(from), 1);
    rig.mouse(&[DOWN], point);
    rig.press(&[KeyCode::Esc]);
    rig.mouse(&[UP], point);
    assert_eq!(rig.moves(), "");
    rig.mouse(&[DOWN, UP, DOWN, UP, DOWN, UP], (point.0, point.1 + 1));
    assert_eq!(rig.playthrough().moves().len(), 1);
    rig.now += Duration::from_secs(1);
    rig.mouse(&[DOWN], rig.at(Place::Pile(0), 1));
    rig.keys("ny");
    for pile in 0..10 {
        rig.mouse(&[DRAG, UP], rig.at(Place::Pile(pile), 1));
    }
    assert_eq!(
        rig.playthrough().position(),
        &rig.playthrough().deal_id().unwrap().deal(rig.playthrough().game()).unwrap()
    );
}

#[test]
fn the_help_fits_80_by_24_and_a_tiny_window_gets_a_note() {
    for (name, _) in Game::catalogue() {
        let mut rig = Rig::dealt(name, 1);
        rig.keys("?");
        assert!(rig.text().contains("PgUp") && !rig.text().contains("for more"), "{}", rig.text());
        rig.resize(30, 8);
        rig.keys("?d");
        assert!(rig.text().starts_with("Window too small") && rig.moves().is_empty());
    }
}

#[test]
fn long_messages_hide_no_card_and_an_arrow_turns_a_hint_down() {
    let (mut rig, pile) = long_pile(30);
    rig.app.add_warning(Warning::NoRoomForSave("a reason of three lines ".repeat(7)));
    rig.resize(80, 24);
    assert!(
        rig.text().lines().nth(20).unwrap().contains("reason")
            && pile.iter().all(|card| rig.cards_shown().contains(card))
    );
    let mut rig = Rig::dealt("klondike-3", 2);
    rig.keys("h");
    rig.run_jobs();
    rig.press(&[KeyCode::Right, KeyCode::Enter]);
    assert!(rig.moves().is_empty() && rig.text().contains("Holding 8D"));
}

#[test]
fn a_win_is_celebrated_and_then_the_table_rests() {
    let mut rig = Rig::dealt("spider-1", 1);
    rig.keys("s");
    rig.run_jobs();
    rig.keys(&"s".repeat(200));
    let resting = rig.cards_shown().len();
    let mut most = 0;
    while let Some(due) = rig.app.next_wake_up(rig.now) {
        rig.app.tick(due);
        rig.resize(80, 24);
        most = most.max(rig.cards_shown().len());
    }
    assert!(most > 2 * resting && rig.cards_shown().len() == resting && rig.text().contains("You won"));
}

/// Every game on the usual deck, and some on decks with wide labels and many foundations.
fn games() -> Vec<Game> {
    let suits: String = ('A'..='T')
        .map(|code| {
            format!(
                "[[suits]]\ncode='{code}'\ncolour='c{}'\nsymbol='{}'\n",
                code as u8 % 3,
                char::from_u32(0x1F600 + code as u32).unwrap()
            )
        })
        .collect();
    let wide = Deck::from_toml(format!("ranks=['1','22','333','4','5']\ncopies=3\n{suits}")).unwrap();
    let five = Deck::from_toml(include_str!("../../../../decks/five-suits.toml")).unwrap();
    let usual: Vec<Game> = Game::catalogue()
        .map(|(name, _)| name)
        .chain(["klondike-13"])
        .map(|name| name.parse().unwrap())
        .collect();
    let others =
        usual.iter().flat_map(|game| [&wide, &five].map(|deck| game.with_deck(deck.clone()).ok())).flatten();
    others.chain(usual.clone()).chain(usual.clone()).collect()
}

/// Does one thing that three random numbers choose: a key, the mouse, a resize or a tick.
fn random_input(rig: &mut Rig, (kind, one, other): (u8, u16, u16)) {
    use KeyCode::{Down, Enter, Esc, Left, PageDown, PageUp, Right, Tab, Up};
    let characters = b"01234567890123456wwffdddddurbnyegmot?+- ";
    let point = (one % (rig.screen.area.width + 2), other % (rig.screen.area.height + 2));
    rig.now += Duration::from_millis(u64::from(other % 400));
    match kind {
        0..8 => rig.press(&[KeyCode::Char(characters[usize::from(one) % characters.len()].into())]),
        8..12 => rig.press(&[
            [Enter, Enter, Esc, Esc, Left, Right, Up, Down, Tab, PageUp, PageDown][usize::from(one) % 11]
        ]),
        12..15 => rig.mouse(&[DOWN, UP], point),
        15..19 => rig.mouse(&[[DOWN, DRAG, UP, MouseEventKind::ScrollUp][usize::from(kind - 15)]], point),
        19 if one % 3 == 0 => rig.resize(one % 200, other % 70),
        _ => {
            if let Some(due) = rig.app.next_wake_up(rig.now) {
                rig.app.tick(due);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_keys_clicks_and_resizes_make_only_legal_moves_and_show_only_seen_cards(
        game in prop::sample::select(games()),
        number: u64,
        acts in prop::collection::vec((0..21u8, any::<u16>(), any::<u16>()), 300),
    ) {
        let mut rig = Rig::new(DealId::from(number).deal(&game).unwrap());
        for act in acts {
            random_input(&mut rig, act);
            let playthrough = rig.playthrough();
            let shown = rig.cards_shown();
            let mut replayed = playthrough.position_after(0).clone();
            prop_assert!(playthrough.moves().all(|mv| replayed.play(mv).is_ok()) && replayed == *playthrough.position());
            let is_one_pack = playthrough.game().cards().len() == 52 && rig.app.panel().is_none() && rig.screen.area.width >= 80;
            // A followed game shows whatever cards were typed for it.
            let is_own = rig.app.session().followed().is_none();
            prop_assert!(!is_one_pack || !is_own || !playthrough.view().unseen_cards().iter().any(|card| shown.contains(card)), "{}", rig.text());
        }
    }
}

/// Runs itself again in a pseudo-terminal, where it opens the screen and has another thread panic.
#[cfg(unix)]
#[test]
fn a_panic_gives_the_terminal_back() {
    if std::env::var_os("PANIC_AT_THE_TABLE").is_some() {
        let _screen = super::terminal::Screen::open(false).unwrap();
        std::thread::spawn(|| panic!("on purpose")).join().unwrap();
        return;
    }
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
    command.env("PANIC_AT_THE_TABLE", "1");
    command.env("RUST_BACKTRACE", "0");
    let modes = pty.master.get_termios();
    let mut output = Vec::new();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    std::io::Read::read_to_end(&mut pty.master.try_clone_reader().unwrap(), &mut output).unwrap();
    let mut terminal = vt100::Parser::default();
    terminal.process(&output);
    assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (101, modes));
    assert!(
        String::from_utf8_lossy(&output).contains("\x1b[?1049h")
            && terminal.screen().contents().contains("on purpose")
    );
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
}
