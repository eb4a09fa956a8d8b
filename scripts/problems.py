#!/usr/bin/env python3
"""Makes the problems that the board comes with, from games between Fivefold's own levels."""

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path

RULES = ["freestyle", "renju"]
LEVELS = [4, 5, 6, 7]
# As in src/study/collections.rs.
BANDS = [range(1, 3), range(3, 5), range(5, 6), range(6, 8), range(8, 11)]
PER_BAND = 50
MOST_DEFENCES = 8
MOST_STONES = 44


def found(fivefold: str, rule: str, games: int, folder: Path) -> list[tuple[dict[str, object], str]]:
    """Each problem of a tournament's games, as JSON and as SGF."""
    run, problems = folder / rule, folder / f"{rule}.sgf"
    match = [fivefold, "match", "--rule", rule, "--games", str(games), "--out", str(run)]
    # Three stones in the middle, as people begin.
    thirds = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if (x, y) != (0, 0)]
    starts = [f"0,0, {a},-1, {x},{y}" for a in (0, 1) for x, y in thirds if (x, y) != (a, -1)]
    openings = folder / "openings.txt"
    openings.write_text("\n".join(starts), encoding="utf-8")
    match += ["--openings", str(openings)]
    for level in LEVELS:
        match += ["--engine", fivefold, f"name={level}", f"info.level={level}"]
    subprocess.run([*match, "--journal-only", "--reuse"], check=True, stdout=subprocess.DEVNULL)
    puzzles = [fivefold, "puzzles", str(run), "--json", "--force", "--out", str(problems)]
    lines = subprocess.run(puzzles, check=True, stdout=subprocess.PIPE, text=True).stdout
    # Who played a game says nothing here.
    text = re.sub(r"(SO|AP)\[[^]]*]", "", problems.read_text(encoding="utf-8"))
    trees = ["(;" + tree.replace("\n", "") for tree in text.split("(;")[1:]]
    return list(zip(map(json.loads, lines.splitlines()), trees, strict=True))


def chosen(problems: list[tuple[dict[str, object], str]], band: range) -> list[str]:
    """The band's problems, with a few defences among the wins, and the lowest level first."""
    fitting = [(facts, tree) for facts, tree in problems if facts["level"] in band]
    fitting = [(facts, tree) for facts, tree in fitting if stones(tree) <= MOST_STONES]
    defences = [it for it in fitting if it[0]["theme"] == "defence"][:MOST_DEFENCES]
    wins = [it for it in fitting if it[0]["theme"] != "defence"][: PER_BAND - len(defences)]
    if len(wins + defences) < PER_BAND:
        raise SystemExit(f"levels {band[0]} and {band[-1]} have too few problems: raise --games")
    ranked = sorted(wins + defences, key=lambda it: (it[0]["level"], it[0]["length"]))
    return [tree for _, tree in ranked]


def stones(tree: str) -> int:
    return len(re.findall(r"\[[a-z]{2}]", tree.split(";")[1]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fivefold", help="a release build")
    parser.add_argument("--games", type=int, default=300, help="for each pair of levels")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for rule in RULES:
            problems = found(args.fivefold, rule, args.games, Path(folder))
            trees = [tree for band in BANDS for tree in chosen(problems, band)]
            path = Path(__file__).parent.parent / "problems" / f"{rule}.sgf"
            path.write_text("\n".join(trees) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
