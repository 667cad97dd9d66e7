//! Boards with a labelled line for each pile.

use patience::{Deck, SuitBuilder};

use super::*;

#[test]
fn piles_may_be_labelled_in_many_ways_from_0_or_from_1() {
    let game = game("klondike-1");
    let plain = format!("H: 2H\n{PILES}waste: 9S");
    let labels = "N:|N.|N)|(N)|N -|N|N,|Pile N:|pile N|Pile #N:|Column N -|Col N|colN:|Stack N =|Tableau N:|\
        TableauN:|Tableau pile N:|PN|TN:|CN:|#N:|- N:|* Pile N:|**Pile N:**|> N:";
    for label in labels.split('|') {
        let [from_0, from_1] =
            [0, 1].map(|first| relabelled(&plain, |pile| label.replace('N', &(pile + first).to_string())));
        assert_all_read(&game, &plain, [&from_0, &from_1]);
        assert_eq!(warnings(&game, from_0), "", "{label}");
        assert!(warnings(&game, from_1).contains("our moves count them from 0"), "{label}");
    }
    let table = relabelled(&plain, |pile| format!("| {pile} |"));
    let headings = relabelled(NEW_DEAL, |pile| format!("Pile {pile}:\n"));
    assert_all_read(
        &game,
        &plain,
        [table, plain.replace('\n', "; "), format!("Tableau (X = face down):\n{plain}")],
    );
    assert_all_read(&game, NEW_DEAL, [headings]);
}

#[test]
fn a_missing_pile_is_never_taken_for_the_other_numbering() {
    for first in [0, 1] {
        let board = relabelled(NEW_DEAL, |pile| format!("{}:", pile + first));
        for gone in board.lines() {
            assert!(
                read_error("klondike-1", board.replace(&format!("{gone}\n"), "")).contains("has no line")
            );
        }
    }
    assert_refused("klondike-1", &format!("{NEW_DEAL}7: KS"), "line 8: there is no pile 7");
}

#[test]
fn cards_may_be_spelled_in_many_ways() {
    let spellings = [
        ["d8", "dq", "ht"],
        ["D8", "DQ", "H10"],
        ["♦8", "♦Q", "♥10"],
        ["8 ♦", "Q ♦", "10 ♥"],
        ["8 of diamonds", "Queen of Diamonds", "ten of hearts"],
        ["eight of Diamond", "q of d", "10 Hearts"],
    ];
    let respelled = |[eight, queen, ten]: [&str; 3]| {
        NEW_DEAL.replace("8D", eight).replace("QD", queen).replace("10H", ten)
    };
    assert_all_read(&game("klondike-1"), NEW_DEAL, spellings.map(respelled));
}

#[test]
fn a_decks_own_names_are_read_and_its_rank_comes_first() {
    let ranks = ["A", "B", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];
    let suits = [SuitBuilder::new('A', "red").name("Old Moons"), SuitBuilder::new('B', "blue").symbol('*')];
    let deck = suits
        .into_iter()
        .fold(Deck::builder(ranks).rank_name("15", "High King"), |deck, suit| deck.suit(suit));
    let game = game("klondike-1").with_deck(deck.build().unwrap()).unwrap();
    let plain = "A: A_A\n0: B_A\n1: X A_15\n2: X X B_7\n3: X X X A_9\n4: X X X X B_4\n5: X X X X X A_4\n6: X X X X X X B_9";
    let typed = plain.replace("B_A", "AB").replace("A_15", "high king of old moons").replace("B_7", "7*");
    assert_all_read(&game, plain, [typed.replace("A_9", "a9").replace("A: A_A", "Old Moons: A")]);
    assert!(read_position(&game, format!("On top is 12B\n{plain}")).is_err());
}

#[test]
fn hidden_cards_may_be_marked_in_many_ways() {
    let game = game("klondike-1");
    for plain in [NEW_DEAL, &format!("H: 2H\n{PILES}waste: X X 9S")] {
        let marks = ["#", "##", "?", "??", "???", "XX", "xx", "XXX", "*", "**", "[]", "[ ]", "[X]", "(?)"];
        assert_all_read(&game, plain, marks.map(|mark| plain.replace('X', mark)));
        assert_all_read(
            &game,
            plain,
            ["X", "x", "#", "?", "*", "#,", "XX", "??"].map(|mark| plain.replace("X ", mark)),
        );
        assert_all_read(&game, plain, [plain.replace("X X X X", "XXXX"), plain.replace("X Q", "X | Q")]);
    }
    let counts = [
        "3 face down, 6D",
        "(3 hidden) 6D",
        "6D (3 hidden)",
        "three face-down cards, then 6D",
        "3X 6D",
        "(3) 6D",
        "down: 3, face up: 6D",
        "6D on 3 hidden",
    ];
    assert_all_read(&game, NEW_DEAL, counts.map(|count| NEW_DEAL.replace("X X X 6D", count)));
}

