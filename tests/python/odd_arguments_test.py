"""Whatever a script passes, the package answers or raises an ordinary exception, and a refused call changes nothing."""

import copy
import json
import os
import pickle
import random
import unittest
from pathlib import Path

import ludostep
from support import SETUPS, Case, play_on, sevens


class Broken:
    def __index__(self):
        raise ValueError("broken")

    __str__ = __fspath__ = keys = __index__


def unstarted():
    return ludostep.Match.__new__(ludostep.Match)


def odd_value(dice, depth=0):
    """No text has a slash, so a path stays in the current folder."""
    kind = dice.randrange(9 if depth < 2 else 6)
    if kind == 0:
        return dice.choice([1, -1]) * (2 ** dice.choice([0, 3, 8, 16, 31, 32, 63, 64, 200]) - dice.randrange(2))
    if kind == 1:
        return dice.choice([None, True, 0.5, float("nan"), float("inf"), ..., Broken(), range(3), {1}, unstarted()])
    if kind in (2, 3):
        words = ["", " ", ";", "\0", "\n", "\ud800", "\udcff", "\U0001f3b2", "{}", "%1", "#1", "9" * 30, "é" * 300,
                 "-1", "pass", "resign", "bot:", "best", "seats", "game.replay", *ludostep.GAMES]
        return "".join(dice.choice(words) for _ in range(1 + dice.randrange(3)))
    if kind == 4:
        return dice.choice([bytes, bytearray, memoryview])(dice.choice([b"", b"\xff", b"a\0", pickle.dumps([])]))
    if kind == 5:
        return Path(dice.choice(["", "game.replay", "a\0", "\udcff", "a" * 300]))
    items = [odd_value(dice, depth + 1) for _ in range(dice.randrange(3))]
    if kind == 6:
        return {dice.choice([0, 1, -1, 2**64, None, "", "\udcff", "level", Broken()]): item for item in items}
    return items if kind == 7 else tuple(items)


def spoiled(dice, value):
    """The value with one of its parts, or all of it, replaced."""
    if isinstance(value, (dict, list, tuple)) and value and dice.randrange(5) > 0:
        changed = dict(value) if isinstance(value, dict) else list(value)
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        changed[key] = spoiled(dice, value[key])
        return type(value)(changed)
    return odd_value(dice)


def sound_calls(setup, match):
    game, seats, map_name, options = setup
    seat = match.to_play[0]
    orders = {each: match.suggest(each, "random") for each in match.to_play}
    line = {"game": game, "seat": seat, "seats": seats, "step": match.steps, "view": match.view(seat)}
    Match = ludostep.Match
    return [(Match, [game, seats, 1, map_name, options, ["Zoë"]]), (ludostep.load, ["game.replay", 1]),
            (ludostep.imagine, [line, 1, None, None, options]), (Match.imagine, [match, seat, 1]),
            (ludostep.imagine, [json.dumps(line), 1, {}, (match, orders[seat]), None]),
            (Match.step, [match, orders]), (Match.answer, [match, orders[seat]]), (Match.legal, [match, seat]),
            (Match.answer, [match, json.loads(match.answer(orders[seat]))]), (Match.view, [match, seat]),
            (Match.suggest, [match, seat, "random"]), (Match.save, [match, "new.replay"]), (Match.result, [match]),
            (Match.__init__, [match, game]), (Match.__deepcopy__, [match, {}]), (Match.__repr__, [match])]


def call_oddly(dice, start, calls):
    function, sound = dice.choice(calls)
    match = start.copy()
    arguments = [match if each is start else each for each in sound]
    for _ in range(1 + dice.randrange(2)):
        place = dice.randrange(len(arguments))
        arguments[place] = spoiled(dice, arguments[place])
    try:
        made = function(*arguments)
    except (TypeError, ValueError, OSError):
        assert match.steps == start.steps and match.view(0) == start.view(0), (function, arguments)
    else:
        if isinstance(made, ludostep.Match):
            play_on(made, made.steps + 1, "random").result()


class OddArguments(Case):
    def test_no_argument_does_worse_than_raise(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        sevens(3).save("game.replay")
        for seed, setup in enumerate(SETUPS):
            game, seats, map_name, options = setup
            start = play_on(ludostep.Match(game, seats, seed, map_name, options), 2, "random")
            dice, calls = random.Random(seed), sound_calls(setup, start)
            with self.subTest(game=game, seed=seed):
                for _ in range(300):
                    call_oddly(dice, start, calls)

    def test_a_match_that_has_not_started_is_refused(self):
        class Eager(ludostep.Match):
            def __init__(self):
                super().__init__("sevens", seats=self.seats)

        for call in (Eager, lambda: repr(unstarted()), lambda: copy.copy(unstarted()),
                     lambda: ludostep.imagine({}, after=(unstarted(), "pass"))):
            self.assertRaisesRegex(TypeError, "has not started", call)


if __name__ == "__main__":
    unittest.main()
