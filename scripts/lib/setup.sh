# Shared by the scripts: finds Rust, installs missing system packages and moves to the top of the checkout.
# It keeps to bash 3.2, which is what macOS has.
# shellcheck shell=bash

set -euo pipefail
# shellcheck disable=SC2034
start_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
target_dir=${CARGO_TARGET_DIR:-$PWD/target}

case $(uname -s) in
Darwin) system=macos ;;
MINGW* | MSYS* | CYGWIN*) system=windows ;;
*) system=linux ;;
esac

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# Prints a string from the [package] table of Cargo.toml.
manifest_value() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }

# require_rust [VERSION], where the version is that of Cargo.toml unless a build needs a later one.
require_rust() {
    local wanted found
    wanted=${1:-$(manifest_value rust-version)}
    # A shell opened before rustup was installed does not have it on the path yet.
    have cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    if ! have cargo || ! found=$(rustc --version | cut -d ' ' -f 2); then
        fail "Popfall needs Rust $wanted or later, and none was found. Install it from https://rustup.rs and run this again."
    fi
    if [ "$(printf '%s\n' "$wanted" "$found" | sort -t . -k 1,1n -k 2,2n | head -n 1)" != "$wanted" ]; then
        fail "Popfall needs Rust $wanted or later, and this is $found. Run 'rustup update', or see https://rustup.rs."
    fi
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if [ "$system" != windows ] && have "$manager"; then
            echo "$manager"
            return
        fi
    done
}

# Prints the package that provides a program or library, under this package manager.
package_for() {
    local manager=$1 need=$2
    case $manager:$need in
    winget:cmake) echo Kitware.CMake ;;
    winget:git) echo Git.Git ;;
    apt-get:cc) echo gcc libc6-dev ;;
    *:cc) echo gcc ;;
    apt-get:libSDL2) echo libsdl2-dev ;;
    dnf:libSDL2) echo SDL2-devel ;;
    *:libSDL2) echo sdl2 ;;
    apt-get:libSDL2_mixer) echo libsdl2-mixer-dev ;;
    dnf:libSDL2_mixer) echo SDL2_mixer-devel ;;
    *:libSDL2_mixer) echo sdl2_mixer ;;
    apt-get:Xvfb) echo xvfb ;;
    dnf:Xvfb) echo xorg-x11-server-Xvfb ;;
    pacman:Xvfb) echo xorg-server-xvfb ;;
    apt-get:xrandr) echo x11-xserver-utils ;;
    pacman:xrandr) echo xorg-xrandr ;;
    apt-get:dummy-monitors) echo xserver-xorg-video-dummy ;;
    dnf:dummy-monitors) echo xorg-x11-drv-dummy ;;
    pacman:dummy-monitors) echo xorg-server xf86-video-dummy ;;
    apt-get:cjk-font) echo fonts-noto-cjk ;;
    dnf:cjk-font) echo google-noto-sans-cjk-fonts ;;
    pacman:cjk-font) echo noto-fonts-cjk ;;
    brew:cjk-font) echo font-noto-sans-cjk ;;
    apt-get:xz) echo xz-utils ;;
    apt-get:hb-subset) echo libharfbuzz-bin ;;
    dnf:hb-subset) echo harfbuzz-devel ;;
    pacman:hb-subset) echo harfbuzz-utils ;;
    brew:hb-subset) echo harfbuzz ;;
    brew:node | brew:npm) echo node ;;
    *:node) echo nodejs ;;
    apt-get:firefox) echo firefox-esr ;;
    apt-get:rsvg-convert) echo librsvg2-bin ;;
    dnf:rsvg-convert) echo librsvg2-tools ;;
    *:rsvg-convert) echo librsvg ;;
    apt-get:x86_64-w64-mingw32-g++) echo g++-mingw-w64-x86-64 ;;
    dnf:x86_64-w64-mingw32-g++) echo mingw64-gcc-c++ ;;
    pacman:x86_64-w64-mingw32-g++) echo mingw-w64-gcc ;;
    *:icotool) echo icoutils ;;
    *:dpkg-shlibdeps | *:dpkg-source) echo dpkg-dev ;;
    *:desktop-file-validate) echo desktop-file-utils ;;
    *:appstreamcli) echo appstream ;;
    *) echo "$need" ;;
    esac
}

