#!/usr/bin/env bash
set -euo pipefail
source "$(dirname "$0")/match-common.sh"

usage="Usage: scripts/sprt.sh NEW_ENGINE OLD_ENGINE [OPTION...]
       scripts/sprt.sh REVISION [OPTION...]

Tests whether one engine is stronger than another, or in a clone whether the working tree is
stronger than a git revision. The defaults, such as --sprt 0,10, are in scripts/sprt.toml.
The run is kept in \$OUT, by default in $runs; run it again to resume.
Exit status: 0 stronger, 3 not stronger, 4 undecided."
read_engines 1 "$usage" "$@"
config=$root/scripts/sprt.toml

if ((count > 1)); then
    find_tool
    play "${OUT:-$runs/sprt}" "${arguments[@]}"
    exit
fi
[[ -f $root/Cargo.toml ]] || show_usage "$usage"

commit=$(git -C "$root" rev-parse --short --verify "$1^{commit}")
base=$target/revisions/$commit
mkdir -p "$base"
git -C "$root" archive "$commit" | tar -x -C "$base"
build "$base" "$base/target"
find_tool
old=$(freeze "$base/target/release/pbrain-fivefold")
new=$(freeze "$tool")

play "${OUT:-$runs/sprt-$commit-${new##*-}}" \
    --engine "$new" name=new --engine "$old" "name=$commit" "${@:2}"
