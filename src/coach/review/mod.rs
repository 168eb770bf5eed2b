//! A game looked back on, move by move.

mod findings;
mod reason;
mod study;
#[cfg(test)]
mod tests;
mod tracked;

pub use findings::{Grade, Line, Review, Reviews, THOROUGH};
pub use reason::{Explanation, Reason, explain};
pub use study::Study;
