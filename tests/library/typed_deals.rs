//! Deals named by a link or a deck string.

use patience::Deck;
use patience::notation::{Format, write_position};
use patience::session::TypedDeal;

use crate::support::*;

fn digits() -> String {
    write_position(&deal("klondike-3", "26"), Format::Digits).unwrap().trim().to_owned()
}

fn refusal(name: &str, text: &str) -> String {
    TypedDeal::read(&game(name), text).unwrap_err().to_string()
}

#[test]
fn a_link_is_read_however_it_was_passed_on() {
    for link in [
        "https://greenfelt.net/klondike3?game=815",
        "HTTP://WWW.GreenFelt.net:80/Klondike3/?a=1&amp;game=815&b=http://example.org/#klondike-1/7",
        "greenfelt.net/klondike3?game=815#top",
        " <https://greenfelt.net/klondike3?game=815>.\n",
        "<https://greenfelt.net/klondike3?game=815|this one>",
        "[this one](https://greenfelt.net/klondike3?game=815)",
        "\u{200E}“greenfelt.net/klondike3?game=815”,",
        "https://example.org/cards/index.html?from=chat#klondike-3/greenfelt:815",
        "(localhost:8000/#Klondike-3%2Fgreenfelt%3A815/).",
        "#klondike-3/greenfelt:815?shared=1",
        "klondike-3/greenfelt:815",
    ] {
        let typed = TypedDeal::read(&game("klondike-3"), link).unwrap();
        assert_eq!(typed.playthrough().position(), &deal("klondike-3", "greenfelt:815"), "{link}");
        assert_eq!((typed.playthrough().deal_name(), typed.warnings()), (Some("greenfelt:815"), &[][..]));
    }
}

#[test]
fn a_link_for_other_rules_on_the_same_cards_gets_a_warning() {
    for (name, link, warning) in [
        ("vegas-3", "greenfelt.net/klondike?game=7", "for a draw of 1, but this game draws 3"),
        ("klondike-basic", "#klondike-3/7", "for Klondike, draw three, but Klondike, whole runs"),
        ("klondike-3", "#klondike-3+passes-2/7", "for Klondike, draw three, two passes, but"),
        ("spider-2", "#spider-2+relaxed/7", "for Spider, two suits, relaxed, but"),
    ] {
        let typed = TypedDeal::read(&game(name), link).unwrap();
        assert_eq!(typed.playthrough().game(), &game(name));
        assert!(typed.warnings()[0].contains(warning), "{:?}", typed.warnings());
    }
}

#[test]
fn a_link_that_names_no_deal_of_the_game_is_refused() {
    for (name, link, cause) in [
        ("klondike-3", "https://greenfelt.net/freecell?game=1", "for \"freecell\", and we have only"),
        ("spider-4", "https://greenfelt.net/spider?game=1", "for \"spider\", and we have only"),
        ("spider-4", "https://greenfelt.net/klondike?game=1", "Klondike only"),
        ("klondike-3", "https://greenfelt.net/klondike?endgame=1", "no game number"),
        ("klondike-3", "https://greenfelt.net", "front page"),
        ("klondike-3", "https://greenfelt.net/klondike?game=4294967296", "out of range"),
        ("klondike-3", "https://notgreenfelt.net/klondike?game=1", "not a link to a deal"),
        ("klondike-3", "https://example.org/cards/", "not a link to a deal"),
        ("klondike-3", "https://example.org/#top", "names no deal after its #"),
        ("klondike-3", "https://example.org/#klondike-3", "names Klondike, draw three but no deal"),
        ("klondike-3", "https://example.org/#klondike-3/daily", "\"daily\" is not a deal number"),
        (
            "klondike-3",
            "https://example.org/#spider-4/7",
            "for Spider, four suits, and Klondike, draw three deals other cards",
        ),
        ("spider-1", "https://example.org/#spider-2/7", "other cards"),
        ("spider-basic", "https://example.org/#spider-4/7", "other cards"),
    ] {
        assert!(refusal(name, link).contains(cause), "{link}: {}", refusal(name, link));
    }
    let own_deck = game("klondike-3").with_deck(Deck::from_toml(DECK_FILES[0]).unwrap()).unwrap();
    assert!(TypedDeal::read(&own_deck, "#klondike-3/7").unwrap_err().to_string().contains("on this deck"));
}

#[test]
fn a_deck_string_is_read_whole_labelled_or_wrapped() {
    let digits = digits();
    let wrapped = format!("{}\r\n  {} {}\n", &digits[..20], &digits[20..100], &digits[100..]);
    for text in [digits.clone(), format!("Deal: {digits}"), format!("deal: \"{wrapped}\""), wrapped] {
        let typed = TypedDeal::read(&game("klondike-3"), &text).unwrap();
        assert_eq!(typed.playthrough().position(), &deal("klondike-3", "26"), "{text}");
    }
}

#[test]
fn a_long_number_is_told_from_a_short_deck_string() {
    let digits = digits();
    for (text, cause) in [
        (digits[..153].to_owned(), "the deck string has 153 digits"),
        (format!("Deal: {}", &digits[..12]), "is no deck string"),
        (format!("{}O{}", &digits[..90], &digits[91..]), "has \"O\", which is no digit"),
        ("1".repeat(68), "put microsoft: before it"),
        ("1".repeat(21), "out of range"),
        (format!("microsoft:{digits}"), "Microsoft deal numbers run"),
    ] {
        let refusal = refusal("klondike-3", &text);
        assert!(refusal.contains(cause) && !refusal.contains("line 1"), "{refusal}");
    }
    assert!(refusal("spider-4", &digits).contains("a deck string is a Klondike deal"));
    for number in [format!("microsoft:{}", "1".repeat(68)), format!("{:040}", 7)] {
        let typed = TypedDeal::read(&game("klondike-3"), &number).unwrap();
        assert_eq!(typed.playthrough().deal_id(), number.parse().ok());
    }
}

#[test]
fn a_damaged_link_is_read_or_refused_in_printable_words() {
    let game = game("klondike-3");
    let deck_string = format!("Deal: {}", &digits()[..40]);
    for text in
        ["<https://greenfelt.net:80/klondike3?a&game=815#b>", "[a](b/#klondike-3+passes-2/7)", &deck_string]
    {
        for (start, end) in (0..text.len()).flat_map(|at| [(at, at), (at, at + 1), (at, text.len()), (0, at)])
        {
            for junk in ["", "é", "\u{1B}", "%1B", "%E2%80", "/", ":"] {
                let damaged = format!("{}{junk}{}", &text[..start], &text[end..]);
                if let Err(error) = TypedDeal::read(&game, &damaged) {
                    assert!(!error.to_string().contains('\u{1B}'), "{damaged:?}");
                }
            }
        }
    }
}
