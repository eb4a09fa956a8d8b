#!/usr/bin/env bash
set -euo pipefail
source "$(dirname "$0")/match-common.sh"

usage="Usage: scripts/gauntlet.sh ENGINE... [OPTION...]

Plays Fivefold against each Gomocup engine, and writes report.html beside the games.
The defaults are in scripts/match.toml.
The run is kept in \$OUT, by default $runs/gauntlet-BUILD; run it again to resume."
read_engines 1 "$usage" "$@"

find_tool
ours=$(freeze "$tool")
play "${OUT:-$runs/gauntlet-${ours##*-}}" --gauntlet --engine "$ours" "${arguments[@]}"
