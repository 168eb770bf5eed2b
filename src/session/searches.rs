//! The searches that go on beside a game: the coach's advice, its own score on the board, and the next deal.

use super::medals::Targets;
use crate::coach::{Adviser, Answer, Deal, ParScores, Question, Reply, Request, is_slow_to_deal};
use crate::jobs::{JobRunner, Pending};
use crate::replay::Setup;
use crate::rules::{ClassicRules, Rng, Score};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

/// Asks one question at a time. No method blocks.
pub struct Coach {
    jobs: JobRunner,
    /// It goes along with each question, and the next one waits here until it is back.
    adviser: Pending<Box<Adviser>>,
    waiting: Option<Question>,
    open: Option<OpenQuestion>,
}

/// Each has its own answers, so a late one to an old question has nowhere to arrive.
struct OpenQuestion {
    cancelled: Arc<AtomicBool>,
    answers: Pending<Answer>,
}

impl Drop for OpenQuestion {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Coach {
    pub fn new(jobs: &JobRunner) -> Coach {
        Coach::with(Adviser::default(), jobs)
    }

    pub fn with(adviser: Adviser, jobs: &JobRunner) -> Coach {
        Coach { jobs: jobs.clone(), adviser: Pending::ready(Box::new(adviser)), waiting: None, open: None }
    }

    /// Asks a question in place of the last one.
    pub fn ask(&mut self, question: Question) {
        (self.waiting, self.open) = (Some(question), None);
        self.send();
    }

    /// Withdraws the question.
    pub fn cancel(&mut self) {
        (self.waiting, self.open) = (None, None);
    }

    /// The newest answer to the current question that has not been taken yet. Call it after each wake.
    pub fn poll(&mut self) -> Option<Answer> {
        self.send();
        self.open.as_ref()?.answers.poll()
    }

    fn send(&mut self) {
        let adviser = self.waiting.as_ref().and_then(|_| self.adviser.poll());
        let Some((adviser, question)) = adviser.and_then(|it| Some((it, self.waiting.take()?))) else { return };
        let ((answer, answers), (give_back, lent)) = (Pending::new(&self.jobs), Pending::new(&self.jobs));
        let cancelled = Arc::default();
        (self.adviser, self.open) = (lent, Some(OpenQuestion { cancelled: Arc::clone(&cancelled), answers }));
        let reply = move |reply| match reply {
            Reply::Answer(it) => answer.resolve(it),
            Reply::Adviser(it) => give_back.resolve(it),
            _ => {}
        };
        self.jobs.search(Request::Advice(adviser, question), cancelled, Box::new(reply));
    }
}

/// The scores on the first board that medals go by. Its clones share one search, which goes on after the game
/// has left the screen.
#[derive(Clone, Default)]
pub struct Par(Arc<ParSearch>);

#[derive(Default)]
struct ParSearch {
    asked: OnceLock<Pending<Option<ParScores>>>,
    scores: OnceLock<ParScores>,
}

impl Par {
    fn ask(&self, setup: &Setup, jobs: &JobRunner) {
        if self.0.asked.get().is_none()
            && let Some(start) = setup.start().classic()
        {
            let score = |reply| if let Reply::Par(score) = reply { Some(score) } else { None };
            let request = Request::Par(start.board().clone(), *start.rules());
            self.0.asked.get_or_init(|| Pending::search(request, jobs, score));
        }
    }

    /// Starts the search if need be, and takes in its answer if that has come.
    pub fn poll(&self, setup: &Setup, jobs: &JobRunner) -> Option<Score> {
        self.ask(setup, jobs);
        if let Some(scores) = self.0.asked.get().and_then(Pending::poll).flatten() {
            self.0.scores.get_or_init(|| scores);
        }
        self.score()
    }

    /// The coach's.
    pub fn score(&self) -> Option<Score> {
        self.0.scores.get().map(|scores| scores.coach)
    }

    pub fn targets(&self) -> Option<Targets> {
        self.0.scores.get().copied().map(Targets::of)
    }
}

/// Holds one deal at most, made ahead of time.
pub struct Dealer {
    rng: Rng,
    ahead: Option<(ClassicRules, Pending<Option<Deal>>)>,
}

impl Dealer {
    pub fn new(entropy: u64) -> Dealer {
        Dealer { rng: Rng::new(!entropy), ahead: None }
    }

    /// Starts on a deal for `rules`, unless it has one or a player would not notice the wait. Cheap to call often.
    pub fn deal_ahead(&mut self, rules: &ClassicRules, jobs: &JobRunner) {
        if is_slow_to_deal(rules) && self.ahead.as_ref().is_none_or(|(ready, _)| ready != rules) {
            let request = Request::Deal(*rules, self.rng.next_u64());
            self.ahead = Some((*rules, Pending::search(request, jobs, Reply::into_deal)));
        }
    }

    /// Gives up the deal, if it is ready and is for `rules`.
    pub fn take(&mut self, rules: &ClassicRules) -> Option<Deal> {
        let deal = self.ahead.as_ref().filter(|(ready, _)| ready == rules)?.1.poll()?;
        self.ahead = None;
        deal
    }
}