# Whether a C program links with these options. That is what the build needs, however a library was installed.
links() {
    local program status=0
    program=$(mktemp)
    echo 'int main(void) { return 0; }' | cc -x c - -o "$program" "$@" 2>/dev/null || status=1
    rm -f "$program"
    return $status
}

is_installed() {
    case $1 in
    cc) links ;;
    cjk-font) [ -n "$(find /usr/share/fonts ~/Library/Fonts -name 'NotoSansCJK*' 2>/dev/null)" ] ;;
    dummy-monitors) [ -n "$(find /usr/lib*/xorg -name dummy_drv.so 2>/dev/null)" ] ;;
    firefox) have firefox || have firefox-esr ;;
    chromium) have chromium || have chromium-browser || have google-chrome ;;
    lib*) links "-l${1#lib}" ;;
    *) have "$1" ;;
    esac
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        fail "there is no sudo here. As root, run: $*"
    fi
}

# Installs those of the named programs and libraries (libNAME) that are missing.
require() {
    local need manager missing=() packages=()
    for need in "$@"; do
        is_installed "$need" || missing+=("$need")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    # A shell that is open does not see what winget adds to the path, so installing from here would not help.
    if [ "$system" = windows ]; then
        fail "missing: ${missing[*]}. Run this, and then try again in a new terminal:
$(for need in "${missing[@]}"; do echo "    winget install --exact --id $(package_for winget "$need")"; done)"
    fi
    manager=$(package_manager)
    [ -n "$manager" ] || fail "found no apt, dnf, pacman or Homebrew. Please install these and run this again: ${missing[*]}"
    for need in "${missing[@]}"; do
        # shellcheck disable=SC2207
        packages+=($(package_for "$manager" "$need"))
    done
    echo "Installing with $manager: ${packages[*]}" >&2
    # Standard input and output are left to the game, which may be in a pipe.
    case $manager in
    apt-get)
        # One unreachable source should not stop what the others can provide.
        as_root apt-get update -qq || true
        # A desktop that has just started is often busy with its own updates.
        as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
            install -y --no-install-recommends "${packages[@]}"
        ;;
    dnf) as_root dnf install -y "${packages[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${packages[@]}" ;;
    brew) brew install "${packages[@]}" ;;
    esac >&2 </dev/null
}

require_compiler() {
    if [ "$system" = macos ] && ! xcode-select -p >/dev/null 2>&1; then
        fail "Popfall needs Apple's command line tools. Run 'xcode-select --install', and then this again."
    fi
    require_rust
    # On Windows, rustup's installer sees to the C compiler.
    [ "$system" = windows ] || require cc
}

# What a build that compiles SDL in needs. The sdl2 crate brings SDL's source, but not SDL_mixer's.
require_sdl_sources() {
    require cmake
    [ "$system" = windows ] || require make
    export SDL2_MIXER_SOURCE=$target_dir/sdl-mixer
    [ -d "$SDL2_MIXER_SOURCE" ] || scripts/lib/fetch-sdl-mixer "$SDL2_MIXER_SOURCE" >&2
}

# Everything that `cargo build` needs on this system.
require_build_tools() {
    require_compiler
    if [ "$system" = windows ]; then
        require_sdl_sources
        return
    fi
    if [ "$(package_manager)" = brew ]; then
        # The linker does not look in Homebrew's folder by itself.
        LIBRARY_PATH=$(brew --prefix)/lib${LIBRARY_PATH:+:$LIBRARY_PATH}
        export LIBRARY_PATH
    fi
    require libSDL2 libSDL2_mixer
}
