//! What the dialogs list: the games on offer, the saves, the rules, the statistics and the finished games.

use patience::coach::Date;
use patience::notation::{Format, example_board, write_position};
use patience::session::{FollowedGame, PageLink, PastGame, Playthrough, Session};
use patience::wording::{self, StatsTable};
use patience::{Game, Position, View};
use serde::Serialize;
use ts_rs::TS;

use crate::speech;

/// The most finished games that are listed.
const MOST_PAST_GAMES: usize = 50;

/// What the dialogs list, but for the finished games.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DialogContent {
    /// Every game that can be started, the usual ones first.
    games: Vec<GameOffer>,
    /// The games in progress, the last played first: the player's own, and then those on other tables.
    saves: Vec<SaveSummary>,
    /// The rules of the current game, a sentence or two to an item.
    rules: Vec<String>,
    /// The player's record under each set of rules.
    stats: Vec<StatsSection>,
    /// What has been seen of the waste and the stock, a line for each.
    seen_stock: Vec<String>,
}

impl DialogContent {
    /// The content for a session, read from its archive.
    pub fn new(session: &mut Session) -> Self {
        let saves = session.archive_mut().in_progress();
        let followed = session.archive_mut().followed_in_progress();
        let stats = session.archive_mut().stats(None);
        Self {
            seen_stock: session.view().as_ref().map(seen_stock).unwrap_or_default(),
            games: games_on_offer(),
            saves: saves
                .iter()
                .map(SaveSummary::new)
                .chain(followed.iter().map(SaveSummary::of_followed))
                .collect(),
            rules: session.view().map(|view| wording::rules_in_brief(view.game())).unwrap_or_default(),
            stats: wording::stats_tables(&stats).iter().map(StatsSection::new).collect(),
        }
    }
}

/// What has been seen of the waste and the stock, as the screen shows it.
fn seen_stock(view: &View<'_>) -> Vec<String> {
    wording::seen_stock(view).iter().map(|line| speech::shown(view.game().deck(), line)).collect()
}

/// The games of the catalogue, and then Klondike with every other draw.
fn games_on_offer() -> Vec<GameOffer> {
    let is_usual = |game: &Game| Game::catalogue().any(|(name, _)| name == game.name());
    let usual = Game::catalogue().filter_map(|(name, _)| name.parse().ok());
    let draws = (1..).map_while(|draw| format!("klondike-{draw}").parse().ok());
    let games = usual.chain(draws.filter(|game| !is_usual(game)));
    games.map(|game| GameOffer::new(&game, is_usual(&game))).collect()
}

/// A game that the player can start.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct GameOffer {
    /// Its name, without options: `klondike-3`.
    name: String,
    /// What a player calls it.
    title: String,
    /// Whether it is one of the usual games.
    is_usual: bool,
    /// How it differs from the others.
    summary: &'static str,
    /// The options that it takes.
    options: Vec<GameOption>,
    /// A board of it as it may be typed.
    example: String,
}

impl GameOffer {
    /// The offer of a game. The rules say which options it takes.
    fn new(game: &Game, is_usual: bool) -> Self {
        let variants = [
            (GameOption::Relaxed, game.relaxed()),
            (GameOption::NoTakeBack, game.without_take_back()),
            (GameOption::Passes, game.with_passes(1)),
        ];
        let allowed = variants.into_iter().filter(|(_, variant)| variant.is_ok());
        Self {
            name: game.name().to_owned(),
            title: game.title(),
            is_usual,
            summary: wording::game_in_brief(game),
            options: allowed.map(|(option, _)| option).collect(),
            example: example_board(game),
        }
    }
}

/// A change to a game's rules, named as in a link. The new-game dialog has a field of that name.
#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum GameOption {
    /// Spider may deal with a pile empty.
    Relaxed,
    /// Cards stay on the foundations.
    NoTakeBack,
    /// The passes through the stock are limited.
    Passes,
}

/// A game in progress that the player can resume.
#[derive(Serialize, TS)]
struct SaveSummary {
    /// The link that opens it.
    link: String,
    /// The game and how far it has come: `Klondike, draw three (12 moves)`.
    summary: String,
}

impl SaveSummary {
    /// The summary of a saved game.
    fn new(saved: &Playthrough) -> Self {
        Self { link: PageLink::to(saved).to_string(), summary: wording::summary(saved) }
    }

    /// The same for a game on another table.
    fn of_followed(followed: &FollowedGame) -> Self {
        Self {
            link: PageLink::to_followed(followed.game()).to_string(),
            summary: wording::followed_summary(followed),
        }
    }
}

/// How the player has done in the daily deals of one game.
#[derive(Default, Serialize, TS)]
pub struct Dailies {
    /// The days whose deals were won.
    won: Vec<Date>,
    /// How many of those come in a row, up to today or yesterday.
    streak: usize,
}

impl Dailies {
    /// Those of a `game`, as they stand `today`.
    pub fn new(session: &mut Session, game: &Game, today: Date) -> Self {
        let stats = session.archive_mut().stats(Some(game.name()));
        let of_game = stats.of_rules(game);
        of_game
            .map(|stats| Self { won: stats.days_won().to_vec(), streak: stats.daily_streak(today) })
            .unwrap_or_default()
    }
}

/// A position as it is copied out.
#[derive(Serialize, TS)]
pub struct PositionCopy {
    /// The text board.
    text: String,
    /// What follows `#` in an address that opens it.
    link: String,
}

impl PositionCopy {
    /// Both forms of a position.
    pub fn of(position: &Position) -> Self {
        let text = write_position(position, Format::Text).unwrap_or_default();
        Self { text, link: PageLink::to_position(position).to_string() }
    }
}

/// A finished game that the player can review.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PastGameSummary {
    /// The game and its options.
    rules: String,
    /// How it ended.
    summary: String,
    /// When, in milliseconds since 1970.
    at: u64,
    /// Whether its moves were kept.
    is_kept: bool,
}

impl PastGameSummary {
    /// Those of a session's latest finished games, the last first.
    pub fn latest(session: &mut Session) -> Vec<Self> {
        session.archive_mut().past_games(None, 0, MOST_PAST_GAMES).iter().map(Self::new).collect()
    }

    /// The summary of a finished game.
    fn new(past: &PastGame) -> Self {
        let is_kept = past.playthrough().is_some();
        Self { rules: past.title(), summary: wording::past_game(past), at: past.ended_at(), is_kept }
    }
}

/// The player's record under one set of rules.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct StatsSection {
    /// The rules, in words.
    title: String,
    /// The cells of each row, the headings first.
    rows: Vec<Vec<String>>,
    /// The streaks and the bank, in words.
    streaks: String,
    /// Whether each of the last games was won, oldest first.
    recent: Vec<bool>,
    /// The accuracy of each of the last games that were reviewed, oldest first.
    accuracy: Vec<f64>,
    /// The same in words, if there are any.
    accuracy_summary: Option<String>,
}

impl StatsSection {
    /// The section that shows this table.
    fn new(table: &StatsTable) -> Self {
        Self {
            title: table.title().to_owned(),
            rows: table.rows().to_vec(),
            streaks: table.streaks().to_owned(),
            recent: table.recent().to_vec(),
            accuracy: table.accuracy().to_vec(),
            accuracy_summary: table.accuracy_summary(),
        }
    }
}
