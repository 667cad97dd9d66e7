//! All that the page shows. Its cards come from a view, so no hidden one can reach it.

use patience::ExpertPlayer;
use patience::session::{Attempt, BestLine, FollowedGame, JobId, Notice, Session, Settings, Warning};
use patience::wording::{self, MoveStyle, Tone};
use serde::Serialize;
use ts_rs::TS;

use crate::follow_scene::FollowScene;
use crate::game_scene::GameScene;
use crate::lesson_scene::ReviewScene;
use crate::speech::{self, Sentence};

/// How messages write moves: by their cards, as the page points at them.
pub const MOVE_STYLE: MoveStyle = MoveStyle::Words;

/// All that the page shows, and the work that it should set going.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// A number that changes whenever the cards do.
    revision: u32,
    /// The game in progress, once there is one.
    game: Option<GameScene>,
    /// The name and the value of each figure in the header, such as the score.
    figures: Vec<(&'static str, String)>,
    /// What to tell the player.
    messages: Vec<SceneMessage>,
    /// Whether the messages end in warnings about a pasted position or link, which can be dismissed.
    has_deal_warnings: bool,
    /// Whether one of them is a hint, of which the first line is enough.
    has_hint: bool,
    /// Whether the game is won.
    is_won: bool,
    /// Whether the last move won it for the first time.
    is_just_won: bool,
    /// Whether it is won or has no useful move left, and nothing has taken its place.
    is_over: bool,
    /// Whether the player has been told that it cannot be won.
    is_lost: bool,
    /// Whether the game before this one was given up, and can still be reviewed.
    has_just_given_up: bool,
    /// Whether the last move was a step of the solution, and there is another.
    is_following_solution: bool,
    /// Whether a line is known that beats the game that is over.
    has_better_line: bool,
    /// Whether that line has a move left, while it is on show.
    has_next_best_move: Option<bool>,
    /// Whether the player is waiting for a search.
    is_waiting: bool,
    /// Whether the expert is playing in the player's place.
    is_expert_playing: bool,
    /// The question that the player must answer before a new game starts.
    confirmation: Option<String>,
    /// Whether a review, a puzzle, a best line or a followed game has taken the place of the game.
    is_in_lesson: bool,
    /// Whether the puzzle is solved or given up, if one is open.
    is_puzzle_over: Option<bool>,
    /// The review, while it is open.
    review: Option<ReviewScene>,
    /// The game on another table, while one is followed.
    follow: Option<FollowScene>,
    /// The milliseconds to wait before sending `autoplayStep`, if a move is ready to make itself.
    autoplay_delay_ms: Option<u64>,
    /// The job that a worker should be running. Any other can be stopped.
    job_id: Option<JobId>,
    /// The names of the nets that the expert may need at any point of this game.
    nets: Vec<&'static str>,
    /// The player's choices. Each field of the options dialog is named for one.
    settings: Settings,
}

impl Scene {
    /// The scene of a session, under these warnings.
    pub fn new(session: &Session, deal_warnings: &[String], storage_warnings: &[Warning]) -> Self {
        let start = session.playthrough().map(|playthrough| playthrough.position_after(0).view());
        let start = session.followed().map(FollowedGame::view).or(start);
        let settings = session.settings();
        Self {
            revision: session.revision(),
            game: GameScene::new(session),
            figures: wording::figures(session, MOVE_STYLE),
            messages: messages(session, deal_warnings, storage_warnings),
            has_deal_warnings: !deal_warnings.is_empty(),
            is_won: session.is_won(),
            is_just_won: session.is_just_won(),
            is_over: (session.is_won() || session.dead_end().is_some()) && !session.is_in_lesson(),
            has_hint: matches!(session.notice(), Some(Notice::Hint(_))),
            is_lost: session.is_known_lost(),
            has_just_given_up: session.just_given_up().is_some(),
            is_following_solution: session.is_following_solution(),
            has_better_line: session.best_line().is_some_and(BestLine::is_better),
            has_next_best_move: session.walkthrough().map(|walkthrough| walkthrough.next_move().is_some()),
            is_waiting: session.waiting_for().is_some(),
            is_expert_playing: session.is_expert_playing(),
            confirmation: wording::confirmation(session),
            is_in_lesson: session.is_in_lesson(),
            is_puzzle_over: session.attempt().map(Attempt::is_over),
            review: session.post_mortem().map(ReviewScene::new),
            follow: session.followed().map(|followed| FollowScene::new(followed, settings.four_colours())),
            autoplay_delay_ms: session.autoplay_delay_ms(),
            job_id: session.job_id(),
            nets: start.as_ref().map(ExpertPlayer::net_names).unwrap_or_default(),
            settings,
        }
    }
}

/// Something to tell the player.
#[derive(Serialize, TS)]
struct SceneMessage {
    /// How it should look. The style sheet has a class of this name.
    tone: Tone,
    /// The text, for the screen and for a screen reader.
    sentence: Sentence,
}

/// The session's own messages, and then the warnings about the deal, which may be long enough to scroll.
fn messages(session: &Session, deal_warnings: &[String], storage_warnings: &[Warning]) -> Vec<SceneMessage> {
    let message = |tone, text: &str| SceneMessage { tone, sentence: Sentence::new(session, text) };
    let about_deal = deal_warnings
        .iter()
        .map(|warning| message(Tone::Bad, &format!("Warning: {}", speech::for_player(warning))));
    let own = wording::messages(session, MOVE_STYLE, storage_warnings, first_words(session));
    own.iter().map(|own| message(own.tone(), own.text())).chain(about_deal).collect()
}

/// How to play, until the first move of a game.
fn first_words(session: &Session) -> Option<String> {
    let fresh = session.playthrough().filter(|game| game.moves().len() == 0 && !game.can_redo())?;
    let is_first_thing = session.just_given_up().is_none();
    is_first_thing.then(|| format!("Tap or drag a card. {}", wording::how_to_play(fresh.game())))
}

/// The time played in the game in progress.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Clock {
    /// The time as it is shown: `4:07`.
    face: String,
    /// The milliseconds until that changes, if the clock is running.
    ms_to_next_second: Option<u64>,
}

impl Clock {
    /// A session's clock now.
    pub fn new(session: &Session) -> Self {
        Self {
            face: wording::clock_face(session.elapsed_ms()),
            ms_to_next_second: session.ms_to_next_second(),
        }
    }
}
