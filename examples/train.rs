//! Trains one of the solver's networks further: `train scoring|clearing GAMES SEED`. See docs/solver.md.

use anyhow::{Result, bail};
use popfall::devtools::training::{Skill, train};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (skill, name, games, seed) = match &arguments[..] {
        [name, games, seed] if name == "scoring" => (Skill::Scoring, name, games, seed),
        [name, games, seed] if name == "clearing" => (Skill::Clearing, name, games, seed),
        _ => bail!("usage: train scoring|clearing GAMES SEED"),
    };
    let weights = train(skill, games.parse()?, seed.parse()?, &mut |worth| println!("{worth:.0} a game"));
    Ok(std::fs::write(format!("{}/src/solver/weights/{name}.bin", env!("CARGO_MANIFEST_DIR")), weights)?)
}
