//! Fixed boards to clear: their chapters, their stars, and the search that gives their par. `store` reads the packs.

mod bits;
mod game;
mod search;
mod stars;
#[cfg(test)]
mod tests;

pub use search::Grade;
pub use stars::{Chapter, MOST_STARS, Puzzle, Standing, Stars, stars_for};
#[cfg(any(test, feature = "devtools"))]
pub use {
    bits::Layout,
    search::{Search, Survey},
};
