//! The keys as the help panel and the manual page list them. They are bound in `app/`.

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
    ("n b m y", "new game; begin again; menu; follow a game on another table"),
    ("o  t  q", "options; statistics; quit (the game is saved)"),
    ("PgUp PgDn", "scroll a pile that is too long for the window"),
];

/// The same while a game on another table is followed.
pub const FOLLOW_KEYS: [(&str, &str); 10] = [
    ("7h  10s  qd", "name the card that is asked for; Backspace takes it back"),
    ("Enter", "you have made the move that is lit"),
    ("3 5  w f  d", "you have made another; the arrows and the mouse work too"),
    ("u  b", "you have undone a move; you have begun the deal again"),
    ("z", "whether the other table can undo, so that the advice may go back"),
    ("x", "correct a card: name it or click on it, then name the right one"),
    ("g", "enter a game in progress: arrows choose a place, then name its cards"),
    ("+  -", "there, more or fewer face-down cards; at the stock, passes"),
    ("n  m  Esc", "follow a new deal; menu of games; back to your own game"),
    ("q  Ctrl-C", "quit (the game is saved); while a card is asked for, q is a queen"),
];
