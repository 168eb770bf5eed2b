# Shared by the scripts for the page: puts a Rust that builds for browsers on the path, and installs the page's tools.
# shellcheck shell=bash disable=SC2034,SC2154

wasm_target=wasm32-unknown-unknown
# In a folder of its own, since another version of Rust would have everything compiled again.
wasm_dir=$target_dir/wasm

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $wasm_target)" ]; }

require_wasm_rust() {
    require_compiler
    # Where rustup cannot add the target, conda-forge has a Rust with it.
    local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/popfall/wasm-rust
    has_wasm_target || PATH=$toolchain/bin:$PATH
    hash -r
    if ! has_wasm_target && ! rustup target add $wasm_target; then
        have micromamba || fail "rustup could not add $wasm_target. Install rustup or micromamba, and run this again."
        micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.96 "rust-std-$wasm_target=1.96"
        hash -r
    fi
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128"
}

require_page_tools() {
    require node npm
    [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || (cd web && npm ci --no-audit --no-fund >&2)
}
