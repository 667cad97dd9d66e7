//! What there is to tell the player.

use super::{Notice, Outlook, Sitting, Tone, Topic, Wish};
use crate::rules::{Family, Move};
use crate::table::{Review, Speed, choice_name};
use crate::text::counted;

impl Sitting {
    /// All that a screen should say now, after these warnings. Its own `guidance` gives way to a notice.
    pub fn messages(&self, warnings: &[String], guidance: Option<String>) -> Vec<Notice> {
        let warnings = warnings.iter().map(String::as_str).chain(self.trouble());
        let mut messages: Vec<Notice> =
            warnings.map(|words| (Tone::Bad, format!("Warning: {words}"))).collect();
        messages.extend(self.dead_end().map(|words| (Tone::Bad, words.to_owned())));
        messages.extend(self.victory().map(|words| (Tone::Good, words)));
        let speed = choice_name(&Speed::ALL, self.settings.speed());
        let watching = || format!("The expert is playing, and sees only what you see. Speed: {speed}.");
        let busy = self.waiting_for().map(str::to_owned).or_else(|| self.is_watching().then(watching));
        // Once the game is won, a key that was typed ahead needs no answer.
        let notice =
            self.notice.clone().filter(|(tone, _)| *tone != Tone::Refusal || self.victory().is_none());
        let sentence =
            |(tone, words): Notice| (tone, if tone == Tone::Refusal { words + "." } else { words });
        messages.extend(notice.map(sentence).or(busy.or(guidance).map(|words| (Tone::Plain, words))));
        messages.extend(self.verdict());
        messages.dedup();
        messages
    }

    /// The word that the game is over, if it is and has not been won.
    pub fn dead_end(&self) -> Option<&'static str> {
        Some(self.insight.stuck??.in_words(&self.table()?.view()))
    }

    /// The word that the game is won, if it is.
    pub fn victory(&self) -> Option<String> {
        let table = self.table().filter(|table| table.position().is_won())?;
        Some(format!(
            "You won in {}, with a score of {}.",
            counted(table.moves().len(), "move"),
            table.score()
        ))
    }

    /// The verdict, if it is shown all the time.
    pub fn verdict(&self) -> Option<Notice> {
        self.table().filter(|table| self.settings.verdict() && !table.position().is_won())?;
        Some(Outlook::in_words(self.insight.outlook.as_ref()))
    }

    /// Whether the player has been told that the game cannot be won.
    pub fn is_known_lost(&self) -> bool {
        self.dead_end().is_some() || self.insight.outlook == Some(Outlook::Lost)
    }

    /// Whether the last move was a step of the solution, and there is another.
    pub fn is_solving(&self) -> bool {
        self.insight.is_solving
    }

    /// The move that a hint or a review points out.
    pub fn advice(&self) -> Option<Move> {
        self.insight.advice.map(|(mv, _)| mv)
    }

    /// The review of the moves so far, if one has been asked for since the last move.
    pub fn review(&self) -> Option<&Review> {
        self.insight.review.as_ref()
    }

    /// The findings of that review, a sentence to a line.
    pub fn review_in_words(&self) -> Option<Vec<String>> {
        Some(self.review()?.in_words(self.table()?, self.spelling))
    }

    /// What the player is waiting for, in words.
    pub fn waiting_for(&self) -> Option<&'static str> {
        self.wish.as_ref().map(|wish| match wish {
            Wish::Deal(..) => "Looking for a deal that can be won...",
            Wish::Know(Topic::Review) => "Going over the game...",
            _ => "Thinking...",
        })
    }

    /// The score and the other figures that go with the board, each with its name.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let Some(table) = self.table() else { return Vec::new() };
        let view = table.view();
        let bank = self.bank.map(|earlier| ("bank", (earlier + table.score()).to_string()));
        let stock = match (view.game().family(), view.game().passes()) {
            (Family::Spider, _) => ("rows left", (view.stock_len() / view.pile_count()).to_string()),
            (_, Some(passes)) => ("pass", format!("{} of {passes}", view.pass())),
            (_, None) => ("pass", view.pass().to_string()),
        };
        let moves = ("moves", table.moves().len().to_string());
        [("score", table.score().to_string())].into_iter().chain(bank).chain([moves, stock]).collect()
    }
}