#[test]
fn the_board_decides_how_many_cards_xx_is_or_is_refused() {
    let game = game("klondike-1");
    assert_all_read(
        &game,
        NEW_DEAL,
        [NEW_DEAL.replace("X X 4S", "XX 4S"), NEW_DEAL.replace("X QD", "XX QD")],
    );
    let ending = "C: KC\nD: KD\nH: 9H\nS: 9S\n0: KS\n1:\n2:\n3: XX KH\n4:\n5:\n6:\n";
    assert_refused("klondike-1", ending, "line 8: it cannot be told whether \"XX\" is one card");
    for (stock, hidden) in [(4, 2), (5, 1)] {
        assert_eq!(klondike(format!("{ending}stock: {stock}")).piles()[3].face_down().len(), hidden);
    }
}

#[test]
fn a_hash_is_still_a_comment_where_it_is_no_card() {
    let game = game("klondike-1");
    let plain = format!("H: 2H\n{PILES}");
    let comments =
        [("7C", "7C # my note"), ("7C", "7C # was 7S"), ("2:", "2: # empty pile"), ("2:", "# 2: X X 4S\n2:")];
    for board in [plain.clone(), plain.replace('X', "#")] {
        assert_all_read(&game, &plain, comments.map(|(from, to)| board.replace(from, to)));
        assert_all_read(&game, &plain, [format!("# 6H 6S 4H\n## My game\n####\n{board}")]);
    }
    assert_all_read(
        &game,
        &plain,
        [plain.replace("7C", "7C # 6H"), plain.replace("2:", "2: #"), plain.replace("2:", "2: ## to do")],
    );
    let roomy = plain.replace("H: 2H", "H: 2H\nC: 3C");
    assert_refused("klondike-1", &roomy.replace("2:", "2: # 4S"), "line 5: it cannot be told whether #");
    assert_refused(
        "klondike-1",
        &NEW_DEAL.replace('X', "#").replace("QD", "QF"),
        "line 2: \"QF\" is not a card",
    );
    assert_refused("klondike-1", &NEW_DEAL.replace('X', "#").replace("QD", "8D"), "line 2: 8D appears twice");
}

#[test]
fn foundations_may_be_given_in_many_ways() {
    let lines = "Foundations: 2H AS|Foundation: AH 2H, AS|Foundations: H-2 C-0 D-0 S-A|Foundations: H 2 S A|\
        Hearts: 2\nSpades: ace\nClubs: -\nDiamonds: none|Hearts: 2H\nSpades: 1|H 2H\nS AS|H-2\nS-A|♥: 2, ♠: A|\
        Foundation 1: 2H\nFoundation 2: AS\nFoundation 3: empty|Foundations:\n2H AS|Home: 2 of hearts and ace of spades|\
        Foundations\nHearts 2\nSpades A|H: 2H AH\nS: AS|Foundations: 2H - - AS|\
        Foundations: H2 SA D0 C0|Foundations: AH-2H AS|Hearts foundation: ace to 2\nFoundation (spades): A";
    let boards = lines.split('|').map(|lines| format!("{lines}\n{PILES}"));
    assert_all_read(&game("klondike-1"), &format!("H: 2H\nS: AS\n{PILES}"), boards);
    assert_all_read(
        &game("klondike-1"),
        NEW_DEAL,
        ["Foundation: none", "Foundations: 0"].map(|line| format!("{line}\n{NEW_DEAL}")),
    );
}

#[test]
fn a_finished_spider_suit_may_be_given_by_either_end_or_counted() {
    let piles = "0: KS QS JS 10S 9S 8S 7S 6S 5S\n1: 4S 3S 2S AS\n2:\n3:\n4:\n5:\n6:\n7:\n8:\n9:\nstock:";
    let homes = [
        "S: KS\n".repeat(7),
        format!("Foundations:{}\n", " KS".repeat(7)),
        "Spades: 7\n".into(),
        "Completed: 7 suits\n".into(),
    ];
    assert_all_read(&game("spider-1"), &("S: AS\n".repeat(7) + piles), homes.map(|home| home + piles));
    assert_refused("spider-1", &("S: QS\n".repeat(7) + piles), "line 1: \"S: QS\" is no finished suit");
}

