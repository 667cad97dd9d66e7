//! One game as it has been played: its moves, undo and redo, score and time.

pub(super) mod kept;
pub(super) mod saved;
mod study;

use std::collections::BTreeSet;

use super::aid::Aid;
use crate::cards::Card;
use crate::coach::{Date, DealRequest, NoWinnableDeal};
use crate::deals::{DealError, DealId};
use crate::rules::{Game, Move, MoveEffect, Position, Refusal, Score, View};
use crate::solve::Limits;

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mover {
    /// The player, or the expert in the player's place. Undo stops at such a move.
    Player,
    /// No one: it followed the move before by itself, and is undone and redone with that.
    Automatic,
}

/// A move that was made, with what is needed to take it back.
#[derive(Clone, Debug)]
struct HistoryEntry {
    /// The position in which it was made.
    before: Position,
    /// The score in that position.
    score: Score,
    /// The move, as it is saved.
    mv: Move,
    /// Whether undo stops at it.
    mover: Mover,
}

/// One game, from its first position to where it stands now, with unlimited undo and redo.
///
/// ```
/// use patience::session::Playthrough;
/// use patience::{DealId, Move, Place};
///
/// let mut game = Playthrough::dealt(&"klondike-3".parse()?, DealId::from(2))?;
/// let effect = game.play(Move::PileToPile(5, 6))?;
/// assert_eq!(effect.turned_up()[0].0, Place::Pile(5));
/// assert_eq!(game.score(), 5);
/// assert_eq!(game.undo(), Some(Move::PileToPile(5, 6)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playthrough {
    /// The position after the moves of `history`.
    position: Position,
    /// The score there. In Spider it also counts the moves that were taken back.
    score: Score,
    /// The moves that led here, oldest first.
    history: Vec<HistoryEntry>,
    /// The moves that were undone, the next to redo last.
    undone: Vec<(Move, Mover)>,
    /// What tells this game from every other, of the same deal too. A session assigns it.
    id: u64,
    /// The deal's number, or what its file calls it.
    deal_name: Option<String>,
    /// What the deal was chosen as, such as `easy`.
    label: Option<String>,
    /// The time played, in milliseconds, up to when a session last brought it up to date.
    elapsed_ms: u64,
    /// The kinds of help that it has had.
    aids: BTreeSet<Aid>,
    /// Whether it has ever been won, though moves may have been taken back since.
    was_won: bool,
}

impl Playthrough {
    /// A game that starts from `position`.
    pub fn new(position: Position) -> Self {
        Self {
            score: Score::at_start(&position),
            was_won: position.is_won(),
            position,
            history: Vec::new(),
            undone: Vec::new(),
            id: 0,
            deal_name: None,
            label: None,
            elapsed_ms: 0,
            aids: BTreeSet::new(),
        }
    }

    /// A game of a numbered deal.
    ///
    /// # Errors
    /// If its numbering does not deal this game.
    pub fn dealt(game: &Game, deal: DealId) -> Result<Self, DealError> {
        Ok(Self { deal_name: Some(deal.to_string()), ..Self::new(deal.deal(game)?) })
    }

    /// A game of the deal that [`DealRequest::choose`] chooses, labelled as what was asked for.
    ///
    /// # Errors
    /// If a winnable deal is asked for and none is found.
    pub fn requested(game: &Game, request: DealRequest, limits: &Limits) -> Result<Self, NoWinnableDeal> {
        Self::chosen(game, request, request.choose(game, limits)?)
    }

    /// The same, once the `deal` has been chosen.
    pub(super) fn chosen(game: &Game, request: DealRequest, deal: DealId) -> Result<Self, NoWinnableDeal> {
        let dealt = Self::dealt(game, deal).map_err(|_| NoWinnableDeal::new(game))?;
        Ok(Self { label: request.label(), ..dealt })
    }

