//! The coach's fairness and cost: `cargo bench --features devtools --bench coach [FILTER]`. See docs/coach.md.

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    popfall::devtools::benchmarks::coach(&filter.unwrap_or_default());
}
