//! The things on a screen that can be pressed, and moving between them.

use super::{Canvas, Moment};
use crate::frame::{Point, Rect};
use crate::input::{Device, Direction};

/// How long a control looks pressed.
const FLASH: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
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
    /// Side by side and of one width. The wheel turns them from anywhere.
    Tabs {
        count: usize,
    },
    Slider {
        track: Rect,
    },
}

/// How a control was worked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    /// By −1 or 1.
    Step(i8),
    /// To a share of the track, from 0 to 1.
    Slide(f32),
    /// A tab, by its place.
    Pick(usize),
}

impl Gesture {
    /// Which way a stepper turns. A plain press turns it on.
    pub fn step(self) -> i8 {
        if let Gesture::Step(step) = self { step } else { 1 }
    }

    /// Which of `count` choices it leads to from `index`.
    pub fn turned(self, index: usize, count: usize) -> usize {
        if let Gesture::Pick(picked) = self { picked } else { cycle(index, self.step(), count) }
    }
}

impl Control {
    pub fn clicked(&self, at: Point) -> Gesture {
        match self.kind {
            Kind::Stepper { previous } if previous.contains(at) => Gesture::Step(-1),
            Kind::Slider { track } => Gesture::Slide(((at.x - track.x) as f32 / track.w as f32).clamp(0.0, 1.0)),
            Kind::Tabs { count } => {
                Gesture::Pick((0..count).rfind(|&tab| self.rect.column(tab, count, 0).x <= at.x).unwrap_or(0))
            }
            Kind::Stepper { .. } | Kind::Button => Gesture::Press,
        }
    }

    /// The index of the control that a move leads to: the nearest that way, or else round from the far side.
    pub fn neighbor(&self, controls: &[Control], Direction { right: dx, down: dy }: Direction) -> Option<usize> {
        let spans = |rect: Rect| {
            let (across, down) = ((rect.x, rect.right()), (rect.y, rect.bottom()));
            let ((near, far), side) = if dx != 0 { (across, down) } else { (down, across) };
            (if dx + dy > 0 { (near, far) } else { (-far, -near) }, side)
        };
        let ((_, end), (left, right)) = spans(self.rect);
        let ranked = controls.iter().enumerate().filter(|(_, other)| *other != self).filter_map(|(index, other)| {
            let ((start, _), (other_left, other_right)) = spans(other.rect);
            let apart = (other_left - right + 1).max(left - other_right + 1).max(0);
            let off_center = (other_left + other_right - left - right).abs();
            // Sideways moves stay in their row.
            (dy != 0 || apart == 0).then_some(((start < end, start - end + apart / 4, off_center), index))
        });
        ranked.min().map(|(_, index)| index)
    }
}

/// How a control should be drawn.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// Under the pointer, or with the focus.
    pub lit: bool,
    pub focused: bool,
    pub pressed: bool,
}

/// A screen's controls, named by its own type of button. Drawing one records where it is, which is all that the
/// mouse, the keyboard and the gamepad need to work it.
pub struct Controls<B> {
    pub focus: Option<B>,
    places: Vec<Control>,
    buttons: Vec<B>,
    lit: Option<B>,
    pressed: Option<(B, Moment)>,
}

impl<B> Default for Controls<B> {
    fn default() -> Self {
        Controls { focus: None, places: Vec::new(), buttons: Vec::new(), lit: None, pressed: None }
    }
}

impl<B: Copy + PartialEq> Controls<B> {
    /// Call it before drawing.
    pub fn clear(&mut self) {
        self.places.clear();
        self.buttons.clear();
        self.lit = None;
    }

    pub fn places(&self) -> &[Control] {
        &self.places
    }

    /// In the order of [`Controls::places`].
    pub fn buttons(&self) -> &[B] {
        &self.buttons
    }

    pub fn index_of(&self, button: B) -> Option<usize> {
        self.buttons.iter().position(|&drawn| drawn == button)
    }

    /// The one under the pointer or with the focus, among those drawn so far.
    pub fn lit(&self) -> Option<B> {
        self.lit
    }

    pub fn flash(&mut self, button: B, now: Moment) {
        self.pressed = Some((button, now.after(FLASH)));
    }

    pub(super) fn add(&mut self, c: &mut Canvas, button: B, rect: Rect, kind: Kind) -> Look {
        self.places.push(Control { rect, kind });
        self.buttons.push(button);
        let focused = c.device != Device::Mouse && self.focus == Some(button);
        let lit = focused || (c.device == Device::Mouse && c.pointer.is_some_and(|at| rect.contains(at)));
        if lit {
            self.lit = Some(button);
        }
        let pressed = self.pressed.filter(|&(pressed, until)| pressed == button && c.now < until);
        if let Some((_, until)) = pressed {
            c.wake_at(until);
        }
        Look { lit, focused, pressed: pressed.is_some() }
    }
}

/// `index` moved by `step` around a ring of `count`.
pub fn cycle(index: usize, step: i8, count: usize) -> usize {
    (index as isize + isize::from(step)).rem_euclid(count.max(1) as isize) as usize
}
