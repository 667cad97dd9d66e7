//! Asking for the coach's searches, and taking in their results.

use super::{Autoplay, Request, Session};
use crate::coach::{Advice, DeadEnd, NoWinnableDeal, Outlook, Review};
use crate::notation::named_moves;
use crate::players::expert::Prospect;
use crate::players::{BasicPlayer, Player};
use crate::rules::Move;
use crate::session::aid::Aid;
use crate::session::findings::Suggestion;
use crate::session::job::{Job, JobId, JobOutput, JobResult, SearchKind, SentPlan, Task};
use crate::session::lesson::{Attempt, AttemptState};
use crate::session::notice::{Notice, Rejection, Waiting};
use crate::session::playthrough::Playthrough;
use crate::solve::{SolveError, Verdict};

/// What the coach has found.
impl Session {
    /// What the player has asked for and is still waiting for.
    pub fn waiting_for(&self) -> Option<Waiting> {
        if let Some(lesson) = &self.lesson {
            return lesson.waiting_for();
        }
        self.request.as_ref().map(|request| match request {
            Request::Coach(waiting) => *waiting,
            Request::Deal(..) => Waiting::Deal,
        })
    }

    /// Why no useful move is left, once a job has found that. It is looked for after every move, unless the settings
    /// say not to.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        self.findings.dead_end().filter(|_| self.settings.shows_dead_end())
    }

    /// Whether the game can be won, once the player or the [settings](Self::shows_verdict) have asked.
    pub fn verdict(&self) -> Option<Verdict> {
        self.findings.verdict()
    }

    /// Whether the verdict is to be on show now, as the settings ask for it after every move.
    pub fn shows_verdict(&self) -> bool {
        self.settings.shows_verdict() && self.playthrough.is_some() && !self.is_won()
    }

    /// The hint with its chance and its rivals, once the player or the [settings](Self::shows_chance) have asked.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.findings.outlook()
    }

    /// Whether the chance of winning is to be on show now, as the settings ask for it after every move.
    pub fn shows_chance(&self) -> bool {
        self.settings.shows_chance() && self.playthrough.is_some() && !self.is_won()
    }

    /// Whether the player has been told that the game cannot be won.
    pub fn is_known_lost(&self) -> bool {
        self.dead_end().is_some() || self.verdict() == Some(Verdict::Lost)
    }

    /// The move that a hint or a review points out, which [`Action::Follow`](crate::session::Action::Follow) makes.
    pub fn suggested_move(&self) -> Option<Move> {
        self.suggestion.map(Suggestion::suggested_move).or(self.guided_moves().first().copied())
    }

    /// In a lesson, the move that was made in the position on show, and the better one if that is to be marked.
    pub fn marked_moves(&self) -> (Option<Move>, Option<Move>) {
        if let Some(post_mortem) = self.post_mortem() {
            return (post_mortem.played(), post_mortem.mistake().map(|mistake| mistake.better()[0]));
        }
        if let Some(walkthrough) = self.walkthrough() {
            return (walkthrough.next_move(), None);
        }
        let revealed = self.attempt().filter(|attempt| attempt.state() == AttemptState::Revealed);
        revealed.map(Attempt::puzzle).map(|puzzle| (puzzle.mistake(), puzzle.solution()[0])).unzip()
    }

    /// Whether the last move was a step of the solution, and there is another.
    pub fn is_following_solution(&self) -> bool {
        self.is_following_solution
    }

    /// The review of the moves so far, from when it is ready until the next move or request.
    pub fn review(&self) -> Option<&Review> {
        self.findings.review()
    }
}

/// The jobs that find it.
impl Session {
    /// The id of the job that should be running now. Any other can be stopped.
    pub fn job_id(&self) -> Option<JobId> {
        if let Some(lesson) = &self.lesson {
            return lesson.waiting_for().map(|_| JobId::of_lesson(self.lesson_step));
        }
        let search = match self.request {
            Some(Request::Deal(..)) => None,
            _ => Some(self.next_search()?),
        };
        Some(JobId::new(self.revision, search))
    }

    /// The job that should be running now: what the player waits for, else what every position needs.
    pub fn job(&self) -> Option<Job> {
        let id = self.job_id()?;
        if let Some(lesson) = &self.lesson {
            return Some(Job::new(id, Task::Lesson(Box::new(lesson.task()?))));
        }
        if let Some(Request::Deal(game, request)) = &self.request {
            return Some(Job::new(id, Task::Deal(*request, game.clone())));
        }
        let search = self.next_search()?;
        let playthrough = self.playthrough()?;
        // Most searches need none of the moves.
        let subject = match search {
            SearchKind::Review => playthrough.clone(),
            SearchKind::BestLine => self.finished_game()?.clone(),
            _ => Playthrough::new(playthrough.position().clone()),
        };
        Some(Job::new(id, Task::Search(search, Box::new(subject))))
    }

