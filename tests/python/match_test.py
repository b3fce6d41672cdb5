"""A Match plays as the command line does, and refuses what it should."""

import copy
import pickle
import threading
import unittest

import ludostep
from support import SETUPS, TOP, Case, flags_of, play_on, sevens


class Playing(Case):
    def test_the_setups_cover_every_game(self):
        self.assertEqual({setup[0] for setup in SETUPS}, set(ludostep.GAMES))

    def test_a_match_has_the_result_and_the_hash_of_the_command_line(self):
        for game, seats, map_name, options in SETUPS:
            with self.subTest(game=game, options=options):
                bots = ["best", "random"] * 5
                match = ludostep.Match(game, seats=seats, seed=3, map=map_name, options=options)
                while not match.finished:
                    match.step({seat: match.suggest(seat, bots[seat]) for seat in reversed(match.to_play)})
                players = [word for bot in bots[:seats] for word in ("--seat", f"bot:{bot}")]
                expected, = self.command("play", game, "--seed", 3, *players, *flags_of(map_name, options))
                for number, seat in enumerate(expected["seats"]):
                    seat.update(name=f"seat {number}", player="cmd:python3")
                self.assertEqual(match.result(), expected)
                self.assertEqual((match.game, match.seats, match.steps), (game, seats, expected["steps"]))

    def test_a_map_may_be_a_file(self):
        file = min((TOP / "core/games/zelfa/maps").iterdir())
        self.assertEqual(ludostep.Match("zelfa", seed=1, map=file).result(), ludostep.Match("zelfa", seed=1).result())

    def test_what_is_ignored_in_a_map_is_a_warning(self):
        text = min((TOP / "core/games/regatta/maps").iterdir()).read_text(encoding="utf-8")
        (self.folder / "sea.json").write_text(text.replace("{", '{"tide": 1,', 1), encoding="utf-8")
        with self.assertWarnsRegex(UserWarning, "tide is ignored"):
            ludostep.Match("regatta", seats=1, map=self.folder / "sea.json")

    def test_without_a_seed_each_match_has_its_own(self):
        self.assertNotEqual(ludostep.Match("sevens").result()["seed"], ludostep.Match("sevens").result()["seed"])

    def test_a_view_keeps_the_others_secrets(self):
        match = sevens()
        self.assertEqual([len(player["hand"]) for player in match.view(1)["players"]], [0, 12, 0, 0])
        self.assertEqual([len(player["hand"]) for player in match.view()["players"]], [0, 0, 0, 0])

    def test_an_order_may_be_whatever_a_program_may_answer(self):
        for order in (["oar 0", "oar 1"], [{"sailorId": 0, "type": "OAR"}, {"sailorId": 1, "type": "OAR"}]):
            match = ludostep.Match("regatta", seats=1, seed=1)
            expected = match.copy()
            match.step({0: order})
            expected.step({0: "oar 0; oar 1"})
            self.assertEqual(match.result(), expected.result())
        self.assertEqual(match.answer([]), "[]")
        self.assertEqual(sevens().answer("PLAY 6d"), '{"order":"play 6D"}')


class Copying(Case):
    def test_a_copy_goes_its_own_way_with_the_same_dice(self):
        for game in ludostep.GAMES:
            match = play_on(ludostep.Match(game, seed=1), 5, "random")
            before = match.result()
            ends = [play_on(make(match), 15, "random").result() for make in (ludostep.Match.copy, copy.deepcopy)]
            self.assertEqual(match.result(), before)
            self.assertEqual(ends, [play_on(match, 15, "random").result()] * 2)

    def test_an_imagined_match_looks_the_same_and_is_another(self):
        match = sevens(9)
        guesses = [match.imagine(0, seed) for seed in (1, 1, 2)]
        self.assertEqual([guess.view(0) for guess in guesses], [match.view(0)] * 3)
        self.assertEqual(guesses[0].view(1), guesses[1].view(1))
        self.assertNotIn(guesses[2].view(1), [guesses[0].view(1), match.view(1)])

    def test_a_long_match_is_freed_on_a_small_stack(self):
        def play():
            match = ludostep.Match("cassebloc", options={"realtime": True, "rounds": 999})
            while not match.finished:
                match.step({0: "wait", 1: "wait"})
            steps.append(match.steps)

        steps = []
        self.addCleanup(threading.stack_size, threading.stack_size(128 * 1024))
        thread = threading.Thread(target=play)
        thread.start()
        thread.join()
        self.assertEqual(steps, [999 * 12])


