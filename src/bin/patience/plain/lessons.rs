//! What the line-by-line game says of post-mortems, puzzles and best lines, and which commands belong to them.

use patience::notation::move_names;
use patience::session::{Action, BestLine, PostMortem, Session};
use patience::wording::{self, MoveStyle};

/// Hands the session a `command` of the open lesson, and says whether it was one. Any other closes a post-mortem.
pub fn run_in_lesson(session: &mut Session, command: &str) -> bool {
    let words: Vec<&str> = command.split_whitespace().collect();
    match (session.post_mortem().is_some(), &words[..]) {
        (true, ["back"]) => session.act(Action::GoBack),
        (true, ["again"]) => try_again(session, None),
        (true, ["again", number]) if let Ok(number) = number.parse() => try_again(session, Some(number)),
        (true, _) => {
            session.act(Action::Cancel);
            return false;
        }
        (false, ["back"]) if session.is_in_lesson() => session.act(Action::Cancel),
        (false, _) => return false,
    }
    true
}

/// Goes back to before the move with this number, or else to before the worst mistake.
fn try_again(session: &mut Session, number: Option<usize>) {
    match number {
        Some(number) => session.show_moves(number.saturating_sub(1)),
        // Asking for a mistake has the session say that there is none.
        None if session.post_mortem().is_some_and(|open| open.mistakes().is_empty()) => {
            return session.act(Action::NextMistake);
        }
        None => {}
    }
    session.act(Action::TryAgain);
}

/// All that a post-mortem has found, and the commands that act on it.
pub fn report(post_mortem: &PostMortem) -> Vec<String> {
    let Some(analysis) = post_mortem.analysis() else { return Vec::new() };
    let mut lines = wording::labelled_graph(analysis, true);
    lines.extend(wording::analysis(post_mortem.playthrough(), analysis, MoveStyle::Typed));
    if let Some(worst) = post_mortem.mistakes().first() {
        lines.push(format!("Type again {} to try again from before that move.", worst.number()));
    }
    lines.push(String::new());
    lines.extend(wording::second_part(post_mortem, MoveStyle::Typed));
    if let Some(moves) = post_mortem.review().and_then(|review| review.way_back()) {
        lines.push(format!("Type back to return to before move {}.", moves + 1));
    }
    lines
}

/// What the open puzzle says, and the commands that act on it.
pub fn puzzle_lines(session: &Session) -> Vec<String> {
    let Some(attempt) = session.attempt() else { return Vec::new() };
    let mut lines = wording::puzzle(attempt, MoveStyle::Typed);
    let choices = if attempt.is_over() { "puzzle for the next" } else { "a move, h for the solution" };
    lines.push(format!("Type {choices}, or back for your game."));
    lines
}

/// How the game that is over compares with its best line, and for a person the command that lists that.
pub fn best_line_lines(session: &Session, is_for_person: bool) -> Vec<String> {
    let mut lines = Vec::from_iter(wording::best_line(session));
    if is_for_person && session.best_line().is_some_and(BestLine::is_better) {
        lines.push("Type best to see how.".to_owned());
    }
    lines
}

/// The moves of the best line, ten to a line. If there is none, the session's notice says why.
pub fn walk_through(session: &mut Session) -> Vec<String> {
    session.act(Action::BestLine);
    let Some(walkthrough) = session.walkthrough() else { return Vec::new() };
    let moves = move_names(walkthrough.view().game().deck(), walkthrough.best().moves());
    session.act(Action::Cancel);
    let heading = "The best line, from the start (knows the hidden cards):".to_owned();
    [heading].into_iter().chain(moves.chunks(10).map(|moves| moves.join(", "))).collect()
}
