//! A position, and playing a move on it.

use std::hash::{Hash, Hasher};

use super::refusal::RefusalReason;
use super::{Foundation, Game, Layout, Move, Refusal, RuleSet};
use crate::cards::{Card, Pile};
use crate::list::List;

/// A game at one moment, hidden cards included.
///
/// Clones share their cards, so keeping every past position is cheap, and is the way to undo.
///
/// ```
/// use patience::{DealId, Game, Move};
///
/// let game: Game = "klondike-3".parse()?;
/// let mut position = DealId::from(1).deal(&game)?;
/// position.play(Move::Deal)?;
/// assert_eq!(position.waste().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The rules and the deck.
    game: Game,
    /// Where the cards lie.
    layout: Layout,
    /// Whether any card is unknown, so that a move may fail half-way by showing it.
    has_unknown: bool,
}

impl Position {
    /// Makes a position of a layout that holds the game's cards. Top cards turn up and whole suits
    /// leave as they would after a move; if that would show an unknown card, there is no position.
    pub(crate) fn new(game: &Game, mut layout: Layout) -> Option<Self> {
        layout.settle_all(game).ok()?;
        Some(Self::of_settled(game, layout))
    }

    /// The same, but an unknown card that should turn up stays face down. No move may be played until it is named.
    pub(super) fn half_settled(game: &Game, mut layout: Layout) -> Self {
        let (Ok(()) | Err(_)) = layout.settle_all(game);
        Self::of_settled(game, layout)
    }

    /// The position once a legal move, if there is one, has got as far as it can without an unknown card's name.
    pub(crate) fn half_played(&self, mv: Option<Move>) -> Self {
        let mut position = self.clone();
        if let Some(mv) = mv
            && let Ok(count) = self.check(mv)
        {
            let (Ok(()) | Err(_)) = position.layout.apply(&self.game, mv, count);
        }
        position
    }

    /// Makes a position of a layout in which nothing is left to turn up or leave.
    pub(super) fn of_settled(game: &Game, layout: Layout) -> Self {
        let has_unknown = layout.covered().any(|card| card.is_none());
        Self { game: game.clone(), layout, has_unknown }
    }

    /// The rules and the deck.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The piles, from the left.
    pub fn piles(&self) -> &[Pile] {
        &self.layout.piles
    }

    /// The foundations, in the deck's order of suits.
    pub fn foundations(&self) -> &[Foundation] {
        &self.layout.foundations
    }

    /// The stock, first drawn first. `None` is a card that the position does not name.
    pub fn stock(&self) -> &List<Option<Card>> {
        &self.layout.stock
    }

    /// The waste, top card first. `None` is a card that the position does not name.
    pub fn waste(&self) -> &List<Option<Card>> {
        &self.layout.waste
    }

    /// Which pass through the stock this is, from 1.
    pub fn pass(&self) -> u32 {
        self.layout.pass
    }

    /// Whether the position leaves any card unnamed, as a board copied from a real table does.
    pub fn has_unknown_cards(&self) -> bool {
        self.has_unknown
    }

    /// How many cards are on the foundations.
    pub fn cards_home(&self) -> usize {
        self.foundations().iter().map(|foundation| foundation.cards.len()).sum()
    }

    /// How many cards lie face down in the piles.
    pub(crate) fn face_down_len(&self) -> usize {
        self.piles().iter().map(|pile| pile.face_down().len()).sum()
    }

    /// How many piles have no card.
    pub(crate) fn empty_piles(&self) -> usize {
        self.piles().iter().filter(|pile| pile.is_empty()).count()
    }

    /// Whether every card is on a foundation.
    pub fn is_won(&self) -> bool {
        self.stock().is_empty() && self.waste().is_empty() && self.piles().iter().all(Pile::is_empty)
    }

