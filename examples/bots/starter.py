#!/usr/bin/env python3
"""A bot for any game: copy it, and make choose() or steer() cleverer.

    ludostep check-bot sevens 'cmd:python3 starter.py'

The referee sends one line of JSON a turn and waits for one line back. Whatever goes to stderr is your log.
"""

import cmath
import json
import math
import random
import sys
from typing import Any, Iterator

Json = dict[str, Any]
BERTH = 60  # How wide of a reef to pass.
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


def way_to(here: Json, there: Json) -> tuple[float, float]:
    """The distance and the bearing."""
    return cmath.polar(complex(there["x"] - here["x"], there["y"] - here["y"]))


def in_the_way(reef: Json, here: Json, distance: float, bearing: float) -> bool:
    """Takes the reef for the circle around it, which is far too wide for a long one."""
    shape = reef["shape"]
    corners = shape.get("vertices", [{"x": shape.get("height", 0) / 2, "y": shape.get("width", 0) / 2}])
    radius = shape.get("radius", 0) + max(math.hypot(corner["x"], corner["y"]) for corner in corners)
    gap, reef_bearing = way_to(here, reef["position"])
    centre = cmath.rect(gap, reef_bearing - bearing)  # How far ahead it is, and how far to port.
    return centre.real > 0 and bool(abs(centre - min(centre.real, distance)) < radius + BERTH)


def steer(ship: Json, target: Json, sailors: list[Json], reefs: list[Json]) -> list[Json]:
    """Rows towards a point, as straight as the reefs allow. Pulling harder on one side turns the ship to the other."""
    here = ship["position"]
    distance, straight = way_to(here, target)

    def cost(way: float) -> float:
        swerve = abs(math.remainder(way - here["orientation"], math.tau))  # Counted, or it would dither.
        return 100 * any(in_the_way(reef, here, distance, way) for reef in reefs) + abs(way - straight) + 0.8 * swerve

    bearing = min((straight + step / 10 for step in range(-30, 31)), key=cost)
    turn = math.remainder(bearing - here["orientation"], math.tau)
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
        distance, _ = way_to(message["ship"]["position"], checkpoints[0]["position"])
        if distance <= checkpoints[0]["shape"].get("radius", 0) and len(checkpoints) > 1:
            checkpoints.pop(0)
        reefs = [entity for entity in message["visibleEntities"] if entity["type"] == "reef"]
        answer(steer(message["ship"], checkpoints[0]["position"], game["sailors"], reefs))


def main() -> None:
    messages = (json.loads(line) for line in sys.stdin)
    for message in messages:
        if "goal" in message:
            sail(message, messages)
        else:
            answer({"order": choose(message)})


if __name__ == "__main__":
    main()
