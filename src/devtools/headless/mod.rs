//! The real game played with no window, for tests, benchmarks and the manual's pictures.

mod driver;
pub mod soak;
mod tour;

pub use driver::{Driver, Framebuffer, PAD};
pub use tour::tour;
