//! Searches afresh for the boards of the chapters named, and rewrites their packs. With none named, prints the table in
//! docs/puzzles.md.

use popfall::devtools::puzzles::{generate, report};

fn main() -> anyhow::Result<()> {
    let keys: Vec<String> = std::env::args().skip(1).collect();
    if keys.is_empty() {
        print!("{}", report());
    }
    for key in keys {
        std::fs::write(format!("{}/assets/puzzles/{key}.toml", env!("CARGO_MANIFEST_DIR")), generate(&key)?)?;
    }
    Ok(())
}
