//! Playing Versus from a script.

use super::Driver;
use crate::bots::Bot;
use crate::frame::Rect;
use crate::input::{Device, Input};
use crate::rules::versus::{Side, Versus};
use crate::rules::{Engine, GameNumber, Mode, Pos, Rng};
use crate::settings::Action;
use crate::ui::kit::Unit;
use crate::ui::play::{Layout, MatchLayout};
use crate::ui::{Screen, Start};

impl Start {
    /// `rival` is a difficulty of Versus.
    pub fn against(rival: &str, number: u64) -> Start {
        let (difficulty, number) = (Some(rival.to_owned()), Some(GameNumber(number)));
        Start::Play { mode: Mode::Versus, difficulty, number, board: None, score_offset: None }
    }
}

impl Driver {
    pub fn versus(&self) -> &Versus {
        self.game().versus().expect("a match")
    }

    pub fn cell_on(&self, side: Side, pos: Pos) -> Rect {
        let window = self.app.shared.view.window;
        MatchLayout::new(Layout::room_in(window), Unit::of(window), self.versus().rules()).places[side]
            .grid
            .cell_rect(pos)
    }

    /// Plays a side with the mouse as Rush's planner does, a move every `pace` seconds, until the screen changes or
    /// `moves` are made.
    pub fn play_side(&mut self, side: Side, pace: f32, moves: usize) {
        for _ in 0..moves {
            if self.app.screen() != Screen::Round {
                return;
            }
            if let Some(pos) = Bot::Planner.choose(self.versus().field(side), &mut Rng::new(0)) {
                self.click(self.cell_on(side, pos));
            }
            self.wait(pace);
        }
    }

    /// Sends rows until its own field overflows.
    pub fn throw_round(&mut self) {
        while !self.versus().is_running() {
            self.wait(0.1);
        }
        while self.versus().is_running() {
            if self.device == Device::Mouse {
                self.tap(Input::RightDown)
            } else {
                self.act(Action::Send)
            }
            self.wait(0.2);
        }
    }
}
