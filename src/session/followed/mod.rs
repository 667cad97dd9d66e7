//! A game that is played on another table, and copied here move by move. `docs/following.md` describes its use.

mod correcting;
mod directions;
mod editing;
mod naming;
mod question;
mod saved;

pub(super) use directions::SentRoute;
pub use directions::{Directions, Instruction};
pub use question::Question;
pub(super) use saved::SavedFollowedGame;

use super::notice::Rejection;
use super::playthrough::Playthrough;
use crate::cards::Card;
use crate::rules::{Game, Move, Notes, Place, Position, Spot, View};

/// What the cards that the player names, and the places that they point at, are taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    /// Names are for the cards that show.
    Playing,
    /// The table is being copied card by card, at this place.
    Editing(Place),
    /// A card was named wrongly, and the player is to say which.
    FindingWrongCard,
    /// It is one of the copies of this card.
    FindingCopy(Card),
    /// It lies at this spot. If the card given here is named for it once more, the two change places.
    Renaming(Spot, Option<Card>),
}

/// A game on another table: an app, a site, or real cards. It learns each card when it is told, and keeps it known
/// through undo and restart.
///
/// While it has a [`question`](Self::question), answer with [`name`](Self::name). Otherwise have it
/// [`advise`](Self::advise), and then [`accept`](Self::accept) that or [`play`](Self::play) another move.
///
/// ```
/// use patience::session::{FollowedGame, Instruction};
/// use patience::{Game, Limits, Move, notation};
///
/// let game: Game = "klondike-3".parse()?;
/// let mut followed = FollowedGame::new(&game);
/// followed.name(&notation::read_cards(game.deck(), "9C 4D KS 2H JD 7C 5S")?)?;
/// followed.advise(&Limits::new());
/// assert_eq!(followed.instruction(), Some(Instruction::Play(Move::Deal)));
/// followed.accept()?;
/// assert_eq!(followed.question().map(|question| question.count()), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FollowedGame {
    /// What tells this game from every other. A session assigns it.
    id: u64,
    /// The first position, with the cards that have been named, and none that was only deduced.
    notes: Notes,
    /// Whether the other table can take moves back.
    can_undo: bool,
    /// The first position and that after each of the moves, with all that is known.
    positions: Vec<Position>,
    /// The moves that stand, oldest first.
    moves: Vec<Move>,
    /// A move after those, which waits for the name of a card that it shows.
    pending: Option<Move>,
    /// The position on show: the last one, with the pending move made as far as it goes.
    shown: Position,
    /// What a name means now.
    mode: Mode,
    /// The first letters of a card's name, while it is being typed.
    typed: String,
    /// The spots in the first position of the cards that have been named for the open question.
    just_named: Vec<Spot>,
    /// The card that was named last, until the next step.
    last_named: Option<Card>,
    /// That card, if the last step took its move back unasked: the player may have meant to take back the name.
    still_known: Option<Card>,
    /// What to do next, once that has been worked out.
    directions: Option<Directions>,
    /// How many moves the last correction took back.
    moves_dropped: usize,
    /// The game before an edit or a correction that cost it moves, until the next step. It is not saved.
    before_change: Option<Box<Self>>,
}

impl FollowedGame {
    /// A new deal on a table that cannot undo. It asks for the face-up cards first.
    pub fn new(game: &Game) -> Self {
        Self::of_notes(Notes::of_new_deal(game), &[])
    }

    /// A game that has come as far as a playthrough, and of which all is known that the playthrough names.
    pub fn of(playthrough: &Playthrough) -> Self {
        Self::of_notes(Notes::of(playthrough.position_after(0)), &playthrough.moves().collect::<Vec<_>>())
    }

    /// The game that starts from `notes`, after as many of the `moves` as can be made.
    fn of_notes(notes: Notes, moves: &[Move]) -> Self {
        let start = notes.position().deduced();
        let mut game = Self {
            id: 0,
            notes,
            can_undo: false,
            positions: vec![start.clone()],
            moves: Vec::new(),
            pending: None,
            shown: start,
            mode: Mode::Playing,
            typed: String::new(),
            just_named: Vec::new(),
            last_named: None,
            still_known: None,
            directions: None,
            moves_dropped: 0,
            before_change: None,
        };
        let _ = moves.iter().try_for_each(|&mv| game.play(mv, &[]));
        game
    }

