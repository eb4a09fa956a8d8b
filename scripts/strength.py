#!/usr/bin/env python3
"""Plays the engine against outside engines, and prints the results as a table.

It needs a release build and an idle machine with two cores. Each pair of games has its own opening.
The games are kept, so the same command goes on after a stop.
"""

import argparse
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

OPENING_NODES = 30_000
COLUMNS = [
    "Opponent",
    "Rule",
    "Limit: ours, theirs",
    "Median move",
    "Won, drawn, lost",
    "Elo",
    "95% interval",
]


@dataclass(frozen=True)
class Opponent:
    name: str
    # Far more than ours, since a one-sided match measures little.
    turn_ms: int
    # It drops a command that comes sooner after its move.
    gap_ms: int
    boards: list[tuple[str, int]]


OPPONENTS = {
    "rapfi": Opponent(
        "Rapfi classical",
        turn_ms=400,
        gap_ms=5,
        boards=[("freestyle", 20), ("freestyle", 15), ("standard", 15), ("renju", 15)],
    ),
    "embryo": Opponent("Embryo 2021", turn_ms=1000, gap_ms=40, boards=[("freestyle", 20)]),
}


def play(args: argparse.Namespace, key: str, rule: str, size: int) -> Any:
    opponent, name = OPPONENTS[key], f"{key}-{rule}-{size}"
    board = ["--rule", rule, "--size", str(size)]
    openings = args.out / f"{name}.txt"
    if not openings.exists():
        command = [args.fivefold, "openings", *board, "--count", str(args.games // 2)]
        command += ["--nodes", str(OPENING_NODES), "--seed", str(args.seed), "--out", openings]
        subprocess.run(command, check=True)

    command = [args.fivefold, "match", *board, "--json", "--reuse", "--concurrency", "2"]
    command += ["--out", args.out / name, "--openings", openings, "--games", str(args.games)]
    command += ["--max-moves", "200" if size == 20 else "120"]
    command += ["--engine", args.fivefold, "name=ours", f"turn-time={args.turn_ms}ms"]
    command += ["--engine", getattr(args, key), "name=theirs", f"turn-time={opponent.turn_ms}ms"]
    command += [f"gap={opponent.gap_ms}ms"]
    return json.loads(subprocess.check_output(command))


def figures(standings: Any) -> list[str]:
    engines = {engine["name"]: engine for engine in standings["engines"]}
    if any(engine["forfeits"] for engine in engines.values()):
        sys.exit("error: a game was forfeited, which says nothing of strength")
    pairing = standings["pairings"][0]
    lead = pairing["estimate"]
    if None in (lead["elo_low"], lead["elo_high"]):
        sys.exit("error: the match is too one-sided to rate; change --games or --turn-ms")
    return [
        ", ".join(f"{engines[name]['time']['median_ms']} ms" for name in ["ours", "theirs"]),
        "+{wins} ={draws} -{losses}".format_map(pairing),
        "{elo:+.0f}".format_map(lead),
        "{elo_low:+.0f} to {elo_high:+.0f}".format_map(lead),
    ]


def show(cells: list[str]) -> None:
    print(f"| {' | '.join(cells)} |".replace("-", "−"), flush=True)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fivefold", nargs="?", default="target/release/fivefold")
    for key, opponent in OPPONENTS.items():
        parser.add_argument(f"--{key}", metavar="COMMAND", help=f"starts {opponent.name}")
    parser.add_argument("--turn-ms", type=int, default=25, help="our time for a move")
    parser.add_argument("--games", type=int, default=200, help="in each match")
    parser.add_argument("--seed", type=int, default=1, help="of the openings")
    parser.add_argument("--out", type=Path, default="target/strength", help="keep the games here")
    args = parser.parse_args()
    if not any(getattr(args, key) for key in OPPONENTS):
        parser.error("name an opponent")
    return args


def main() -> None:
    args = arguments()
    args.out /= f"seed{args.seed}-games{args.games}"
    args.out.mkdir(parents=True, exist_ok=True)
    show(COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    for key, opponent in OPPONENTS.items():
        for rule, size in opponent.boards if getattr(args, key) else []:
            limits = f"{args.turn_ms} ms, {opponent.turn_ms} ms"
            results = figures(play(args, key, rule, size))
            show([opponent.name, f"{rule.title()} {size}", limits, *results])


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"error: {error}")
