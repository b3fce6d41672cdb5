"""What the tests of the Python package share."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import ludostep

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[1]

# For each game: a number of seats, a map and options. Together they vary all that a line has to carry.
SETUPS = [
    ("sevens", 4, None, {}),
    ("sevens", 3, None, {"passes": 2, "pass_count": "consecutive", "first": 1}),
    ("galax", 1, None, {"level": "hard", "years": 12}),
    ("galax", 2, None, {"mode": "versus", "size": "large", "years": 15}),
    ("galax", 3, None, {"level": "normal", "years": 8}),
    ("cassebloc", 3, "quarry", {"rounds": 8, "own_cell": True, "bricks_stop": True}),
    ("cassebloc", 2, "powder-keg", {"realtime": True, "rounds": 3}),
    ("zelfa", 2, "ruins", {"rounds": 3, "teams": "free"}),
    ("zelfa", 10, None, {"rounds": 5, "fireball_damage": 13, "arrow_damage": 13}),
    ("regatta", 2, "trade-winds", {}),
    ("regatta", 2, "battle-of-the-whirlpool", {"wind": "shifting"}),
]


def flags_of(map_name, options):
    flags = ["--map", map_name] if map_name else []
    return flags + [word for key, value in options.items() for word in ("--set", f"{key}={str(value).lower()}")]


def program(*words):
    return "cmd:" + shlex.join([sys.executable, "-B", *map(str, words)])


def play_on(match, steps=10**9, bot="best"):
    while not match.finished and match.steps < steps:
        match.step({seat: match.suggest(seat, bot) for seat in match.to_play})
    return match


def sevens(steps=0):
    return play_on(ludostep.Match("sevens", seats=4, seed=7), steps)


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def command(self, *words):
        """The JSON lines of `ludostep`, which is not told where the package is."""
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        ran = subprocess.run([Path(os.environ["PROGRAMS"], "ludostep"), *map(str, words), "--json"], cwd=self.folder,
                             env={**environment, "XDG_DATA_HOME": str(self.folder)}, capture_output=True, text=True,
                             timeout=300)
        self.assertTrue(ran.stdout, ran.stderr)
        return [json.loads(line) for line in ran.stdout.splitlines()]
