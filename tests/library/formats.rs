//! Other programs' files.

use patience::notation::{Format, read_position, write_position};
use patience::{Game, Position};
use proptest::prelude::*;

use crate::support::*;

fn klondike(text: impl AsRef<[u8]>) -> Position {
    read(&game("klondike-3"), text)
}

#[test]
fn each_sample_gives_its_position_with_the_stock_the_right_way_round() {
    for expected in json_lines(&sample("expected.jsonl")) {
        let game = game(&expected["game"].as_str().unwrap().replace("klondike", "klondike-3"));
        let ours = json(&read(&game, sample(expected["file"].as_str().unwrap())));
        assert_eq!((&ours["tableau"], &ours["stock"]), (&expected["tableau"], &expected["stock"]));
    }
}

#[test]
fn the_first_card_drawn_is_the_one_that_each_format_means() {
    let start = deal("klondike-1", "solvitaire:17");
    for (format, stock) in FORMATS.into_iter().zip([
        "stock: C_5 C_9",
        "\"stock\":[\"5C\",\"9C\"",
        "\"9C\",\"5C\"]",
        "051091",
        "9♣5♣\n",
        "Talon: 5C 9C",
    ]) {
        let text = written(&start, format);
        let mut position = read(start.game(), &text);
        play(&mut position, "d");
        assert!(text.contains(stock) && line(&position, "waste") == "C_5", "{text}");
    }
}

#[test]
fn thirty_one_cards_are_never_a_deal() {
    let start = deal("klondike-3", "solvitaire:17");
    let gone: Vec<_> = start.stock().iter().flatten().skip(3).collect();
    for format in FORMATS {
        let mut text = written(&start, format);
        for card in &gone {
            let deck = start.game().deck();
            let (rank, suit) = (deck.rank_code(card.rank()), deck.suit_code(card.suit()));
            let (short, symbol) = (rank.replace("10", "T"), deck.suit_symbol(card.suit()).unwrap());
            for spelling in [
                format!(" {suit}_{rank}"),
                format!(",\"{rank}{suit}\""),
                format!("\"{rank}{suit}\","),
                format!("{short}{symbol}"),
                format!(" {short}{suit}"),
            ] {
                text = text.replace(&spelling, "");
            }
        }
        let text = if format == Format::Digits { &text[..93] } else { &text };
        let error = read_error("klondike-3", text);
        assert!(error.contains("31 cards"), "{format}: {error}");
    }
}

#[test]
fn we_write_what_the_owners_read() {
    for (file, name, number, format) in [
        ("greenfelt-815.digits.txt", "klondike-1", "greenfelt:815", Format::Digits),
        ("greenfelt-123.sigoden.txt", "klondike-1", "greenfelt:123", Format::Sigoden),
        ("solvitaire-3.sigoden.txt", "klondike-3", "solvitaire:3", Format::Sigoden),
        ("pysol-5.spider-4.txt", "spider-4", "pysol:5", Format::PySol),
    ] {
        assert_eq!(written(&deal(name, number), format).trim_end(), sample(file).trim_end());
    }
    let board = written(&deal("klondike-1", "pysol:5"), Format::PySol);
    assert_eq!(board, sample("pysol-5.klondike.txt").replace("10", "T").replace('\n', "\r\n"));
    let mut position = deal("klondike-1", "solvitaire:1");
    play(&mut position, "1 f");
    let file: serde_json::Value = serde_json::from_str(&written(&position, Format::Solvitaire)).unwrap();
    assert!(file["foundations"] == serde_json::json!(["AS"]) && file.get("foundation").is_none());
}

