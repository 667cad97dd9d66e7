//! A best-first search that expands every board once, until it meets a win or runs out of boards.

use super::choices::{self, Choices};
use super::forced::send_safe_cards_home;
use super::frontier::Frontier;
use super::key::KeyFormat;
use super::known_board::KnownBoard;
use super::known_deal::KnownDeal;
use super::tidy::tidied;
use crate::engine::klondike_any::CardMove;
use crate::rules::{KlondikeRules, Move, Position};
use crate::solve::incumbent::Incumbent;
use crate::solve::key_table::{KeyTable, NodeId};
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::solution::Found;

/// The nodes of the first searches for the most cards.
const SHORT_SEARCHES: [u64; 2] = [50_000, 500_000];

/// Searches until it meets a win, or has met every board that a shortest win could pass through.
pub(in crate::solve) fn search(start: &Position, rules: KlondikeRules, meter: &mut Meter<'_>) -> Found {
    let deal = KnownDeal::new(start, rules);
    let first = KnownBoard::new(&deal, start);
    let mut search = Search::new(&first);
    let Some(win) = search.find_win(meter)? else { return Ok(None) };
    let line = tidied(&first, search.line_to(win, &first));
    Ok(Some(player_moves(first, &line)))
}

/// Makes the same search, and offers the line to the board with the most cards home. If it meets every board,
/// no line gets more.
pub(in crate::solve) fn most_cards(
    start: &Position,
    rules: KlondikeRules,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let deal = KnownDeal::new(start, rules);
    let first = KnownBoard::new(&deal, start);
    // Short searches come first, so that there is soon a line to show.
    for nodes in SHORT_SEARCHES {
        if meter.within(nodes, |meter| offer_fullest(&first, best, meter)).is_ok() {
            return Ok(());
        }
    }
    offer_fullest(&first, best, meter)
}

/// One search for the most cards from `first`.
fn offer_fullest(
    first: &KnownBoard<'_>,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let mut search = Search::new(first);
    search.keeps_fullest = true;
    let outcome = search.find_win(meter);
    let (most, node) = search.fullest.ok_or(Exhausted)?;
    let mut line = search.line_to(node, first);
    choices::fetch_all(&mut search.parent, &mut |mv| line.push(mv));
    best.offer(player_moves(first.clone(), &tidied(first, line)));
    outcome?;
    best.tighten(most);
    Ok(())
}

/// What a player does to play `line` from `known`, draws included.
fn player_moves(mut known: KnownBoard<'_>, line: &[CardMove]) -> Vec<Move> {
    let mut moves = Vec::new();
    // The draws and counts of each move depend on the board before it.
    for &mv in line {
        known.board().push_player_moves(known.variant(), mv, &mut moves);
        known.play(mv);
    }
    moves
}

/// A search in progress, with the buffers that it reuses from node to node.
struct Search<'a> {
    /// Turns boards into keys and back.
    key_format: KeyFormat,
    /// The key of every board met so far.
    transposition_table: KeyTable,
    /// The boards that are still to be expanded.
    frontier: Frontier,
    /// The board that is being expanded.
    parent: KnownBoard<'a>,
    /// The moves to try from the parent.
    choices: Choices,
    /// The board that one of those moves leads to.
    child: KnownBoard<'a>,
    /// The child's key.
    key: Vec<u32>,
    /// Whether it looks out for the board with the most cards home.
    keeps_fullest: bool,
    /// The most cards that a board so far has home or can fetch, and the first such board.
    fullest: Option<(usize, NodeId)>,
}

impl<'a> Search<'a> {
    /// A search that begins at `first`.
    fn new(first: &KnownBoard<'a>) -> Self {
        Self {
            key_format: KeyFormat::new(first.variant()),
            transposition_table: KeyTable::default(),
            frontier: Frontier::new(first.board().all_face_down()),
            parent: first.clone(),
            choices: Choices::default(),
            child: first.clone(),
            key: Vec::new(),
            keeps_fullest: false,
            fullest: None,
        }
    }

    /// The node of a won board, or `None` once the frontier is empty.
    fn find_win(&mut self, meter: &mut Meter<'_>) -> Result<Option<NodeId>, Exhausted> {
        // The root is the first board with its safe cards home.
        send_safe_cards_home(&mut self.child, &mut |_| ());
        self.key_format.pack(&self.child, &mut self.key);
        if let Some(win) = self.add_child(None, false, meter)? {
            return Ok(Some(win));
        }
        // Each board is expanded once.
        while let Some(node) = self.frontier.pop() {
            self.key_format.unpack(self.transposition_table.key(node), &mut self.parent);
            self.choices.list(&self.parent);
            // Every one of its moves is tried.
            for index in 0..self.choices.moves().len() {
                let mv = self.choices.moves()[index];
                self.make_child(mv, &mut |_| ());
                if let Some(win) = self.add_child(Some(node), choices::is_detour(mv), meter)? {
                    return Ok(Some(win));
                }
            }
        }
        Ok(None)
    }

    /// Makes the child and its key by one of the parent's choices. `record` is told of every card moved.
    fn make_child(&mut self, choice: CardMove, record: &mut impl FnMut(CardMove)) {
        self.child.copy_from(&self.parent);
        choices::play_choice(&mut self.child, choice, record);
        self.key_format.pack(&self.child, &mut self.key);
    }

    /// Counts the child as a node, and queues it unless it has been met. Gives its node if it is won.
    fn add_child(
        &mut self,
        parent: Option<NodeId>,
        is_detour: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<NodeId>, Exhausted> {
        meter.spend()?;
        if self.transposition_table.peak_bytes() + self.frontier.peak_bytes() > meter.memory_bytes() {
            return Err(Exhausted);
        }
        let Some(node) = self.transposition_table.insert(&self.key, parent)? else { return Ok(None) };
        self.frontier.push(&self.child, node, is_detour);
        if self.keeps_fullest {
            let home = self.child.board().cards_home() + choices::fetchable(&self.child).count();
            if self.fullest.is_none_or(|(most, _)| home > most) {
                self.fullest = Some((home, node));
            }
        }
        Ok(self.child.board().is_won().then_some(node))
    }

    /// The moves from `first` to `win`, which leave the parent there. Keys forget which pile is which, so each
    /// move is found again on the real board, as the one that leads to the next key.
    fn line_to(&mut self, win: NodeId, first: &KnownBoard<'a>) -> Vec<CardMove> {
        let mut line = Vec::new();
        self.parent.copy_from(first);
        send_safe_cards_home(&mut self.parent, &mut |mv| line.push(mv));
        // From the root's child down to the win.
        for node in self.transposition_table.path_to(win) {
            let settled = line.len();
            self.choices.list(&self.parent);
            // The moves of a choice that leads elsewhere are dropped again.
            for index in 0..self.choices.moves().len() {
                line.truncate(settled);
                self.make_child(self.choices.moves()[index], &mut |mv| line.push(mv));
                if self.key == self.transposition_table.key(node) {
                    break;
                }
            }
            debug_assert_eq!(self.key, self.transposition_table.key(node), "some move leads to the next key");
            self.parent.copy_from(&self.child);
        }
        line
    }
}
