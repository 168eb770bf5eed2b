//! The open screens, changed as `flow.rs` says.

use super::flow::{self, Next, Screen, State};
use super::launch::Start;
use super::layer::Layer;
use super::mood;
use super::scene::Context;
use super::scenes::quitting::Quitting;
use crate::audio::Mood;
use crate::session::Profile;
use crate::store::Dropped;

/// Never empty: the menu is at the bottom.
pub struct Stack {
    states: Vec<State>,
    pub is_quitting: bool,
}

/// How one screen gave way to another.
pub struct Change {
    /// Both show the game, so there is no transition.
    pub keeps_board: bool,
    /// The one that gave way showed the game.
    pub comes_from_game: bool,
    pub is_part_of_play: bool,
}

impl Stack {
    pub fn new(start: Start, cx: &mut Context) -> Stack {
        let (menu, over) = flow::first(start, cx);
        Stack { states: [menu].into_iter().chain(over).collect(), is_quitting: false }
    }

    pub fn screen(&self) -> Screen {
        self.states[self.states.len() - 1].screen()
    }

    pub fn top(&self) -> &dyn Layer {
        self.states[self.states.len() - 1].layer()
    }

    pub fn mood(&self) -> Mood {
        mood::of(&self.states[self.states.len() - 1])
    }

    pub fn top_mut(&mut self) -> &mut dyn Layer {
        let top = self.states.len() - 1;
        self.states[top].layer_mut()
    }

    /// The game being played, whichever screen has it.
    #[cfg(any(test, feature = "devtools"))]
    pub fn session(&self) -> Option<&crate::session::Session> {
        self.states.iter().find_map(State::session)
    }

    pub fn save_game(&mut self, profile: &mut Profile) {
        if let Some(session) = self.states.iter_mut().find_map(State::session_mut) {
            session.save_if_changed(profile);
        }
    }

    /// Takes the top screen's exit, if it has asked to leave.
    pub fn follow_exit(&mut self, cx: &mut Context) -> Option<Change> {
        if !self.top().is_leaving() {
            return None;
        }
        Some(self.change(cx, flow::next))
    }

    pub fn close_window(&mut self, cx: &mut Context) -> Change {
        self.change(cx, flow::closed)
    }

    pub fn open_dropped(&mut self, dropped: Dropped, cx: &mut Context) -> Change {
        self.change(cx, |top, cx| flow::dropped(top, dropped, cx))
    }

    fn change(&mut self, cx: &mut Context, next: impl FnOnce(State, &mut Context) -> Next) -> Change {
        self.save_game(cx.profile);
        let showed_game = self.top().shows_game();
        let next = next(self.states.remove(self.states.len() - 1), cx);
        let is_part_of_play = matches!(next, Next::PlayOn(_));
        match next {
            Next::Back => {}
            Next::To(next) | Next::PlayOn(next) => self.states.push(next),
            Next::Reopen(fork) => {
                let session = self.states.drain(1..).find_map(State::into_session);
                self.states.extend(session.map(|session| flow::reopen(session, &fork, cx)));
            }
            Next::Cover(here, next) => self.states.extend([here, next]),
            Next::Restart(here, next) => {
                self.states.push(here);
                self.close_all_but_menu(cx.profile);
                self.states.push(next);
            }
            Next::Home(here) => {
                self.states.push(here);
                self.close_all_but_menu(cx.profile);
            }
            Next::Quit(here) => {
                self.states.push(here);
                self.close_all_but_menu(cx.profile);
                self.states.push(Quitting::new(cx).into());
            }
            Next::End => self.is_quitting = true,
        }
        self.top_mut().reveal(cx);
        Change { keeps_board: showed_game && self.top().shows_game(), comes_from_game: showed_game, is_part_of_play }
    }

    pub fn close_all_but_menu(&mut self, profile: &mut Profile) {
        for session in self.states.drain(1..).filter_map(State::into_session) {
            session.leave(profile);
        }
        // The menu offers what was played last.
        self.top_mut().set_focus(None);
    }
}
