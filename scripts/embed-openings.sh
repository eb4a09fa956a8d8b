#!/usr/bin/env bash
# Regenerates the openings that `fivefold match` embeds, with the engine of the working tree.
#
#     scripts/embed-openings.sh [COUNT [NODES]]      # by default 200 and 30000
#
# $FIVEFOLD names a program to use in place of a release build. Build again afterwards.
set -euo pipefail
cd "$(dirname "$0")/.."

count=${1:-200} nodes=${2:-30000}
[[ -n ${FIVEFOLD-} ]] || cargo build --release --locked

for set in freestyle-15 freestyle-20 standard-15 renju-15 caro-15; do
    flags=(--rule "${set%-*}" --size "${set#*-}" --count "$count" --nodes "$nodes")
    openings=$("${FIVEFOLD:-${CARGO_TARGET_DIR:-target}/release/fivefold}" openings "${flags[@]}")
    printf '# fivefold openings %s\n%s\n' "${flags[*]}" "$openings" >"src/arena/openings/$set.txt"
done
