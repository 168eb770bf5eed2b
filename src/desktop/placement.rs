//! The size to remember for the window: the player's last word on it, by mouse or in the config.

use crate::settings::WindowSize;

pub struct Placement {
    /// What the settings said when they were last looked at.
    configured: WindowSize,
    /// What the window was given, which is less on a small desktop.
    given: WindowSize,
    /// The size that the player dragged it to, and the one before that.
    dragged: [Option<WindowSize>; 2],
    /// While it is maximized. This size can be reported before the reason for it, and then looks like a drag.
    maximized_size: Option<WindowSize>,
    /// None until the window is maximized or restored.
    pub maximized: Option<bool>,
}

impl Placement {
    pub fn new(configured: WindowSize, given: WindowSize) -> Placement {
        Placement { configured, given, dragged: [None; 2], maximized_size: None, maximized: None }
    }

    pub fn size_to_keep(&self) -> WindowSize {
        let [last, before] = self.dragged;
        if last == self.maximized_size && last.is_some() { before } else { last }.unwrap_or(self.configured)
    }

    /// Returns whether the settings have a new size, which the window is then to be given.
    pub fn follow(&mut self, configured: WindowSize) -> bool {
        let is_new = configured != self.configured;
        if is_new {
            *self = Placement { maximized: self.maximized, ..Placement::new(configured, configured) };
        }
        is_new
    }

    pub fn resized(&mut self, size: WindowSize) {
        let dragged = (size != self.given).then_some(size);
        if dragged != self.dragged[0] {
            self.dragged = [dragged, self.dragged[0]];
        }
    }

    /// Called again if the size comes after the reason.
    pub fn maximized_to(&mut self, size: WindowSize) {
        (self.maximized, self.maximized_size) = (Some(true), Some(size));
    }

    pub fn restored_to(&mut self, size: WindowSize) {
        if self.maximized_size.take().is_some() {
            self.resized(size);
        }
        self.maximized = Some(false);
    }
}
