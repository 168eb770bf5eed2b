//! Prepares what is embedded in the program, and how it is linked.

#[path = "build/hot_functions.rs"]
mod hot_functions;
#[path = "build/messages.rs"]
mod messages;
#[path = "build/phrase.rs"]
mod phrase;
#[path = "build/recipe.rs"]
mod recipe;
#[path = "build/sdl_mixer.rs"]
mod sdl_mixer;
#[path = "build/sounds.rs"]
mod sounds;
#[path = "src/audio/synth.rs"]
mod synth;

use std::env;
use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    sounds::generate(&out_dir)?;
    messages::generate(&out_dir)?;
    hot_functions::gather();
    sdl_mixer::compile_if_static()
}

fn camel_case(name: &str) -> String {
    name.split(['_', '-']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
