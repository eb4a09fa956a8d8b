#!/usr/bin/env bash
set -euo pipefail
source "$(dirname "$0")/match-common.sh"

usage="Usage: scripts/tournament.sh ENGINE ENGINE... [OPTION...]
       scripts/tournament.sh [ENGINE...] --entrants FOLDER [OPTION...]

Plays a round robin between Gomocup engines, and writes report.html beside the games.
The defaults are in scripts/match.toml.
The run is kept in \$OUT, by default $runs/tournament; run it again to resume."
if [[ " $* " == *" --entrants"* ]]; then least=0; else least=2; fi
read_engines "$least" "$usage" "$@"

find_tool
play "${OUT:-$runs/tournament}" "${arguments[@]}"
