#!/usr/bin/env python3
"""Tries each order in many imagined matches, and gives the one that turned out best. Not for the regatta."""

import json
import random
import sys
from typing import Any

import ludostep

WORK = 6000  # Shared out by the step's number, since all of a match's answers have one time limit.
HORIZON = 50  # The steps to look ahead.
ORDERS = 12  # The most orders to compare.
dice = random.Random(1)  # Seeded, and no clock is read, so that a match can be played again.


def any_order(match: ludostep.Match, seat: int) -> str:
    return dice.choice([order for order in match.legal(seat) if order != "pass"] or ["pass"])


def try_out(match: ludostep.Match, me: int, order: str) -> int:
    """Plays on at random after the order. A win is worth most, then a good rank."""
    match.step({seat: order if seat == me else any_order(match, seat) for seat in match.to_play})
    for _ in range(HORIZON):
        if not match.finished:
            match.step({seat: any_order(match, seat) for seat in match.to_play})
    mine = match.result()["seats"][me]
    return int(3 * (mine["outcome"] == "win") - mine["rank"])


def choose(message: dict[str, Any]) -> str:
    orders: list[str] = dice.sample(message["legal"], min(ORDERS, len(message["legal"])))
    points = dict.fromkeys(orders, 0)
    for _ in range(1 + WORK // (10 + message["step"]) // len(orders) if len(orders) > 1 else 0):
        guess = ludostep.imagine(message, seed=dice.getrandbits(64))  # One way that the hidden things might be.
        for order in orders:
            points[order] += try_out(guess.copy(), message["seat"], order)
    print(points, file=sys.stderr)
    return max(orders, key=lambda order: points[order])


for line in sys.stdin:
    print(json.dumps({"order": choose(json.loads(line))}), flush=True)