#[test]
fn the_stock_the_waste_and_the_pass_may_be_given_in_many_ways() {
    let game = game("klondike-1");
    let lines = "Stock: 21 cards\nwaste 9S 2C\nPasses: 2|Deck: 21\nDiscard: 9S, 2C\nPass 2 of 3|\
        Draw pile: 21 left\nWaste pile: 9S 2C\npass 2\nDraw: 1|stock 21, waste 9S 2C, pass 2|\
        Stock (21 cards)\nWaste (top card first): 2C 9S\nPass: 2nd|Stock: unknown\nWaste:\n9S 2C\npass: 2";
    let plain = format!("H: 2H\n{PILES}stock: 21\nwaste: 9S 2C\npass: 2");
    assert_all_read(&game, &plain, lines.split('|').map(|lines| format!("{lines}\nH: 2H\n{PILES}")));
    let sized =
        ["Waste: 9S (3 cards)", "Waste: 3 cards, 9S on top"].map(|waste| format!("H: 2H\n{PILES}{waste}"));
    assert_all_read(&game, &format!("H: 2H\n{PILES}waste: X X 9S"), sized);
    assert_refused("klondike-1", &format!("Waste: 9S on top, 2C\nH: 2H\n{PILES}"), "line 1: ");
    let empties = ["-", "--", "empty", "(empty)", "none", "[]"];
    assert_all_read(&game, &plain, empties.map(|empty| plain.replace("2:", &format!("2: {empty}"))));
    assert!(warnings(&game, format!("Draw: 3\n{NEW_DEAL}")).contains("a draw of 3"));
    assert_refused("klondike-1", &format!("Stock: 23 cards\n{NEW_DEAL}"), "line 1: with a stock of 23");
}

#[test]
fn spiders_stock_may_be_counted_in_rows() {
    let start = deal("spider-2", "1");
    let seen = patience::notation::visible_board(start.view()).to_string();
    let stocks = ["Stock: 5 rows", "Stock: 5 deals left", "Deals left: 5", "stock: 5", "Stock: 50 cards"];
    assert_all_read(start.game(), &seen, stocks.map(|stock| format!("{seen}{stock}")));
    assert!(read_position(start.game(), format!("{seen}Stock: 4 rows")).is_err());
}

#[test]
fn titles_are_passed_over_above_and_below() {
    let titles = "My Klondike game|Spider 4 suits|Stuck as usual|STUCK AS USUAL|Deal 26|Deal #26|2026-12-25|25.12.2026|\
        25 May 2026|Sat 5th|Klondike, draw 1|**Help???**|Can this be won?|Queen's gambit\n-----|Score: 120, moves: 14|♠ Mine ♠|2026";
    for title in titles.split('|') {
        for text in [format!("{title}\n{NEW_DEAL}"), format!("{NEW_DEAL}\n{title}")] {
            assert_all_read(&game("klondike-1"), NEW_DEAL, [&text]);
            assert_eq!(warnings(&game("klondike-1"), &text), "", "{title}");
        }
    }
    assert!(warnings(&game("klondike-1"), format!("Stok: 21\n{NEW_DEAL}")).contains("passed over"));
    for slip in ["9Z", "Stok 21", "Herts: 2"] {
        assert_refused("klondike-1", &format!("{NEW_DEAL}{slip}"), "line 8: ");
    }
    assert!(warnings(&game("klondike-1"), format!("Move: d\n{NEW_DEAL}")).contains("not played"));
}

#[test]
fn a_line_with_a_card_a_move_or_one_of_our_words_is_no_title() {
    let lines = "On top is the 9S|Wast 9S|Flipped: ah|Top is the nine of spades|Second pass|Two redeals used|\
        24 cards in the stock|Nothing on the foundations|My hearts are home|3 5|d|Then w f|Pile three is stuck|\
        Waste9S|(last card is drawn first)|face up card listed first|Leftmost card is on top|All four aces are home";
    let start = deal("klondike-1", "1");
    for line in lines.split('|') {
        for format in FORMATS {
            let text = written(&start, format);
            assert_refused("klondike-1", &format!("{line}\n{text}"), "line 1: ");
            assert!(read_position(start.game(), format!("{text}{line}")).is_err(), "{line} below {format}");
        }
    }
}

