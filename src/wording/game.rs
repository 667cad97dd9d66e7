//! The headings and figures that go with a game.

use super::best_lines::walkthrough_figures;
use super::chances::percentage;
use super::following::{followed_figures, followed_title};
use crate::rules::{Game, View};
use crate::session::{Playthrough, Session, game_label};
use crate::text::counted;

/// A game as it is typed, and its deck unless that is the standard one: `klondike-3 --passes 2`.
pub fn game_name(game: &Game) -> String {
    game_label(game)
}

/// The game and the deal, for a heading: `klondike-3, deal patience:7 (easy)`.
pub fn title(playthrough: &Playthrough) -> String {
    let mut title = playthrough.game().to_string();
    if let Some(deal) = playthrough.deal_name() {
        title += &format!(", deal {deal}");
    }
    if let Some(label) = playthrough.label() {
        title += &format!(" ({label})");
    }
    title
}

/// The heading over the cards that a session has on show: a [`title`], and what kind of lesson it is if it is one.
pub fn heading(session: &Session) -> Option<String> {
    if let Some(followed) = session.followed() {
        return Some(followed_title(followed));
    }
    if let Some(post_mortem) = session.post_mortem() {
        return Some(format!("Review of {}", title(post_mortem.playthrough())));
    }
    if let Some(walkthrough) = session.walkthrough() {
        return Some(format!("Best line of {}", title(walkthrough.best().playthrough())));
    }
    let puzzle = session.attempt().map(|attempt| format!("Puzzle in {}", attempt.view().game()));
    puzzle.or_else(|| session.playthrough().map(title))
}

/// The game and how far it has come, for a list of games in progress: `klondike-3, 12 moves`.
pub fn summary(playthrough: &Playthrough) -> String {
    format!("{}, {}", game_name(playthrough.game()), counted(playthrough.moves().len(), "move"))
}

/// The sentence that the game on the table is won, if it is.
pub fn victory(session: &Session) -> Option<String> {
    let playthrough = session.playthrough().filter(|_| session.is_won())?;
    let moves = counted(playthrough.moves().len(), "move");
    Some(format!("You won in {moves}, with a score of {}.", playthrough.score()))
}

/// The score and the other figures that go with the board, each after its name.
pub fn figures(session: &Session) -> Vec<(&'static str, String)> {
    if let Some(followed) = session.followed() {
        return followed_figures(followed);
    }
    let Some(playthrough) = session.playthrough() else { return Vec::new() };
    if let Some(attempt) = session.attempt() {
        return vec![stock_figure(&attempt.view())];
    }
    if let Some(walkthrough) = session.walkthrough() {
        return walkthrough_figures(walkthrough);
    }
    let mut figures = vec![("score", playthrough.score().to_string())];
    if let Some(bank) = session.bank() {
        figures.push(("bank", bank.to_string()));
    } else if playthrough.game().is_for_money() {
        figures.push(("bank", "...".to_owned()));
    }
    figures.push(("moves", playthrough.moves().len().to_string()));
    figures.push(stock_figure(&playthrough.view()));
    if session.shows_chance() {
        let chance = session.outlook().map(|outlook| percentage(outlook.chance().probability()));
        figures.insert(0, ("chance", chance.unwrap_or_else(|| "...".to_owned())));
    }
    figures
}

/// How far the stock is used up, after the figure's name.
pub(super) fn stock_figure(view: &View<'_>) -> (&'static str, String) {
    match (view.rows_left(), view.game().passes()) {
        (Some(rows), _) => ("rows left", rows.to_string()),
        (None, Some(passes)) => ("pass", format!("{} of {passes}", view.pass())),
        (None, None) => ("pass", view.pass().to_string()),
    }
}

/// A time in milliseconds, as a clock shows it: `4:07`, `1:04:07`.
pub fn clock_face(ms: u64) -> String {
    let hours = ms / 3_600_000;
    let minutes = ms / 60_000 % 60;
    let seconds = ms / 1000 % 60;
    if hours == 0 { format!("{minutes}:{seconds:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
}
