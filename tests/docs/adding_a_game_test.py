"""Follows docs/adding-a-game.md: its files, with its changes applied, must be the example game that is compiled."""

import re
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
PAGE = (TOP / "docs/adding-a-game.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"^\[(\S+)\]\(\.\./\1\)\n\n```(cpp|diff)\n(.*?)^```", re.M | re.S)


def side(diff, mark):
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] in (" ", mark))


class AddingAGame(unittest.TestCase):
    maxDiff = None

    def test_the_page_builds_the_example(self):
        blocks = BLOCK.findall(PAGE)
        self.assertEqual(len(blocks), len(re.findall(r"^```(cpp|diff)", PAGE, re.M)), "a block names no file")
        written = {}
        for path, kind, text in blocks:
            if kind == "diff":
                self.assertEqual(written[path].count(side(text, "-")), 1, path)
                text = written[path].replace(side(text, "-"), side(text, "+"))
            written[path] = text

        homes = ("core/games", "ui/boards", "tests/core/games", "tests/ui/boards")
        files = {path.relative_to(TOP).as_posix(): path for home in homes for path in TOP.glob(f"{home}/pebbles/*")}
        self.assertEqual(sorted(written), sorted(files))
        for name, path in files.items():
            self.assertEqual(written[name], path.read_text(encoding="utf-8"), name)


if __name__ == "__main__":
    unittest.main()
