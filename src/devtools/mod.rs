#[cfg(feature = "devtools")]
mod board_files;
#[cfg(feature = "devtools")]
mod coach_costs;
#[cfg(test)]
pub(crate) mod fuzz;
pub(crate) mod headless;
pub mod puzzles;
pub mod rivals;
#[cfg(feature = "devtools")]
mod start_costs;
#[cfg(feature = "devtools")]
mod store_costs;
#[cfg(feature = "devtools")]
pub mod training;

#[cfg(feature = "devtools")]
pub use {
    crate::store::fuzzing,
    board_files::boards_in,
    coach_costs::report as report_coach_costs,
    headless::frame_costs::report as report_frame_costs,
    headless::media::{gallery, readme},
    headless::soak,
    start_costs::report as report_start_costs,
    store_costs::report as report_store_costs,
};
