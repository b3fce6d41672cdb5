#!/usr/bin/env python3
"""A bot for any game: copy it, and make choose() or steer() cleverer.

    ludostep check-bot sevens 'cmd:python3 starter.py'

The referee sends one line of JSON a turn and waits for one line back. Whatever goes to stderr is your log.
"""

import json
import math
import random
import sys
from typing import Any, Iterator

Json = dict[str, Any]
dice = random.Random(1)  # Seeded, so that a match can be played again.


def log(*words: object) -> None:
    print(*words, file=sys.stderr)


def answer(reply: object) -> None:
    print(json.dumps(reply), flush=True)  # Without the flush, the referee waits for ever.


def choose(message: Json) -> str:
    """Any order that is allowed, but a pass only when there is nothing else. message["view"] is what you can see."""
    orders: list[str] = [order for order in message["legal"] if order != "pass"] or message["legal"]
    order = dice.choice(orders)
    log("I chose", order, "among", len(orders))
    return order


def steer(ship: Json, target: Json, sailors: list[Json]) -> list[Json]:
    """Rows towards a point, blind to reefs. Pulling harder on one side turns the ship to the other."""
    here = ship["position"]
    bearing = math.atan2(target["y"] - here["y"], target["x"] - here["x"])
    turn = math.remainder(bearing - here["orientation"], math.tau)
    distance = math.hypot(target["x"] - here["x"], target["y"] - here["y"])
    log(f"{distance:.0f} to go, {math.degrees(turn):.0f} degrees to port")

    actions: list[Json] = []
    oars = [item for item in ship["entities"] if item["type"] == "oar"]
    port: list[int] = []
    starboard: list[int] = []
    for sailor, oar in zip(sailors, sorted(oars, key=lambda oar: (oar["x"], oar["y"]))):
        dx = max(-5, min(5, oar["x"] - sailor["x"]))  # A sailor walks five cells a turn.
        dy = max(abs(dx) - 5, min(5 - abs(dx), oar["y"] - sailor["y"]))
        if dx or dy:
            actions.append({"sailorId": sailor["id"], "type": "MOVING", "xdistance": dx, "ydistance": dy})
            sailor.update(x=sailor["x"] + dx, y=sailor["y"] + dy)
        if (sailor["x"], sailor["y"]) == (oar["x"], oar["y"]):
            (port if oar["y"] == 0 else starboard).append(sailor["id"])

    def error(pull: tuple[int, int]) -> tuple[float, float]:
        left, right = pull
        return abs(math.pi * (right - left) / len(oars) - turn), abs(165 * (left + right) / len(oars) - distance)

    pulls = [(left, right) for left in range(len(port) + 1) for right in range(len(starboard) + 1) if left or right]
    left, right = min(pulls, key=error, default=(0, 0))
    return actions + [{"sailorId": rower, "type": "OAR"} for rower in port[:left] + starboard[:right]]


def sail(game: Json, rounds: Iterator[Json]) -> None:
    """Ships get the goal first, with no answer, and must remember their sailors and the checkpoints they took."""
    checkpoints = game["goal"].get("checkpoints", [{"position": {"x": 0, "y": 0}, "shape": {}}])
    for message in rounds:
        here, target = message["ship"]["position"], checkpoints[0]["position"]
        distance = math.hypot(target["x"] - here["x"], target["y"] - here["y"])
        if distance <= checkpoints[0]["shape"].get("radius", 0) and len(checkpoints) > 1:
            checkpoints.pop(0)
        answer(steer(message["ship"], checkpoints[0]["position"], game["sailors"]))


def main() -> None:
    messages = (json.loads(line) for line in sys.stdin)
    for message in messages:
        if "goal" in message:
            sail(message, messages)
        else:
            answer({"order": choose(message)})


if __name__ == "__main__":
    main()
