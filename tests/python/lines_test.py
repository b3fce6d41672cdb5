"""imagine(), on the lines that the referee really sends."""

import copy
import json
import os
import random
import unittest

import ludostep
from support import HERE, SETUPS, Case, flags_of, play_on, program, sevens

ODD_VALUES = [None, True, -1, 0, 1, 2, 3, 9, 39, 255, 65535, 10**6, 2**31, 2**64, 0.5, -1e9, "", "A", "AN", "7D",
              "seat3", "medic", "hand_over", "ship", [], {}]


def places(value):
    """Every (container, key) in a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def own_sight(view):
    """What the course's messages tell a ship, with or without its memory."""
    own = view["ships"][view["seat"]]
    seen = [ship for ship in view["ships"] if ship["in_sight"] and ship["at_sea"]]
    return {"own": {key: own[key] for key in ("position", "life", "deck", "checkpoints", "sight", "wake")},
            "turn": view["turn"], "wind": view["wind"], "sea": sorted(map(json.dumps, view["sea"])),
            "course": [view["course"][key] for key in ("mode", "ship", "checkpoints")],
            "rivals": [(ship["position"], ship["life"]) for ship in seen]}


class RealLines(Case):
    def hear(self, number, game, seats, map_name, options):
        """Each seat's turns in a match of programs, and that match."""
        result, = self.command("play", game, "--seed", 3, *["--seat", program(HERE / "imaginer.py")] * seats,
                               *flags_of(map_name, options), "--record", f"{number}.replay")
        self.assertEqual([seat.get("fault") for seat in result["seats"]], [None] * seats)
        heard = []
        for file in self.folder.glob("heard-*"):
            heard.append([json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()])
            file.unlink()
        return sorted(heard, key=lambda turns: turns[0]["seat"]), result

    def check_common(self, turns, match):
        """`match` is the true one, and is played along."""
        by_step = {}
        for turn in turns:
            by_step.setdefault(turn["message"]["step"], {})[turn["seat"]] = turn
        for step in range(len(by_step)):
            for seat, turn in by_step[step].items():
                message = turn["message"]
                guess = ludostep.imagine(message, seed=step)
                self.assertEqual((match.view(seat), match.legal(seat)), (message["view"], message["legal"]))
                self.assertEqual((guess.view(seat), guess.legal(seat), guess.steps, guess.seats),
                                 (message["view"], message["legal"], step, match.seats))
                # What the line leaves out must not matter to what follows.
                twin = match.imagine(seat, seed=step)
                if step % 5 == 1 and guess.to_play == twin.to_play:
                    self.assertEqual(play_on(guess, step + 8, "random").view(seat),
                                     play_on(twin, step + 8, "random").view(seat))
            match.step({seat: turn["order"] for seat, turn in by_step[step].items()})

    def check_course(self, heard, match):
        after = [None] * len(heard)
        while not match.finished:
            for seat in match.to_play:
                turn = heard[seat][match.steps]
                guess = ludostep.imagine(turn["message"], seed=2, init=turn["init"], after=after[seat])
                self.assertEqual(own_sight(guess.view(seat)), own_sight(match.view(seat)))
                alone = own_sight(ludostep.imagine(turn["message"], seed=2, init=turn["init"]).view(seat))
                self.assertEqual(alone["rivals"], own_sight(match.view(seat))["rivals"])
                after[seat] = guess, turn["order"]
            match.step({seat: after[seat][1] for seat in match.to_play})

    def check_damaged(self, turns, dice):
        """A line with a value changed is refused, or gives a match that can be played."""
        outcomes = set()
        for _ in range(150 * int(os.environ.get("TEST_EFFORT_PERCENT", 100)) // 100):
            turn = copy.deepcopy(dice.choice(turns))
            container, key = dice.choice([*places(turn["init"]), *places(turn["message"].get("view", turn["message"]))])
            container[key] = dice.choice(ODD_VALUES)
            try:
                guess = ludostep.imagine(turn["message"], seed=1, init=turn["init"])
            except ValueError:
                outcomes.add("refused")
                continue
            outcomes.add("played")
            play_on(play_on(guess, guess.steps + 1), guess.steps + 5, "random").result()
        self.assertEqual(outcomes, {"refused", "played"})

    def test_a_line_gives_a_match_that_its_seat_cannot_tell_from_the_true_one(self):
        for number, (game, seats, map_name, options) in enumerate(SETUPS):
            with self.subTest(game=game, options=options):
                heard, result = self.hear(number, game, seats, map_name, options)
                turns = [turn for each in heard for turn in each]
                match = ludostep.Match(game, seats, 3, map_name, options)
                self.check_course(heard, match) if turns[0]["init"] else self.check_common(turns, match)
                self.assertEqual(match.result()["hash"], result["hash"])
                self.check_damaged(turns, random.Random(int(os.environ.get("TEST_SEED", number))))


class OtherLines(Case):
    def test_a_line_needs_only_its_game_and_its_view(self):
        for game in set(ludostep.GAMES) - {"regatta"}:
            match = play_on(ludostep.Match(game, seed=1), 4)
            self.assertEqual(ludostep.imagine({"game": game, "view": match.view(0)}).view(0), match.view(0))

    def test_the_seed_decides_what_is_hidden(self):
        line = json.dumps({"game": "sevens", "view": sevens(4).view(0)})
        hands = [ludostep.imagine(given, seed).view(1)["hand"]
                 for given, seed in ((line, 1), (line.encode(), 1), (line, 2))]
        self.assertEqual(hands[0], hands[1])
        self.assertNotEqual(hands[0], hands[2])

    def test_what_is_not_a_line_is_refused_with_its_cause(self):
        view = sevens().view(0)
        for message, reason in (("{", "not a line of the bot protocol"), ("[" * 10**5, "not a line"), ([], "object"),
                                ({"ship": {}}, "first line as init"), ({"game": "regatta"}, "first line as init"),
                                ({"game": "sevens"}, 'message has no "view"'),
                                ({"game": "sevens", "view": {**view, "turn": 4}}, "view.turn must be .* 0 to 3"),
                                ({"game": "sevens", "view": {**view, "hand": []}}, "one deck"),
                                ({"game": "sevens", "view": play_on(sevens()).view(0)}, "the match is over")):
            self.assertRaisesRegex(ValueError, reason, ludostep.imagine, message)
        self.assertRaisesRegex(ValueError, "init: goal is missing", ludostep.imagine, {}, init={})
        for after in (sevens(), (None, "wait"), (sevens(),)):
            self.assertRaisesRegex(TypeError, "after is a pair", ludostep.imagine, {}, init={}, after=after)


if __name__ == "__main__":
    unittest.main()
