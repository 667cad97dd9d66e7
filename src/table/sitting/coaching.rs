//! Asking for searches, and taking in their answers.

use std::collections::VecDeque;

use super::{Motion, Outlook, Sitting, Tone, Topic};
use crate::rules::{Game, Move};
use crate::solve::SolveError;
use crate::table::question::{Finding, Subject};
use crate::table::{Aid, Answer, Order, Question, Review, Table};

/// How many tickets each round has: one for each topic, and one for a deal.
const TICKETS: u32 = 8;

/// What the player is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    /// To be told something.
    Know(Topic),
    /// The next move of a win.
    Step,
    /// A new deal.
    Deal(Order, Game),
}

impl Sitting {
    /// The number of the question that should be being worked on. Work on any other can be dropped.
    pub fn ticket(&self) -> Option<u32> {
        let kind = match &self.wish {
            Some(Wish::Deal(..)) => TICKETS - 1,
            _ => self.topic()? as u32,
        };
        Some(self.round.wrapping_mul(TICKETS) + kind)
    }

    /// The question that should be being worked on.
    pub fn question(&self) -> Option<Question> {
        let subject = match &self.wish {
            Some(Wish::Deal(order, game)) => Subject::Deal(*order, game.clone()),
            _ if self.topic()? == Topic::Review => {
                Subject::Table(Topic::Review, Box::new(self.table()?.clone()))
            }
            _ => Subject::Table(self.topic()?, Box::new(Table::new(self.table()?.position().clone()))),
        };
        Some(Question { ticket: self.ticket()?, subject })
    }

    /// Answers every question here and now, for a front end that can wait.
    pub fn think(&mut self) {
        // Each answer settles its question, and there are only a few for one position.
        while let Some(question) = self.question() {
            self.receive(question.answer(|| false));
        }
    }

    /// The same for only what the player is waiting for.
    pub fn think_of_wish(&mut self) {
        self.wish
            .as_ref()
            .and(self.question())
            .into_iter()
            .for_each(|asked| self.receive(asked.answer(|| false)));
    }

    /// Takes in an answer, unless its question has lost its point.
    pub fn receive(&mut self, answer: Answer) {
        if Some(answer.ticket) != self.ticket() || self.catch_up() {
            return;
        }
        match answer.finding {
            Finding::Stuck(stuck) => self.insight.stuck = Some(stuck),
            Finding::Hint(moves, reason) => self.give_hint(&moves, &reason),
            Finding::Plan(moves) => self.take_plan(self.parse(&moves)),
            Finding::Winnable(line) => self.learn(Outlook::Winnable(self.parse(&line))),
            Finding::Lost => self.learn(Outlook::Lost),
            Finding::Unsure => self.learn(Outlook::Unsure),
            Finding::Review(won, lost) => self.give_review(won, lost),
            Finding::Deal(saved) => match saved.into_table() {
                Ok(table) => self.begin(table),
                Err(reason) => self.give_up(reason),
            },
            Finding::Refused(reason) => self.give_up(reason),
        }
    }

    /// Waits for something, unless it is known already.
    pub(super) fn wish_for(&mut self, wish: Wish) {
        let needs_every_card = matches!(wish, Wish::Step | Wish::Know(Topic::Verdict | Topic::Review));
        if needs_every_card && self.table().is_some_and(|table| table.position().has_unknown_cards()) {
            self.refuse(SolveError::UnknownCards);
        } else if self.wish.as_ref() != Some(&wish)
            && (self.table.is_some() || matches!(wish, Wish::Deal(..)))
        {
            self.round = self.round.wrapping_add(matches!(wish, Wish::Deal(..)).into());
            (self.wish, self.insight.review) = (Some(wish), None);
            self.grant();
        }
    }

    /// Stops waiting, and puts the review away.
    pub(super) fn drop_wish(&mut self) {
        (self.wish, self.insight.review) = (None, None);
    }

    /// What should be worked out next about the game: first what the player waits for.
    fn topic(&self) -> Option<Topic> {
        let is_open = !self.table()?.position().is_won();
        match &self.wish {
            Some(Wish::Know(topic)) => Some(*topic),
            Some(_) => Some(Topic::Verdict),
            None if self.is_watching() => self.insight.plan.is_empty().then_some(Topic::Plan),
            None if is_open && self.insight.stuck.is_none() => Some(Topic::Stuck),
            None => (self.verdict().is_some() && self.insight.outlook.is_none()).then_some(Topic::Verdict),
        }
    }

    /// Moves as they are typed, read with this game's deck.
    fn parse(&self, names: &[String]) -> VecDeque<Move> {
        names.iter().map_while(|name| Move::parse(self.table()?.game().deck(), name).ok()).collect()
    }

    /// Shows a hint.
    fn give_hint(&mut self, moves: &[String], reason: &str) {
        let moves = Vec::from(self.parse(moves));
        let hint =
            self.table().map(|table| format!("Hint: {}", self.spelling.hint(table.game(), &moves, reason)));
        let dead_end =
            self.dead_end().filter(|_| moves.is_empty()).map(|words| (Tone::Bad, words.to_owned()));
        self.notice = dead_end.or(hint.map(|words| (Tone::Plain, words)));
        self.insight.advice = moves.first().map(|&mv| (mv, false));
        self.wish = None;
        self.note(Aid::Hint);
    }

    /// Takes the expert's next plan, or its word that it has none.
    fn take_plan(&mut self, plan: VecDeque<Move>) {
        if plan.is_empty() {
            self.motion = Motion::Still;
            self.notice = Some((Tone::Bad, "The expert gives up.".into()));
        }
        self.insight.plan = plan;
    }

    /// Takes in a verdict.
    fn learn(&mut self, outlook: Outlook) {
        self.insight.outlook = Some(outlook);
        self.note(Aid::Coach);
        self.grant();
    }

    /// Gives the verdict or the move that the player waits for, once the verdict is known.
    fn grant(&mut self) {
        let Some(outlook) = &self.insight.outlook else { return };
        let Some(wish) = self.wish.take_if(|wish| matches!(wish, Wish::Step | Wish::Know(Topic::Verdict)))
        else {
            return;
        };
        match outlook {
            Outlook::Winnable(line) if wish == Wish::Step && !line.is_empty() => {
                self.step_along(line[0], line.len() - 1)
            }
            _ => self.notice = Some(Outlook::in_words(Some(outlook))),
        }
    }

    /// Shows a review.
    fn give_review(&mut self, won: Option<(usize, Vec<String>)>, lost: Option<usize>) {
        let won = won.map(|(moves, line)| (moves, self.parse(&line).into()));
        self.insight.review = self.table().map(|table| Review::proved(table.moves().len(), won, lost));
        self.wish = None;
        self.note(Aid::Coach);
    }

    /// Drops the question that is being worked on, for this reason, and does not ask it again unbidden.
    pub fn give_up(&mut self, reason: impl ToString) {
        match (self.topic(), self.wish.take()) {
            (_, Some(_)) => self.refuse(reason),
            (Some(Topic::Plan), None) => {
                self.motion = Motion::Still;
                self.refuse(reason);
            }
            (Some(Topic::Stuck), None) => self.insight.stuck = Some(None),
            (_, None) => self.insight.outlook = Some(Outlook::Unsure),
        }
    }
}
