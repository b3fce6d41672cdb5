"""Holds the pins to changes that they must refuse, and to additions that they must accept."""

import unittest
from typing import Any

from facts import Facts

LINES = [{"verdict": "valid", "seats": [{"rank": 1}]}, {"verdict": "forged", "seats": [], "reason": "why"}]


def seen(lines: list[Any] = LINES, heading: str = "a,b", code: int = 0) -> Facts:
    facts = Facts()
    facts.shape("verify", lines)
    facts.columns("report", heading)
    facts.exactly("exit code", code)
    return facts


class Pins(unittest.TestCase):
    pins = Facts.parse(seen().text())

    def test_additions_are_accepted(self) -> None:
        more = [{**line, "reason": "", "new": 1} for line in [*LINES, {"verdict": "new", "seats": []}]]
        for facts in (seen(), seen(more), seen(heading="a,b,c")):
            self.assertEqual(self.pins.broken_by(facts), [])

    def test_removing_renaming_and_retyping_are_refused(self) -> None:
        changes = {
            "renamed": seen([{"verdict": "valid", "seats": [{"place": 1}]}, LINES[1]]),
            "retyped": seen([{"verdict": "valid", "seats": [{"rank": "1"}]}, LINES[1]]),
            "now a fraction": seen([{"verdict": "valid", "seats": [{"rank": 1.5}]}, LINES[1]]),
            "now sometimes null": seen([*LINES, {"verdict": "valid", "seats": None}]),
            "now sometimes absent": seen([*LINES, {"verdict": "valid"}]),
            "another word": seen([{**LINES[0], "verdict": "ok"}, LINES[1]]),
            "columns moved": seen(heading="c,a,b"),
            "another exit code": seen(code=1),
        }
        for change, facts in changes.items():
            self.assertNotEqual(self.pins.broken_by(facts), [], change)


if __name__ == "__main__":
    unittest.main()
