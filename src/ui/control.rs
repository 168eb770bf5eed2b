//! The things on a screen that can be pressed, and moving between them.

use super::input::Device;
use super::scenes::Setting;
use crate::frame::{Point, Rect};
use crate::game::Mode;
use crate::settings::Action;

/// Names a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Does what the action's key would.
    Act(Action),
    Play(Mode),
    Resume(Mode),
    Difficulty(Mode),
    Daily,
    GameNumber,
    Scores,
    HowTo,
    Settings,
    Quit,
    Continue,
    NewGame,
    SameBoard,
    Menu,
    Review,
    Retry,
    WatchCoach,
    /// A key of the on-screen keyboard, by its place.
    Key(usize),
    Space,
    Shift,
    Erase,
    Script,
    /// Turns to another table, page or mode.
    Page,
    Row(usize),
    LastGame,
    Setting(Setting),
    Controls,
    Bind(Action, Device),
    Defaults,
    StepBack,
    StepForward,
    Speed,
    Seek,
    Export,
}

impl Press {
    pub const BACK: Press = Press::Act(Action::Back);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub press: Press,
    pub rect: Rect,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Button,
    /// Steps through choices. A click on `previous` goes back, and anywhere else on.
    Stepper {
        previous: Rect,
    },
    Slider {
        track: Rect,
    },
}

/// What the player asks of a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Act(Action),
    Press(Press),
    /// By −1 or 1.
    Step(Press, i8),
    /// To a share of the track, from 0 to 1.
    Slide(Press, f32),
}

impl Control {
    pub fn clicked(&self, at: Point) -> Intent {
        match self.kind {
            Kind::Stepper { previous } if previous.contains(at) => Intent::Step(self.press, -1),
            Kind::Slider { track } => {
                Intent::Slide(self.press, ((at.x - track.x) as f32 / track.w as f32).clamp(0.0, 1.0))
            }
            _ => self.confirmed(),
        }
    }

    pub fn confirmed(&self) -> Intent {
        match (self.kind, self.press) {
            (Kind::Stepper { .. }, press) => Intent::Step(press, 1),
            (_, Press::Act(action)) => Intent::Act(action),
            (_, press) => Intent::Press(press),
        }
    }

    /// The control that a move leads to: the nearest in that direction, or else round from the far side.
    pub fn neighbor<'a>(&self, controls: &'a [Control], (dx, dy): (i8, i8)) -> Option<&'a Control> {
        let spans = |rect: Rect| {
            let (across, down) = ((rect.x, rect.right()), (rect.y, rect.bottom()));
            let ((near, far), side) = if dx != 0 { (across, down) } else { (down, across) };
            (if dx + dy > 0 { (near, far) } else { (-far, -near) }, side)
        };
        let ((_, end), (left, right)) = spans(self.rect);
        let ranked = controls.iter().filter(|other| other.press != self.press).filter_map(|other| {
            let ((start, _), (other_left, other_right)) = spans(other.rect);
            let apart = (other_left - right + 1).max(left - other_right + 1).max(0);
            let off_center = (other_left + other_right - left - right).abs();
            // Sideways moves stay in their row.
            (dy != 0 || apart == 0).then_some(((start < end, start - end + apart / 4, off_center), other))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, other)| other)
    }
}

/// Rightward and downward.
pub fn direction(action: Action) -> Option<(i8, i8)> {
    match action {
        Action::Left => Some((-1, 0)),
        Action::Right => Some((1, 0)),
        Action::Up => Some((0, -1)),
        Action::Down => Some((0, 1)),
        _ => None,
    }
}

/// −1 or 1 for the actions that go through things in order.
pub fn sequence_step(action: Action) -> Option<i8> {
    match action {
        Action::PreviousGroup => Some(-1),
        Action::NextGroup => Some(1),
        _ => None,
    }
}

/// `index` moved by `step` around a ring of `count`.
pub fn cycle(index: usize, step: i8, count: usize) -> usize {
    (index as isize + isize::from(step)).rem_euclid(count.max(1) as isize) as usize
}
