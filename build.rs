//! Prepares the assets that are embedded in the program.

#[path = "build/recipe.rs"]
mod recipe;
#[path = "build/sounds.rs"]
mod sounds;
#[path = "build/synth.rs"]
mod synth;

use std::{env, path::PathBuf};

fn main() -> anyhow::Result<()> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    sounds::generate(&out_dir)
}
