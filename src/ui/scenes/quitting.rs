//! Waits until the disk has every game and result, and asks what to do if it refuses them. It is seldom seen.

use crate::jobs::Pending;
use crate::store::StoreError;
use crate::ui::scene::*;
use crate::ui::text;
use std::path::PathBuf;

/// A shorter wait passes for the window closing.
const SHOW_AFTER: f32 = 0.5;

pub struct Quitting {
    status: Status,
    since: Moment,
    writing: Pending<Result<(), StoreError>>,
    moving: Option<Pending<Result<PathBuf, StoreError>>>,
}

enum Status {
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

impl Quitting {
    /// Any game must have been put away.
    pub fn new(cx: &Context) -> Quitting {
        Quitting { status: Status::Waiting, since: cx.now(), writing: cx.profile.disk.write_all(), moving: None }
    }

    /// Whether the player has been told why the window is still there.
    fn is_shown(&self, now: Moment) -> bool {
        !matches!(self.status, Status::Waiting) || now >= self.since.after(SHOW_AFTER)
    }
}

impl Scene for Quitting {
    type Button = Button;
    const SCREEN: Screen = Screen::Quitting;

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
        let (title, detail, choices) = match &self.status {
            Status::Waiting => (text::WAITING_FOR_DISK, text::QUIT_LOSES.to_string(), &all[2..]),
            Status::Refused(error) => (text::QUIT_UNSAVED, format!("{} ({error})", text::QUIT_LOSES), &all[..]),
            Status::SavedIn(path) => (text::QUIT_SAVED, text::saved_elsewhere(path, profile.paths()), &all[3..]),
        };
        draw_question(c, ui, 500.0, (title, &detail), choices);
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            // The disk is done with the games once they are elsewhere, and the player has yet to hear where.
            Button::TryAgain | Button::Elsewhere | Button::Cancel if self.moving.is_some() => {}
            Button::TryAgain => self.writing = cx.profile.disk.write_all(),
            Button::Elsewhere => self.moving = Some(cx.profile.save_elsewhere()),
            Button::Cancel => return Some(Request::Back),
            Button::Quit => return Some(Request::QuitNow),
        }
        None
    }

    /// Closing it again, while it says why it stays, ends the program.
    fn on_window_close(&self, now: Moment) -> Option<Request> {
        self.is_shown(now).then_some(Request::QuitNow)
    }

    fn mood(&self) -> Mood {
        Mood::Silent
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let is_saved = matches!(self.status, Status::SavedIn(_));
        (action == Action::Back).then_some(if is_saved { Button::Quit } else { Button::Cancel })
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(match self.status {
            Status::Waiting => Button::Cancel,
            Status::Refused(_) => Button::TryAgain,
            Status::SavedIn(_) => Button::Quit,
        })
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let answer = match self.writing.poll() {
            Some(Ok(())) => return Some(Request::QuitNow),
            Some(Err(error)) => Err(error),
            None => self.moving.as_ref()?.poll().inspect(|_| self.moving = None)?,
        };
        self.status = match answer {
            Ok(folder) => Status::SavedIn(folder),
            Err(error) => {
                cx.feedback.play(Sound::Illegal);
                Status::Refused(error.to_string())
            }
        };
        None
    }
}
