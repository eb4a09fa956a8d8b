#!/usr/bin/env python3
"""Times the program's heavier jobs on inputs of its own, and prints the rows of docs/speed.md.

It needs a release build and an idle Linux machine. All parts take about a quarter of an hour.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmark import GAME, ROOT, Process, board, drawn_game, pair

ROUNDS = 7
LAUNCHES = 21
NODES = 500_000
# No five and no foul can arise in eight moves.
BRANCHES = [7, 7, 7, 7, 7, 7, 7, 5]
GAMES = 160_000

Row = tuple[str, str]


class Program:
    def __init__(self, path: Path, folder: Path) -> None:
        self.path, self.folder = str(path.resolve()), folder

    def timed(self, *words: str | Path) -> str:
        """The time and the peak memory of a command, which must succeed."""
        started = time.perf_counter()
        child = subprocess.Popen([self.path, *words], cwd=self.folder, stdout=subprocess.DEVNULL)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        if child.returncode:
            sys.exit(f"error: fivefold {words[0]} failed")
        return f"{time.perf_counter() - started:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"

    def megabytes(self, name: str) -> str:
        return f"{(self.folder / name).stat().st_size / 2**20:.0f} MB"

    def bench(self, kernels: str) -> float | None:
        """Positions a second, if the processor has these instructions."""
        command = [self.path, "bench", "--json", "--kernels", kernels]
        report = subprocess.run(command, capture_output=True, check=False).stdout
        return json.loads(report)["nodes_per_second"] if report else None


def search(program: Program) -> Iterator[Row]:
    names = [name for name in ["portable", "avx2", "avx512", "neon"] if program.bench(name)]
    rounds = [[program.bench(name) or 0 for name in names] for _ in range(ROUNDS)]
    for name, speeds in zip(names, zip(*rounds)):
        yield f"`bench --kernels {name}`", f"{statistics.median(speeds):,.0f} positions a second"
    launches = [launch(program.path) for _ in range(LAUNCHES)]
    yield "Launch to `OK`", f"{statistics.median(launches) * 1000:.1f} ms"


def launch(path: str) -> float:
    with ExitStack() as stack:
        started = time.perf_counter()
        Process([path], stack).ask("START 20")
        return time.perf_counter() - started


def beside_peer(ours: str, peer: str) -> Row:
    """Each searches the same early positions, which neither can decide within its nodes."""
    positions = [GAME.split()[:stones] for stones in range(4, 11)]
    ratios = [think(peer, moves) / think(ours, moves) for moves in positions * 3]
    return f"Positions a second, as a ratio to {Path(peer).name}", f"{statistics.median(ratios):.2f}"


def think(path: str, moves: list[str]) -> float:
    with ExitStack() as stack:
        brain = Process([path], stack)
        brain.ask("START 15")
        limits = f"INFO max_memory {70 << 20}\nINFO timeout_turn 60000\nINFO max_node {NODES}"
        started = time.perf_counter()
        brain.ask(f"{limits}\n{board(moves).removeprefix('YX')}")
        return time.perf_counter() - started


def solver(program: Program) -> Iterator[Row]:
    for problems in sorted((ROOT / "problems").glob("*.sgf")):
        work = f"`puzzles`, checking `problems/{problems.name}`"
        yield work, program.timed("puzzles", problems, "--threads", "1")
    yield from prove(program, "Kagetsu", "h8", "h9", "--first", "i9", "--rule", "renju")


def freestyle(program: Program) -> Iterator[Row]:
    return prove(program, "freestyle", "")


def prove(program: Program, name: str, *position: str) -> Iterator[Row]:
    proof = f"{name}.proof"
    solved = program.timed("solve", *position, "--proof", proof, "--threads", "1")
    yield f"The long proof of {name}, of {program.megabytes(proof)}", solved
    yield "`verify` of that", program.timed("verify", proof)


def files(program: Program) -> Iterator[Row]:
    # Both are streamed, since a child's peak memory starts from that of this script.
    with open(program.folder / "tree.sgf", "w", encoding="utf-8") as file:
        file.write("(;GM[4]RU[4]SZ[15]")
        file.writelines(variations(random.Random(1), []))
        file.write(")")
    with open(program.folder / "games.sgf", "w", encoding="utf-8") as file:
        file.writelines(games(random.Random(1)))

    program.timed("convert", "tree.sgf", "-o", "tree.lib")
    yield "`show`, a `.lib` of 5 million moves", program.timed("show", "tree.lib")
    yield "`show`, the same as SGF", program.timed("show", "tree.sgf")
    last = program.timed("show", "games.sgf", "--game", str(GAMES))
    yield f"`show`, the last of {GAMES:,} games in SGF", last
    imported = program.timed("book", "import", "games.book", "games.sgf")
    yield f"`book import` of those games, into {program.megabytes('games.book')}", imported
    yield "`book check`", program.timed("book", "check", "games.book")
    yield "`book export` to `.db`", program.timed("book", "export", "games.book", "-o", "games.db")


def node(ply: int, x: int, y: int) -> str:
    return f";{'BW'[ply % 2]}[{chr(ord('a') + x)}{chr(ord('a') + y)}]"


def variations(chance: random.Random, line: list[int]) -> Iterator[str]:
    if len(line) < len(BRANCHES):
        count = BRANCHES[len(line)]
        points = [it for it in chance.sample(range(15 * 15), count + len(line)) if it not in line]
        for point in points[:count]:
            yield "(" + node(len(line), *divmod(point, 15))
            yield from variations(chance, [*line, point])
            yield ")"


def games(chance: random.Random) -> Iterator[str]:
    """Each has 16 to 56 stones of a pattern with no five."""
    pattern = [node(ply, *pair(name)) for ply, name in enumerate(drawn_game())]
    for _ in range(GAMES):
        turns = chance.randint(8, 28)
        sides = [chance.sample(pattern[color::2], turns) for color in (0, 1)]
        players = "PB[p{}]PW[p{}]".format(*chance.sample(range(5000), 2))
        moves = "".join(black + white for black, white in zip(*sides))
        yield f"(;GM[4]RU[0]SZ[15]{players}RE[{chance.choice('BW')}+R]{moves})\n"


def matches(program: Program) -> Iterator[Row]:
    command = ["match", "--games", "1000", "--reuse", "--concurrency", "1", "--journal-only"]
    for name in "ab":
        command += ["--engine", program.path, f"name={name}", "info.level=1"]
    yield "`match`, 1,000 games at level 1", program.timed(*command, "--out", "run")


PARTS: dict[str, Callable[[Program], Iterator[Row]]] = {
    part.__name__: part for part in [search, solver, freestyle, files, matches]
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fivefold", nargs="?", type=Path, default="target/release/fivefold")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--peer", help="an engine that obeys INFO max_node, to compare with")
    args = parser.parse_args()

    def show(row: Row) -> None:
        print(f"| {' | '.join(row)} |", flush=True)

    try:
        with tempfile.TemporaryDirectory() as folder:
            program = Program(args.fivefold, Path(folder))
            if args.peer:
                show(beside_peer(program.path, args.peer))
            for name in args.parts:
                for row in PARTS[name](program):
                    show(row)
    except OSError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