class Refusing(Case):
    def test_an_illegal_step_changes_nothing(self):
        match = sevens()
        before = match.result()
        for orders, reason in (({0: "play 7D"}, "7D is not your card"), ({0: "dance"}, "is not an order"),
                               ({1: "pass"}, "seat 1 is not the one"), ({}, "seat 0 is missing"),
                               ({0: "pass", 1: "pass"}, "seat 1 is not the one"), ({256: "pass"}, "no seat 256"),
                               ({-1: "pass"}, "no seat -1"), ({2**80: "pass"}, "no seat"), ({0: []}, "not an order")):
            with self.assertRaisesRegex(ludostep.IllegalOrder, reason):
                match.step(orders)
            self.assertEqual(match.result(), before)
        self.assertTrue(issubclass(ludostep.IllegalOrder, ValueError))

    def test_one_illegal_order_stops_a_simultaneous_step(self):
        match = ludostep.Match("galax", seats=2, seed=1)
        before = match.result()
        with self.assertRaises(ludostep.IllegalOrder):
            match.step({0: match.suggest(0), 1: match.suggest(0)})
        self.assertEqual(match.result(), before)

    def test_a_finished_match_takes_no_more(self):
        match = play_on(sevens())
        self.assertEqual((match.to_play, match.legal(0)), ([], []))
        self.assertRaisesRegex(ludostep.IllegalOrder, "the game is over", match.step, {0: "pass"})
        self.assertRaisesRegex(ValueError, "the game is over", match.suggest, 0)

    def test_a_wrong_setup_names_its_cause(self):
        for arguments, reason in (({"game": "chess"}, "the games are sevens"), ({"seats": 260}, "260"),
                                  ({"seed": -1}, "a seed is"), ({"seed": 2**64}, "a seed is"),
                                  ({"map": "meadow"}, "has no maps"), ({"options": {"pases": 2}}, "passes"),
                                  ({"options": {"passes": 0}}, "passes"), ({"names": ["a\n"]}, "one line"),
                                  ({"names": list("abcde")}, "more names"),
                                  ({"game": "zelfa", "map": "caf\udce9"}, "neither a file")):
            with self.assertRaisesRegex(ValueError, reason):
                ludostep.Match(**{"game": "sevens", **arguments})

    def test_a_wrong_seat_or_bot_is_a_value_error(self):
        match = sevens()
        for call in (match.legal, match.view, match.suggest, match.imagine):
            for seat in (-1, 4, 256):
                self.assertRaisesRegex(ValueError, "the seats are 0 to 3", call, seat)
        self.assertRaisesRegex(ValueError, "not the one to play", match.suggest, 1)
        self.assertRaisesRegex(ValueError, "best", match.suggest, 0, "perfect")
        self.assertEqual(match.suggest(0, "bot:best"), match.suggest(0))

    def test_a_wrong_type_is_a_type_error(self):
        match = sevens()
        for orders in ("pass", None, {"0": "pass"}, {0: None}, {0: [1]}, {0.0: "pass"}):
            self.assertRaises(TypeError, match.step, orders)
        self.assertRaises(TypeError, ludostep.Match, "sevens", seed=1.5)
        self.assertRaises(TypeError, ludostep.Match.copy, None)
        for protocol in (0, pickle.HIGHEST_PROTOCOL):
            self.assertRaisesRegex(TypeError, "use save", pickle.dumps, match, protocol)


if __name__ == "__main__":
    unittest.main()