    /// Whether the rules allow a move. [`play`](Self::play) still refuses one that would show an
    /// unknown card.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.check(mv).is_ok()
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the rules forbid it, or it would show an unknown card, which takes [`play_naming`](Self::play_naming).
    /// The position is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.try_play(mv).map_err(|reason| Refusal::new(reason, self.game.deck().clone()))
    }

    /// Checks a move, and says how many cards it takes from a pile.
    #[inline]
    pub(crate) fn check(&self, mv: Move) -> Result<usize, RefusalReason> {
        self.check_piles(mv)?;
        match self.game.rules() {
            RuleSet::Spider(rules) => rules.check(&self.layout, self.game.deck(), mv),
            RuleSet::Klondike(rules) => rules.check(&self.layout, self.game.deck(), mv),
        }
    }

    /// The same move without its count, unless it needs one.
    pub(crate) fn without_needless_count(&self, mv: Move) -> Move {
        match mv {
            Move::CardsToPile(from, to, count) if self.check(Move::PileToPile(from, to)) == Ok(count) => {
                Move::PileToPile(from, to)
            }
            _ => mv,
        }
    }

    /// The moves of a `line` from here as a person would type them, for as long as the rules accept them.
    pub(crate) fn as_typed(&self, line: impl IntoIterator<Item = Move>) -> Vec<Move> {
        let (mut moves, shows_unknown) = self.clone().play_until_unknown(line);
        moves.truncate(moves.len() - usize::from(shows_unknown));
        moves
    }

    /// Plays a `line` for as long as it is legal, and gives those moves as a person would type them. Also says
    /// whether the last of them would show an unknown card, in which case it ends the line and is not played.
    pub(crate) fn play_until_unknown(&mut self, line: impl IntoIterator<Item = Move>) -> (Vec<Move>, bool) {
        let mut moves = Vec::new();
        // Whether a move needs its count depends on the position before it.
        for mv in line {
            let mv = self.without_needless_count(mv);
            if self.play(mv).is_err() {
                let shows_unknown = self.is_legal(mv);
                moves.extend(shows_unknown.then_some(mv));
                return (moves, shows_unknown);
            }
            moves.push(mv);
        }
        (moves, false)
    }

    /// Checks what both families ask of the piles that a move names.
    #[inline]
    fn check_piles(&self, mv: Move) -> Result<(), RefusalReason> {
        let count = self.piles().len();
        if let Some(pile) = [mv.source(), mv.target()].into_iter().flatten().find(|&pile| pile >= count) {
            return Err(RefusalReason::NoSuchPile(pile, count));
        }
        match mv.source() {
            Some(from) if mv.target() == Some(from) => Err(RefusalReason::SamePile(from)),
            Some(from) if self.piles()[from].top().is_none() => Err(RefusalReason::EmptyPile(from)),
            _ if mv.count() == Some(0) => Err(RefusalReason::NoCards),
            _ => Ok(()),
        }
    }

    /// Plays a move, or leaves the position as it was.
    fn try_play(&mut self, mv: Move) -> Result<(), RefusalReason> {
        let count = self.check(mv)?;
        // Only an unknown card can stop a legal move half-way, so only then is a copy needed.
        let before = self.has_unknown.then(|| self.layout.clone());
        let played = self.layout.apply(&self.game, mv, count);
        if let (Err(_), Some(before)) = (played, before) {
            self.layout = before;
        }
        played
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.layout.hash(state);
    }
}

impl Layout {
    /// Carries out a legal move that takes `count` cards, and what follows from it. Where that would show an unknown
    /// card, the card stays where it is.
    fn apply(&mut self, game: &Game, mv: Move, count: usize) -> Result<(), RefusalReason> {
        if let (Some(from), Some(to)) = (mv.source(), mv.target()) {
            let cards = self.piles[from].lift(count);
            self.piles[to].lay(cards);
            let source = self.settle(game, from);
            return self.settle(game, to).and(source);
        }
        match game.rules() {
            RuleSet::Spider(_) => {
                self.apply_in_spider(mv)?;
                // A dealt row may complete a suit on any pile.
                self.settle_all(game)
            }
            RuleSet::Klondike(rules) => {
                self.apply_in_klondike(rules, mv)?;
                mv.source().map_or(Ok(()), |from| self.settle(game, from))
            }
        }
    }

    /// Settles every pile, even if one cannot be.
    fn settle_all(&mut self, game: &Game) -> Result<(), RefusalReason> {
        (0..self.piles.len()).map(|pile| self.settle(game, pile)).fold(Ok(()), Result::and)
    }

    /// Turns up a pile's top card, and sends home the whole suits that leave by themselves.
    fn settle(&mut self, game: &Game, pile: usize) -> Result<(), RefusalReason> {
        let suits_leave = matches!(game.rules(), RuleSet::Spider(rules) if rules.suits_leave);
        // A suit that leaves may uncover another.
        loop {
            self.piles[pile].turn_up().ok_or(RefusalReason::ShowsUnknown)?;
            if !(suits_leave && self.has_whole_suit(game.deck(), pile)) {
                return Ok(());
            }
            self.send_suit_home(pile);
        }
    }
}
