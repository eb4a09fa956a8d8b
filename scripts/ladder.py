#!/usr/bin/env python3
"""Plays each level against the one below it, and prints the table in docs/strength.md.

The games are seeded and limited by nodes, so the table is the same on any machine.
Exits with 1 if a level is not stronger than the one below.
"""

import argparse
import json
import subprocess
import sys
from typing import Any

LEVELS = range(2, 11)


def play(args: argparse.Namespace, upper: int) -> Any:
    """The results of level `upper` against the one below it."""
    command = [args.fivefold, "match", "--json", "--reuse", "--max-moves", "200"]
    for flag in ("games", "nodes", "rule", "seed"):
        command += [f"--{flag}", str(getattr(args, flag))]
    for level in (upper, upper - 1):
        command += ["--engine", args.fivefold, f"name=level{level}"]
        command += [f"info.level={level}", f"info.seed={args.seed * 100 + level}"]
    standings = json.loads(subprocess.check_output(command))
    if any(engine["forfeits"] for engine in standings["engines"]):
        sys.exit(f"error: a game between levels {upper} and {upper - 1} was forfeited")
    return standings["pairings"][0]


def signed(elo: float | None) -> str:
    return "unbounded" if elo is None else f"{elo:+.0f}"


def row(upper: int, pairing: Any) -> str:
    estimate = pairing["estimate"]
    cells = [
        f"{upper} against {upper - 1}",
        "+{wins} ={draws} -{losses}".format_map(pairing),
        signed(estimate["elo"]),
        f"{signed(estimate['elo_low'])} to {signed(estimate['elo_high'])}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fivefold", nargs="?", default="target/release/fivefold")
    parser.add_argument("--levels", type=int, nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--games", type=int, default=100, help="for each step")
    parser.add_argument("--nodes", type=int, default=10_000, help="for each move")
    parser.add_argument("--rule", default="freestyle")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    print("| Levels | Won, drawn, lost | Elo | 95% interval |\n|---|---|---|---|")
    rising = True
    for upper in args.levels:
        pairing = play(args, upper)
        print(row(upper, pairing), flush=True)
        rising &= pairing["wins"] > pairing["losses"]
    if not rising:
        sys.exit("error: a level is no stronger than the one below it")


if __name__ == "__main__":
    main()
