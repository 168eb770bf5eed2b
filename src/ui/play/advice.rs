//! What the coach has said about the game in play. A hint or an outlook is dropped the moment the board changes.

use crate::audio::Sound;
use crate::coach::{Adviser, Answer, Outlook, Question, WayBack};
use crate::rules::{Classic, Command, Group, Pos};
use crate::session::{Coach, Session};
use crate::store::Slot;
use crate::ui::context::Context;
use crate::ui::text;
use std::sync::Arc;

pub struct Advice {
    pub coach: Coach,
    pub hint: Option<(Group, Pos)>,
    pub outlook: Option<Outlook>,
    /// Offered with a hint that does not clear the board.
    pub way_back: Option<WayBack>,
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
        let mut adviser = Adviser::default();
        if !session.clearing_line.is_empty()
            && let Some(start) = session.setup().start().classic()
        {
            adviser.learn(start.board(), &session.clearing_line);
        }
        adviser.keep_to(session.game().board(), &session.reviewed_line);
        let coach = Coach::with(adviser, cx.jobs);
        Advice { coach, hint: None, outlook: None, way_back: None, revision: 0, awaited: None }
    }

    /// A hint that is already showing is not asked for, or counted, again.
    pub fn ask_for_hint(&mut self, session: &Session) {
        if self.hint.is_none() && self.awaited != Some(Awaited::Hint) {
            self.ask(session, Awaited::Hint, Question::Hint);
        }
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
        }
        let game = session.game().classic().filter(|game| game.outcome().is_none())?;
        if session.setup().board.is_none() {
            session.par.poll(session.setup(), cx.jobs);
        }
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
