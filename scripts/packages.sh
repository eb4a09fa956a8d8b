#!/usr/bin/env bash
# Builds the Python wheel for a Rust target, or the npm package, in dist/.
#
#     scripts/packages.sh wheel [TARGET [FLAG...]]   # needs maturin, which gets the flags
#     scripts/packages.sh npm                        # needs Node, and the wasm32 target
set -euo pipefail
cd "$(dirname "$0")/.."

dist=$PWD/dist

# Each packer takes the licence files that lie in its folder.
enter_with_licences() {
    local binding=$1 target=$2
    folder=$PWD/bindings/$binding
    trap 'rm -f "$folder"/LICENSE-*' EXIT
    cp LICENSE-* "$folder"
    python3 scripts/licences.py --package "fivefold-$binding" "$target" \
        >"$folder/LICENSE-THIRD-PARTY.txt"
    mkdir -p "$dist"
    cd "$folder"
}

case ${1:-} in
    wheel)
        enter_with_licences python "${2:-$(rustc --print host-tuple)}"
        maturin build --release --out "$dist" ${2:+--target} "${@:2}"
        ;;
    npm)
        enter_with_licences wasm wasm32-unknown-unknown
        npm ci
        npm pack --pack-destination "$dist"
        ;;
    *)
        echo "usage: scripts/packages.sh wheel [TARGET [FLAG...]] | npm" >&2
        exit 2
        ;;
esac
