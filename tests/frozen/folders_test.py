"""Carries on each frozen folder with today's program. See corpus/folders.py."""

import json
import os
import unittest
from pathlib import Path

from corpus.folders import carry_on

HERE = Path(__file__).resolve().parent
PROGRAM = Path(os.environ["PROGRAMS"]).resolve() / "ludostep"


class Folders(unittest.TestCase):
    maxDiff = None

    def test_each_goes_on_as_it_did_and_loses_nothing(self) -> None:
        records = sorted(HERE.glob("[0-9]*/folders/*.json"))
        self.assertTrue(records)
        for path in records:
            with self.subTest(str(path.relative_to(HERE))):
                record = json.loads(path.read_text(encoding="utf-8"))
                self.assertEqual(carry_on(PROGRAM, path.with_suffix(""), record["command"]), record)


if __name__ == "__main__":
    unittest.main()
