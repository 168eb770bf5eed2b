//! The main loop: sleep, tick, handle input, draw.

use super::event_queue;
use super::hardware::{Hardware, Update};
use super::pacer::Pacer;
use crate::ui::{App, Moment};
use anyhow::Result;
use sdl2::event::Event;
use std::io::Write;

const DRAGGING_BLOCKS: bool = cfg!(any(windows, target_os = "macos"));

pub struct MainLoop {
    pub app: App,
    pub hardware: Hardware,
    pub pacer: Pacer,
}

impl MainLoop {
    pub fn run(&mut self) -> Result<()> {
        let mut events = Vec::new();
        while !self.app.is_quitting() {
            self.sleep(&mut events);
            match self.pacer.update_for(self.hardware.read(events.drain(..))) {
                Update::Nothing => {}
                Update::Pointer => self.frame()?,
                Update::Everything => self.tick_and_frame()?,
                Update::Quit => {
                    self.app.advance(self.pacer.now());
                    self.app.quit();
                    self.frame()?;
                }
            }
            self.hardware.display.hold_pointer();
        }
        Ok(())
    }

    /// Until there is an event, a frame is due or the pads are to be polled.
    fn sleep(&mut self, events: &mut Vec<Event>) {
        self.hardware.pads.poll_if_due();
        let due = [self.pacer.next_frame(), self.hardware.pads.next_poll(), self.hardware.copy_deadline()];
        let deadline = due.into_iter().flatten().min();
        let pump = self.hardware.display.pump();
        let mut wait = || event_queue::wait(&pump, deadline, events);
        // An error in drawing comes again with the next frame.
        if DRAGGING_BLOCKS {
            event_queue::with_redraw(&pump, &mut || drop(self.tick_and_frame()), wait)
        } else {
            wait()
        }
    }

    pub fn tick_and_frame(&mut self) -> Result<()> {
        self.frame_at(self.pacer.now())
    }

    /// Runs the 60 Hz ticks that are due. In a game against the clock, input comes before them, so that a click acts on
    /// the field that was shown and pays what it promised. Any other screen may have slept, and needs the time first.
    pub fn frame_at(&mut self, now: Moment) -> Result<()> {
        if self.app.is_live() {
            self.hardware.feed(&mut self.app);
        }
        self.app.advance(now);
        self.frame()
    }

    pub fn frame(&mut self) -> Result<()> {
        self.hardware.feed(&mut self.app);
        self.app.repeat_held_action();
        self.hardware.show(&mut self.app)?;
        self.hardware.play_effects(&mut self.app);
        self.pacer.schedule(self.app.after_frame(), self.hardware.display.refresh_period());
        Ok(())
    }

    pub fn close(&mut self) {
        let placement = self.hardware.display.placement();
        if let Some(maximized) = placement.maximized {
            self.app.remember_maximized(maximized);
        }
        if let Some(monitor) = self.hardware.display.new_monitor() {
            self.app.shared.profile.change_settings(|settings| settings.monitor = monitor);
        }
        if let Some(error) = self.app.close(placement.size_to_keep()) {
            writeln!(std::io::stderr(), "warning: not everything was saved: {error}").ok();
        }
    }
}
