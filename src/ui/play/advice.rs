//! What the coach has said about the board in play. It is dropped the moment the board changes.

use crate::audio::Sound;
use crate::coach::{Answer, Coach, Outlook, Question, WayBack, par_line};
use crate::rules::{Classic, Command, Group, Pos, Score};
use crate::session::Session;
use crate::solver::Solution;
use crate::store::Slot;
use crate::threads::{Pending, Waker};
use crate::ui::scene::Context;
use crate::ui::text;
use std::sync::Arc;

/// With this few groups left the coach starts on its own score, so that a player who goes straight on keeps their medal.
const LAST_GROUPS: usize = 8;

fn is_near_a_medal(session: &Session) -> bool {
    let is_ending = session.game().classic().is_some_and(|game| game.board().groups().len() <= LAST_GROUPS);
    is_ending && session.setup().board.is_none()
}

pub struct Advice {
    pub coach: Coach,
    pub hint: Option<(Group, Pos)>,
    pub outlook: Option<Outlook>,
    /// Offered with a hint that does not clear the board.
    pub way_back: Option<WayBack>,
    /// The coach's own score on the first board. It is asked for when the game is over.
    pub par: Option<Score>,
    par_moves: Vec<Pos>,
    par_line: Option<Pending<Solution>>,
    /// Of the field that this is about.
    revision: u64,
    awaited: Option<Awaited>,
}

#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    Hint,
    Outlook,
}

impl Advice {
    /// The coach is handed the line that clears the game, so that hints can follow it, and any that a review showed.
    pub fn new(session: &Session, cx: &Context) -> Advice {
        let wake = cx.wake.clone();
        let mut coach = Coach::new(move || wake());
        if !session.clearing_line.is_empty()
            && let Some(start) = session.setup().start().classic()
        {
            coach.learn(start.rules(), start.board(), &session.clearing_line);
        }
        if let Some(game) = session.game().classic() {
            coach.keep_to(game.rules(), game.board(), &session.reviewed_line);
        }
        Advice {
            coach,
            hint: None,
            outlook: None,
            way_back: None,
            par: None,
            par_moves: Vec::new(),
            par_line: None,
            revision: 0,
            awaited: None,
        }
    }

    /// A hint that is already showing is not asked for, or counted, again.
    pub fn ask_for_hint(&mut self, session: &Session) {
        if self.hint.is_none() && self.awaited != Some(Awaited::Hint) {
            self.ask(session, Awaited::Hint, Question::Hint);
        }
    }

    pub fn ask_for_par(&mut self, session: &Session, wake: &Waker) {
        if let (None, Some(start)) = (&self.par_line, session.setup().start().classic().cloned()) {
            self.par_line = Some(Pending::spawn("coach", wake, move || par_line(start.board(), start.rules())));
        }
    }

    /// Returns whether it has just come.
    pub fn take_in_par(&mut self) -> bool {
        let Some(line) = self.par_line.as_ref().and_then(Pending::poll) else { return false };
        (self.par, self.par_moves) = (Some(line.score), line.moves);
        true
    }

    /// The line behind `par`, or no moves.
    pub fn par_moves(&self) -> &[Pos] {
        &self.par_moves
    }

    pub fn withdraw_question(&mut self) {
        self.coach.cancel();
        self.awaited = None;
    }

    /// Returns the cell of a hint that has just come.
    pub fn update(&mut self, session: &mut Session, revision: u64, cx: &mut Context) -> Option<Pos> {
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.withdraw_question();
            (self.hint, self.outlook, self.way_back) = (None, None, None);
            if is_near_a_medal(session) {
                self.ask_for_par(session, cx.wake);
            }
        }
        let game = session.game().classic().filter(|game| game.outcome().is_none())?;
        let is_puzzle = session.slot() == Slot::Puzzle;
        if is_puzzle || cx.profile.settings().clearable_indicator {
            // Aid counts from the moment the indicator is on screen; that cannot be refused in a running game.
            if !game.was_told() {
                let _ = session.apply(Command::Aid);
            }
            if self.outlook.is_none() && self.awaited.is_none() {
                self.ask(session, Awaited::Outlook, Question::Outlook);
            }
        }
        self.awaited?;
        let answer = self.coach.poll()?;
        self.awaited = None;
        match answer {
            Answer::Outlook { board, outlook } if board == *session.game().board() => self.outlook = Some(outlook),
            // In a puzzle a hint costs stars, and one that cannot help is not worth them.
            Answer::Hint { board, outlook: Outlook::Impossible, .. }
                if is_puzzle && board == *session.game().board() =>
            {
                self.outlook = Some(Outlook::Impossible);
            }
            Answer::Hint { board, line, outlook, way_back } if board == *session.game().board() => {
                let at = *line.first()?;
                if outlook == Outlook::Clearable {
                    session.keep_clearing_line(&line);
                }
                session.apply(Command::Hint).ok()?;
                cx.feedback.play(Sound::MenuSelect);
                if outlook == Outlook::Impossible && way_back.is_none() {
                    cx.notices.confirm(text::HINT_CANNOT_CLEAR, cx.now());
                }
                self.outlook = Some(outlook).filter(|&known| known != Outlook::Unknown).or(self.outlook);
                self.way_back = way_back;
                self.hint = board.group_at(at).map(|group| (group, at));
                return Some(at);
            }
            _ => {}
        }
        None
    }

    fn ask(&mut self, session: &Session, awaited: Awaited, question: fn(Arc<Classic>) -> Question) {
        if let Some(game) = session.game().classic() {
            self.coach.ask(question(Arc::new(game.clone())));
            self.awaited = Some(awaited);
        }
    }
}
