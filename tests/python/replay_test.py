"""Saving and loading."""

import unittest

import ludostep
from support import TOP, Case, play_on, sevens

FROZEN = TOP / "tests/frozen"


class Saving(Case):
    def saved(self, match, name):
        match.save(self.folder / name)
        return self.command("verify", name)[0]

    def test_a_saved_match_verifies_with_its_result(self):
        for game in ludostep.GAMES:
            match = play_on(ludostep.Match(game, seed=2, names=["Zoé"]), 6, "random")
            match.step({seat: "resign" for seat in match.to_play})
            report = self.saved(play_on(match, bot="random"), f"{game}.replay")
            self.assertEqual(report["verdict"], "valid")
            self.assertEqual({key: report[key] for key in ("hash", "seed", "steps")},
                             {key: match.result()[key] for key in ("hash", "seed", "steps")})
            self.assertEqual((report["seats"][0]["name"], report["seats"][0]["player"]), ("Zoé", "cmd:python3"))

    def test_copies_save_their_own_pasts(self):
        match = sevens(6)
        other = play_on(match.copy(), 12, "random")
        for number, each in enumerate((match, other, sevens())):
            report = self.saved(each, f"{number}.replay")
            self.assertEqual((report["verdict"], report["hash"]), ("unfinished", each.result()["hash"]))
            self.assertEqual(ludostep.load(self.folder / f"{number}.replay").result(), each.result())

    def test_no_file_is_replaced_and_no_guess_is_saved(self):
        file = self.folder / "kept"
        file.write_text("mine")
        self.assertRaises(FileExistsError, sevens().save, file)
        self.assertEqual(file.read_text(), "mine")
        self.assertRaises(OSError, sevens().save, file / "below")
        self.assertRaises(OSError, sevens().save, "/dev/full")
        self.assertRaisesRegex(ValueError, "imagined", sevens().imagine(0).copy().save, self.folder / "guess")

    def test_the_grader_takes_neither_a_scripted_match_nor_a_copy_of_a_hand_in(self):
        (self.folder / "assignment.toml").write_text(
            'game = "sevens"\nseeds = [7]\nopponents = ["bot:random"]\n'
            'criteria = [{name = "Wins", measure = "rank", at_most = 2, points = 1}]\n')
        self.command("play", "sevens", "--seed", 7, "--seat", "bot:best", "--seat", "bot:random",
                     "--record", "in/a.replay")
        ludostep.load(self.folder / "in/a.replay").save(self.folder / "in/b.replay")
        play_on(ludostep.Match("sevens", seats=2, seed=7)).save(self.folder / "in/c.replay")
        marks = self.command("grade", "assignment.toml", "in")
        self.assertEqual([mark["accepted"] for mark in marks], [True, False, False])
        keys = {self.command("inspect", f"in/{name}.replay")[0]["machines"][0]["key"] for name in "abc"}
        self.assertEqual(len(keys), 3)


class Loading(Case):
    def test_each_step_has_the_hash_of_the_log(self):
        sample = TOP / "replays/samples/sevens.replay"
        steps = [line for line in self.command("inspect", sample) if "step" in line]
        self.assertEqual([ludostep.load(sample, at=step["step"]).result()["hash"] for step in steps],
                         [step["hash"] for step in steps])
        for at in (-1, len(steps) + 1):
            self.assertRaisesRegex(ValueError, f"has steps 0 to {len(steps)}", ludostep.load, sample, at)

    def test_every_stored_table_loads_with_its_result_and_can_be_played_on(self):
        files = [*FROZEN.glob("*/tables/*/*.replay"), *TOP.glob("replays/samples/*.replay")]
        reports = [report for report in self.command("verify", *files) if report["verdict"] == "valid"]
        self.assertGreater(sum(report["face_down"] for report in reports), 5)
        for number, report in enumerate(reports):
            with self.subTest(file=report["file"]):
                result = ludostep.load(report["file"]).result()
                self.assertEqual((result["hash"], [(seat["player"], seat["outcome"]) for seat in result["seats"]]),
                                 (report["hash"], [(seat["player"], seat["outcome"]) for seat in report["seats"]]))
                branch = ludostep.load(report["file"], at=report["steps"] // 2)
                play_on(branch, branch.steps + 1, "random").save(self.folder / f"{number}.replay")
                self.assertEqual(ludostep.load(self.folder / f"{number}.replay").result(), branch.result())

    def test_an_unfinished_face_down_match_is_not_loaded(self):
        for game in ludostep.GAMES:
            whole = (FROZEN / f"2.0/tables/format-2/face-down-{game}.replay").read_bytes()
            (self.folder / "cut.replay").write_bytes(whole[:len(whole) * 3 // 4])
            self.assertEqual(self.command("verify", "cut.replay")[0]["finished"], False)
            for at in (None, 0, 10**6):
                with self.assertRaisesRegex(ValueError, "would show its secrets"):
                    ludostep.load(self.folder / "cut.replay", at)

    def test_an_unsound_file_is_refused_with_its_verdict(self):
        for verdict in ("damaged", "diverged", "forged", "too-new", "not-a-replay"):
            with self.assertRaisesRegex(ValueError, f"replay: {verdict}: ."):
                ludostep.load(FROZEN / f"2.0/unsound/format-2/{verdict}.replay")
        self.assertRaisesRegex(FileNotFoundError, "missing", ludostep.load, self.folder / "missing")
        self.assertRaises(OSError, ludostep.load, self.folder)
        for length in (0, 5, 30):
            (self.folder / "short").write_bytes((TOP / "replays/samples/sevens.replay").read_bytes()[:length])
            self.assertRaises(ValueError, ludostep.load, self.folder / "short")


if __name__ == "__main__":
    unittest.main()