#[test]
fn a_position_that_a_format_cannot_hold_is_refused() {
    let after = |name, moves: &str| {
        let mut position = deal(name, "1");
        play(&mut position, moves);
        position
    };
    let twice = read(
        &game("spider-1"),
        written(
            &sketch(&game("spider-1"), &"S: KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS |".repeat(2)),
            Format::Text,
        ),
    );
    for (position, format, cause) in [
        (after("klondike-3", "d"), Format::Digits, "before the first move"),
        (after("klondike-3", "d"), Format::PySol, "before the first move"),
        (after("vegas-3", &"d,".repeat(9)), Format::Sigoden, "turned over"),
        (after("klondike-2", ""), Format::Sigoden, "draw of 1 or 3"),
        (after("spider-4", ""), Format::Digits, "for Klondike"),
        (after("spider-basic", ""), Format::Solvitaire, "one-deck"),
        (twice.clone(), Format::Solvitaire, "both finished copies"),
        (twice, Format::PySol, "no foundations"),
        (klondike("0: AS\n1:\n2:\n3:\n4:\n5:\n6:"), Format::Solvitaire, "name every card"),
    ] {
        let error = write_position(&position, format).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn solvitaires_variations_are_read() {
    let (file, start) = (sample("solvitaire-17.json"), deal("klondike-3", "solvitaire:17"));
    let upper = file.to_uppercase().replace("TABLEAU PILES", "tableau piles").replace("STOCK", "stock");
    for text in [upper, file.replace("\"A", "\"1").replace("\"K", "\"13").replace("\"Q", "\"q")] {
        assert_eq!(klondike(text), start);
    }
    let without_aces = file.replace("\"AD\",", "").replace("\"AH\",", "");
    for home in [
        "\"foundations\": [\"AH\", \"ad\"]",
        "\"foundations\": [[\"AH\"],[],[\"AD\"],[]]",
        "\"foundation\": [[],[\"AD\"],[],[\"AH\"]]",
    ] {
        let position = klondike(without_aces.replace("\"foundation\": [[],[],[],[]]", home));
        assert_eq!((line(&position, "D"), line(&position, "H")), ("D_A".into(), "H_A".into()));
    }
    assert!(read_error("klondike-3", file.replace("\"3d\"", "\"##\"")).contains("--deal-only"));
    assert!(read_error("klondike-3", file.replace("\"waste\"", "\"reserve\"")).contains("another game"));
}

#[test]
fn klondike_solvers_files_are_read() {
    let digits = sample("greenfelt-815.digits.txt");
    assert_eq!(klondike(format!("Deal: {digits}")), deal("klondike-3", "greenfelt:815"));
    assert_eq!(klondike("Game: -2"), deal("klondike-3", "klondike-solver:4294967294"));
    assert!(read_error("klondike-3", &digits[1..]).contains("leading 0"));
    assert!(read_error("klondike-3", digits.replacen("112", "142", 1)).contains("card 1 of the deck string"));
    assert!(read_error("klondike-3", "JD TD 8D ".repeat(17)).starts_with("line 1: 51 cards"));
    let in_progress = "Foundations: H-0 C-A D-0 S-0\nTalon: 2D KD KH ==> TC 7S 5C 7H 3H 9S 7C AH TD 5H 4C JC 9H JD KC 7D 8S 5S 3S TH QD <==\n\
        : 3D\n: <AD> 8H\n: <QS> <9D> 8C\n: <JH> <2C> 3C\n: <9C> <AS> <TS> <QC> 4S\n: <6D> <6H> <QH> <4D> <6S> 8D\n: <2H> <KS> <JS> <2S> <5D> <6C> 4H";
    let mut expected = deal("klondike-3", "klondike-solver:0");
    play(&mut expected, "3 f, d");
    assert_eq!(klondike(in_progress), expected);
    play(&mut expected, "0 4");
    assert_eq!(klondike(in_progress.replace(": 3D", ":").replace("4S", "4S 3D")), expected);
}

#[test]
fn sigodens_lines_come_in_any_order_and_its_draw_count_warns() {
    let file = sample("greenfelt-123.sigoden.txt");
    let shuffled: Vec<_> = file.lines().rev().flat_map(|line| [line, "Note: none"]).collect();
    assert_eq!(klondike(shuffled.join("\n").replace('♦', "♦ ")), klondike(&file));
    let warnings = |name| read_position(&game(name), &file).unwrap().warnings().to_vec();
    assert!(warnings("vegas-1").is_empty() && warnings("klondike-3")[0].contains("draw of 1"));
}

#[test]
fn several_deals_are_pointed_to_survey() {
    for format in FORMATS {
        let text = ["1", "2"].map(|number| written(&deal("klondike-3", number), format)).join("\n# next\n");
        assert!(read_error("klondike-3", text).contains("survey"), "{format}");
    }
    let mixed = format!("{}Game: 5\n", sample("pysol-5.klondike.txt"));
    assert!(read_error("klondike-3", mixed).starts_with("line 9: a second deal"));
}

fn standard_games() -> Vec<Game> {
    all_games().into_iter().filter(|game| game.deck().is_standard()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_format_gives_back_what_it_can_hold(walk in random_walk(standard_games())) {
        for (position, format) in walk.iter().step_by(7).flat_map(|position| FORMATS.map(|format| (position, format))) {
            if let Ok(text) = write_position(position, format) {
                prop_assert_eq!(&read(position.game(), text), position);
            }
        }
    }

    #[test]
    fn a_mutated_file_is_refused_or_holds_a_whole_deck(
        walk in random_walk(standard_games()),
        edits in prop::collection::vec((any::<usize>(), 0..3usize, "[ -~\n♥]{0,2}"), 1..4),
    ) {
        for (position, format) in [&walk[0], &walk[walk.len() - 1]].into_iter().flat_map(|position| FORMATS.map(|format| (position, format))) {
            let mut bytes = write_position(position, format).unwrap_or_default().into_bytes();
            for (at, removed, added) in &edits {
                let at = at % (bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + removed), added.bytes());
            }
            if let Ok(loaded) = read_position(position.game(), bytes) {
                prop_assert_eq!(&read(position.game(), written(loaded.position(), Format::Json)), loaded.position());
            }
        }
    }
}
