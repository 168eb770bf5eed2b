//! What a review and a fair deal cost: `cargo bench --features devtools --bench coach`. See docs/coach.md.

fn main() {
    popfall::devtools::report_coach_costs();
}
