//! The window, its devices and the [main loop](main_loop).

mod event_queue;
mod events;
mod gamepad;
mod hardware;
mod hints;
mod hotplug;
mod keyboard;
mod main_loop;
mod message_box;
mod opener;
mod pacer;
mod pads;
mod placement;
mod startup;
mod stick;
#[cfg(test)]
mod tests;
mod theme_loader;
mod window;

pub use message_box::show_error_if_unread;

use crate::ui::Launch;
use anyhow::Result;

/// Opens the window and runs the game until the player quits.
pub fn run(launch: Launch) -> Result<()> {
    let mut main_loop = startup::open(launch)?;
    let result = main_loop.run();
    main_loop.close();
    result
}
