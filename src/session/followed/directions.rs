//! What the player is to do on the other table, a step at a time.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::FollowedGame;
use crate::coach::{Aim, Line, Route, WayBack};
use crate::notation::{move_names, named_moves};
use crate::rules::{Move, MoveDetails};
use crate::session::notice::Rejection;
use crate::session::spotlight::Spotlight;
use crate::solve::Limits;

/// One thing to do on the other table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Instruction {
    /// Make this move.
    Play(Move),
    /// Take one move back.
    Undo,
    /// Start the same deal again.
    Restart,
}

/// The instructions up to the next unknown card or the win, and what they are for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directions {
    /// Those that are still to be carried out, the next one first.
    instructions: VecDeque<Instruction>,
    /// What they are for, or why there are none.
    aim: Aim,
}

impl Directions {
    /// Those that are still to be carried out, the next one first. Any that go back come before the moves.
    pub fn instructions(&self) -> impl ExactSizeIterator<Item = Instruction> + Clone {
        self.instructions.iter().copied()
    }

    /// What they are for, or why there are none.
    pub fn aim(&self) -> Aim {
        self.aim
    }
}

/// A route as JSON carries it from a job.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::session) struct SentRoute {
    /// How many of the moves so far stand.
    kept: usize,
    /// The moves after those, as they are typed.
    moves: Vec<String>,
    /// What they are for.
    aim: Aim,
}

impl FollowedGame {
    /// Whether it is ready for directions and has none: no question is open, and the game is not won.
    pub(crate) fn needs_advice(&self) -> bool {
        self.directions.is_none() && self.question().is_none() && !self.is_won()
    }

    /// Works out directions if it needs them, which seldom takes a second. They depend on
    /// the known cards alone. Of the `limits`, only the memory and the stop signal count.
    pub fn advise(&mut self, limits: &Limits) {
        if self.needs_advice() {
            self.take_route(Some(self.find_route(limits)));
        }
    }

    /// What to do, once that has been worked out. They last for as long as the player keeps to them.
    pub fn directions(&self) -> Option<&Directions> {
        self.directions.as_ref().filter(|_| self.question().is_none())
    }

    /// The next thing to do, if there is one.
    pub fn instruction(&self) -> Option<Instruction> {
        self.directions()?.instructions().next()
    }

    /// Notes that the player has done that.
    ///
    /// # Errors
    /// If there is no such thing.
    pub fn accept(&mut self) -> Result<(), Rejection> {
        match self.instruction() {
            Some(Instruction::Play(mv)) => self.play(mv, &[]),
            Some(Instruction::Undo) => self.take_move_back(),
            Some(Instruction::Restart) => self.restart(),
            None if self.question().is_some() => Err(Rejection::QuestionOpen),
            None if self.is_won() => Err(Rejection::GameWon),
            None => Err(Rejection::NoAdvice),
        }
    }

    /// The cards and places of the last move that stands.
    pub fn last_move(&self) -> Option<MoveDetails> {
        let &mv = self.moves.last()?;
        self.positions[self.moves.len() - 1].view().details(mv)
    }

    /// What to light up: the place that a question is about, or both ends of the next instruction.
    pub fn spotlight(&self) -> Option<Spotlight> {
        if let Some(question) = self.question() {
            return question.place().map(Spotlight::on);
        }
        match self.instruction()? {
            Instruction::Play(mv) => Some(Spotlight::on_move(&self.view().details(mv)?)),
            Instruction::Undo => {
                let made = Spotlight::on_move(&self.last_move()?);
                Some(Spotlight::new(made.target(), made.count(), made.source()))
            }
            Instruction::Restart => None,
        }
    }

    /// Searches for the route from here.
    pub(in crate::session) fn find_route(&self, limits: &Limits) -> SentRoute {
        let route = Route::find(&self.line(), limits);
        SentRoute {
            kept: route.kept(),
            moves: move_names(self.game().deck(), route.moves()),
            aim: route.aim(),
        }
    }

    /// Makes directions of a route from here. With none, as when its search broke down, there is nothing to try.
    pub(in crate::session) fn take_route(&mut self, route: Option<SentRoute>) {
        let made = self.moves.len();
        let route = route.unwrap_or(SentRoute { kept: made, moves: Vec::new(), aim: Aim::NothingLeft });
        let kept = route.kept.min(made);
        let mut instructions = VecDeque::new();
        if self.line().restarts_for(kept) {
            instructions.push_back(Instruction::Restart);
            instructions.extend(self.moves[..kept].iter().copied().map(Instruction::Play));
        } else {
            instructions.resize(made - kept, Instruction::Undo);
        }
        instructions.extend(named_moves(self.game().deck(), &route.moves).into_iter().map(Instruction::Play));
        self.directions = Some(Directions { instructions, aim: route.aim });
    }

    /// Drops directions that have nothing to try, so that they are looked for again.
    pub(in crate::session) fn ask_again(&mut self) {
        self.directions.take_if(|directions| directions.aim == Aim::NothingLeft);
    }

    /// Moves on in the directions if the player has `done` what they say, and else drops them.
    pub(super) fn note_step(&mut self, done: Instruction) {
        self.moves_dropped = 0;
        self.before_change = None;
        self.last_named = None;
        self.still_known = None;
        self.directions.take_if(|directions| {
            directions.instructions.pop_front() != Some(done) || directions.instructions.is_empty()
        });
    }

    /// The moves so far, and how the other table can go back along them.
    fn line(&self) -> Line<'_> {
        let way_back = match (self.can_undo, self.starts_from_deal()) {
            (false, _) => WayBack::None,
            (true, false) => WayBack::Undo,
            (true, true) => WayBack::UndoOrRestart,
        };
        Line::new(&self.positions, &self.moves, way_back)
    }
}
