//! What saving, loading and verifying cost: `cargo bench --features devtools --bench store`.

fn main() {
    popfall::devtools::report_store_costs(|work| allocation_counter::measure(work).bytes_max);
}
