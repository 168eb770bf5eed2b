//! Makes the solver's weights. See docs/solver.md.

use popfall::solver::training::{Course, Skill, train};

fn main() -> std::io::Result<()> {
    for (skill, name, optimism) in [(Skill::Scoring, "scoring", 0.8), (Skill::Clearing, "clearing", 0.0)] {
        let course = Course { skill, start: None, rounds: 2000, width: 1, rate: 0.002, lambda: 0.7, optimism, seed: 1 };
        let weights = train(&course, &mut |report| println!("{name}: {report:.3?}"));
        std::fs::write(format!("{}/src/solver/weights/{name}.bin", env!("CARGO_MANIFEST_DIR")), weights)?;
    }
    Ok(())
}
