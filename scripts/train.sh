#!/usr/bin/env bash
set -euo pipefail
shopt -s nullglob

usage='Usage: scripts/train.sh DIR [GENERATIONS]

Trains weights in DIR, by default for 10 generations. Each one plays games with the best weights so
far, trains on the latest games, and keeps the result as DIR/best.weights if it wins a match.
Stop it at any time: the same command goes on, and a larger GENERATIONS goes further.
It needs python3.

Settings, as environment variables, with their defaults:
  RULE=freestyle  SIZES="15 20"  GAMES=10000 (for each size)  NODES=5000  EPOCHS=4
  WINDOW=6 (generations of games to train on)  TEST_GAMES=400  TEST_NODES=10000  SEED=1
  FROM=FILE (weights for a new DIR to start from, of any rule; by default none)
  EXTRA_GAMES=DIR (more *.games files to train on, of any rule)
  FIVEFOLD=PROGRAM (by default a release build of the working tree)'
refuse() { echo "$1" >&2 && exit 2; }
case ${1--} in
    -h | --help) echo "$usage" && exit 0 ;;
    -*) refuse "$usage" ;;
esac

dir=$1 generations=${2:-10} rule=${RULE:-freestyle}
extra=(${EXTRA_GAMES:+"$EXTRA_GAMES"/*.games})
[[ $generations =~ ^[1-9][0-9]*$ ]] || refuse "GENERATIONS is a number from 1, not $generations"
[[ -z ${EXTRA_GAMES-} || ${#extra[@]} -gt 0 ]] || refuse "no *.games files in $EXTRA_GAMES"
command -v python3 >/dev/null || refuse 'python3 is needed to read the results of matches'
root=$(cd "$(dirname "$0")/.." && pwd)
[[ -n ${FIVEFOLD-} ]] || cargo build --release --locked --manifest-path "$root/Cargo.toml"
tool=${FIVEFOLD:-${CARGO_TARGET_DIR:-$root/target}/release/fivefold}

play() {
    for size in ${SIZES:-15 20}; do
        "$tool" selfplay --out "$dir/$1-$size.games" --weights "$best" --rule "$rule" \
            --size "$size" --games "${GAMES:-10000}" --nodes "${NODES:-5000}" \
            --seed $((${SEED:-1} * 1000000 + $1 * 100 + ${size%%x*}))
    done
}

learn() {
    local games=(${extra[@]+"${extra[@]}"}) age
    for ((age = 0; age < ${WINDOW:-6} && age < $1; age++)); do
        games+=("$dir/$(($1 - age))"-*.games)
    done
    "$tool" train "${games[@]}" --rule "$rule" --from "$best" \
        --epochs "${EPOCHS:-4}" --out "$dir/$1.weights"
}

# The match starts afresh, so that the folder may have moved or the settings changed.
challenge() {
    "$tool" match --rule "$rule" --max-moves 150 --reuse --json \
        --games "${TEST_GAMES:-400}" --nodes "${TEST_NODES:-10000}" --seed "$1" \
        --concurrency "$(getconf _NPROCESSORS_ONLN)" \
        --engine "$tool" name=new arg=--weights "arg=$dir/$1.weights" \
        --engine "$tool" name=best arg=--weights "arg=$best" >"$dir/$1.json"
}

# Prints how many more games the new weights won than they lost.
read_lead() {
    python3 -c 'import json, sys
result = json.load(sys.stdin)["pairings"][0]
print(result["wins"] - result["losses"])' <"$dir/$1.json"
}

mkdir -p "$dir"
dir=$(cd "$dir" && pwd) best=$dir/best.weights
[[ -e $best ]] || "$tool" train --rule "$rule" ${FROM:+--from "$FROM"} --out "$best"

for ((generation = 1; generation <= generations; generation++)); do
    [[ ! -e $dir/$generation.lead ]] || continue
    if [[ ! -e $dir/$generation.weights ]]; then
        play "$generation"
        learn "$generation"
    fi
    challenge "$generation"
    lead=$(read_lead "$generation")
    if ((lead > 0)); then
        cp "$dir/$generation.weights" "$best.new" && mv "$best.new" "$best"
    fi
    echo "$lead" >"$dir/$generation.lead"
    echo "generation $generation: wins less losses against the best before it: $lead"
done
