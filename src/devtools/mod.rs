#[cfg(test)]
pub(crate) mod fuzz;
#[cfg(feature = "devtools")]
mod store_costs;

#[cfg(feature = "devtools")]
pub use {
    crate::ui::rehearsal::frame_costs::report as report_frame_costs,
    crate::ui::rehearsal::media::{gallery, readme},
    crate::ui::rehearsal::soak,
    store_costs::report as report_store_costs,
};
