//! What the coach has said about the board in play. It is dropped the moment the board changes.

use crate::audio::Sound;
use crate::coach::{Answer, Outlook, Question, Topic};
use crate::rules::{Board, Command, Group, Pos};
use crate::ui::model::Model;
use crate::ui::text;

#[derive(Default)]
pub struct Advice {
    pub hint: Option<(Group, Pos)>,
    pub outlook: Option<Outlook>,
    /// Of the board that this is about.
    revision: u64,
    awaited: Option<Awaited>,
}

#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    Hint,
    Outlook,
}

impl Advice {
    /// A hint that is already showing is not asked for, or counted, again.
    pub fn ask_for_hint(&mut self, model: &mut Model) {
        if self.hint.is_none() && self.awaited != Some(Awaited::Hint) {
            self.ask(model, Awaited::Hint, Topic::Hint);
        }
    }

    /// Another screen may have put its own question to the coach.
    pub fn forget_question(&mut self) {
        self.awaited = None;
    }

    /// Returns the cell of a hint that has just come.
    pub fn update(&mut self, model: &mut Model) -> Option<Pos> {
        let revision = model.session.field.revision();
        if revision != self.revision {
            if self.awaited.is_some() {
                model.coach.cancel();
            }
            *self = Advice { revision, ..Advice::default() };
        }
        let game = model.session.game().classic().filter(|game| game.outcome().is_none())?;
        if model.settings.clearable_indicator {
            // Aid counts from the moment the indicator is on screen; that cannot be refused in a running game.
            if !game.was_told() {
                let _ = model.apply(Command::Aid);
            }
            if self.outlook.is_none() && self.awaited.is_none() {
                self.ask(model, Awaited::Outlook, Topic::Outlook);
            }
        }
        self.awaited?;
        let answer = model.coach.poll()?;
        self.awaited = None;
        match answer {
            Answer::Outlook { board, outlook } if board == *model.session.game().board() => {
                self.outlook = Some(outlook)
            }
            Answer::Hint { board, line, outlook } if board == *model.session.game().board() => {
                let at = *line.first()?;
                if outlook == Outlook::Clearable {
                    model.session.keep_clearing_line(&line);
                }
                model.apply(Command::Hint).ok()?;
                model.feedback.play(Sound::MenuSelect);
                if outlook == Outlook::Impossible {
                    model.notices.confirm(text::HINT_CANNOT_CLEAR, model.now);
                }
                self.outlook = Some(outlook).filter(|&known| known != Outlook::Unknown).or(self.outlook);
                self.hint = board.group_at(at).map(|group| (group, at));
                return Some(at);
            }
            _ => {}
        }
        None
    }

    fn ask(&mut self, model: &mut Model, awaited: Awaited, topic: fn(Board) -> Topic) {
        if let Some(game) = model.session.game().classic() {
            model.coach.ask(Question { rules: *game.rules(), topic: topic(game.board().clone()) });
            self.awaited = Some(awaited);
        }
    }
}
