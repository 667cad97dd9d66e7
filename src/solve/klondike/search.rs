//! One depth-first search, for the real game and for its relaxations.
//!
//! Every move frees a card, so no state comes round again, and the recursion is at most as deep as the deck
//! is large, once for each level.
//!
//! A state *wins* if it can bring a target number of cards home, which is all of them unless the caller says less.
//!
//! A state is searched together with its *choices*: the stock cards that may be the next one taken. What
//! follows from taking a card does not depend on where the cursor stood, so results are kept for each choice.

use super::move_order::{self, MoveOrder};
use super::relaxation::{Kept, Relaxation};
use super::transposition_table::{Key, Lookup, TranspositionTable};
use crate::engine::klondike::bitboard::{self, Cards, DECK};
use crate::engine::klondike::{Deal, State, Stock, push_successors};
use crate::solve::meter::{Exhausted, Meter};

/// The choice of taking no more cards from the stock. It is no card's bit.
const NO_CARD: Cards = 1 << 63;

/// How many nodes a state's failed moves must have cost before the relaxations are asked about it.
const NODES_BEFORE_ASKING: u64 = 30;

/// Why a search came back without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Interruption {
    /// The nodes of its turn are used up. What it has learned is kept for the next.
    Paused,
    /// One of the caller's limits is reached.
    Exhausted,
}

impl From<Exhausted> for Interruption {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

/// The choices that were found to win. If there are none, all are proved to lose.
type Winners = Result<Cards, Interruption>;

/// One game that is searched: the real one, or a relaxation.
#[derive(Debug)]
struct Level {
    /// How the game is made easier, unless it is the real one.
    relaxation: Option<Relaxation>,
    /// The part of the stock that keeps its order. The rest is the relaxation's reserve.
    stock: Stock,
    /// The wins and losses found in this game.
    transposition_table: TranspositionTable,
}

impl Level {
    /// A game of which nothing is known yet.
    fn new(relaxation: Option<Relaxation>, stock: Stock) -> Self {
        Self { relaxation, stock, transposition_table: TranspositionTable::default() }
    }
}

/// The searches of one deal, which share what they learn.
pub(super) struct Search<'a, 'b> {
    /// Where the cards were dealt.
    deal: &'a Deal,
    /// Counts the nodes against the caller's limits.
    meter: &'a mut Meter<'b>,
    /// How many cards a win must bring home.
    target: u32,
    /// Cards of which a win must also free one, if the target is not all the cards.
    wanted: Cards,
    /// The games, each with a reserve no larger than the one before. The last is the real one.
    levels: Vec<Level>,
    /// Decides which card is tried first.
    move_order: MoveOrder,
    /// A stack of the successors of the states on the present path.
    successors: Vec<State>,
    /// The cards freed on the way to a real win, last first.
    winning_cards: Vec<Cards>,
    /// The cards that are home at the end of that win.
    winning_home: Cards,
    /// The node count at which the present turn ends.
    pause_at: u64,
    /// The largest set of cards that the real game has freed in this try.
    furthest: Cards,
    /// How many more bytes the transposition tables may take.
    spare_bytes: usize,
}

impl<'a, 'b> Search<'a, 'b> {
    /// A search of the real game, and of no relaxation yet.
    pub(super) fn new(deal: &'a Deal, meter: &'a mut Meter<'b>) -> Self {
        Self {
            deal,
            spare_bytes: meter.memory_bytes(),
            meter,
            target: DECK.count_ones(),
            wanted: 0,
            levels: vec![Level::new(None, deal.stock().clone())],
            move_order: MoveOrder::new(deal),
            successors: Vec::with_capacity(64),
            winning_cards: Vec::with_capacity(64),
            winning_home: 0,
            pause_at: 0,
            furthest: 0,
        }
    }

    /// Adds a relaxation in which only the first `ordered` cards of the stock keep their order. They must be
    /// no fewer than in the relaxations added before.
    pub(super) fn add_relaxation(&mut self, ordered: usize, kept: Kept) {
        let stock = self.deal.stock().truncated(ordered);
        let reserve = self.deal.stock().cards() ^ stock.cards();
        debug_assert!(
            self.levels[..self.real_level()].iter().all(|level| level.stock.cards() & reserve == 0)
        );
        self.levels.insert(self.real_level(), Level::new(Some(Relaxation::new(reserve, kept)), stock));
    }