    /// Runs every job here and now, for a front end that can wait.
    pub fn run_jobs(&mut self) {
        // Each result settles its question, and there are only a few for one position.
        while let Some(job) = self.job() {
            self.finish_job(job.run(|| false));
        }
    }

    /// Runs only the job that the player is [waiting for](Self::waiting_for), if there is one.
    pub fn run_awaited_job(&mut self) {
        if self.waiting_for().is_some()
            && let Some(job) = self.job()
        {
            self.finish_job(job.run(|| false));
        }
    }

    /// Takes in the result of a job. One that is no longer wanted is dropped.
    pub fn finish_job(&mut self, result: JobResult) {
        if Some(result.id()) != self.job_id() || self.sync() {
            return;
        }
        match result.into_output() {
            JobOutput::DeadEnd(dead_end) => {
                // The clock is about to stop.
                if dead_end.is_some() {
                    self.save_time();
                }
                self.findings.set_dead_end(dead_end);
                self.compare_with_best_line();
            }
            JobOutput::Hint(plans) => self.take_outlook(&plans),
            JobOutput::ExpertPlan(moves) => self.take_expert_plan(self.parse_moves(&moves)),
            JobOutput::Winnable(line) => self.take_verdict(Verdict::Winnable, self.parse_moves(&line)),
            JobOutput::Lost => self.take_verdict(Verdict::Lost, Vec::new()),
            JobOutput::Unknown => self.take_verdict(Verdict::Unknown, Vec::new()),
            JobOutput::Review(last_won, first_lost) => self.give_review(last_won, first_lost),
            JobOutput::BestLine(found) => self.take_best_line(Some(found)),
            JobOutput::Deal(number) => self.take_deal(number),
            JobOutput::Unsolvable(error) => self.drop_job(Rejection::Solver(error)),
            JobOutput::Lesson(Some(output)) => self.take_lesson_output(output),
            JobOutput::Lesson(None) => self.abandon_job(),
        }
    }

    /// Gives up on the job that should be running, as it broke down. It is not asked for again unbidden.
    pub fn abandon_job(&mut self) {
        self.drop_job(Rejection::SearchFailed);
    }

    /// Answers a player who waits for a hint with the move of the [`BasicPlayer`], for when the expert cannot be had.
    pub fn give_basic_hint(&mut self) {
        let Some(view) = self.view().filter(|_| self.waiting_for() == Some(Waiting::Hint)) else { return };
        let moves = Vec::from_iter(BasicPlayer::new().choose(&view));
        let advice = Advice::explaining(&view, moves, Prospect::Hopeful);
        self.add_aid(Aid::Hint);
        self.give_hint(advice);
    }

    /// Drops the current job. The player is told the `rejection` only if it was asked for.
    fn drop_job(&mut self, rejection: Rejection) {
        if self.is_in_lesson() {
            return self.drop_lesson_job(rejection);
        }
        let search = self.next_search();
        if self.request.take().is_some() {
            self.reject(rejection);
            return;
        }
        match search {
            Some(SearchKind::ExpertPlan) => {
                self.autoplay = Autoplay::Off;
                self.reject(rejection);
            }
            Some(SearchKind::DeadEnd) => self.findings.set_dead_end(None),
            Some(SearchKind::Verdict) => self.findings.set_verdict(Verdict::Unknown, Vec::new()),
            Some(SearchKind::Hint) => self.findings.set_outlook(None),
            Some(SearchKind::BestLine) => self.take_best_line(None),
            Some(SearchKind::Review) | None => {}
        }
    }

    /// What should be worked out next about the game on the table.
    fn next_search(&self) -> Option<SearchKind> {
        self.playthrough.as_ref()?;
        match self.waiting_for() {
            Some(Waiting::Hint) => Some(SearchKind::Hint),
            Some(Waiting::Review) => Some(SearchKind::Review),
            Some(Waiting::Verdict | Waiting::Solution) => Some(SearchKind::Verdict),
            Some(Waiting::Deal | Waiting::Analysis | Waiting::Puzzle | Waiting::Answer) => None,
            None if self.is_expert_playing() => {
                self.findings.expert_move().is_none().then_some(SearchKind::ExpertPlan)
            }
            None if self.needs_dead_end() => Some(SearchKind::DeadEnd),
            None if self.needs_best_line() => Some(SearchKind::BestLine),
            None if self.shows_chance() && !self.findings.has_looked_for_outlook() => Some(SearchKind::Hint),
            None => (self.shows_verdict() && self.verdict().is_none()).then_some(SearchKind::Verdict),
        }
    }

