//! The thread that the coach thinks on.

use super::adviser::{Adviser, Answer, Question};
use crate::rules::{Board, ClassicRules, Pos};
use crate::threads::Waker;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// Lessons wait for a question that may never come, so only the newest are kept.
const MAX_LESSONS: usize = 8;

/// Answers one question at a time on a thread of its own, which starts with the first question and sleeps
/// between them. No method blocks.
pub struct Coach {
    wake: Waker,
    jobs: Option<Sender<Job>>,
    lessons: VecDeque<Lesson>,
    open: Option<OpenQuestion>,
}

struct Lesson {
    rules: ClassicRules,
    board: Board,
    line: Vec<Pos>,
    is_final: bool,
}

struct Job {
    lessons: VecDeque<Lesson>,
    question: Question,
    cancelled: Arc<AtomicBool>,
    answers: Sender<Answer>,
}

/// Each question has its own channel, so a late answer to an old one has nowhere to arrive.
struct OpenQuestion {
    cancelled: Arc<AtomicBool>,
    answers: Receiver<Answer>,
}

impl Drop for OpenQuestion {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Coach {
    /// `wake` is called on the coach's thread whenever an answer is ready to [`poll`](Coach::poll).
    pub fn new(wake: &Waker) -> Coach {
        Coach { wake: wake.clone(), jobs: None, lessons: VecDeque::new(), open: None }
    }

    /// Asks a question in place of the last one.
    pub fn ask(&mut self, question: Question) {
        let cancelled = Arc::new(AtomicBool::new(false));
        let (sender, answers) = mpsc::channel();
        self.open = Some(OpenQuestion { cancelled: cancelled.clone(), answers });
        let job = Job { lessons: std::mem::take(&mut self.lessons), question, cancelled, answers: sender };
        // With no thread to be had this question goes unanswered, and the next one tries again.
        let jobs = self.jobs.take().or_else(|| start(self.wake.clone()));
        self.jobs = jobs.filter(|jobs| jobs.send(job).is_ok());
    }

    /// Withdraws the question.
    pub fn cancel(&mut self) {
        self.open = None;
    }

    /// The newest answer to the current question that has not been taken yet.
    pub fn poll(&mut self) -> Option<Answer> {
        self.open.as_ref()?.answers.try_iter().last()
    }

    /// Remembers a line for later questions. One that is not a whole game on `board` is ignored.
    pub fn learn(&mut self, rules: &ClassicRules, board: &Board, line: &[Pos]) {
        self.add(Lesson { rules: *rules, board: board.clone(), line: line.to_vec(), is_final: false });
    }

    /// Likewise, for a line that the player has been shown: hints along it look for no more points.
    pub fn keep_to(&mut self, rules: &ClassicRules, board: &Board, line: &[Pos]) {
        self.add(Lesson { rules: *rules, board: board.clone(), line: line.to_vec(), is_final: true });
    }

    fn add(&mut self, lesson: Lesson) {
        if self.lessons.len() == MAX_LESSONS {
            self.lessons.pop_front();
        }
        self.lessons.push_back(lesson);
    }
}

fn start(wake: Waker) -> Option<Sender<Job>> {
    let (sender, jobs) = mpsc::channel();
    thread::Builder::new().name("coach".into()).spawn(move || work(jobs, wake)).ok()?;
    Some(sender)
}

fn work(jobs: Receiver<Job>, wake: Waker) {
    let mut adviser = Adviser::default();
    for job in jobs {
        for Lesson { rules, board, line, is_final } in &job.lessons {
            if *is_final { adviser.keep_to(rules, board, line) } else { adviser.learn(rules, board, line) }
        }
        if !job.cancelled.load(Ordering::Relaxed) {
            adviser.answer(&job.question, &job.cancelled, &mut |answer| {
                if job.answers.send(answer).is_ok() {
                    wake();
                }
            });
            release_memory();
        }
    }
}

/// A search frees tens of megabytes, which glibc would keep for a next one that may never come.
#[allow(unsafe_code)]
pub(super) fn release_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, touches only free memory, and may be called from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}
