//! Has the linker put the functions that every launch runs side by side. Linux maps a program in large pieces, so
//! scattered among the rest they would keep all of it in memory.

use std::env;
use std::path::Path;

pub fn gather() {
    let variable = |name| env::var(name).unwrap_or_default();
    // GNU ld and LLD read such a script. Another linker, which a player may have chosen, might not.
    let has_usual_linker = variable("RUSTC_LINKER").is_empty()
        && !["fuse-ld", "linker"].iter().any(|option| variable("CARGO_ENCODED_RUSTFLAGS").contains(option));
    if variable("CARGO_CFG_TARGET_OS") == "linux" && variable("PROFILE") == "release" && has_usual_linker {
        let script = Path::new(&variable("CARGO_MANIFEST_DIR")).join("build/hot-functions.ld");
        println!("cargo::rerun-if-changed={}", script.display());
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
}