    /// The rules and the deck.
    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    /// What the other table shows. A card that waits for its name lies face down.
    pub fn view(&self) -> View<'_> {
        self.shown.view()
    }

    /// The position with every card that is known. There is none while a card waits for its name, or the table is
    /// being edited.
    pub fn position(&self) -> Option<&Position> {
        (self.names_wanted().is_empty() && !matches!(self.mode, Mode::Editing(_))).then_some(&self.shown)
    }

    /// The moves that stand, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many cards have been neither named nor deduced.
    pub fn unknown_count(&self) -> usize {
        self.shown.spots_of(None).len()
    }

    /// Whether every card is home.
    pub fn is_won(&self) -> bool {
        self.position().is_some_and(Position::is_won)
    }

    /// Whether it would be a pity to lose it: a card has been named, and it is not won.
    pub fn is_at_stake(&self) -> bool {
        !self.is_won() && self.notes != Notes::of_new_deal(self.game())
    }

    /// Whether the other table can take moves back, so that the directions may ask for that.
    pub fn can_undo(&self) -> bool {
        self.can_undo
    }

    /// Says whether it can.
    pub fn set_can_undo(&mut self, can_undo: bool) {
        if can_undo != self.can_undo {
            self.can_undo = can_undo;
            self.directions = None;
        }
    }

    /// Makes a move. Any `names` are those of the cards that it shows, and it asks for the rest.
    ///
    /// # Errors
    /// If a question is open, or the move or a name is refused. Nothing changes then.
    pub fn play(&mut self, mv: Move, names: &[Card]) -> Result<(), Rejection> {
        if self.question().is_some() {
            return Err(Rejection::QuestionOpen);
        }
        if self.is_won() {
            return Err(Rejection::GameWon);
        }
        let named = self.shown.match_names(Some(mv), names)?;
        let mv = self.shown.without_needless_count(mv);
        self.pending = Some(mv);
        self.note_step(Instruction::Play(mv));
        self.learn(&named);
        Ok(())
    }

    /// Takes back the last name for the open question, or else the last move. Just after an edit or a
    /// correction that cost moves, it takes that back. It ends a correction that is under way.
    ///
    /// # Errors
    /// If there is nothing to take back.
    pub fn undo(&mut self) -> Result<(), Rejection> {
        self.typed.clear();
        match self.mode {
            Mode::Playing => {}
            Mode::Editing(_) => return self.remove_card(),
            Mode::FindingWrongCard | Mode::FindingCopy(_) | Mode::Renaming(..) => return self.play_on(),
        }
        if let Some(before) = self.before_change.take() {
            self.go_back_to(*before);
        } else if let Some(spot) = self.just_named.pop() {
            self.notes.set(spot, None);
            self.replay(&[]);
        } else if self.pending.take().is_some() {
            self.directions = None;
        } else {
            return self.take_move_back();
        }
        self.settle();
        Ok(())
    }

    /// Takes back the last move that stands, whatever has been edited or corrected since.
    fn take_move_back(&mut self) -> Result<(), Rejection> {
        self.moves.pop().ok_or(Rejection::NothingToUndo)?;
        self.positions.pop();
        let doubted = self.last_named.filter(|_| self.instruction() != Some(Instruction::Undo));
        self.note_step(Instruction::Undo);
        self.still_known = doubted;
        self.settle();
        Ok(())
    }

    /// Goes back to the first position.
    ///
    /// # Errors
    /// If it is there already.
    pub fn restart(&mut self) -> Result<(), Rejection> {
        if self.moves.is_empty() && self.pending.is_none() {
            return Err(Rejection::AlreadyAtStart);
        }
        self.mode = Mode::Playing;
        self.pending = None;
        self.just_named.clear();
        self.moves.clear();
        self.positions.truncate(1);
        self.note_step(Instruction::Restart);
        self.settle();
        Ok(())
    }

    /// The card that was named just before its move was taken back, until the next step.
    pub(crate) fn still_known(&self) -> Option<Card> {
        self.still_known
    }

    /// Whether its first position is a deal, and not a game in progress.
    pub(crate) fn starts_from_deal(&self) -> bool {
        self.notes.is_new_deal()
    }

    /// What tells this game from every other.
    pub(super) fn id(&self) -> u64 {
        self.id
    }

    /// Gives a new game its id.
    pub(super) fn set_id(&mut self, id: u64) {
        self.id = id;
    }

    /// The position before the moves, with all that is known.
    pub(super) fn first_position(&self) -> &Position {
        &self.positions[0]
    }

    /// Whether an edit or a correction has just cost moves, which undo would bring back.
    pub(crate) fn can_take_change_back(&self) -> bool {
        self.before_change.is_some()
    }

    /// Becomes the game that it was `before` an edit or a correction.
    fn go_back_to(&mut self, before: Self) {
        *self = Self {
            mode: Mode::Playing,
            can_undo: self.can_undo,
            directions: None,
            before_change: None,
            ..before
        };
    }

    /// The position after the moves that stand.
    fn last_position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Finishes the pending move if its cards are all known now, and brings what is on show up to date.
    fn settle(&mut self) {
        self.typed.clear();
        self.shown = self.last_position().clone();
        if let Some(mv) = self.pending {
            if self.shown.play(mv).is_ok() {
                self.positions.push(self.shown.clone());
                self.moves.extend(self.pending.take());
            } else {
                self.shown = self.shown.half_played(self.pending);
            }
        }
        if self.names_wanted().is_empty() {
            self.just_named.clear();
        }
    }

    /// Plays the game again from the notes, after the `renamed` cards have changed in them. A move stands if it can
    /// still be made with the same cards. Gives how many do not.
    fn replay(&mut self, renamed: &[Card]) -> usize {
        let carried =
            |position: &Position, mv| position.view().details(mv).map(|details| details.cards().to_vec());
        let is_same = |(old, new): (&Card, &Card)| old == new || renamed.contains(old);
        let stands = |mv, before: &Position, now: &Position| match (carried(before, mv), carried(now, mv)) {
            (Some(old), Some(new)) => old.len() == new.len() && old.iter().zip(&new).all(is_same),
            _ => false,
        };
        let old_positions = std::mem::replace(&mut self.positions, vec![self.notes.position().deduced()]);
        let old_moves = std::mem::take(&mut self.moves);
        // A move that the other table cannot have made is left out, and the later ones may still stand.
        for (&mv, before) in old_moves.iter().zip(&old_positions) {
            let mut position = self.last_position().clone();
            if stands(mv, before, &position) && position.play(mv).is_ok() {
                self.moves.push(mv);
                self.positions.push(position);
            }
        }
        let before_pending = &old_positions[old_moves.len()];
        let drops_pending = self.pending.is_some_and(|mv| !stands(mv, before_pending, self.last_position()));
        if drops_pending {
            self.pending = None;
        }
        old_moves.len() - self.moves.len() + usize::from(drops_pending)
    }
}
