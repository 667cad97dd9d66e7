//! The keys as the help panel and the manual page list them. They are bound in `app/keys.rs`.

/// The lines of the help: some keys, and what they do.
pub const KEYS: [(&str, &str); 13] = [
    ("3 5  w f", "move: source, then target (a pile, w waste, f foundation)"),
    ("3 3 5", "move one card fewer; in Klondike, f h 5 takes a heart back"),
    ("arrows", "Enter picks up and puts down (twice: best place); Tab, targets"),
    ("mouse", "click for the best place, or drag"),
    ("d  u  r", "deal or draw; undo; redo. Esc drops what you hold"),
    ("h", "a hint, which knows only what you know; Enter plays it"),
    ("v", "verdict: can it still be won? It knows the hidden cards"),
    ("s  i  k", "the solution; a finished game's best line; the stock as seen"),
    ("c  l  p", "review your luck and mistakes; finished games; a puzzle"),
    ("e  +  -", "let the expert play, or stop it; faster, slower"),
    ("n  b  m", "new game; begin this deal again; menu of games"),
    ("o  t  q", "options; statistics; quit (the game is saved)"),
    ("PgUp PgDn", "scroll a pile that is too long for the window"),
];
