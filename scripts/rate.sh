#!/usr/bin/env bash
set -euo pipefail
source "$(dirname "$0")/match-common.sh"

usage="Usage: scripts/rate.sh ENGINE [OPTION...]

Rates a bot on the scale of Fivefold's levels (docs/levels.md). A few games find the two nearest
levels, and --games against each give the rating. The defaults are in scripts/rate.toml.
The games are kept in \$OUT, which a later run resumes; by default, in a new folder in $runs."
read_engines 1 "$usage" "$@"
((count == 1)) || show_usage "$usage"

readonly SCOUTING_GAMES=6
readonly ratings=$root/scripts/level-ratings.txt

# The options without --games, which the scouting sets for itself.
scouting=()
set -- "${arguments[@]}"
while (($#)); do
    case $1 in
        --games) shift $(($# > 1)) ;;
        --games=*) ;;
        *) scouting+=("$1") ;;
    esac
    shift
done

rating_of() {
    awk -v level="$1" '$1 == level { print $2 }' "$ratings"
}

# against LEVEL ARGUMENT...: plays, and prints the bot's score in percent. A level counts nodes, and
# must not be cut short by the bot's limits.
against() {
    local level=$1
    shift
    "$tool" match --config "$root/scripts/rate.toml" --out "$out/level$level" --seed "$level" \
        --csv "$@" --engine "$tool" "name=level$level" "info.level=$level" \
        turn-time=1m game-time=1h nodes=1000000 depth=200 reuse=true |
        awk -F, -v name="\"level$level\"" '$2 == name { printf "%.0f", 100 - 100 * $10 }'
}

find_tool
out=${OUT:-$runs/rate-$(date +%Y%m%d-%H%M%S)}
if [[ -s $out/nearest.txt ]]; then
    read -r low high <"$out/nearest.txt"
else
    low=1 high=9
    while ((high - low > 1)); do
        level=$(((low + high) / 2))
        score=$(against "$level" "${scouting[@]}" --games "$SCOUTING_GAMES")
        echo "Against level $level, in $SCOUTING_GAMES games: $score%" >&2
        if ((score >= 50)); then low=$level; else high=$level; fi
    done
    echo "$low $high" >"$out/nearest.txt"
fi

for level in "$low" "$high"; do
    score=$(against "$level" "${arguments[@]}")
    echo "Against level $level (rated $(rating_of "$level")): $score%" >&2
done

report=("$tool" report)
for folder in "$out"/level[1-9]; do
    report+=("$folder" --anchor "${folder##*/}=$(rating_of "${folder##*level}")")
done
# Its warnings would only say that these are different runs.
"${report[@]}" --html "$out/report.html" 2>/dev/null
echo "Games and report.html: $out" >&2
echo
# A name may hold commas, so the fields are counted from the end of the row.
"${report[@]}" --csv 2>/dev/null | awk -F, 'NR > 1 && $2 !~ /^"level[1-9]"$/ {
    printf "Rating: %d (95%% interval %d to %d), from %d games.\n",
        $(NF - 12), $(NF - 11), $(NF - 10), $(NF - 9)
    if ($(NF - 4) > 0) printf "It forfeited %d of them: try fivefold check.\n", $(NF - 4)
    if ($(NF - 5) < 0.05) print "It scored under 5%, so it may be far below that."
    if ($(NF - 5) > 0.95) print "It scored over 95%, so it may be far above that."
}'
