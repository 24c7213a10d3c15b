#!/usr/bin/env python3
"""Solves a set of the four exam families as a classroom does: by cached recursion, one S after another.

Usage: baseline.py SET.json
Prints the seconds spent solving, and fails if an answer differs from the set's.
"""
import json
import sys
import time
from collections.abc import Callable, Iterable
from functools import cache
from itertools import count, islice
from typing import Any

Position = tuple[int, ...]


def move_source(move: str, pile: str) -> str:
    sign, amount = move[0], int(move[1:].split()[0])
    if sign != "/":
        return f"{pile} {sign} {amount}"
    return f"({pile} + {amount - 1 if move.endswith('up') else 0}) // {amount}"


def solve(task: dict[str, Any]) -> dict[str, list[int]]:
    piles = ["a", "b"][: len(task["start"].split(","))]
    targets = ", ".join(
        "(" + ", ".join(move_source(move, pile) if pile == chosen else pile for pile in piles) + ",)"
        for move in task["moves"]
        for chosen in piles
    )
    # The rules become plain expressions, as fast as if they had been typed in.
    shrinks = task["moves"][0][0] == "-"
    listed = f"[q for q in ({targets}) if min(q) >= 0]" if shrinks else f"({targets})"
    moves: Callable[..., Iterable[Position]] = eval(f"lambda {', '.join(piles)}: {listed}")
    ended: Callable[..., bool] = eval(f"lambda {', '.join(piles)}: {task['end']}")
    fixed = tuple(int(n) for n in task["start"].split(",")[:-1])

    @cache
    def ends_in(position: Position, left: int) -> bool:
        """Whether the player who makes the last of so many moves can force a win by then."""
        if ended(*position):
            return left % 2 == 0
        if left == 0:
            return False
        results = (ends_in(after, left - 1) for after in moves(*position))
        return any(results) if left % 2 else all(results)

    def meets(where: str, position: Position) -> bool:
        if where == "blunder":
            return any(ends_in(after, 1) for after in moves(*position))
        left = 2 * int(where[1]) - (where[0] == "W")
        return (left <= 2 or not ends_in(position, left - 2)) and ends_in(position, left)

    low, high = task["vary"]["S"].split("..")
    answers = {}
    for label, ask in task["ask"].items():
        values = range(int(low), int(high) + 1) if high else count(int(low))
        fitting = (s for s in values if meets(ask["where"], (*fixed, s)))
        found = list(islice(fitting, {"min": 1, "min2": 2}.get(ask["find"])))
        answers[label] = {"max": found[-1:], "minmax": [found[0], found[-1]]}.get(ask["find"], found)
    return answers


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        variants = json.load(file)["variants"]
    began = time.perf_counter()
    wrong = [variant["number"] for variant in variants if solve(variant["task"]) != variant["answers"]]
    if wrong:
        sys.exit(f"the answers differ in variants {wrong[:10]}")
    print(f"{time.perf_counter() - began:.3f}")


if __name__ == "__main__":
    main()
