//! Random input through every screen, watching memory: `cargo bench --features devtools --bench soak [TICKS]`.

fn main() {
    let ticks = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(10_000_000);
    let screens = popfall::devtools::soak(1, ticks, |tick| {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        println!("{tick:>9} ticks, resident {}", resident.map_or("not known on this system", str::trim));
    });
    println!("screens seen: {screens:?}");
}
