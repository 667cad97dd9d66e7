//! The panel on which a game ends: its figures, and how they stand in the player's record.

use patience::coach::Date;
use patience::session::{Playthrough, RuleStats, Session, Tally};
use patience::text::counted;
use patience::wording::{self, clock_face, money};
use serde::Serialize;
use ts_rs::TS;

/// What the panel shows.
#[derive(Serialize, TS)]
pub struct EndPanel {
    /// How the game ended, in a few words.
    headline: &'static str,
    /// Its time, its moves and its score, as far as the settings have them on show.
    figures: Vec<EndFigure>,
    /// The player's record under its rules, a sentence to a line.
    record: Vec<String>,
    /// What the player may tell a friend, before the link to the deal.
    boast: String,
}

/// One figure of the game.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct EndFigure {
    /// What it measures.
    name: &'static str,
    /// Its value.
    value: String,
    /// The best value of any win, if there has been another.
    best: Option<String>,
    /// Whether this game has set that.
    is_record: bool,
}

impl EndPanel {
    /// The panel of the game on the table, as the record stands `today`.
    pub fn new(session: &mut Session, today: Date) -> Option<Self> {
        let name = session.playthrough()?.game().name().to_owned();
        let stats = session.archive_mut().stats(Some(&name));
        let playthrough = session.playthrough()?;
        let stats = stats.of_rules(playthrough.game());
        let headline = match (session.is_won(), playthrough.is_played_by_expert()) {
            (true, false) => "You won",
            (true, true) => "The expert won",
            (false, _) => "No moves left",
        };
        Some(Self {
            headline,
            figures: figures(session, playthrough, stats.map(RuleStats::all)),
            record: record(session, playthrough, stats, today),
            boast: boast(session, playthrough),
        })
    }
}

/// The figures of the `playthrough` on the table, beside the best of `all` games.
fn figures(session: &Session, playthrough: &Playthrough, all: Option<&Tally>) -> Vec<EndFigure> {
    let may_be_record = session.is_won() && playthrough.counts();
    // A first win has nothing to be set beside.
    let all = all.filter(|all| all.wins() > usize::from(may_be_record));
    let figure = |name, value: String, best: Option<String>| EndFigure {
        name,
        is_record: may_be_record && best.as_ref() == Some(&value),
        value,
        best,
    };
    let mut figures = Vec::new();
    if session.settings().shows_clock() {
        figures.push(figure(
            "Time",
            clock_face(session.elapsed_ms()),
            all.and_then(Tally::best_ms).map(clock_face),
        ));
    }
    figures.push(figure("Moves", playthrough.moves().len().to_string(), None));
    let score = playthrough.score();
    if playthrough.game().is_for_money() {
        figures.push(figure("This game", money(score), None));
        figures.extend(session.bank().map(|bank| figure("Bank", money(bank), None)));
    } else if session.settings().shows_score() {
        let best = all.and_then(Tally::best_score).map(|best| best.to_string());
        figures.push(figure("Score", score.to_string(), best));
    }
    figures
}

/// Whether the `playthrough` on the table counts, and the wins and the streaks under its rules.
fn record(
    session: &Session,
    playthrough: &Playthrough,
    stats: Option<&RuleStats>,
    today: Date,
) -> Vec<String> {
    let mut lines = Vec::new();
    if !playthrough.counts() {
        lines.push("This game does not count in your record.".to_owned());
    } else if !session.is_won() {
        lines.push("You can still undo. If you deal again, it counts as not won.".to_owned());
    }
    let Some(stats) = stats.filter(|stats| stats.all().games() > 0) else { return lines };
    let (wins, games) = (stats.all().wins(), counted(stats.all().games(), "game"));
    lines.push(format!(
        "Won {wins} of {games}. Streak {}, best streak {}.",
        stats.streak(),
        stats.best_streak()
    ));
    if playthrough.day().is_some() && session.is_won() && playthrough.counts() {
        lines.push(format!(
            "This daily deal is done. Daily streak: {}.",
            counted(stats.daily_streak(today), "day")
        ));
    }
    lines
}

/// How the `playthrough` on the table went, for a friend.
fn boast(session: &Session, playthrough: &Playthrough) -> String {
    let daily = playthrough.day().and(wording::deal_title(playthrough));
    let deal = daily.map_or_else(|| "this deal".to_owned(), |daily| format!("the {daily}"));
    let game = format!("{deal} ({})", playthrough.game().title());
    if !session.is_won() || playthrough.is_played_by_expert() {
        return format!("Can you win {game}?");
    }
    let moves = counted(playthrough.moves().len(), "move");
    format!("I won {game} in {moves} and {}. Can you beat that?", clock_face(session.elapsed_ms()))
}
