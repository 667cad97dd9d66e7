//! The headings and figures that go with a game.

use super::best_lines::walkthrough_figures;
use super::chances::{money, percentage};
use super::following::{followed_figures, followed_title};
use super::lessons::post_mortem_figures;
use super::moves::MoveStyle;
use crate::coach::Outlook;
use crate::deals::DealId;
use crate::rules::{Game, View};
use crate::session::{Playthrough, Session, game_label, title_with_deck};
use crate::text::counted;

/// The names of the months.
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// A game as it is typed, and its deck unless that is the standard one: `klondike-3 --passes 2`.
pub fn game_name(game: &Game) -> String {
    game_label(game)
}

/// The game and the deal as they are typed, for the first line of a command's output: `klondike-3, deal patience:7 (easy)`.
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

/// The deal in a player's words, if it has a name: `easy deal 7`, `daily deal of 31 January 2027`.
pub fn deal_title(playthrough: &Playthrough) -> Option<String> {
    if let Some(date) = playthrough.day() {
        let month = MONTHS.get(usize::from(date.month()).wrapping_sub(1)).unwrap_or(&"?");
        return Some(format!("daily deal of {} {month} {}", date.day(), date.year()));
    }
    let deal = playthrough.deal_name().map(deal_in_words);
    let words: Vec<&str> = playthrough.label().into_iter().chain(deal.as_deref()).collect();
    Some(words.join(" ")).filter(|title| !title.is_empty())
}

/// The deal with this name: `deal 7`, `Green Felt deal 815`.
pub(super) fn deal_in_words(name: &str) -> String {
    name.parse().map_or_else(|_| format!("deal {name}"), |deal: DealId| deal.title())
}

/// The heading over the cards that a session has on show: the game in a player's words, with what kind of lesson it is
/// if it is one. After it comes the [deal](deal_title), if that has a name.
pub fn heading(session: &Session) -> Option<(String, Option<String>)> {
    if let Some(followed) = session.followed() {
        return Some((followed_title(followed), None));
    }
    if let Some(attempt) = session.attempt() {
        return Some((format!("Puzzle in {}", title_with_deck(attempt.view().game())), None));
    }
    let (kind, playthrough) = match (session.post_mortem(), session.walkthrough()) {
        (Some(post_mortem), _) => ("Review of ", post_mortem.playthrough()),
        (_, Some(walkthrough)) => ("Best line of ", walkthrough.best().playthrough()),
        (None, None) => ("", session.playthrough()?),
    };
    Some((format!("{kind}{}", title_with_deck(playthrough.game())), deal_title(playthrough)))
}

/// The game and how far it has come, for a list of games in progress: `Klondike, draw three (12 moves)`.
pub fn summary(playthrough: &Playthrough) -> String {
    format!("{} ({})", title_with_deck(playthrough.game()), counted(playthrough.moves().len(), "move"))
}

/// The sentence that the game on the table is won, if it is.
pub fn victory(session: &Session, style: MoveStyle) -> Option<String> {
    let playthrough = session.playthrough().filter(|_| session.is_won())?;
    let winner = if playthrough.is_played_by_expert() { "The expert" } else { "You" };
    let won = format!("{winner} won in {}", counted(playthrough.moves().len(), "move"));
    Some(match style {
        MoveStyle::Words if !session.settings().shows_score() => format!("{won}."),
        MoveStyle::Words if playthrough.game().is_for_money() => {
            format!("{won}, for {}.", money(playthrough.score()))
        }
        MoveStyle::Words | MoveStyle::Typed => format!("{won}, with a score of {}.", playthrough.score()),
    })
}

/// The score and the other figures that go with the board, each after its name.
pub fn figures(session: &Session, style: MoveStyle) -> Vec<(&'static str, String)> {
    if let Some(followed) = session.followed() {
        return followed_figures(followed);
    }
    if let Some(post_mortem) = session.post_mortem().filter(|_| style == MoveStyle::Words) {
        return post_mortem_figures(post_mortem);
    }
    let Some(playthrough) = session.playthrough() else { return Vec::new() };
    if let Some(attempt) = session.attempt() {
        return vec![stock_figure(&attempt.view())];
    }
    if let Some(walkthrough) = session.walkthrough() {
        return walkthrough_figures(walkthrough);
    }
    let mut figures = score_figures(session, playthrough, style);
    figures.push(("moves", playthrough.moves().len().to_string()));
    figures.push(stock_figure(&playthrough.view()));
    if session.shows_chance() {
        let chance = session.outlook().map(Outlook::chance);
        let chance = chance.map(|chance| percentage(chance.probability(), chance.is_calibrated()));
        figures.insert(0, ("chance", chance.unwrap_or_else(|| "...".to_owned())));
    }
    figures
}

/// The score of the `playthrough` on the table, and in Vegas the bank, unless the settings keep them off a table.
fn score_figures(
    session: &Session,
    playthrough: &Playthrough,
    style: MoveStyle,
) -> Vec<(&'static str, String)> {
    let score = playthrough.score();
    let bank =
        |written: fn(i64) -> String| ("bank", session.bank().map_or_else(|| "...".to_owned(), written));
    match (style, playthrough.game().is_for_money()) {
        (MoveStyle::Words, _) if !session.settings().shows_score() => Vec::new(),
        (MoveStyle::Words, true) => vec![("game", money(score)), bank(money)],
        (MoveStyle::Typed, true) => vec![("score", score.to_string()), bank(|bank| bank.to_string())],
        (_, false) => vec![("score", score.to_string())],
    }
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
