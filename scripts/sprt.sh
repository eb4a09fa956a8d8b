#!/usr/bin/env bash
set -euo pipefail
source "$(dirname "$0")/match-common.sh"

usage="Usage: scripts/sprt.sh REVISION [OPTION...]

Tests whether the working tree is stronger than a git revision, by default with --sprt 0,10.
Each OPTION goes to \`fivefold match\`, and replaces its default in scripts/sprt.toml.
The run is kept in \$OUT, by default target/matches/sprt-COMMIT-BUILD; run it again to resume.
Exit status: 0 stronger, 3 not stronger, 4 undecided."
[[ ${1:--} != -* ]] || show_usage "$usage" "$@"

commit=$(git -C "$root" rev-parse --short --verify "$1^{commit}")
base=$target/revisions/$commit
mkdir -p "$base"
git -C "$root" archive "$commit" | tar -x -C "$base"
build "$base" "$base/target"
build "$root" "$target"
old=$(freeze "$base/target")
new=$(freeze "$target")

config=$root/scripts/sprt.toml
play "${OUT:-$target/matches/sprt-$commit-${new##*-}}" \
    --engine "$new" name=new --engine "$old" "name=$commit" "${@:2}"
