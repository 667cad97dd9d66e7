//! Files as people really save and type them, and files past the limits.

use patience::Deck;
use patience::notation::{Format, parse_position, read_moves, split_deals};
use patience::text::{Lines, TextError, decode};

use crate::support::*;

/// The same text, saved and typed in other ways.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let text = text.replace("\r\n", "\n");
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let retyped = [
        marked.clone(),
        text.replace('\n', "\r"),
        text.trim_end().to_owned(),
        format!("```text\n{text}```\n"),
        format!("\n\n{}", text.replace('\n', " \t\n\n\t ")),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{A0}"),
        format!("# a note\n{}", text.replace('\n', " # another\n")),
        format!("Tuesday's game: the hard one\n\n{text}"),
        format!("Klondike 2026-12-25\n==========\n{text}"),
        text.replace('♥', "♥\u{FE0F}"),
    ];
    let encoded = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"# caf\xE9\n", text.as_bytes()].concat(),
    ];
    retyped.into_iter().map(String::into_bytes).chain(encoded).collect()
}

#[test]
fn a_position_reads_the_same_however_it_was_saved() {
    let start = deal("klondike-3", "solvitaire:17");
    for bytes in FORMATS.into_iter().flat_map(|format| variants(&written(&start, format))) {
        assert_eq!(read(start.game(), &bytes), start);
        let streamed: Vec<_> =
            split_deals(&bytes[..]).map(|deal| deal.unwrap().read(start.game()).unwrap()).collect();
        assert!(streamed.len() == 1 && streamed[0].position() == &start);
        assert_eq!(parse_position(start.game(), &decode(&bytes).unwrap()).unwrap().position(), &start);
    }
}

#[test]
fn western_text_from_an_old_editor_keeps_its_letters() {
    let names = "Épées Cœurs Bâtons Trèfles Grün Eichel-Daß Ñu Oros¡ Gömb Ässä Kløver Æ Rå Coração Sù Þ É ¤ § £ € † × ½";
    let mut texts: Vec<_> = names.split(' ').map(|name| format!("name = \"{name}\"\n")).collect();
    texts.extend(
        ["3\u{A0}5, d", "1:\u{A0}X\u{A0}X\u{A0}H_7", "\u{A0}", "code = “S”", "[“AS”,“10h”]"]
            .map(String::from),
    );
    for text in texts {
        assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0).unwrap(), text);
        assert_eq!(decode(text.as_bytes()).unwrap(), text);
    }
}

#[test]
fn encodings_that_no_editor_saves_get_one_message() {
    let text = written(&deal("klondike-3", "1"), Format::Text);
    let marked = format!("\u{FEFF}{text}");
    let files: [Vec<u8>; 5] = [
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        marked.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        marked.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
    ];
    let message = TextError::UnsupportedEncoding.to_string();
    assert!(message.ends_with("save it as UTF-8"));
    for bytes in files {
        assert_eq!(read_error("klondike-3", &bytes), message);
        assert_eq!(read_moves(&Deck::standard(), &bytes).unwrap_err().to_string(), message);
        assert_eq!(Deck::from_toml(&bytes).unwrap_err().to_string(), message);
        assert_eq!(split_deals(&bytes[..]).next().unwrap().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_stream_has_the_same_lines_however_its_bytes_arrive() {
    // In UTF-16, both of these letters have the byte of a line feed in them.
    let text = "\u{FEFF}\u{10A} \u{A05}\r\n\r\nlast\rof all";
    let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes().to_vec(), little, big] {
        let lines = Lines::new(std::io::BufReader::with_capacity(1, &bytes[..]));
        assert_eq!(lines.map(Result::unwrap).collect::<Vec<_>>(), ["\u{10A} \u{A05}", "", "last", "of all"]);
    }
    let endless = std::io::BufReader::new(std::io::repeat(b' '));
    assert!(matches!(Lines::new(endless).next(), Some(Err(TextError::TooLarge))));
}

#[test]
fn so_do_moves_and_decks() {
    let moves = "d, 3 5\nw f\nf♥ 2\n";
    for bytes in variants(moves) {
        assert_eq!(
            read_moves(&Deck::standard(), bytes).unwrap(),
            read_moves(&Deck::standard(), moves).unwrap()
        );
    }
    for bytes in variants(DECK_FILES[0]) {
        assert_eq!(Deck::from_toml(bytes).unwrap(), Deck::from_toml(DECK_FILES[0]).unwrap());
    }
}

#[test]
fn spelling_is_free_where_it_means_nothing() {
    let start = deal("klondike-3", "solvitaire:17");
    for format in [Format::Text, Format::Sigoden, Format::PySol] {
        let text = written(&start, format);
        let tens = text.replace("T♥", "10H").replace("TH", "10♥").replace("H_10", "T♥");
        for text in [text.to_lowercase(), text.to_uppercase(), tens, text.replace(['(', ')', '<', '>'], "")] {
            assert_eq!(read(start.game(), text), start);
        }
    }
    let json = written(&start, Format::Json);
    assert_eq!(
        read(start.game(), json.replace("\"10H", "\"T♥").replace("\"5C", "\" 5c").replace("\"]", "\",]")),
        start
    );
}

#[test]
fn an_opening_whose_piles_are_runs_stays_face_up() {
    let runs = "0: AS\n1: 2D AC\n2: 5H 4C 3D\n3: 5C 4D 3S 2H\n4: KS QH JS 10H 9S\n5: KH QS JH 10S 9H 8S\n6: KD QC JD 10C 9D 8C 7D";
    assert_eq!(read(&game("klondike-1"), runs).piles()[6].face_up().len(), 7);
    assert_eq!(read(&game("klondike-1"), runs.replace("7D", "7C")).piles()[6].face_up().len(), 1);
}

#[test]
fn what_passes_a_limit_is_refused() {
    let huge = vec![b' '; (1 << 20) + 1];
    assert!(read_error("klondike-1", &huge).contains("1 MiB"));
    assert!(Deck::from_toml(&huge).unwrap_err().to_string().contains("1 MiB"));
    assert!(read_moves(&Deck::standard(), &huge).unwrap_err().to_string().contains("1 MiB"));
    assert!(read_error("klondike-1", format!("{{\"note\": {}", "[".repeat(100_000))).contains("16 levels"));
}