#[test]
fn a_remark_that_may_bear_on_the_cards_is_not_passed_over_in_silence() {
    for line in
        ["All four aces are out", "Round 2", "2nd time through", "Found.: A A - -", "# top card first"]
    {
        assert!(warnings(&game("klondike-1"), format!("{line}\n{NEW_DEAL}")).starts_with("line 1"), "{line}");
    }
    let turned = "Top card first\n0: 8D\n1: QD\n2: 4S\n3: 6D\n4: QC\n5: 10H\n6: AH\nwaste: 9S 2C";
    assert!(warnings(&game("klondike-1"), turned).contains("the waste is read top card first"));
}

#[test]
fn a_count_in_a_label_is_the_size_of_the_waste_or_of_a_pile_that_shows_its_hidden_cards() {
    let game = game("klondike-3");
    let with = |lines: &str| format!("{NEW_DEAL}{lines}");
    assert_all_read(&game, &with("waste: 2C 5C JH"), [with("Waste (3): 2C 5C JH")]);
    assert_all_read(&game, &with("waste: X X JH"), [with("Waste (3): JH")]);
    assert_all_read(
        &game,
        NEW_DEAL,
        [NEW_DEAL.replace("3: X", "Pile 3 (4): X"), NEW_DEAL.replace(':', ".)")],
    );
    assert_refused("klondike-3", &NEW_DEAL.replace("3: X", "Pile 3 (5): X"), "line 4: ");
}

#[test]
fn a_counted_stock_leaves_the_other_cards_under_the_wastes_top() {
    let game = game("klondike-3");
    let as_on_a_phone = format!("{NEW_DEAL}F1:\nHand: 21\nWaste: JH");
    assert_all_read(&game, &format!("{NEW_DEAL}waste: X X JH"), [&as_on_a_phone]);
    assert!(warnings(&game, &as_on_a_phone).starts_with("the board lacks 2 cards"));
    // The stock and the waste have no room for a card that was forgotten in a pile.
    assert_refused(
        "klondike-3",
        &as_on_a_phone.replace("X QD", "QD"),
        "line 9: with a stock of 21, there are 49",
    );
}

#[test]
fn only_sigodens_own_text_has_its_stock_reversed() {
    let start = deal("klondike-1", "26");
    let ours = written(&start, Format::Text);
    let typed = relabelled(&ours, |pile| format!("Tableau {}:", pile + 1));
    let bare = typed.replace(['(', ')'], "").replace("C:\nD:\nH:\nS:\n", "");
    assert_all_read(start.game(), &ours, [&typed, &bare, &(written(&start, Format::Sigoden) + "Move: ")]);
    assert!(warnings(start.game(), bare).contains("first card drawn first"));
    let wrapped = ours.replace("D_Q C_6", "D_Q\nC_6");
    assert_all_read(start.game(), &ours, [&ours.replace("stock:", "Talon:"), &wrapped]);
    assert_eq!(warnings(start.game(), wrapped), "line 13 is read as more of the stock");
}

#[test]
fn piles_whose_face_down_cards_come_last_are_read_top_card_first() {
    let turned = |board: &str| -> String {
        let line = |line: &str| {
            let (label, cards) = line.split_once(':').unwrap();
            format!("{label}: {}\n", cards.split(' ').rev().collect::<Vec<_>>().join(" "))
        };
        board.lines().map(line).collect()
    };
    let plain = format!("H: 2H\n{PILES}");
    assert_all_read(&game("klondike-1"), &plain, [turned(&plain), turned(&plain).replace('X', "#")]);
    let full = written(&deal("klondike-1", "26"), Format::Text);
    let unmarked = turned(&full.replace(['(', ')'], "")).replace(&turned(full.lines().nth(11).unwrap()), "");
    assert_all_read(
        &game("klondike-1"),
        &full,
        [format!("Top card first\n{unmarked}{}", full.lines().nth(11).unwrap())],
    );
    // These face-up cards are no run either way round, so nothing says which is on top.
    assert_refused("klondike-1", &turned(&plain).replace("5S", "5D"), "line 3: the top card lies face up");
}

#[test]
fn a_refusal_shows_a_board_of_the_game_that_works() {
    for game in all_games() {
        let error = read_position(&game, "0: nonsense").unwrap_err().to_string();
        let (_, example) = error.split_once("face-down card:\n").unwrap();
        assert!(error.starts_with("line 1: "), "{error}");
        assert_eq!(warnings(&game, example), "", "{game}");
    }
}

#[test]
fn a_vast_board_is_refused() {
    for piece in ["X ", "999X ", "# ", "0: ", "2000 hidden\n", "S: 8\n"] {
        assert!(read_position(&game("spider-1"), format!("0: {}", piece.repeat(6_000))).is_err(), "{piece}");
    }
}
