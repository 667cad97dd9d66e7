//! Going over a game: its analysis, its review, and the position that is on show.

use super::task::LessonTask;
use crate::coach::analysis::Judgement;
use crate::coach::{Analysis, Foresight, Mistake, Review};
use crate::rules::{Move, View};
use crate::session::playthrough::Playthrough;
use crate::session::playthrough::saved::SavedGame;

/// A game that is being gone over, from [`Session::post_mortem`](crate::session::Session::post_mortem).
///
/// The fair [analysis](Self::analysis) comes first, as a sketch that is then refined. The
/// [review](Self::review), which knows the hidden cards, comes last. It would spoil a game that can go on,
/// so there it waits for [`Action::Review`](crate::session::Action::Review).
#[derive(Clone, Debug)]
pub struct PostMortem {
    /// The game, as it stood when this was opened.
    playthrough: Playthrough,
    /// Whether that is the game on the table, and not a past one.
    is_on_table: bool,
    /// The analysis, once it has been sketched.
    analysis: Option<Analysis>,
    /// Its mistakes so far, worst first.
    mistakes: Vec<Mistake>,
    /// The review, and what could be known of the move that it blames.
    hindsight: Option<(Review, Option<Foresight>)>,
    /// How many moves lead to the position on show, once the player has chosen one.
    chosen: Option<usize>,
    /// Whether the review is to be made even if the game can go on.
    is_review_wanted: bool,
    /// Whether the player has stopped the work.
    is_stopped: bool,
}

impl PostMortem {
    /// The post-mortem of a game, with nothing worked out yet.
    pub(in crate::session) fn new(playthrough: Playthrough, is_on_table: bool) -> Self {
        let mistakes = Vec::new();
        Self {
            playthrough,
            is_on_table,
            analysis: None,
            mistakes,
            hindsight: None,
            chosen: None,
            is_review_wanted: !is_on_table,
            is_stopped: false,
        }
    }

    /// The game that is gone over.
    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    /// The analysis, from its first sketch on.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The mistakes that have been found so far, worst first.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The review with every card known, once it is done. A game that is won, or has unknown cards, gets none.
    pub fn review(&self) -> Option<&Review> {
        self.hindsight.as_ref().map(|(review, _)| review)
    }

    /// What could be known of the move that the review blames.
    pub fn foresight(&self) -> Option<Foresight> {
        self.hindsight.as_ref()?.1
    }

    /// Whether more is being worked out.
    pub fn is_working(&self) -> bool {
        let wants_review = self.lacks_review() && (self.is_review_wanted || self.is_dead());
        !self.is_stopped && (wants_review || !self.is_analysed())
    }

    /// Whether a review could be had by asking for it.
    pub fn offers_review(&self) -> bool {
        self.lacks_review() && !self.is_working()
    }

    /// Whether the game can have a review, and has none yet.
    fn lacks_review(&self) -> bool {
        let position = self.playthrough.position();
        self.hindsight.is_none() && !position.is_won() && !position.has_unknown_cards()
    }

    /// Whether the analysis has found that the game has no way on.
    pub(in crate::session) fn is_dead(&self) -> bool {
        self.is_analysed() && self.analysis().is_some_and(|analysis| analysis.chances().last() == Some(&0.0))
    }

    /// Has the work go on to the end of the review.
    pub(in crate::session) fn ask_for_review(&mut self) {
        self.is_review_wanted = true;
        self.is_stopped = false;
    }

    /// How many moves lead to the position on show. Until the player chooses one, that is the last, and then the one
    /// in which the worst mistake was made.
    pub fn moves_shown(&self) -> usize {
        let worst = self.mistakes.first().filter(|_| self.is_analysed());
        let usual = worst.map_or(self.playthrough.moves().len(), |mistake| mistake.number() - 1);
        self.chosen.unwrap_or(usual)
    }

    /// What the player saw there.
    pub fn view(&self) -> View<'_> {
        self.playthrough.position_after(self.moves_shown()).view()
    }

    /// The move that was made there.
    pub fn played(&self) -> Option<Move> {
        self.playthrough.moves().nth(self.moves_shown())
    }

    /// The mistake that it was, if it was one.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.number() == self.moves_shown() + 1)
    }

    /// Whether every move has been judged.
    fn is_analysed(&self) -> bool {
        self.analysis().is_some_and(Analysis::is_complete)
    }

    /// Whether its game is the one on the table.
    pub(in crate::session) fn is_on_table(&self) -> bool {
        self.is_on_table
    }

    /// Shows the position after so many moves, or the last.
    pub(in crate::session) fn show(&mut self, moves: usize) {
        self.chosen = Some(moves.min(self.playthrough.moves().len()));
    }

    /// Shows the next worst mistake, or the worst after the last one.
    pub(in crate::session) fn show_next_mistake(&mut self) {
        let here = self.mistakes.iter().position(|mistake| Some(mistake) == self.mistake());
        let next = here.and_then(|index| self.mistakes.get(index + 1)).or(self.mistakes.first());
        if let Some(number) = next.map(Mistake::number) {
            self.show(number - 1);
        }
    }

    /// Stops the work where it is.
    pub(in crate::session) fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// The next piece of that work.
    pub(super) fn task(&self) -> LessonTask {
        let saved = |playthrough: &Playthrough| SavedGame::of(playthrough, 0);
        match self.analysis().map(Analysis::next_stretch) {
            None => LessonTask::Sketch(saved(&self.playthrough)),
            Some(Some(stretch)) => {
                let moves = stretch.first()..stretch.first() + stretch.moves().len();
                LessonTask::Stretch(saved(&self.playthrough.excerpt(moves)))
            }
            Some(None) => LessonTask::Hindsight(saved(&self.playthrough)),
        }
    }

    /// Takes in the sketches of all the stretches.
    pub(in crate::session) fn take_sketches(&mut self, sketches: Vec<Judgement>) {
        self.analysis = Some(self.playthrough.analysis_from(sketches));
    }

    /// Takes in the judgement of the next stretch.
    pub(in crate::session) fn take_judgement(&mut self, judgement: Judgement) {
        if let Some(analysis) = &mut self.analysis {
            analysis.take_judgement(judgement);
            self.mistakes = analysis.mistakes();
        }
    }

    /// Takes in the review.
    pub(in crate::session) fn take_hindsight(&mut self, review: Review, foresight: Option<Foresight>) {
        self.hindsight = Some((review, foresight));
    }
}
