//! One game: its history, undo, score and time.

use std::collections::BTreeSet;

use super::Aid;
use super::rules::game_in_words;
use crate::deals::{DealError, DealId};
use crate::rules::{Game, Move, Position, Refusal, Score, View};

/// A move, and whether it followed the one before it by itself.
pub(super) type Turn = (Move, bool);

/// A move that was made, with what is needed to take it back.
#[derive(Clone, Debug)]
struct Step {
    /// The position before it.
    before: Position,
    /// The score before it.
    score: Score,
    /// The move.
    turn: Turn,
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Table {
    /// The position now.
    position: Position,
    /// The score now.
    pub(super) score: Score,
    /// The moves that led here, oldest first.
    history: Vec<Step>,
    /// The moves that were undone, the next to redo last.
    pub(super) undone: Vec<Turn>,
    /// What tells this game from every other, of the same deal too.
    pub(super) id: u64,
    /// The deal's name: its number, or what its file calls it.
    pub(super) deal: Option<String>,
    /// What the deal was chosen as, such as `easy`.
    pub(super) label: Option<String>,
    /// The time played, in milliseconds.
    pub(super) ms: u64,
    /// The help that it has had.
    pub(super) aids: BTreeSet<Aid>,
    /// Whether it has been won, though moves may have been taken back since.
    pub(super) was_won: bool,
}

impl Table {
    /// Sits down to play from `position`.
    pub fn new(position: Position) -> Self {
        Self {
            score: Score::at_start(&position),
            was_won: position.is_won(),
            position,
            history: Vec::new(),
            undone: Vec::new(),
            id: 0,
            deal: None,
            label: None,
            ms: 0,
            aids: BTreeSet::new(),
        }
    }

    /// Lays out a numbered deal.
    ///
    /// # Errors
    /// If its numbering does not deal this game.
    pub fn dealt(game: &Game, number: DealId) -> Result<Self, DealError> {
        Ok(Self { deal: Some(number.to_string()), ..Self::new(number.deal(game)?) })
    }

    /// Starts from a position that was loaded, under the name that its file gives it.
    pub fn loaded(position: Position, name: Option<&str>) -> Self {
        Self { deal: name.map(str::to_owned), aids: [Aid::Setup].into(), ..Self::new(position) }
    }

    /// The position now, hidden cards included.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the player sees.
    pub fn view(&self) -> View<'_> {
        self.position.view()
    }

    /// The rules and the deck.
    pub fn game(&self) -> &Game {
        self.position.game()
    }

    /// Its id, as saves and results write it.
    pub(super) fn stored_id(&self) -> String {
        format!("{:016x}", self.id)
    }

    /// The deal's name, if it has one.
    pub fn deal(&self) -> Option<&str> {
        self.deal.as_deref()
    }

    /// The number that deals this game's first position, if its name is one.
    pub fn number(&self) -> Option<DealId> {
        let number: DealId = self.deal()?.parse().ok()?;
        (number.deal(self.game()).ok()? == *self.start()).then_some(number)
    }

    /// The game and the deal, for a heading.
    pub fn title(&self) -> String {
        let deal = self.deal().map(|deal| format!(", deal {deal}")).unwrap_or_default();
        let label = self.label.as_ref().map(|label| format!(" ({label})")).unwrap_or_default();
        format!("{}{deal}{label}", self.game())
    }

    /// The game and how far it has come, for a list of games in progress.
    pub fn summary(&self) -> String {
        format!("{}, {}", game_in_words(self.game()), crate::text::counted(self.history.len(), "move"))
    }

    /// The score of this game.
    pub fn score(&self) -> i64 {
        self.score.points()
    }

    /// The moves that led to the position now.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.turns().map(|(mv, _)| mv)
    }

    /// The same, each with whether it followed by itself.
    pub(super) fn turns(&self) -> impl ExactSizeIterator<Item = Turn> + DoubleEndedIterator {
        self.history.iter().map(|step| step.turn)
    }

    /// The position after this many of the moves.
    pub fn position_after(&self, moves: usize) -> &Position {
        self.history.get(moves).map_or(&self.position, |step| &step.before)
    }

    /// The first position.
    pub(super) fn start(&self) -> &Position {
        self.position_after(0)
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether a move has ever been made.
    pub(super) fn is_begun(&self) -> bool {
        !self.history.is_empty() || self.aids.contains(&Aid::Undo)
    }

    /// Whether leaving it for another deal would give it up.
    pub fn is_at_stake(&self) -> bool {
        self.is_begun() && !self.was_won
    }

    /// Notes that the game has had this help.
    pub fn note(&mut self, aid: Aid) {
        self.aids.insert(aid);
    }

    /// Takes in the help, the time and the win that the same game has had in another copy.
    pub(super) fn share_with(&mut self, other: &Self) {
        self.aids.extend(&other.aids);
        (self.ms, self.was_won) = (self.ms.max(other.ms), self.was_won || other.was_won);
    }

    /// Plays a move, after which there is nothing to redo.
    ///
    /// # Errors
    /// If the move is refused, which changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.take_turn((mv, false))
    }

    /// The same for a move that may have followed by itself.
    pub(super) fn take_turn(&mut self, (mv, follows): Turn) -> Result<(), Refusal> {
        self.advance((mv, follows && !self.history.is_empty()))?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the player's last move, with those that followed it by themselves, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        std::iter::from_fn(|| self.step_back()).find(|&(_, follows)| !follows).map(|(mv, _)| mv)
    }

    /// Plays the move last undone, with those that followed it by themselves, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let first = self.undone.pop()?;
        self.advance(first).ok()?;
        // Its followers lie next on the stack.
        while let Some(turn) = self.undone.pop_if(|&mut (_, follows)| follows) {
            self.advance(turn).ok()?;
        }
        Some(first.0)
    }

    /// Takes moves back until only this many are left, and says whether there were more.
    pub(super) fn rewind(&mut self, moves: usize) -> bool {
        (moves..self.history.len()).filter_map(|_| self.step_back()).count() > 0
    }

    /// Starts the same game again from its first position, with a new score. Its moves can be redone.
    /// Says whether any had been made.
    pub fn restart(&mut self) -> bool {
        self.rewind(0);
        self.score = Score::at_start(&self.position);
        self.is_begun()
    }

    /// Takes back one move.
    fn step_back(&mut self) -> Option<Turn> {
        let step = self.history.pop()?;
        self.score = self.score.after_undo(&self.position, &step.before, step.score);
        self.position = step.before;
        self.undone.push(step.turn);
        self.note(Aid::Undo);
        Some(step.turn)
    }

    /// Plays a move and records it.
    fn advance(&mut self, turn: Turn) -> Result<(), Refusal> {
        let step = Step { before: self.position.clone(), score: self.score, turn };
        self.position.play(turn.0)?;
        self.score = self.score.after_move(&step.before, turn.0, &self.position);
        self.history.push(step);
        self.was_won |= self.position.is_won();
        Ok(())
    }
}
