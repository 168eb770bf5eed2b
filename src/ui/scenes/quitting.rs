//! Waits until the disk has every game and result, and asks what to do if it refuses them. It is seldom seen.

use crate::audio::Sound;
use crate::input::Device;
use crate::session::Profile;
use crate::settings::Action;
use crate::store::StoreError;
use crate::threads::Pending;
use crate::ui::kit::style::{BODY, SOFT, TITLE};
use crate::ui::kit::{Canvas, Choice, Controls, Moment, Span};
use crate::ui::scene::{Context, Press, Scene};
use crate::ui::text;
use std::path::PathBuf;

const WIDTH: f32 = 500.0;
/// A shorter wait passes for the window closing.
const SHOW_AFTER: f32 = 0.5;

pub struct Quitting {
    stage: Stage,
    since: Moment,
    writing: Pending<Result<(), StoreError>>,
    moving: Option<Pending<Result<PathBuf, StoreError>>>,
}

enum Stage {
    Waiting,
    Refused(String),
    SavedIn(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    TryAgain,
    Elsewhere,
    Cancel,
    Quit,
}

pub enum Exit {
    Cancel,
    Quit,
}

impl Quitting {
    /// Any game must have been put away.
    pub fn new(cx: &Context) -> Quitting {
        Quitting { stage: Stage::Waiting, since: cx.now(), writing: cx.profile.write_all(), moving: None }
    }

    /// Whether the player has been told why the window is still there.
    pub fn is_shown(&self, now: Moment) -> bool {
        !matches!(self.stage, Stage::Waiting) || now >= self.since.after(SHOW_AFTER)
    }
}

impl Scene for Quitting {
    type Button = Button;
    type Exit = Exit;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        if !self.is_shown(c.now) {
            return c.wake_at(self.since.after(SHOW_AFTER));
        }
        let all = [
            Choice::worded(Button::TryAgain, text::TRY_AGAIN).primary(),
            Choice::worded(Button::Elsewhere, text::SAVE_ELSEWHERE),
            Choice::worded(Button::Cancel, text::CANCEL),
            Choice::worded(Button::Quit, text::QUIT),
        ];
        let (title, detail, choices) = match &self.stage {
            Stage::Waiting => (text::WAITING_FOR_DISK, text::QUIT_LOSES.to_string(), &all[2..]),
            Stage::Refused(error) => (text::QUIT_UNSAVED, format!("{} ({error})", text::QUIT_LOSES), &all[..]),
            Stage::SavedIn(path) => (text::QUIT_SAVED, text::saved_elsewhere(path, profile.paths()), &all[3..]),
        };
        let words = Span::Pixels(c.paragraph_height(c.dialog_width(WIDTH), &detail, BODY));
        let rows = choices.len().div_ceil(2);
        let [top, middle, buttons] =
            c.dialog(WIDTH, 18.0, [Span::Units(36.0), words, Span::Pixels(c.button_column_height(rows))]);
        c.text(top, title, TITLE);
        c.paragraph(middle, &detail, BODY.colored(SOFT));
        ui.button_rows(c, buttons, rows, choices);
    }

    fn press(&mut self, button: Button, _: Press, cx: &mut Context) -> Option<Exit> {
        match button {
            // The disk is done with the games once they are elsewhere, and the player has yet to hear where.
            Button::TryAgain | Button::Elsewhere | Button::Cancel if self.moving.is_some() => {}
            Button::TryAgain => self.writing = cx.profile.write_all(),
            Button::Elsewhere => self.moving = Some(cx.profile.save_elsewhere()),
            Button::Cancel => return Some(Exit::Cancel),
            Button::Quit => return Some(Exit::Quit),
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        (action == Action::Back).then_some(if let Stage::SavedIn(_) = self.stage {
            Button::Quit
        } else {
            Button::Cancel
        })
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(match self.stage {
            Stage::Waiting => Button::Cancel,
            Stage::Refused(_) => Button::TryAgain,
            Stage::SavedIn(_) => Button::Quit,
        })
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        let answer = match self.writing.poll() {
            Some(Ok(())) => return Some(Exit::Quit),
            Some(Err(error)) => Err(error),
            None => self.moving.as_ref()?.poll().inspect(|_| self.moving = None)?,
        };
        self.stage = match answer {
            Ok(folder) => Stage::SavedIn(folder),
            Err(error) => {
                cx.feedback.play(Sound::Illegal);
                Stage::Refused(error.to_string())
            }
        };
        None
    }
}
