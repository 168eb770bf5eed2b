#[cfg(feature = "devtools")]
pub mod benchmarks;
pub(crate) mod headless;
#[cfg(feature = "devtools")]
pub mod media;
pub mod puzzles;
#[cfg(test)]
mod tests;
#[cfg(feature = "devtools")]
pub mod training;
pub mod two_copies;

#[cfg(feature = "devtools")]
pub use crate::store::fuzzing;
#[cfg(test)]
pub(crate) use tests::fuzz;
