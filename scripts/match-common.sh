# shellcheck shell=bash
# What tournament.sh, gauntlet.sh and sprt.sh share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
config=$root/scripts/match.toml

# show_usage TEXT ARGUMENT...: exits, with success only if help was asked for.
show_usage() {
    case ${2-} in
        -h | --help) echo "$1" && exit 0 ;;
        *) echo "$1" >&2 && exit 2 ;;
    esac
}

# read_engines LEAST USAGE ARGUMENT...: sets `engines` and `count` from those before any option.
read_engines() {
    engines=() count=0
    for argument in "${@:3}"; do
        [[ $argument != -* ]] || break
        engines+=(--engine "$argument") count=$((count + 1))
    done
    ((count >= $1)) || show_usage "${@:2}"
}

# build SOURCE TARGET_DIR
build() {
    cargo build --release --locked --manifest-path "$1/Cargo.toml" --target-dir "$2"
}

# freeze TARGET_DIR: prints the path of a copy of the engine that is named by its checksum, so
# that no later build can change a run that is under way.
freeze() {
    local built=$1/release/pbrain-fivefold copy
    copy=$target/matches/pbrain-fivefold-$(cksum <"$built" | cut -d ' ' -f 1)
    mkdir -p "$target/matches"
    [[ -e $copy ]] || cp "$built" "$copy"
    echo "$copy"
}

# play FOLDER ARGUMENT...: returns the status of the match.
play() {
    local tool=$target/release/fivefold status=0
    "$tool" match --config "$config" --out "$@" || status=$?
    if ((status != 1 && status != 2)) && [[ -s $1/games.jsonl ]]; then
        "$tool" report "$1" --html "$1/report.html" >/dev/null
        echo "Games and report.html: $1" >&2
    fi
    return "$status"
}
