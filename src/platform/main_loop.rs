//! The main loop: sleep, tick, handle input, draw.

use super::event_queue;
use super::hardware::{Hardware, Update};
use super::pacer::Pacer;
use crate::ui::App;
use anyhow::Result;
use sdl2::event::Event;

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
        let deadline = self.pacer.next_frame().into_iter().chain(self.hardware.pads.next_poll()).min();
        let pump = self.hardware.display.pump();
        let mut wait = || event_queue::wait(&pump, deadline, events);
        // An error in drawing comes again with the next frame.
        if DRAGGING_BLOCKS {
            event_queue::with_redraw(&pump, &mut || drop(self.tick_and_frame()), wait)
        } else {
            wait()
        }
    }

    /// The 60 Hz ticks that are due come before the input that followed them.
    pub fn tick_and_frame(&mut self) -> Result<()> {
        self.app.advance(self.pacer.now());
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
        self.app.close(placement.size_to_keep());
    }
}
