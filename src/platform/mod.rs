//! The window, its devices and the [main loop](main_loop).

mod echo;
mod events;
mod hardware;
mod hotplug;
mod main_loop;
mod pacer;
mod pads;
mod startup;
mod stick;
#[cfg(test)]
mod tests;
mod window;

use crate::ui::Launch;
use anyhow::Result;

/// Opens the window and runs the game until the player quits.
pub fn run(launch: Launch) -> Result<()> {
    let (mut main_loop, mut pump) = startup::open(launch)?;
    let result = main_loop.run(&mut pump);
    main_loop.close();
    result
}
