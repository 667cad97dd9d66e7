//! Boards whose piles have no labels.

use patience::notation::split_deals;

use super::*;

/// Our deal 26 of Klondike as it lies on the table, and its stock.
const ROWS: &str = "\
+5D  AS  TC  6S  3S  7C  JC
    +9H  AC  7D  8C  QH  2H
        +9C  3H  AD  4C  QC
            +3C  6H  KS  4H
                +7H  JS  KC
                    +9D  7S
                        +4D
";
const STOCK: &str = "TH 5C JH TS 2D 8H AH JD TD QD 6C 2S 5S KH 4S 3D 5H 8D 9S 8S QS KD 6D 2C\n";

/// The game of `PILES` as it lies on the table.
const RAGGED: &str = "\
8D  X       X   X   X   X
7C  QD      X   X   X   X
            X   X   X   X
            6D  X   X   X
            5S  QC  X   X
            4H      10H 3H
";

fn deal_26(name: &str) -> String {
    written(&deal(name, "26"), Format::Text)
}

fn wrapped(words: &[&str], width: usize) -> String {
    words.chunks(width).map(|line| line.join(" ") + "\n").collect()
}

#[test]
fn klondikes_staircase_is_read_however_it_is_indented() {
    let bare = ROWS.replace('+', " ");
    let flush: String =
        bare.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect();
    let cells = |sign: &str| -> String {
        flush
            .lines()
            .enumerate()
            .map(|(row, cards)| sign.repeat(row) + &cards.replace(' ', sign) + "\n")
            .collect()
    };
    let stock_rows = wrapped(&STOCK.split_whitespace().collect::<Vec<_>>(), 7);
    for rows in
        [ROWS, &bare, &flush, &cells("\t"), &cells(","), &cells(";"), &format!("1 2 3 4 5 6 7\n{flush}")]
    {
        let boards = [
            format!("{rows}\n{STOCK}"),
            format!("{rows}{stock_rows}"),
            format!("{STOCK}\n{rows}"),
            format!("Talon: {STOCK}{rows}"),
            format!("Tableau:\n{rows}\nStock:\n{stock_rows}"),
        ];
        assert_all_read(&game("klondike-1"), &deal_26("klondike-1"), boards);
    }
    let seen = "8D X X X X X X\nQD X X X X X\n4S X X X X\n6D X X X\nQC X X\n10H X\nAH";
    assert_all_read(&game("klondike-1"), NEW_DEAL, [seen, &seen.replace('X', "#"), &seen.replace('X', "XX")]);
}

#[test]
fn ragged_rows_are_read_only_where_each_cards_column_is_certain() {
    let game = game("klondike-1");
    let cell = |row: &str, at: usize| {
        row.get(4 * at..).unwrap_or("").chars().take(4).collect::<String>().trim().to_owned()
    };
    let table = |gap: &str, sign: &str| -> String {
        let filled = |cell: String| if cell.is_empty() { gap.to_owned() } else { cell };
        RAGGED
            .lines()
            .map(|row| (0..7).map(|at| filled(cell(row, at))).collect::<Vec<_>>().join(sign) + "\n")
            .collect()
    };
    let markdown: String = table("", " | ").lines().map(|row| format!("| {row} |\n")).collect();
    let boards = [
        RAGGED.to_owned(),
        RAGGED.replace('X', "#"),
        format!("0   1   2   3   4   5   6\n{RAGGED}"),
        format!("| P1 | P2 | P3 | P4 | P5 | P6 | P7 |\n|---|---|---|---|---|---|---|\n{markdown}"),
        table("-", " "),
        table(".", " "),
        RAGGED.replacen("8D  X       X", "8D  X   -   X", 1),
        table("", "\t"),
        table("", ","),
    ];
    assert_all_read(&game, &format!("H: 2H\n{PILES}"), boards.map(|rows| format!("H: 2H\n{rows}")));
    let flush: String = RAGGED.lines().map(|row| row.trim().to_owned() + "\n").collect();
    for rows in [flush, table("", " ")] {
        assert!(read_position(&game, format!("H: 2H\n{rows}")).is_err(), "{rows}");
    }
}

#[test]
fn seven_rows_with_an_empty_first_pile_are_not_seven_piles() {
    let rows = "   KD KS\n   QS QD\n   JD JS\n   10S\n   9D\n   8S\n   7D\n";
    assert_refused(
        "klondike-1",
        &format!("C: KC\nH: KH\n{rows}"),
        "line 3: this row has 2 cards for 7 piles",
    );
}

#[test]
fn a_pile_on_each_line_needs_no_label() {
    let plain = format!("H: 2H\n{PILES}");
    let bare = relabelled(&plain.replace("2:", "2: -"), |_| String::new());
    let bulleted =
        ["-", "*", "•"].map(|bullet| relabelled(&plain.replace("2:", "2: empty"), |_| bullet.into()));
    assert_all_read(
        &game("klondike-1"),
        &plain,
        [bare.clone(), bare.replace('X', "#")].iter().chain(&bulleted),
    );
    let one_line = relabelled(NEW_DEAL, |_| String::new()).trim().replace('\n', " /");
    assert_all_read(&game("klondike-1"), NEW_DEAL, [one_line]);
    assert_refused("klondike-1", &bare.replace(" -\n", ""), "line 2: ");
}

