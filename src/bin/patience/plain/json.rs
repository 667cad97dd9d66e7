//! Following a game for another program: one line of JSON out, and one line of text in.

use std::io::{self, Write};
use std::path::Path;

use patience::notation::read_cards;
use patience::session::{FollowedGame, Instruction};
use patience::text::counted;
use patience::{Limits, wording};
use serde::Serialize;
use serde_json::json;

use super::answers::{Fault, answered};
use crate::failure::Outcome;
use crate::system::input::NamedLines;
use crate::system::output::write_json;

/// A question, as JSON.
#[derive(Serialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Ask {
    /// Which cards have shown?
    Cards {
        /// How many.
        count: usize,
    },
    /// What is done next?
    Move {
        /// A move, `u` or `restart`, unless nothing is left.
        advice: Option<String>,
        /// The steps that are to follow it.
        plan: Vec<String>,
        /// What they are for, or why there are none.
        reason: String,
    },
}

impl Ask {
    /// What a game that is not won asks now.
    fn of(followed: &FollowedGame) -> Self {
        let Some(directions) = followed.directions() else {
            return Self::Cards { count: followed.question().map_or(0, |question| question.count()) };
        };
        let mut steps = directions.instructions().map(|instruction| match instruction {
            Instruction::Play(mv) => mv.display(followed.game().deck()).to_string(),
            Instruction::Undo => "u".to_owned(),
            _ => "restart".to_owned(),
        });
        Self::Move {
            advice: steps.next(),
            plan: steps.collect(),
            reason: wording::aim(followed, directions, wording::MoveStyle::Typed),
        }
    }
}

/// Asks and listens until the game is won, or the input ends. Nothing is saved.
pub fn follow_in_json(mut followed: FollowedGame) -> Outcome {
    let mut lines = NamedLines::open(Path::new("-"))?;
    let mut out = io::stdout();
    // An answer that is refused changes nothing, so its question comes again.
    while !followed.is_won() {
        followed.advise(&Limits::new());
        write_json(&mut out, &Ask::of(&followed))?;
        out.flush()?;
        let Some(line) = lines.next_line()?.filter(|line| !line.trim().eq_ignore_ascii_case("q")) else {
            return Ok(());
        };
        match check_count(&followed, &line).and_then(|()| answered(&followed, &line)) {
            Ok(changed) => followed = changed,
            Err(fault) => write_json(&mut out, &json!({ "error": fault.to_string() }))?,
        }
    }
    Ok(write_json(&mut out, &json!({ "result": "won" }))?)
}

/// Refuses a line that has fewer cards than were asked for.
fn check_count(followed: &FollowedGame, line: &str) -> Result<(), Fault> {
    match (followed.question(), read_cards(followed.game().deck(), line)) {
        (Some(question), Ok(cards)) if cards.len() < question.count() => {
            Err(format!("name {}, not {}", counted(question.count(), "card"), cards.len()).into())
        }
        _ => Ok(()),
    }
}