    /// Counts so many cards home as a win from now on. If it has searched before, they must be more than then.
    pub(super) fn set_target(&mut self, target: u32) {
        self.target = target;
        self.winning_cards.clear();
        // What could not reach the old target cannot reach this one.
        for level in &mut self.levels {
            level.transposition_table.forget_wins();
        }
    }

    /// Counts freeing any of these `cards` as a win. It must not have searched before.
    pub(super) fn aim_at_any_of(&mut self, cards: Cards) {
        self.target = 0;
        self.wanted = cards;
    }

    /// Tries first the cards that come first in `cards`.
    pub(super) fn prefer_order(&mut self, cards: &[Cards]) {
        self.move_order.prefer(cards);
    }

    /// Lets the next try of the real game favour the cards that the last one never freed.
    pub(super) fn learn_from_last_try(&mut self) {
        self.move_order.learn(DECK & !self.furthest);
        self.furthest = 0;
    }

    /// The level of the real game, which is also the number of relaxations.
    pub(super) fn real_level(&self) -> usize {
        self.levels.len() - 1
    }

    /// The cards to free, in order, after the real game was found to be won.
    pub(super) fn winning_cards(&self) -> Vec<Cards> {
        self.winning_cards.iter().rev().copied().collect()
    }

    /// The cards that can be home once those are free.
    pub(super) fn winning_home(&self) -> Cards {
        self.winning_home
    }

    /// Whether the target could be met if these cards were `free`, and nothing were in their way.
    #[inline]
    fn could_meet_target(&self, free: Cards) -> bool {
        if self.target == DECK.count_ones() {
            return free == DECK;
        }
        bitboard::from_aces(free).count_ones() >= self.target && (self.wanted == 0 || free & self.wanted != 0)
    }

    /// Whether `state` wins at a level, if that can be told in `nodes` nodes with this much `noise` in the
    /// order of moves. It may be called in the middle of another try, which then goes on as before.
    pub(super) fn try_for(
        &mut self,
        level: usize,
        state: &State,
        nodes: u64,
        noise: u32,
    ) -> Result<Option<bool>, Exhausted> {
        let outer_pause = self.pause_at;
        let outer_noise = self.move_order.replace_noise(noise);
        let outer_successors = self.successors.len();
        self.pause_at = self.meter.nodes().saturating_add(nodes);
        let winners = self.wins(level, state);
        self.pause_at = outer_pause;
        self.move_order.replace_noise(outer_noise);
        self.successors.truncate(outer_successors);
        match winners {
            Ok(winners) => Ok(Some(winners != 0)),
            Err(Interruption::Paused) => Ok(None),
            Err(Interruption::Exhausted) => Err(Exhausted),
        }
    }

    /// Searches a state with every choice that its stock offers, in this pass or the next.
    fn wins(&mut self, level: usize, state: &State) -> Winners {
        let mut state = self.levels[level].relaxation.map_or(*state, |relaxation| relaxation.image(state));
        // Without an ordered stock, passes make no difference.
        if self.levels[level].stock.cards() == 0 {
            state.redeals = 0;
        }
        match (self.wins_in_pass(level, state)?, state.redealt()) {
            (0, Some(redealt)) => self.wins_in_pass(level, redealt),
            (winners, _) => Ok(winners),
        }
    }

    /// Searches a state with the choices that cost no pass.
    #[inline]
    fn wins_in_pass(&mut self, level: usize, state: State) -> Winners {
        let choices = self.levels[level].stock.reach(state.free, state.cursor);
        self.wins_choosing(level, state, choices | NO_CARD)
    }

    /// Searches a state in which the next stock card to be taken must be one of `choices`.
    fn wins_choosing(&mut self, level: usize, mut state: State, choices: Cards) -> Winners {
        let Some(relaxation) = self.levels[level].relaxation else {
            return self.wins_real_game(level, &state, choices);
        };
        let reserve = relaxation.reserve();
        // A relaxation needs no line, so its forced cards are simply marked as free.
        while let card @ 1.. = self.deal.forced(&state, reserve) {
            state = self.deal.freed(&state, card);
        }
        if self.could_meet_target(state.free | reserve) {
            Ok(NO_CARD)
        } else {
            self.branch(level, &state, choices & !state.free, reserve)
        }
    }

