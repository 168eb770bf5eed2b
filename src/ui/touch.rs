//! A finger as the pointer: touching aims, lifting clicks, and sliding off cancels.

use super::kit::{Control, Kind, Unit};
use super::scene::{AnyScene, View};
use crate::frame::{Point, Rect};
use crate::input::{Finger, Input, Stage};
use arrayvec::ArrayVec;

/// A fingertip rolls this far as it presses, in layout units.
const ROLL: f32 = 12.0;
/// A touch that misses a control by no more than this was meant for it.
const REACH: f32 = 12.0;

/// The fingers that are down on the present screen.
#[derive(Default)]
pub struct Touches(Vec<Touch>);

#[derive(Clone, Copy)]
struct Touch {
    finger: Finger,
    /// The pointer stays here, so a finger that rolls cannot change its target.
    aim: Point,
    control: Option<Control>,
}

impl Touches {
    /// The fingers that are down will press nothing.
    pub fn cancel(&mut self) {
        self.0.clear();
    }

    /// What a mouse would do for this.
    pub fn follow(
        &mut self,
        finger: Finger,
        stage: Stage,
        at: Point,
        top: &dyn AnyScene,
        view: &View,
    ) -> ArrayVec<Input, 3> {
        let known = self.0.iter().position(|touch| touch.finger == finger).map(|index| self.0.swap_remove(index));
        let Some(touch) = (if stage == Stage::Down { Some(Touch::new(finger, at, top, view)) } else { known }) else {
            return ArrayVec::from_iter((stage == Stage::Up).then_some(Input::PointerLeft));
        };
        if stage != Stage::Up {
            self.0.push(touch);
        }
        let drags = touch.control.is_some_and(|control| matches!(control.kind, Kind::Slider { .. }));
        let inputs: &[Input] = match (stage, drags) {
            (Stage::Down, true) => &[Input::LeftDown(touch.aim)],
            (Stage::Move, true) => &[Input::PointerMove(at)],
            (Stage::Up, true) => &[Input::LeftUp, Input::PointerLeft],
            _ if !touch.is_still_on(at, top, view) => &[Input::PointerLeft],
            (Stage::Down | Stage::Move, false) => &[Input::PointerMove(touch.aim)],
            (Stage::Up, false) => &[Input::LeftDown(touch.aim), Input::LeftUp, Input::PointerLeft],
        };
        inputs.iter().copied().collect()
    }
}

impl Touch {
    fn new(finger: Finger, at: Point, top: &dyn AnyScene, view: &View) -> Touch {
        // Beside a board, a near miss may well be a block.
        let reach = if top.shows_game() { 0 } else { Unit::of(view.window).px(REACH) };
        let nearest = top.controls().iter().map(|&control| (control, nearest_point(control.rect, at)));
        let hit = nearest.min_by_key(|&(_, point)| point.distance(at)).filter(|(_, point)| point.distance(at) <= reach);
        Touch { finger, aim: hit.map_or(at, |(_, point)| point), control: hit.map(|(control, _)| control) }
    }

    fn is_still_on(&self, at: Point, top: &dyn AnyScene, view: &View) -> bool {
        let roll = Unit::of(view.window).px(ROLL);
        match self.control {
            Some(control) => control.rect.grow(roll).contains(at),
            None => self.aim.distance(at) <= roll || top.is_one_target(self.aim, at, view),
        }
    }
}

fn nearest_point(rect: Rect, to: Point) -> Point {
    Point { x: to.x.min(rect.right() - 1).max(rect.x), y: to.y.min(rect.bottom() - 1).max(rect.y) }
}