    /// Whether a dead end is still to be looked for in this position.
    fn needs_dead_end(&self) -> bool {
        self.settings.shows_dead_end() && !self.is_won() && !self.findings.has_looked_for_dead_end()
    }

    /// Waits for something from the coach, unless it is known already.
    pub(super) fn ask_coach(&mut self, wanted: Waiting) {
        let Some(playthrough) = self.playthrough() else { return };
        if wanted != Waiting::Hint && playthrough.position().has_unknown_cards() {
            self.reject(Rejection::Solver(SolveError::UnknownCards));
            return;
        }
        self.request = Some(Request::Coach(wanted));
        self.findings.set_review(None);
        self.answer_from_verdict();
        self.answer_from_outlook();
    }

    /// Stops waiting, and puts the review away.
    pub(super) fn cancel_request(&mut self) {
        self.request = None;
        self.findings.set_review(None);
    }

    /// Moves as they are typed, read with the deck of the game on the table.
    fn parse_moves(&self, names: &[String]) -> Vec<Move> {
        self.view().map(|view| named_moves(view.game().deck(), names)).unwrap_or_default()
    }

    /// Takes in the hint and its rivals.
    fn take_outlook(&mut self, plans: &[SentPlan]) {
        let Some(view) = self.view() else { return };
        let outlook =
            Outlook::explaining(&view, plans.iter().map(|plan| plan.read(view.game().deck())).collect());
        self.findings.set_outlook(Some(outlook));
        self.add_aid(Aid::Hint);
        self.answer_from_outlook();
    }

    /// If the hint is known, gives it to a player who waits for it.
    fn answer_from_outlook(&mut self) {
        let outlook = self.outlook().filter(|_| self.waiting_for() == Some(Waiting::Hint));
        if let Some(advice) = outlook.map(|outlook| outlook.advice().clone()) {
            self.give_hint(advice);
        }
    }

    /// Points out the move of this advice, and says what it is for.
    fn give_hint(&mut self, advice: Advice) {
        self.suggestion = advice.moves().first().copied().map(Suggestion::Hint);
        self.notice = Some(match self.dead_end() {
            Some(dead_end) if advice.moves().is_empty() => Notice::DeadEnd(dead_end),
            _ => Notice::Hint(advice),
        });
        self.request = None;
    }

    /// Takes the expert's next plan. An empty one means that it gives up.
    fn take_expert_plan(&mut self, plan: Vec<Move>) {
        if plan.is_empty() {
            self.autoplay = Autoplay::Off;
            self.notice = Some(Notice::ExpertGaveUp);
        }
        self.findings.set_expert_plan(plan);
    }

    /// Takes in a verdict, with its winning line if it has one.
    fn take_verdict(&mut self, verdict: Verdict, winning_line: Vec<Move>) {
        self.findings.set_verdict(verdict, winning_line);
        self.add_aid(Aid::Coach);
        self.answer_from_verdict();
    }

    /// If the verdict is known, gives it, or the next move of the solution, to a player who waits for that.
    fn answer_from_verdict(&mut self) {
        let Some(verdict) = self.verdict() else { return };
        let next_move = match self.waiting_for() {
            Some(Waiting::Solution) => self.findings.winning_line().front().copied(),
            Some(Waiting::Verdict) => None,
            _ => return,
        };
        self.request = None;
        match next_move {
            Some(mv) => self.play_solution_move(mv),
            None => self.notice = Some(Notice::Verdict(verdict)),
        }
    }

    /// Makes the next move of the winning line, and says what it was.
    fn play_solution_move(&mut self, mv: Move) {
        let details = self.view().and_then(|view| view.details(mv));
        let moves_left = self.findings.winning_line().len() - 1;
        let is_made = self.follow(Suggestion::Solution(mv));
        if is_made && !self.is_won() {
            self.is_following_solution = true;
            self.notice = details.map(|details| Notice::SolutionStep { details, moves_left });
        }
    }

    /// Shows the review that proved these positions won and lost.
    fn give_review(&mut self, last_won: Option<(usize, Vec<String>)>, first_lost: Option<usize>) {
        let Some(playthrough) = self.playthrough() else { return };
        let last_won = last_won.map(|(moves, line)| (moves, self.parse_moves(&line)));
        let review = Review::new(playthrough.moves().len(), last_won, first_lost);
        self.findings.set_review(Some(review));
        self.request = None;
        self.add_aid(Aid::Coach);
    }

    /// Starts the requested game with the deal of this number, or tells the player that none was found.
    fn take_deal(&mut self, number: Option<u64>) {
        let Some(Request::Deal(game, request)) = self.request.take() else { return };
        let deal = number.ok_or_else(|| NoWinnableDeal::new(&game));
        self.begin_if_dealt(deal.and_then(|number| Playthrough::chosen(&game, request, number.into())));
    }
}
