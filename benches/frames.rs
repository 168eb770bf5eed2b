//! The cost of each frame, with no window: `cargo bench --features devtools --bench frames [FILTER]`.

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    popfall::devtools::benchmarks::frames(&filter, |work| allocation_counter::measure(work).count_total);
}
