//! The window, its devices and the [main loop](main_loop).

pub mod cli;
mod event_queue;
mod events;
pub mod files;
mod fonts;
mod hardware;
mod hints;
mod main_loop;
mod opener;
mod pads;
mod placement;
mod sound;
mod stick;
#[cfg(test)]
mod tests;
mod theme_loader;
mod threads;
mod window;

#[cfg(test)]
pub use sound::music_files;
#[cfg(any(test, feature = "devtools"))]
pub use {fonts::SystemFonts, threads::Threads};

use crate::session::{Calendar, System};
use crate::ui::Launch;
use anyhow::Result;

/// Opens the window and runs the game until the player quits.
pub fn run(launch: Launch) -> Result<()> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    threads::share_one_heap();
    let mut main_loop = main_loop::open(launch)?;
    let result = main_loop.run();
    main_loop.close();
    result
}

/// This computer's languages, fonts and calendar.
pub fn system() -> System {
    let languages = sys_locale::get_locales().filter_map(|locale| locale.parse().ok()).collect();
    let calendar = Calendar { clock: || jiff::ZonedDateTime::now().datetime(), stopped_at: None };
    System { languages, fonts: Some(&fonts::SystemFonts), calendar, ..System::default() }
}
