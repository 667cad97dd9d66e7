//! What a session has to tell the player, in sentences.

use serde::Serialize;

use super::best_lines::{best_line, best_line_step};
use super::cards::card_name;
use super::chances::chance;
use super::contrast::why_not_next_best;
use super::following::{followed_summary, following};
use super::game::{summary, victory};
use super::hints::hint;
use super::lessons::{moment, puzzle};
use super::moves::{MoveStyle, move_in_words};
use super::refusals_in_words::refusal_in_words;
use crate::coach::{DeadEnd, Outlook};
use crate::rules::View;
use crate::session::{Confirmation, Notice, Playthrough, Rejection, Session, Waiting, Warning};
use crate::solve::Verdict;
use crate::text::{capitalised, counted};

/// How a message should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tone {
    /// News that is neither good nor bad.
    Plain,
    /// A win, or the way to one.
    Good,
    /// A loss, or a warning.
    Bad,
    /// The reason why something was not done.
    Refusal,
}

/// Something to tell the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// How it should look.
    tone: Tone,
    /// One or more lines.
    text: String,
}

impl Message {
    /// A message with this text.
    fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }

    /// How it should look.
    pub fn tone(&self) -> Tone {
        self.tone
    }

    /// One or more lines. A refusal starts without a capital, as it may start with a card.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// All that a screen should say now. First come the `warnings` and any [write failure](Session::write_failure),
/// one message each. A front end's own `guidance` is shown only while the session has nothing to answer.
pub fn messages(
    session: &Session,
    style: MoveStyle,
    warnings: &[Warning],
    guidance: Option<String>,
) -> Vec<Message> {
    let warnings = warnings.iter().chain(session.write_failure());
    let mut messages: Vec<Message> =
        warnings.map(|warning| Message::new(Tone::Bad, format!("Warning: {warning}"))).collect();
    if session.is_in_lesson() {
        messages.extend(lesson_messages(session, style));
        return messages;
    }
    messages.extend(session.dead_end().map(dead_end));
    messages.extend(victory(session, style).map(|text| Message::new(Tone::Good, text)));
    messages.extend(best_line(session).map(|text| Message::new(Tone::Plain, text)));
    let activity = activity(session)
        .or(better_plan(session, style))
        .or(whole_suit(session))
        .or(guidance)
        .map(|text| Message::new(Tone::Plain, text));
    messages.extend(notice_as_sentence(session, style).or(activity));
    messages.extend(session.just_given_up().map(given_up));
    messages.extend(standing_verdict(session));
    messages.dedup();
    messages
}

