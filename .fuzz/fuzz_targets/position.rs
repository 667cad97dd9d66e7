//! Any bytes are refused, or are a position that can be played and that every format gives back.
#![no_main]

use patience::Game;
use patience::notation::{read_position, split_deals, write_position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(split_deals(bytes).count() > 0);
    // One game of each shape.
    for name in ["vegas-3", "spider-basic", "spider-2", "spider-4"] {
        let game: Game = name.parse().unwrap();
        let Ok(loaded) = read_position(&game, bytes) else { continue };
        let position = loaded.position();
        // A move may be refused for showing an unknown card, but none may panic.
        for mv in position.legal_moves() {
            let _ = position.clone().play(mv);
        }
        // Face-up Spider cards that no game could have are read back from a board as an opening.
        if !game.has_waste() && loaded.warnings().iter().any(|warning| warning.contains("is not a run")) {
            continue;
        }
        // A format that can hold the position must give it back.
        for format in ["text", "json", "solvitaire", "digits", "sigoden", "pysol"] {
            let Ok(text) = write_position(position, format.parse().unwrap()) else { continue };
            assert_eq!(read_position(&game, text).unwrap().position(), position);
        }
    }
});
