//! Every search that the game asks of its host, and what comes back. Both are plain data.

use super::{Adviser, Answer, Budget, Deal, ParScores, Question, daily, fair_deal};
use crate::puzzles::Grade;
use crate::rules::{Board, ClassicRules};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// With the entropy to draw game numbers from.
    Deal(ClassicRules, u64),
    Daily(Date),
    Par(Board, ClassicRules),
    /// Of a player's puzzles.
    Grades(Vec<Board>),
    /// It gets any number of answers, and then the adviser comes back, even if it was cancelled.
    Advice(Box<Adviser>, Question),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Deal(Deal),
    Par(ParScores),
    Grades(Vec<(Board, Grade)>),
    Answer(Answer),
    Adviser(Box<Adviser>),
}

impl Request {
    /// Does the search.
    pub fn answer(self, budget: Budget, cancelled: &AtomicBool, reply: &mut dyn FnMut(Reply)) {
        let last = match self {
            Request::Deal(rules, entropy) => Reply::Deal(fair_deal(&rules, entropy, budget.clock)),
            Request::Daily(date) => Reply::Deal(daily(date)),
            Request::Par(board, rules) => Reply::Par(ParScores::of(&board, &rules, budget.medals)),
            Request::Grades(boards) => Reply::Grades(boards.iter().map(|it| (it.clone(), Grade::of(it))).collect()),
            Request::Advice(mut adviser, question) => {
                if !cancelled.load(Ordering::Relaxed) {
                    adviser.answer(question, budget, cancelled, &mut |answer| reply(Reply::Answer(answer)));
                }
                Reply::Adviser(adviser)
            }
        };
        reply(last);
    }
}

impl Reply {
    pub fn into_deal(self) -> Option<Deal> {
        if let Reply::Deal(deal) = self { Some(deal) } else { None }
    }
}
