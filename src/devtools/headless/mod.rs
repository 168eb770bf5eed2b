//! The real game played with no window, for tests, benchmarks and the README's pictures.

mod driver;
#[cfg(feature = "devtools")]
pub mod frame_costs;
mod framebuffer;
mod matches;
#[cfg(feature = "devtools")]
pub mod media;
mod monkey;
mod tour;

pub use driver::{Driver, PAD};
pub use framebuffer::Framebuffer;
pub use monkey::soak;
pub use tour::tour;
