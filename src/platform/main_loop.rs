//! The main loop: sleep, tick, handle input, draw.

use super::hardware::{Hardware, Update};
use super::pacer::Pacer;
use crate::ui::{App, Input};
use anyhow::Result;
use sdl2::EventPump;

pub struct MainLoop {
    pub app: App,
    pub hardware: Hardware,
    pub pacer: Pacer,
    /// Those that have come since the last frame.
    pub inputs: Vec<Input>,
}

impl MainLoop {
    pub fn run(&mut self, pump: &mut EventPump) -> Result<()> {
        while !self.app.is_quitting() && self.step(pump)? {}
        Ok(())
    }

    /// Sleeps until there is an event or a frame is due, and answers. Returns false if the window was closed.
    pub fn step(&mut self, pump: &mut EventPump) -> Result<bool> {
        let asked = self.hardware.wait(pump, self.pacer.next_frame(), &mut self.inputs);
        match self.pacer.update_for(asked) {
            Update::Nothing => {}
            Update::Pointer => self.frame(pump)?,
            Update::Everything => {
                // The 60 Hz ticks that are due come before the input that followed them.
                self.app.advance(self.pacer.now());
                self.frame(pump)?;
            }
            Update::Quit => return Ok(false),
        }
        Ok(true)
    }

    pub fn frame(&mut self, pump: &EventPump) -> Result<()> {
        for input in self.inputs.drain(..) {
            self.app.handle(input);
        }
        self.app.repeat_held_action();
        self.hardware.show(&mut self.app, pump)?;
        self.hardware.play_effects(&mut self.app);
        self.pacer.schedule(self.app.after_frame(), self.hardware.display.refresh_period());
        Ok(())
    }

    pub fn close(&mut self) {
        self.app.close(self.hardware.display.windowed_size());
    }
}
