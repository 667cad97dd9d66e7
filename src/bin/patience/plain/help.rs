//! What `?` prints.

use patience::{Game, wording};

/// What can be typed besides moves, and what it means.
const COMMANDS: [(&str, &str); 15] = [
    ("h", "a hint, which knows only what you know"),
    ("u, r", "undo, redo"),
    ("verdict", "whether the game can be won, knowing the hidden cards"),
    ("coach", "the verdict after every move, on or off"),
    ("chance", "the chance of winning after every move, on or off"),
    ("stock", "the cards of the stock that you have seen"),
    ("review", "your luck and your mistakes, and the move that lost"),
    ("puzzle", "find the better move, in a mistake of your own if you have one"),
    ("solution", "make the next move of a win"),
    ("best", "the shortest win of a game that you won, or the best line in Vegas"),
    ("finish", "make the obvious moves that end the game"),
    ("stats", "your record"),
    ("restart", "start this deal again"),
    ("new", "start another deal"),
    ("q", "quit"),
];

/// The same in a game on another table.
const FOLLOW_COMMANDS: [(&str, &str); 10] = [
    ("Enter", "you have made the move that is advised"),
    ("7H 10S", "the cards that have shown, when you are asked"),
    ("3 5 = 7H", "a move, and the card that it shows"),
    ("u", "take back a move, or the card that you have just named"),
    ("restart", "you have started the deal again"),
    ("fix 7H 7D", "that 7H is really 7D; swap 7H 7D exchanges two cards"),
    ("undo on", "the other table can undo and restart; undo off, it cannot"),
    ("copy", "the position as text and as a link"),
    ("new", "follow another deal"),
    ("q", "quit; on a terminal the game is saved"),
];

/// The rules of a game, its moves and the commands, which are others if it `is_followed`.
pub fn help_lines(game: &Game, is_followed: bool) -> Vec<String> {
    let commands: &[_] = if is_followed { &FOLLOW_COMMANDS } else { &COMMANDS };
    let entry = |typed: &str, meaning: &str| format!("  {typed:<10}{meaning}");
    let moves = wording::moves_in_brief(game).into_iter();
    let mut lines = wording::rules_in_brief(game);
    lines.push("Each pile's top card is on the right. X is a face-down card.".into());
    lines.push(String::new());
    lines.extend(moves.map(|(mv, meaning)| entry(&mv.display(game.deck()).to_string(), meaning)));
    lines.extend(commands.iter().map(|(typed, meaning)| entry(typed, meaning)));
    lines.push("Several may go on one line, between commas.".into());
    lines.push(String::new());
    lines
}
