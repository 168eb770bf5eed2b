//! Turns the recipe into one file of samples per sound, and the code that embeds them.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::recipe::Recipe;
use crate::{camel_case, phrase};

const RECIPE: &str = "assets/sounds.toml";

pub fn generate(out_dir: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={RECIPE}");
    let recipe: Recipe = toml::from_str(&fs::read_to_string(RECIPE)?).context(RECIPE)?;

    // A `match`, so that a sound missing from the recipe or from `Sound` does not compile.
    let mut code = format!("const BUILT_IN_RATE: u32 = {};\n", phrase::RATE);
    code += "fn built_in_samples(sound: Sound) -> &'static [u8] { match sound {\n";
    for (name, phrase) in &recipe.sounds {
        let samples = phrase::render(phrase, &recipe.instruments).with_context(|| format!("{RECIPE}: {name}"))?;
        let bytes: Vec<u8> = samples.iter().flat_map(|s| ((s * 32767.0).round() as i16).to_le_bytes()).collect();
        fs::write(out_dir.join(format!("{name}.pcm")), bytes)?;
        writeln!(code, "Sound::{} => include_bytes!(\"{name}.pcm\"),", camel_case(name))?;
    }
    Ok(fs::write(out_dir.join("sounds.rs"), code + "} }\n")?)
}
