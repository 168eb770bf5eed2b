#[cfg(feature = "devtools")]
pub mod benchmarks;
#[cfg(test)]
pub(crate) mod fuzz;
pub(crate) mod headless;
#[cfg(feature = "devtools")]
pub mod media;
pub mod puzzles;
#[cfg(feature = "devtools")]
pub mod training;
pub mod two_copies;

#[cfg(feature = "devtools")]
pub use crate::store::fuzzing;