/// A notice about the game that this session has on the table, in words. A refusal has no full stop.
pub fn notice(session: &Session, notice: &Notice, style: MoveStyle) -> Message {
    // Only a notice that comes with a game names cards or moves.
    let in_game =
        |words: &dyn Fn(&View<'_>) -> String| session.view().as_ref().map(words).unwrap_or_default();
    match notice {
        Notice::Rejected(Rejection::Refused(refusal)) if style == MoveStyle::Words => {
            Message::new(Tone::Refusal, in_game(&|view| refusal_in_words(view, refusal, session.refused())))
        }
        Notice::Rejected(rejection) => Message::new(Tone::Refusal, rejection.to_string()),
        Notice::Hint(advice) => {
            let outlook = session.outlook().filter(|outlook| outlook.advice() == advice);
            let words = in_game(&|view| hint(view, advice, style) + &grounds(view, outlook, style));
            Message::new(Tone::Plain, format!("Hint: {words}"))
        }
        Notice::DailyIsDone => {
            Message::new(Tone::Good, "You have won this daily deal already, so this game does not count.")
        }
        Notice::DeadEnd(reason) => dead_end(*reason),
        Notice::Verdict(known) => verdict(Some(*known)),
        Notice::SolutionStep { details, moves_left } => {
            let words = in_game(&|view| move_in_words(view.game().deck(), details));
            let text = format!("Solution (knows the hidden cards): {words}. {moves_left} to go.");
            Message::new(Tone::Plain, text)
        }
        Notice::WentBack { before_move, winning_move } => {
            let words = in_game(&|view| move_in_words(view.game().deck(), winning_move));
            Message::new(Tone::Good, format!("Back before move {before_move}. This keeps the win: {words}."))
        }
        Notice::ExpertGaveUp => Message::new(Tone::Bad, "The expert gives up."),
        Notice::Resumed(moves) => {
            Message::new(Tone::Plain, format!("Resumed after {}.", counted(*moves, "move")))
        }
        Notice::PlayedElsewhere => {
            Message::new(Tone::Plain, "This game has been played on in another window.")
        }
    }
}

/// The news that no useful move is left.
pub fn dead_end(reason: DeadEnd) -> Message {
    let text = match reason {
        DeadEnd::NoNewCard => "No useful moves left: nothing can turn up another card.",
        DeadEnd::NoWin => "No useful moves left: nothing leads to a win.",
        DeadEnd::NoMoveFound => "No useful moves left, as far as a long search can see.",
    };
    Message::new(Tone::Bad, text)
}

/// The verdict or the wait for it, if the settings have it [on show](Session::shows_verdict).
pub fn standing_verdict(session: &Session) -> Option<Message> {
    session.shows_verdict().then(|| verdict(session.verdict()))
}

/// The question that the player must answer before a new game starts, if there is one.
pub fn confirmation(session: &Session) -> Option<String> {
    let instead = match session.confirmation()? {
        Confirmation::GiveUpForAnotherDeal => "another",
        Confirmation::GiveUpForSameDeal => "the same deal afresh",
        Confirmation::DiscardFollowed => {
            let followed = followed_summary(session.followed()?);
            return Some(format!("Discard your game of {followed}, and follow a new one?"));
        }
    };
    let playthrough = session.playthrough()?;
    let cost = if playthrough.is_played_by_expert() { "" } else { " It will count as not won." };
    Some(format!("Give up your game of {} and start {instead}?{cost}", summary(playthrough)))
}

/// A line to follow a hint: its chance, and why it is better than the next best plan.
fn grounds(view: &View<'_>, outlook: Option<&Outlook>, style: MoveStyle) -> String {
    let Some(outlook) = outlook.filter(|outlook| !outlook.options().is_empty()) else { return String::new() };
    let chance = chance(outlook.chance());
    match (style, why_not_next_best(view, outlook, style)) {
        (MoveStyle::Typed, None) => format!("\n{chance}"),
        (MoveStyle::Typed, Some(why)) => format!("\n{chance}; {why}"),
        (MoveStyle::Words, None) => format!("\n{}.", capitalised(&chance)),
        (MoveStyle::Words, Some(why)) => format!("\n{}. {}.", capitalised(&chance), capitalised(&why)),
    }
}

/// What there is to say of the game that was given up for the one on the table.
fn given_up(playthrough: &Playthrough) -> Message {
    let has_moves = playthrough.moves().len() > 0;
    let text =
        if has_moves { "You can still review your last game." } else { "Your last game counts as not won." };
    Message::new(Tone::Plain, text)
}

/// That a whole suit waits to be sent home, if one does and nothing else is about to happen.
fn whole_suit(session: &Session) -> Option<String> {
    let view =
        session.view().filter(|_| session.held().is_none() && session.autoplay_delay_ms().is_none())?;
    let details = view.details(view.whole_suit_move()?)?;
    let highest = card_name(view.game().deck(), *details.cards().first()?);
    Some(format!("The run from {highest} is a whole suit. Send it to its foundation."))
}

/// What the open lesson has to say, or else why the last action was turned down.
fn lesson_messages(session: &Session, style: MoveStyle) -> Vec<Message> {
    let (tone, lines) = match (session.post_mortem(), session.attempt()) {
        _ if let Some(followed) = session.followed() => {
            let tone = if followed.is_won() { Tone::Good } else { Tone::Plain };
            (tone, following(followed, style))
        }
        (Some(post_mortem), _) if post_mortem.mistake().is_some() => (Tone::Bad, moment(post_mortem, style)),
        (Some(post_mortem), _) => (Tone::Plain, moment(post_mortem, style)),
        (_, Some(attempt)) if attempt.is_over() => (Tone::Good, puzzle(attempt, style)),
        (_, Some(attempt)) => (Tone::Plain, puzzle(attempt, style)),
        (None, None) => match session.walkthrough() {
            Some(walkthrough) => (Tone::Plain, vec![best_line_step(walkthrough, style)]),
            None => (Tone::Plain, vec!["Making a puzzle...".to_owned()]),
        },
    };
    let mut messages = vec![Message::new(tone, lines.join("\n"))];
    messages.extend(notice_as_sentence(session, style));
    messages
}

/// The next move of the better plan that the player is being led through, if there is one.
pub fn better_plan(session: &Session, style: MoveStyle) -> Option<String> {
    let (&next, later) = session.guided_moves().split_first()?;
    let rest = if later.is_empty() {
        "Hints can lead on from there.".to_owned()
    } else {
        format!("{} more to go.", later.len())
    };
    Some(format!("The better plan: {}. {rest}", style.describe(&session.view()?, next)))
}

/// The session's notice, with a full stop if it is a refusal.
fn notice_as_sentence(session: &Session, style: MoveStyle) -> Option<Message> {
    let mut message = notice(session, session.notice()?, style);
    if message.tone == Tone::Refusal {
        // Once the game is won, a key that was typed ahead needs no answer.
        if session.is_won() && !session.is_in_lesson() {
            return None;
        }
        message.text.push('.');
    }
    Some(message)
}

/// What the session is busy with, if anything.
fn activity(session: &Session) -> Option<String> {
    let text = match session.waiting_for() {
        Some(Waiting::Deal) => "Looking for a deal that can be won...".into(),
        Some(Waiting::Review | Waiting::Analysis) => "Going over the game...".into(),
        Some(Waiting::Hint | Waiting::Verdict | Waiting::Solution | Waiting::Puzzle | Waiting::Answer) => {
            "Thinking...".into()
        }
        None if session.is_expert_playing() => {
            let speed = session.settings().speed().name();
            format!(
                "The expert is playing, and sees only what you see. This game counts as its own. Speed: {speed}."
            )
        }
        None => return None,
    };
    Some(text)
}

/// A verdict, or with `None` the wait for one, with the reminder that it is not fair.
fn verdict(verdict: Option<Verdict>) -> Message {
    let (tone, word) = match verdict {
        Some(Verdict::Winnable) => (Tone::Good, "winnable."),
        Some(Verdict::Lost) => (Tone::Bad, "lost."),
        Some(Verdict::Unknown) => (Tone::Plain, "not sure."),
        None => (Tone::Plain, "thinking..."),
    };
    Message::new(tone, format!("Verdict (knows the hidden cards): {word}"))
}