#[test]
fn the_deck_in_dealing_order_is_read_for_every_game() {
    for game in all_games() {
        let start = patience::DealId::from(26).deal(&game).unwrap();
        let position = json(&start);
        let names = |cards: &serde_json::Value| -> Vec<String> {
            cards.as_array().unwrap().iter().map(|card| card.as_str().unwrap().to_uppercase()).collect()
        };
        let mut piles: Vec<Vec<String>> = position["tableau"].as_array().unwrap().iter().map(names).collect();
        // Spider deals its face-up cards last, from the left.
        let tops: Vec<String> = piles.iter_mut().filter(|_| !game.has_waste()).filter_map(Vec::pop).collect();
        let rows = (0..10).flat_map(|depth| piles.iter().filter_map(move |pile| pile.get(depth).cloned()));
        let cards: Vec<String> = rows.chain(tops).chain(names(&position["stock"])).collect();
        let cards: Vec<&str> = cards.iter().map(String::as_str).collect();
        let decks = [1, 8, 10, 11, 13, 1000].map(|width| wrapped(&cards, width));
        let labelled = [format!("Deck: {}", decks[4]), format!("Deal:\n{}", decks[4]), cards.join(",")];
        assert_all_read(&game, &written(&start, Format::Text), decks.iter().chain(&labelled));
        assert!(read_position(&game, cards[1..].join(" ")).is_err());
    }
}

#[test]
fn the_face_up_cards_alone_are_a_new_deal_but_an_ending_stays_one() {
    let tops = "8D QD 4S 6D QC 10H AH";
    let labelled = NEW_DEAL.replace("X ", "");
    let boards = [
        tops,
        &tops.replace("8D", "8 of diamonds,"),
        &tops.replace(' ', "\n"),
        &format!("Tableau: {tops}"),
        &labelled,
        &format!("{labelled}stock: 24"),
    ];
    assert_all_read(&game("klondike-1"), NEW_DEAL, boards);
    let spider = read(&game("spider-1"), "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S");
    assert_eq!((line(&spider, "3"), spider.stock().len()), ("X X X X X S_4".into(), 50));
    let ending = klondike("C: KC\nD: JD\nH: JH\nS: 10S\n0: KD\n1: QD\n2: KH\n3: QH\n4: KS\n5: QS\n6: JS");
    assert!(!ending.has_unknown_cards() && ending.piles().iter().all(|pile| pile.len() == 1));
    assert_refused("klondike-1", "8D QD 4S 6D QC 10H", "line 1: 6 cards");
}

#[test]
fn an_opening_needs_no_brackets_in_spider_either() {
    let board = deal_26("spider-4");
    assert_all_read(&game("spider-4"), &board, [board.replace(['(', ')'], "")]);
    // Saves are JSON, and must keep the position that they were given.
    let face_up = written(&deal("spider-4", "26"), Format::Json).replace("c\"", "C\"").replace("d\"", "D\"");
    let face_up = face_up.replace("h\"", "H\"").replace("s\",", "S\",");
    assert!(read(&game("spider-4"), face_up).piles()[0].face_down().is_empty());
}

#[test]
fn rows_that_could_be_the_stock_or_dealt_from_it_are_refused() {
    let game = game("spider-1").with_deck(patience::Deck::from_toml(DECK_FILES[1]).unwrap()).unwrap();
    let row = |rank: usize| format!("{rank}S ").repeat(10) + "\n";
    let piles = ("X ".repeat(10) + "\n").repeat(4) + &row(2);
    let rest: String = (3..7).map(row).collect();
    assert!(
        read_position(&game, format!("{piles}{rest}")).unwrap_err().to_string().contains("cannot be told")
    );
    assert_eq!(read(&game, format!("{piles}\n{rest}")).stock().len(), 40);
    assert_eq!(read(&game, format!("{piles}{rest}stock: 0")).stock().len(), 0);
}

#[test]
fn digits_may_be_wrapped_in_a_file_of_many_deals() {
    let starts = ["1", "2", "3", "4"].map(|number| deal("klondike-1", number));
    let mut file = "My deals\n2026\n".to_owned();
    for (start, width) in starts.iter().zip([80, 156, 21, 3]) {
        let digits = written(start, Format::Digits);
        file.extend(
            digits.trim().as_bytes().chunks(width).map(|line| format!("{}\n", str::from_utf8(line).unwrap())),
        );
    }
    let game = game("klondike-1");
    let read = split_deals(file.as_bytes()).map(|deal| deal.unwrap().read(&game).unwrap().into_position());
    assert!(read.eq(starts.clone()));
    let short = written(&starts[0], Format::Digits)[1..].to_owned() + &written(&starts[1], Format::Digits);
    let read: Vec<bool> =
        split_deals(short.as_bytes()).map(|deal| deal.unwrap().read(&game).is_ok()).collect();
    assert_eq!(read, [false, true]);
}

#[test]
fn typed_boards_may_follow_one_another() {
    let game = game("klondike-1");
    let from_one = relabelled(NEW_DEAL, |pile| format!("Pile {}", pile + 1));
    let deck = format!("{} {STOCK}", ROWS.replace(['+', '\n'], " "));
    for board in [NEW_DEAL, &from_one, &deck] {
        let file = format!("Monday\n{board}\nTuesday\n{board}{board}");
        let deals: Vec<_> = split_deals(file.as_bytes()).map(Result::unwrap).collect();
        assert_eq!((deals.len(), deals[0].first_line()), (3, 2));
        assert!(deals.iter().all(|deal| deal.read(&game).unwrap().position() == &klondike(board)));
    }
}
