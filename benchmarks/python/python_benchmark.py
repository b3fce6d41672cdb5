#!/usr/bin/env python3
"""Measures the Python package, in CPU time and as the best of five runs.

    PYTHONPATH=build/release/python benchmarks/python/python_benchmark.py
"""

import time
import timeit
from collections.abc import Callable

import ludostep

RUNS = 5
SECONDS = 0.1


class Idle:
    """Has the calls of a Match and does nothing in them, which leaves what the loop itself costs."""

    def __init__(self) -> None:
        self.finished = False
        self.to_play = [0]
        self.steps = 0

    def legal(self, seat: int) -> list[str]:
        return ["pass"]

    def step(self, orders: dict[int, str]) -> None:
        self.steps += 1
        self.finished = self.steps == 40


def moves_a_second(start: Callable[[int], ludostep.Match | Idle]) -> float:
    """Whole matches, each on a seed of its own and with its start counted."""
    moves = seed = 0
    began = time.process_time()
    while time.process_time() - began < SECONDS:
        match = start(seed := seed + 1)
        while not match.finished:
            match.step({seat: match.legal(seat)[0] for seat in match.to_play})
        moves += match.steps
    return moves / (time.process_time() - began)


def microseconds(call: Callable[[], object], number: int) -> float:
    return min(timeit.repeat(call, timer=time.process_time, number=number, repeat=RUNS)) / number * 1e6


def report(game: str) -> None:
    speed = max(moves_a_second(lambda seed: ludostep.Match(game, seed=seed)) for _ in range(RUNS))
    match = ludostep.Match(game, seed=1)
    while match.steps < 20:
        match.step({seat: match.suggest(seat) for seat in match.to_play})
    print(f"{game:<12}{speed:>16,.0f}{microseconds(match.copy, 20_000):>12.2f}"
          f"{microseconds(lambda: match.view(0), 200):>12.1f}{microseconds(lambda: match.imagine(0, 1), 100):>14.1f}")


def main() -> None:
    print(f"{'':<12}{'steps a second':>16}{'copy, µs':>12}{'view, µs':>12}{'imagine, µs':>14}")
    for game in ludostep.GAMES:
        report(game)
    print(f"{'no rules':<12}{max(moves_a_second(lambda seed: Idle()) for _ in range(RUNS)):>16,.0f}")


if __name__ == "__main__":
    main()