    /// A game from a position that was loaded, under the name that its file gives it. It counts as set up.
    pub fn loaded(position: Position, deal_name: Option<&str>) -> Self {
        Self { deal_name: deal_name.map(str::to_owned), aids: [Aid::Setup].into(), ..Self::new(position) }
    }

    /// Notes that the game began after moves that were given with it. The statistics count such games apart.
    pub fn mark_as_set_up(&mut self) {
        self.add_aid(Aid::Setup);
    }

    /// The position now, hidden cards included.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the player sees now.
    pub fn view(&self) -> View<'_> {
        self.position.view()
    }

    /// The rules and the deck.
    pub fn game(&self) -> &Game {
        self.position.game()
    }

    /// The deal's number as it is written, or what its file calls it.
    pub fn deal_name(&self) -> Option<&str> {
        self.deal_name.as_deref()
    }

    /// The number that deals this game's first position, if its name is one.
    pub fn deal_id(&self) -> Option<DealId> {
        let deal: DealId = self.deal_name()?.parse().ok()?;
        let start = deal.deal(self.game()).ok()?;
        (start == *self.position_after(0)).then_some(deal)
    }

    /// What the deal was chosen as, such as `easy` or `daily 2027-01-31`.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// The day whose daily deal it is, if it is one.
    pub fn day(&self) -> Option<Date> {
        Date::of_label(self.label()?)
    }

    /// Whether the expert has made a move in it, so that it is no part of the player's own record.
    pub fn is_played_by_expert(&self) -> bool {
        self.aids.contains(&Aid::Expert)
    }

    /// Whether it is part of the player's own record: the expert has not played in it, and it is no practice.
    pub fn counts(&self) -> bool {
        !self.is_played_by_expert() && !self.is_practice()
    }

    /// The points, which in Vegas are the gain or loss on this game.
    pub fn score(&self) -> i64 {
        self.score.points()
    }

    /// The moves that led to the position now, oldest first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.history.iter().map(|entry| entry.mv)
    }

    /// The position after this many of the moves; past the last of them, the position now.
    pub fn position_after(&self, moves: usize) -> &Position {
        self.history.get(moves).map_or(&self.position, |entry| &entry.before)
    }

    /// What the last of the moves did.
    pub fn last_effect(&self) -> Option<MoveEffect> {
        let last = self.history.last()?;
        MoveEffect::between(&last.before, last.mv, &self.position)
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether leaving it for another deal would give it up: it has had a move, has never been won, and is no practice.
    pub fn is_at_stake(&self) -> bool {
        self.is_begun() && !self.was_won && !self.is_practice()
    }

    /// Plays a move, after which there is nothing to redo, and says what it did.
    ///
    /// # Errors
    /// If the move is refused, which changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<MoveEffect, Refusal> {
        self.play_as(Mover::Player, mv)?;
        Ok(self.last_effect().expect("a move that was just played is legal"))
    }

    /// The same for a move that shows unknown cards, given their `names` as [`Position::play_naming`] takes them.
    /// They stay known if the move is taken back.
    ///
    /// # Errors
    /// If the move or a name is refused, which changes nothing.
    pub fn play_naming(&mut self, mv: Move, names: &[Card]) -> Result<MoveEffect, Refusal> {
        self.learn(mv, names)?;
        self.play(mv)
    }

    /// Takes back the player's last move, with those that followed it by themselves, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        // The first move of a game is always the player's, so this ends at one.
        loop {
            if let (mv, Mover::Player) = self.take_back()? {
                return Some(mv);
            }
        }
    }

    /// Plays the move last undone, with those that followed it by themselves, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let (first, mover) = self.undone.pop()?;
        self.advance(mover, first).ok()?;
        // The moves that followed it lie next on the stack.
        while let Some((mv, mover)) = self.undone.pop_if(|(_, mover)| *mover == Mover::Automatic) {
            self.advance(mover, mv).ok()?;
        }
        Some(first)
    }

    /// Goes back to the first position, with a new score. The moves can be redone. Says whether the game
    /// had ever had one.
    pub fn restart(&mut self) -> bool {
        self.rewind(0);
        self.score = Score::at_start(&self.position);
        self.is_begun()
    }

    /// Plays a move, after which there is nothing to redo.
    pub(super) fn play_as(&mut self, mover: Mover, mv: Move) -> Result<(), Refusal> {
        // A first move has none to follow.
        let mover = if self.history.is_empty() { Mover::Player } else { mover };
        self.learn(mv, &[])?;
        self.advance(mover, mv)?;
        self.undone.clear();
        Ok(())
    }

    /// Names, in every position of the game, the unknown cards that a move is about to show.
    pub(super) fn learn(&mut self, mv: Move, names: &[Card]) -> Result<(), Refusal> {
        if names.is_empty() && (!self.position.has_unknown_cards() || self.position.clone().play(mv).is_ok())
        {
            return Ok(());
        }
        let named = self.position.names_to_play(mv, names)?;
        let earlier = self.history.iter_mut().map(|entry| &mut entry.before);
        // An unknown card has the same number in all of them.
        for position in earlier.chain([&mut self.position]).filter(|_| !named.is_empty()) {
            *position = position.with_names(&named);
        }
        Ok(())
    }

    /// Takes moves back until only this many are left.
    pub(super) fn rewind(&mut self, moves: usize) {
        // Each goes on the stack of moves to redo.
        for _ in moves..self.history.len() {
            self.take_back();
        }
    }

    /// Takes back one move.
    fn take_back(&mut self) -> Option<(Move, Mover)> {
        let entry = self.history.pop()?;
        self.score = self.score.after_undo(&self.position, &entry.before, entry.score);
        self.position = entry.before;
        self.undone.push((entry.mv, entry.mover));
        self.add_aid(Aid::Undo);
        Some((entry.mv, entry.mover))
    }

    /// Plays a move and adds it to the history.
    fn advance(&mut self, mover: Mover, mv: Move) -> Result<(), Refusal> {
        let entry = HistoryEntry { before: self.position.clone(), score: self.score, mv, mover };
        self.position.play(mv)?;
        self.score = self.score.after_move(&entry.before, mv, &self.position);
        self.history.push(entry);
        self.was_won |= self.position.is_won();
        Ok(())
    }
}

