#!/usr/bin/env bash
set -euo pipefail
source "$(dirname "$0")/match-common.sh"

usage="Usage: scripts/gauntlet.sh ENGINE... [OPTION...]

Plays the working tree against each Gomocup engine, and writes report.html beside the games.
Each OPTION goes to \`fivefold match\`, and replaces its default in scripts/match.toml.
The run is kept in \$OUT, by default target/matches/gauntlet-BUILD; run it again to resume."
read_engines 1 "$usage" "$@"

build "$root" "$target"
ours=$(freeze "$target")
play "${OUT:-$target/matches/gauntlet-${ours##*-}}" --gauntlet --engine "$ours" "${engines[@]}" \
    "${@:count+1}"
