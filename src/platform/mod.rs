//! The window, its events and the main loop.

use crate::launch::Launch;

/// Opens the window and runs the game until the player quits.
pub fn run(_launch: Launch) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window")
}
