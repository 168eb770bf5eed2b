//! Pictures of the real game.
//!
//! `cargo run --release --features devtools --example media` rewrites the manual's in `docs/media`.
//! With `-- DIR WIDTH HEIGHT [CONFIG TEXT]` it writes every screen at that size into DIR instead.

use popfall::devtools::media;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => media::readme(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/media")),
        [dir, width, height, config @ ..] => {
            std::fs::create_dir_all(dir)?;
            media::gallery(Path::new(dir), width.parse()?, height.parse()?, &config.join("\n"))
        }
        _ => anyhow::bail!("give no arguments, or DIR WIDTH HEIGHT [CONFIG TEXT]"),
    }
}
