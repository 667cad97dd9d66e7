//! The searches that lessons need, and their results. Both are kept as JSON carries them.

use std::error::Error;

use serde::{Deserialize, Serialize};

use crate::coach::analysis::{Judgement, Stretch, Thinking};
use crate::coach::{Answer, Foresight, Puzzle};
use crate::notation::{move_names, named_moves};
use crate::rules::Game;
use crate::session::followed::{SavedFollowedGame, SentRoute};
use crate::session::playthrough::saved::{SavedGame, SavedRules};
use crate::session::stored_analysis::StoredPuzzle;
use crate::solve::Limits;

/// One piece of a lesson's work.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::session) enum LessonTask {
    /// The sketch of every stretch of this game.
    Sketch(SavedGame),
    /// The judgement of the first stretch of this excerpt of a game.
    Stretch(SavedGame),
    /// The review of this game, with every card known.
    Hindsight(SavedGame),
    /// A puzzle of this game, from the deals that start at this number.
    NewPuzzle(SavedRules, u32),
    /// The judgement of these moves, as the answer to this puzzle.
    Answer(SavedRules, StoredPuzzle, Vec<String>),
    /// The way on in this game on another table.
    Route(SavedFollowedGame),
}

/// What a [`LessonTask`] found. Moves are written as they are typed.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::session) enum LessonOutput {
    /// The sketch of each stretch.
    Sketches(Vec<Judgement<String>>),
    /// The judgement of one.
    Judgement(Judgement<String>),
    /// The last winnable position with its line, the first lost one, and what could be known of the move between.
    Hindsight(Option<(usize, Vec<String>)>, Option<usize>, Option<Foresight>),
    /// The puzzle, if one was found.
    Puzzle(Option<StoredPuzzle>),
    /// What the answer came to.
    Answer(Answer),
    /// The way on.
    Route(SentRoute),
}

impl LessonTask {
    /// Does the work. The `limits` are those of a review, and their stop signal also ends the search for a puzzle.
    pub(in crate::session) fn run(self, limits: &Limits) -> Result<LessonOutput, Box<dyn Error>> {
        Ok(match self {
            Self::Sketch(saved) => {
                let playthrough = saved.replay()?;
                let sketch = |stretch: &Stretch| named(playthrough.game(), &stretch.sketch());
                LessonOutput::Sketches(playthrough.stretches().iter().map(sketch).collect())
            }
            Self::Stretch(saved) => {
                let excerpt = saved.replay()?;
                LessonOutput::Judgement(named(excerpt.game(), &excerpt.stretches()[0].judge(Thinking::USUAL)))
            }
            Self::Hindsight(saved) => {
                let playthrough = saved.replay()?;
                let review = playthrough.review(limits)?;
                let deck = playthrough.game().deck();
                let last_won = review.last_won().map(|(moves, line)| (moves, move_names(deck, line)));
                let foresight = review.lost_at().and_then(|number| playthrough.foresight(number));
                LessonOutput::Hindsight(last_won, review.first_lost(), foresight)
            }
            Self::NewPuzzle(rules, number) => {
                let puzzle = Puzzle::make(&rules.into_game()?, number, || limits.is_stopped());
                LessonOutput::Puzzle(puzzle.as_ref().map(StoredPuzzle::of))
            }
            Self::Answer(rules, puzzle, moves) => {
                let game = rules.into_game()?;
                LessonOutput::Answer(puzzle.read(&game)?.judge(&named_moves(game.deck(), &moves)))
            }
            Self::Route(saved) => LessonOutput::Route(saved.replay()?.find_route(limits)),
        })
    }

    /// A position from which the expert needs the same nets as for this task.
    #[cfg(feature = "_supplied_nets")]
    pub(in crate::session) fn start(self) -> Result<crate::Position, Box<dyn Error>> {
        Ok(match self {
            Self::Sketch(saved) | Self::Stretch(saved) | Self::Hindsight(saved) => {
                saved.replay()?.position_after(0).clone()
            }
            Self::NewPuzzle(rules, _) => crate::DealId::from(1).deal(&rules.into_game()?)?,
            Self::Answer(rules, puzzle, _) => puzzle.read(&rules.into_game()?)?.position().clone(),
            Self::Route(saved) => saved.replay()?.first_position().clone(),
        })
    }
}

/// A judgement with its moves written as they are typed.
fn named(game: &Game, judgement: &Judgement) -> Judgement<String> {
    judgement.map(&|moves| move_names(game.deck(), moves))
}
