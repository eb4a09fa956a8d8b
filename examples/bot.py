#!/usr/bin/env python3
"""A starter Gomoku bot. Copy it, and improve choose(); docs/bots.md says how to check and rate it.

A point is (x, y): the column and the row, from 0 at the top left.
"""

import sys

Point = tuple[int, int]
Stones = dict[Point, int]

MINE, THEIRS = 1, 2  # as in the lines of BOARD
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]


def worth(stones: Stones, point: Point, side: int) -> int:
    """What a stone there would do for a side: a row is worth ten times one that is shorter."""
    total = 0
    for dx, dy in DIRECTIONS:
        length = 1
        for sign in (1, -1):
            x, y = point[0] + sign * dx, point[1] + sign * dy
            while stones.get((x, y)) == side:
                length += 1
                x, y = x + sign * dx, y + sign * dy
        total += 10**length
    return total


def choose(stones: Stones, size: int) -> Point:
    """The free point that best extends our rows or blocks theirs, and is nearest the centre."""

    def merit(point: Point) -> tuple[int, int]:
        attack, defence = worth(stones, point, MINE), worth(stones, point, THEIRS)
        distance = abs(point[0] - size // 2) + abs(point[1] - size // 2)
        return 2 * attack + defence, -distance

    free = [(x, y) for y in range(size) for x in range(size) if (x, y) not in stones]
    return max(free, key=merit)


def say(line: str) -> None:
    # Without the flush, the answer waits in a buffer while the clock runs.
    print(line, flush=True)


def move(stones: Stones, size: int) -> None:
    x, y = choose(stones, size)
    stones[x, y] = MINE
    say(f"{x},{y}")


def read_board() -> Stones:
    stones = {}
    for line in sys.stdin:
        if line.strip() == "DONE":
            break
        x, y, side = map(int, line.split(","))
        stones[x, y] = side
    return stones


def main() -> None:
    size = 15
    stones: Stones = {}
    for line in sys.stdin:
        command, _, argument = line.strip().partition(" ")
        if command == "START":
            size, stones = int(argument), {}
            say("OK")
        elif command == "RESTART":
            stones = {}
            say("OK")
        elif command == "BEGIN":
            move(stones, size)
        elif command == "TURN":
            x, y = map(int, argument.split(","))
            stones[x, y] = THEIRS
            move(stones, size)
        elif command == "BOARD":
            stones = read_board()
            move(stones, size)
        elif command == "INFO":
            pass  # Limits such as "timeout_turn 5000" come here. INFO gets no answer.
        elif command == "ABOUT":
            say('name="Starter", version="1.0"')
        elif command == "END":
            return
        elif command:
            say(f"UNKNOWN {command}")


if __name__ == "__main__":
    main()
