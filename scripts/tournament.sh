#!/usr/bin/env bash
set -euo pipefail
source "$(dirname "$0")/match-common.sh"

usage="Usage: scripts/tournament.sh ENGINE ENGINE... [OPTION...]

Plays a round robin between Gomocup engines, and writes report.html beside the games.
Each OPTION goes to \`fivefold match\`, and replaces its default in scripts/match.toml.
The run is kept in \$OUT, by default target/matches/tournament; run it again to resume."
read_engines 2 "$usage" "$@"

build "$root" "$target"
play "${OUT:-$target/matches/tournament}" "${engines[@]}" "${@:count+1}"
