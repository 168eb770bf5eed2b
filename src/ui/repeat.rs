//! Repeats a held key, button or stick, at the same pace for all three.

use super::kit::Moment;
use crate::input::Input;
use crate::settings::Action;

const DELAY: f32 = 0.2;
const INTERVAL: f32 = 0.065;

#[derive(Default)]
pub struct Repeat {
    held: Option<Held>,
}

struct Held {
    release: Input,
    action: Action,
    next: Moment,
}

impl Repeat {
    pub fn press(&mut self, input: Input, action: Action, now: Moment) {
        if let Some((release, delay)) = input.release().zip(delay(action)) {
            self.held = Some(Held { release, action, next: now.after(delay) });
        }
    }

    pub fn notice(&mut self, input: Input) {
        self.held.take_if(|held| input == held.release || input.is_interruption());
    }

    pub fn stop(&mut self) {
        self.held = None;
    }

    pub fn next(&self) -> Option<Moment> {
        self.held.as_ref().map(|held| held.next)
    }

    pub fn take_due(&mut self, now: Moment) -> Option<Action> {
        let held = self.held.as_mut().filter(|held| held.next <= now)?;
        held.next = held.next.after(INTERVAL).max(now.after(INTERVAL / 2.0));
        Some(held.action)
    }
}

/// A single take back must not turn into two because the key was held a little long.
fn delay(action: Action) -> Option<f32> {
    use Action::*;
    match action {
        Up | Down | Left | Right | NextGroup | PreviousGroup => Some(DELAY),
        TakeBack | Redo => Some(2.5 * DELAY),
        _ => None,
    }
}