    /// As [`wins_choosing`](Self::wins_choosing) in the real game, where forced cards are part of the line.
    fn wins_real_game(&mut self, level: usize, state: &State, choices: Cards) -> Winners {
        if self.could_meet_target(state.free) && state.reachable_home().count_ones() >= self.target {
            self.winning_home = state.reachable_home();
            return Ok(NO_CARD);
        }
        match self.deal.forced(state, 0) {
            0 => self.branch(level, state, choices, 0),
            card => self.wins_freeing(level, state, card, choices),
        }
    }

    /// Answers from the level's transposition table, or else tries the moves and records the result.
    fn branch(&mut self, level: usize, state: &State, choices: Cards, reserve: Cards) -> Winners {
        // A played reserve card may have done what it no longer could, so it is progress and no handicap.
        let played = self.levels[level].relaxation.map_or(0, |relaxation| relaxation.played(state));
        let key = Key::new(state, reserve & !played);
        let open = match self.levels[level].transposition_table.look_up(key, choices) {
            Lookup::Wins(winners) => return Ok(winners),
            Lookup::Open(0) => return Ok(0),
            Lookup::Open(open) => open,
        };
        if self.meter.nodes() >= self.pause_at {
            return Err(Interruption::Paused);
        }
        self.meter.spend()?;
        // The easiest relaxation has so few states that it nearly always answers from its table.
        if level > 0 && self.wins(0, state)? == 0 {
            return Ok(0);
        }
        if reserve == 0 && state.free.count_ones() > self.furthest.count_ones() {
            self.furthest = state.free;
        }
        let winners = self.try_moves(level, state, open, played & !state.free, reserve)?;
        let decided = if winners == 0 { open } else { winners };
        self.levels[level].transposition_table.record(key, decided, winners != 0, &mut self.spare_bytes)?;
        Ok(winners)
    }

    /// Tries to free each top, each of `choices` and each `playable` card of the reserve. Whenever that has
    /// grown costly, it asks the easier games about the state.
    fn try_moves(
        &mut self,
        level: usize,
        state: &State,
        choices: Cards,
        playable: Cards,
        reserve: Cards,
    ) -> Winners {
        let nodes_at_start = self.meter.nodes();
        let mut ask_after = NODES_BEFORE_ASKING;
        let ranked = self.move_order.rank(self.deal, state, choices | playable, reserve);
        // The best move is ranked last.
        for card in ranked.iter().rev().map(|&ranked| move_order::card_of(ranked)) {
            let spent = self.meter.nodes() - nodes_at_start;
            if spent > ask_after {
                if self.is_lost_in_easier_game(level, state, spent)? {
                    break;
                }
                ask_after = 4 * spent;
            }
            if let winners @ 1.. = self.wins_freeing(level, state, card, choices)? {
                return Ok(winners);
            }
        }
        Ok(0)
    }

    /// Whether a game easier than `level` proves `state` lost, in at most `nodes` nodes each.
    fn is_lost_in_easier_game(&mut self, level: usize, state: &State, nodes: u64) -> Result<bool, Exhausted> {
        let is_real_state = level == self.real_level();
        // The easiest game has been asked already, in `branch`.
        for easier in 1..level {
            if is_real_state || self.levels[easier].relaxation.is_some_and(Relaxation::takes_relaxed_states) {
                let nodes = nodes.min(self.pause_at.saturating_sub(self.meter.nodes()));
                if self.try_for(easier, state, nodes, 0)? == Some(false) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Searches each state in which `card` has been freed.
    fn wins_freeing(&mut self, level: usize, state: &State, card: Cards, choices: Cards) -> Winners {
        let start = self.successors.len();
        let relaxation = self.levels[level].relaxation;
        match relaxation {
            Some(relaxation) => relaxation.push_successors(self.deal, state, card, &mut self.successors),
            None => push_successors(self.deal, state, card, &mut self.successors),
        }
        let mut winners = 0;
        // A card from the stock is itself the choice, and opens new ones. Any other leaves them as they were.
        for index in start..self.successors.len() {
            let next = self.successors[index];
            winners = match card & self.levels[level].stock.cards() {
                0 => self.wins_choosing(level, next, choices)?,
                _ => card * Cards::from(self.wins(level, &next)? != 0),
            };
            if winners != 0 {
                break;
            }
        }
        if winners != 0 && relaxation.is_none() {
            self.winning_cards.push(card);
        }
        self.successors.truncate(start);
        Ok(winners)
    }
}