/// What only a session and its archive keep track of.
impl Playthrough {
    /// What tells this game from every other.
    pub(super) fn id(&self) -> u64 {
        self.id
    }

    /// The same, as saves and results write it.
    pub(super) fn stored_id(&self) -> String {
        format!("{:016x}", self.id)
    }

    /// Gives a new game its id.
    pub(super) fn set_id(&mut self, id: u64) {
        self.id = id;
    }

    /// The time played, in milliseconds.
    pub(super) fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// Brings the time played up to date.
    pub(super) fn set_elapsed_ms(&mut self, ms: u64) {
        self.elapsed_ms = ms;
    }

    /// The kinds of help that the game has had.
    pub(super) fn aids(&self) -> &BTreeSet<Aid> {
        &self.aids
    }

    /// Notes that the game has had this help, and says whether that is news.
    pub(super) fn add_aid(&mut self, aid: Aid) -> bool {
        self.aids.insert(aid)
    }

    /// Whether it has ever been won.
    pub(super) fn was_won(&self) -> bool {
        self.was_won
    }

    /// Whether a move has ever been made, though it may have been taken back.
    pub(super) fn is_begun(&self) -> bool {
        !self.history.is_empty() || self.aids.contains(&Aid::Undo)
    }

    /// Takes in the help, the time and the win that the same game has had in another copy of the program.
    pub(super) fn merge(&mut self, other: &Self) {
        self.aids.extend(&other.aids);
        self.elapsed_ms = self.elapsed_ms.max(other.elapsed_ms);
        self.was_won |= other.was_won;
    }
}
