//! Reading a whole list of moves: which of its lines are moves, and in whose notation.

use super::named::{NamedMove, split_names};
use super::sentences;
use super::signs::move_items;
use super::steps::{Player, Step};
use super::titles::is_title;
use crate::cards::Deck;
use crate::notation::NotationError;
use crate::notation::error::Location;
use crate::notation::foreign::report::{self, Report, ReportLine};
use crate::notation::foreign::solver_moves;
use crate::notation::lines::{Line, labelled};
use crate::notation::typed::starts_board;
use crate::rules::Move;
use crate::text::{quoted, uncommented};

/// The words that may stand before a move, with a colon. Each may have a number, as `Move 3:` has.
const PROMPTS: [&str; 4] = ["move", "moves", "step", "solution"];

/// Whose notation a list is in. It is one for the whole list, as `25` is a move in several.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    /// Ours, or words.
    Ours,
    /// Klondike-Solver's, which counts piles from 1.
    Compact,
    /// KSolve's, which is the same but counts the cards that are drawn.
    CompactByCards,
    /// MinimalKlondike's.
    Lettered,
}

/// The moves of a cleaned-up `text`, as a copy of `start` plays them.
pub(super) fn read(start: &Player<'_>, text: &str) -> Result<Vec<NamedMove>, NotationError> {
    let all = lines_with_content(text);
    let play = |lines: &[Line<'_>], notation| play(start.clone(), lines, notation, all.len() > 1);
    let (lines, notation) = match all.iter().position(|(_, line)| report::is_result(line)) {
        Some(result) => of_solver(&all, result)?,
        None => of_person(start.deck(), &all),
    };
    let moves = play(&lines, notation);
    // Where more than one card is drawn, a list from KSolve cannot be played as Klondike-Solver means it.
    if moves.is_err() && notation == Notation::Compact {
        return play(&lines, Notation::CompactByCards).or(moves);
    }
    moves
}

/// The lines that are not blank, without their comments. In a list whose lines all start with `#1`, `#2` and so on,
/// those are the moves' numbers.
fn lines_with_content(text: &str) -> Vec<Line<'_>> {
    let lines = || (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let numbered = lines().zip(1..).map(|((number, line), count)| {
        Some((number, line.strip_prefix(&format!("#{count}"))?.strip_prefix([' ', ':', '.'])?))
    });
    let all = numbered.collect::<Option<Vec<_>>>().unwrap_or_else(|| lines().collect());
    let contents = all.into_iter().map(|(number, line)| (number, uncommented(line)));
    contents.filter(|(_, line)| !line.is_empty()).collect()
}

/// The lines with moves in what a solver printed, whose line at index `result` is its result.
fn of_solver<'a>(all: &[Line<'a>], result: usize) -> Result<(Vec<Line<'a>>, Notation), NotationError> {
    let (result_number, result_line) = all[result];
    let mut report = Report::default();
    let mut compact = Vec::new();
    let mut replay = Vec::new();
    // The compact moves and the replay are the same solution.
    for &(number, line) in &all[result + 1..] {
        match report.read(line) {
            Some(ReportLine::CompactMoves) => compact.push((number, line)),
            Some(ReportLine::Sentence) => replay.push((number, line)),
            Some(ReportLine::Other) => {}
            None => {
                let cause =
                    format!("{} follows the solver's result: give the moves of one deal", quoted(line));
                return Err(Location::Line(number).error(cause));
            }
        }
    }
    let lettered = all[..result].iter().rev().find(|(_, line)| line.starts_with("Moves:"));
    match lettered {
        Some(&line) if result_line.starts_with('(') => Ok((vec![line], Notation::Lettered)),
        _ if !compact.is_empty() && result_line.contains(" flips ") => {
            Ok((compact, Notation::CompactByCards))
        }
        _ if !compact.is_empty() => Ok((compact, Notation::Compact)),
        _ if !replay.is_empty() => Ok((replay, Notation::Ours)),
        _ => {
            let cause = "no moves come with this result: the solver prints a win's if it is given /MVS";
            Err(Location::Line(result_number).error(cause))
        }
    }
}

