//! Waits for other threads to deal a game or read a save. It is seldom up for more than a frame.

use crate::jobs::Pending;
use crate::session::{Dealt, NewGame, Session};
use crate::store::{NotResumed, SavedGame, Slot};
use crate::ui::scene::*;
use crate::ui::text;

/// A new game takes up the player's latest edits to the config, unless the disk is slower than this.
const CONFIG_PATIENCE: f32 = 0.25;
/// A shorter wait passes for part of the transition.
const SHOW_AFTER: f32 = 0.5;

pub struct Loading {
    state: State,
    since: Moment,
    /// If the game is a puzzle. One of the player's own has no par until its pack has been searched.
    puzzle: Option<Board>,
}

enum State {
    ReadingConfig(NewGame),
    Dealing(Pending<Dealt>),
    ReadingSave(Pending<Result<SavedGame, NotResumed>>),
    /// A long game takes a while to play through.
    CatchingUp(Pending<Result<Session, NotResumed>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Cancel,
}

impl Loading {
    pub fn new_game(new_game: NewGame, cx: &mut Context) -> Loading {
        cx.profile.give_up_save(new_game.slot());
        cx.profile.reload_config();
        let puzzle = if let NewGame::Puzzle(board) = &new_game { Some(board.clone()) } else { None };
        Loading { state: State::ReadingConfig(new_game), since: cx.now(), puzzle }
    }

    pub fn resume(slot: Slot, cx: &mut Context) -> Loading {
        let puzzle = cx.profile.saved_puzzle().filter(|_| slot == Slot::Puzzle).cloned();
        Loading { state: State::ReadingSave(cx.profile.resume(slot)), since: cx.now(), puzzle }
    }

    fn awaits_pack(&self, profile: &Profile) -> bool {
        self.puzzle.as_ref().is_some_and(|board| profile.awaits_par(board))
    }
}

fn begin(Dealt { session, is_unproven }: Dealt, cx: &mut Context) -> Request {
    if let Some(error) = cx.profile.config_error() {
        cx.notify(text::config_not_used(error));
    }
    if is_unproven {
        cx.notify(text::NOT_KNOWN_CLEARABLE);
    }
    cx.feedback.play(Sound::NewGame);
    Request::Begin(Box::new(session))
}

impl Scene for Loading {
    type Button = Button;
    const SCREEN: Screen = Screen::Loading;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Cancel)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Cancel);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        if matches!(self.state, State::ReadingConfig(_)) {
            c.wake_at(self.since.after(CONFIG_PATIENCE));
        }
        if c.now < self.since.after(SHOW_AFTER) {
            return c.wake_at(self.since.after(SHOW_AFTER));
        }
        let [words, buttons] = c.dialog(460.0, 16.0, [Span::Units(34.0), Span::BUTTON]);
        let waiting_for = match self.state {
            _ if self.awaits_pack(profile) => text::READING_PACKS,
            State::Dealing(_) => text::DEALING,
            State::ReadingConfig(_) | State::ReadingSave(_) | State::CatchingUp(_) => text::WAITING_FOR_DISK,
        };
        c.text(words, waiting_for, HEADING);
        ui.button_row(c, buttons, &[Choice::worded(Button::Cancel, text::CANCEL)]);
    }

    fn press(&mut self, Button::Cancel: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        if matches!(self.state, State::ReadingSave(_) | State::CatchingUp(_)) {
            cx.profile.cancel_resume();
        }
        Some(Request::Menu)
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        cx.profile.want_par(self.puzzle.as_ref());
        match &self.state {
            State::ReadingConfig(new_game) => {
                if !cx.profile.is_reading_config() || cx.now() >= self.since.after(CONFIG_PATIENCE) {
                    self.state = State::Dealing(new_game.clone().start(cx.profile));
                }
                None
            }
            State::Dealing(_) | State::ReadingSave(_) if self.awaits_pack(cx.profile) => None,
            State::Dealing(dealt) => dealt.poll().map(|dealt| begin(dealt, cx)),
            State::ReadingSave(saved) => {
                let saved = saved.poll()?;
                let catch_up = move || Session::resume(saved?).map_err(|_| NotResumed::Gone);
                self.state = State::CatchingUp(Pending::spawn("dealer", cx.jobs, catch_up));
                None
            }
            State::CatchingUp(session) => {
                let session = session.poll()?.map_err(|why| cx.notify(text::not_resumed(why)));
                Some(session.map_or(Request::Menu, |session| Request::Resumed(Box::new(session))))
            }
        }
    }
}
