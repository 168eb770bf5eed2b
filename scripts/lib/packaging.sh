# Shared by the scripts that build packages, which go to target/packages.
# shellcheck shell=bash
# shellcheck source=scripts/lib/setup.sh
. "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

require_compiler
require jq rsvg-convert
version=$(manifest_value version)
packages_dir=$target_dir/packages
mkdir -p "$packages_dir"
umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# draw_icon SIDE FILE
draw_icon() {
    mkdir -p "$(dirname "$2")"
    rsvg-convert --width "$1" --height "$1" --output "$2" assets/art/icon.svg
}

# fill_in TEMPLATE [NAME=VALUE...] prints the template with the version for @VERSION@ and each value for its @NAME@.
fill_in() {
    local text pair
    text=$(<"$1")
    shift
    for pair in "VERSION=$version" "$@"; do
        text=${text//@${pair%%=*}@/${pair#*=}}
    done
    printf '%s\n' "$text"
}

host_target() { rustc -vV | sed -n 's/^host: //p'; }

# copy_licenses FOLDER TARGET [FILE...], where the files are the licenses of whatever else the target links in.
copy_licenses() {
    local folder=$1
    shift
    cp LICENSE-MIT "$folder/LICENSE-MIT.txt"
    cp LICENSE-APACHE "$folder/LICENSE-APACHE.txt"
    scripts/lib/third-party-licenses "$@" >"$folder/THIRD-PARTY-LICENSES.txt"
}