/// The lines with moves in a list that is not a solver's whole output.
fn of_person<'a>(deck: &Deck, all: &[Line<'a>]) -> (Vec<Line<'a>>, Notation) {
    // The line-by-line game and `auto` print a board before each prompt.
    let has_boards = all.iter().any(|(_, line)| line.starts_with("Move:"))
        && all.iter().any(|(_, line)| line.starts_with("0:"));
    let is_board = |line: &str| starts_board(line) || is_title(deck, line) && line.contains(": ");
    let mut lines: Vec<Line<'a>> =
        all.iter().filter(|(_, line)| !(has_boards && is_board(line))).copied().collect();
    // A title with nothing under it is a mistake, and is kept to be refused.
    let first = lines.iter().position(|(_, line)| !is_title(deck, line));
    lines.drain(..first.unwrap_or(0));
    let moves = || lines.iter().map(|(_, line)| without_prefix(line));
    let is_compact =
        |line| solver_moves::is_compact(line) && solver_moves::words(line).any(solver_moves::is_only_compact);
    let notation = if moves().any(solver_moves::is_lettered) {
        Notation::Lettered
    } else if moves().any(is_compact) && !moves().flat_map(move_items).any(|item| is_only_ours(deck, item)) {
        Notation::Compact
    } else {
        Notation::Ours
    };
    (lines, notation)
}

/// Whether an item is one of our moves, and none of Klondike-Solver's.
fn is_only_ours(deck: &Deck, item: &str) -> bool {
    NamedMove::parse(deck, item).is_ok() && !solver_moves::is_compact(item)
}

/// A line without the bullet, the number or the prompt before its moves.
fn without_prefix(line: &str) -> &str {
    let line =
        line.strip_prefix(['-', '*', '•', '>']).filter(|rest| rest.starts_with(' ')).unwrap_or(line).trim();
    let is_digit = |sign: char| sign.is_ascii_digit();
    if let Some((label, rest)) = labelled(line)
        && PROMPTS.contains(&label.trim_end_matches(is_digit))
    {
        return rest;
    }
    let after_number = line.trim_start_matches(is_digit);
    match after_number.strip_prefix(['.', ')', ':']) {
        Some(rest) if after_number.len() < line.len() && !rest.is_empty() && !rest.starts_with(is_digit) => {
            rest.trim()
        }
        _ => line,
    }
}

/// Plays the moves of `lines`. An error names its line if `has_lines`, and its place among the moves.
fn play(
    mut player: Player<'_>,
    lines: &[Line<'_>],
    notation: Notation,
    has_lines: bool,
) -> Result<Vec<NamedMove>, NotationError> {
    // The first item at fault ends the list.
    for &(number, line) in lines {
        let moves = without_prefix(line);
        let played = match notation {
            Notation::Ours => move_items(moves).try_for_each(|item| play_item(&mut player, item, notation)),
            _ => solver_moves::words(moves).try_for_each(|item| play_item(&mut player, item, notation)),
        };
        played.map_err(|error| if has_lines { Location::Line(number).error(error) } else { error })?;
    }
    Ok(player.into_moves())
}

/// Plays one item of a list.
fn play_item(player: &mut Player<'_>, item: &str, notation: Notation) -> Result<(), NotationError> {
    let deck = player.deck();
    let number = player.next_number();
    let in_move = |error| NotationError(format!("move {number}: {error}"));
    let (item, names) = split_names(deck, item).map_err(in_move)?;
    player.name_next(names);
    let not_theirs =
        |whose| NotationError(format!("{} is not a move of {whose}, as the others are", quoted(item)));
    let steps = match notation {
        Notation::Ours => match Move::parse(deck, item) {
            Ok(mv) => Ok(vec![Step::Play(mv)]),
            Err(error) => sentences::steps(deck, item).ok_or(error),
        },
        Notation::Compact | Notation::CompactByCards => {
            let steps = solver_moves::compact_steps(deck, item, notation == Notation::CompactByCards);
            steps.ok_or_else(|| not_theirs("Klondike-Solver"))
        }
        Notation::Lettered => {
            solver_moves::lettered_steps(deck, item).ok_or_else(|| not_theirs("MinimalKlondike"))
        }
    };
    steps.map_err(in_move)?.into_iter().try_for_each(|step| player.take(step, item))
}
