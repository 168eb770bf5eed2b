//! The real game played with no window, for tests, benchmarks and the README's pictures.

mod driver;
#[cfg(feature = "devtools")]
pub mod frame_costs;
mod matches;
#[cfg(feature = "devtools")]
pub mod media;
mod monitor;
mod monkey;
mod tour;

pub use driver::{Driver, PAD};
pub use monitor::Monitor;
pub use monkey::soak;
pub use tour::tour;
