//! Rush: keep the field from filling.

mod charge;
mod clearing;
mod click;
mod field;
mod game;
mod params;
#[cfg(test)]
mod tests;

pub use charge::Charge;
pub use clearing::{Blast, Clearing};
pub use field::{Field, Row};
pub use game::Rush;
#[cfg(test)]
pub use params::RushOverride;
pub use params::{RushLevel, RushRules};
