//! Makes the solver's weights. See docs/solver.md.

use popfall::devtools::training::{Skill, train};

fn main() -> std::io::Result<()> {
    for (skill, name, rounds, optimism) in
        [(Skill::Scoring, "scoring", 12_000, 0.7), (Skill::Clearing, "clearing", 8000, 0.6)]
    {
        let weights = train(skill, rounds, optimism, &mut |report| println!("{name}: {report:.3?}"));
        std::fs::write(format!("{}/src/solver/weights/{name}.bin", env!("CARGO_MANIFEST_DIR")), weights)?;
    }
    Ok(())
}
