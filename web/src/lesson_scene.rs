//! The part of a scene that describes a post-mortem.

use patience::coach::{Analysis, Mistake};
use patience::session::PostMortem;
use patience::wording;
use serde::Serialize;
use ts_rs::TS;

use crate::scene::MOVE_STYLE;
use crate::speech;

/// What the review panel shows.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewScene {
    /// The chance of winning at the start and after each move. There are none until they have been sketched.
    chances: Vec<f64>,
    /// How many moves lead to the position on show.
    shown: usize,
    /// What is still being worked out, if anything.
    progress: Option<String>,
    /// The accuracy, the luck and the count of the mistakes, a sentence or two to a line.
    summary: Vec<String>,
    /// The mistakes, worst first.
    mistakes: Vec<MistakeScene>,
    /// What the review that knows the hidden cards has found, a sentence to a line.
    hindsight: Vec<String>,
    /// Whether that review waits to be asked for.
    offers_hindsight: bool,
    /// Whether it has a winnable position to go back to.
    can_go_back: bool,
}

/// One mistake in the list.
#[derive(Serialize, TS)]
struct MistakeScene {
    /// How many moves lead to the position in which it was made.
    before: usize,
    /// The chance that it gave up.
    cost: f64,
    /// The move, and what it cost.
    title: String,
}

impl ReviewScene {
    /// The scene of a post-mortem.
    pub fn new(post_mortem: &PostMortem) -> Self {
        let playthrough = post_mortem.playthrough();
        let named = |line: &String| speech::shown(playthrough.game().deck(), line);
        let mut summary = Vec::new();
        if let Some(analysis) = post_mortem.analysis() {
            summary = wording::luck_and_skill(playthrough.game(), analysis);
            summary.push(wording::mistake_count(analysis));
        }
        let listed = |mistake: &Mistake| MistakeScene {
            before: mistake.number() - 1,
            cost: mistake.cost(),
            title: named(&wording::mistake(playthrough, mistake, MOVE_STYLE)[0]),
        };
        Self {
            chances: post_mortem.analysis().map(Analysis::chances).unwrap_or_default(),
            shown: post_mortem.moves_shown(),
            progress: wording::progress(post_mortem),
            summary: summary.iter().map(named).collect(),
            mistakes: post_mortem.mistakes().iter().map(listed).collect(),
            hindsight: wording::second_part(post_mortem, MOVE_STYLE).iter().map(named).collect(),
            offers_hindsight: post_mortem.offers_review(),
            can_go_back: post_mortem.review().is_some_and(|review| review.way_back().is_some()),
        }
    }
}
