//! Fixed boards to clear: their chapters, their stars, and the search that gives their par. `store` reads the packs.

mod bits;
mod chapter;
mod game;
mod grade;
mod search;
mod stars;
#[cfg(test)]
mod tests;

pub use chapter::{Chapter, Puzzle};
pub use grade::Grade;
pub use stars::{MOST_STARS, Standing, Stars, stars_for};
#[cfg(any(test, feature = "devtools"))]
pub use {
    bits::Layout,
    search::{Search, Survey},
};
