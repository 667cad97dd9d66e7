//! Any bytes are refused, or are moves, a game, deal numbers or a link that can be used.
#![no_main]

use patience::notation::{read_moves, read_moves_from};
use patience::session::TypedDeal;
use patience::{DealId, DealRange, Game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let game = text.parse().unwrap_or_else(|_| "klondike-3".parse::<Game>().unwrap());
    if let Ok(range) = text.parse::<DealRange>() {
        // A numbering may refuse the game, but not panic.
        for deal in range.take(2) {
            let _ = deal.deal(&game);
        }
    }
    let _ = TypedDeal::read(&game, &text);
    let mut position = DealId::from(1).deal(&game).unwrap();
    let mut checked = position.clone();
    // Moves that were read from a position can be played there.
    for mv in read_moves_from(&position, bytes).unwrap_or_default() {
        checked.play(mv).unwrap();
    }
    // A refusal must be fit to print.
    for mv in read_moves(game.deck(), bytes).unwrap_or_default() {
        if let Err(refusal) = position.play(mv) {
            assert!(!refusal.to_string().is_empty());
        }
    }
});
