//! The cost of each frame, with no window: `cargo bench --features devtools --bench frames`.

fn main() {
    popfall::devtools::report_frame_costs(|work| allocation_counter::measure(work).count_total);
}
