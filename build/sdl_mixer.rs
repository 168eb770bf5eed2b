//! Compiles SDL_mixer into builds that have SDL compiled in, which the sdl2 crate does only for SDL itself.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

const SOURCE: &str = "SDL2_MIXER_SOURCE";

pub fn compile_if_static() -> Result<()> {
    // sdl2-sys passes this on only where Cargo.toml depends on it directly, which is where SDL is compiled in.
    let Some(sdl_headers) = env::var_os("DEP_SDL2_INCLUDE") else { return Ok(()) };
    println!("cargo::rerun-if-env-changed={SOURCE}");
    let source = env::var_os(SOURCE).map(PathBuf::from).with_context(|| {
        format!("set {SOURCE} to a folder with the source of SDL_mixer 2, or use scripts/play, which fetches it")
    })?;

    // No codec is switched on, since the game decodes files itself.
    let mut build = cc::Build::new();
    build.include(sdl_headers).include(source.join("include")).warnings(false);
    for folder in [source.join("src"), source.join("src/codecs")] {
        for entry in fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "c") {
                build.file(path);
            }
        }
        build.include(folder);
    }
    // The calls to it are in the sdl2 crate, which comes later on the linker's command line.
    build.link_lib_modifier("+whole-archive").try_compile("SDL2_mixer")?;
    Ok(())
}
