//! What saving, loading, verifying and starting cost: `cargo bench --features devtools --bench store`.

fn main() {
    popfall::devtools::report_start_costs();
    popfall::devtools::report_store_costs(|work| allocation_counter::measure(work).bytes_max);
}
