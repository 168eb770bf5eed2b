//! Random input through every screen, watching memory: `cargo bench --features devtools --bench soak [TICKS]`.

fn main() {
    let ticks = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(10_000_000);
    popfall::devtools::benchmarks::soak(ticks);
}
