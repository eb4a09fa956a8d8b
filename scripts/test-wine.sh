#!/usr/bin/env bash
# Builds the tests for Windows, and runs them under Wine. Arguments go to `cargo test`.
# docs/testing.md lists what it needs.
set -euo pipefail
cd "$(dirname "$0")/.."

# Wine 8 cannot load programs that are built for the usual Windows targets.
readonly TARGET=x86_64-win7-windows-gnu
export CC_x86_64_win7_windows_gnu=x86_64-w64-mingw32-gcc
export AR_x86_64_win7_windows_gnu=x86_64-w64-mingw32-ar
export CARGO_TARGET_X86_64_WIN7_WINDOWS_GNU_RUNNER=wine

home=$(realpath --canonicalize-missing "${CARGO_TARGET_DIR:-target}")/wine
export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
mkdir -p "$home/temp"

# The tests name the programs by paths with no drive, so they must work on the drive that has them.
for variable in TEMP TMP; do
    wine reg add 'HKCU\Environment' /f /v $variable /d "Z:${home//\//\\}\\temp" >/dev/null
done
wineserver --wait

RUSTC_BOOTSTRAP=1 cargo test --locked --no-fail-fast --target $TARGET \
    -Zbuild-std=std,panic_unwind "$@"
