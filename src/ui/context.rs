//! What a screen can reach outside itself.

use super::kit::{Feedback, Moment, Notices};
use super::text;
use crate::frame::{Point, Size};
use crate::input::{Device, Unplugged};
use crate::jobs::JobRunner;
use crate::session::{Profile, Saving};

/// The window and the moment, which scenes can read but not change.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub now: Moment,
    pub window: Size,
    /// The one used last.
    pub device: Device,
    pub pointer: Option<Point>,
    pub unplugged: Unplugged,
    /// The first frame has been drawn.
    pub has_appeared: bool,
}

pub struct Context<'a> {
    pub view: &'a View,
    pub profile: &'a mut Profile,
    pub feedback: &'a mut Feedback,
    pub notices: &'a mut Notices,
    pub jobs: &'a JobRunner,
}

impl Context<'_> {
    pub fn now(&self) -> Moment {
        self.view.now
    }

    /// Whether a difficulty has just been saved. Then the notice of an earlier try that failed is out of date.
    pub fn has_saved(&mut self, saving: &mut Option<Saving>) -> bool {
        let is_saved = self.profile.has_saved(saving);
        if is_saved {
            self.notices.withdraw(&text::difficulty_not_saved("").to_string(), self.view.now);
        }
        is_saved
    }

    pub fn notify(&mut self, notice: impl ToString) {
        self.notices.post(notice, self.view.now);
    }
}
