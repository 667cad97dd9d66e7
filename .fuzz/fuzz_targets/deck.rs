//! Any bytes are refused, or are a deck whose deals can be written and read back.
#![no_main]

use patience::notation::{Format, read_position, write_position};
use patience::{DealId, Deck, Game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(deck) = Deck::from_toml(bytes) else { return };
    // One game of each shape.
    for name in ["klondike-3", "spider-basic", "spider-2"] {
        let Ok(game) = name.parse::<Game>().unwrap().with_deck(deck.clone()) else { continue };
        let position = DealId::from(1).deal(&game).unwrap();
        // Only our own formats can hold any deck.
        for format in [Format::Text, Format::Json] {
            let text = write_position(&position, format).unwrap();
            assert_eq!(read_position(&game, text).unwrap().position(), &position);
        }
    }
});
