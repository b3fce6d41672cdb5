"""What a script can rely on, one fact a line: `SUBJECT = A | B` for exactly those, `SUBJECT >= A | B` for at least."""

import csv
import io
import re
from collections import defaultdict
from typing import Any

TYPES = {dict: "object", list: "array", str: "string", int: "integer", float: "real", bool: "boolean",
         type(None): "null"}
ABSENT = "absent"
# Keys whose strings come from a fixed list, which scripts compare them with.
WORD_KEYS = {"ability", "attacker", "cause", "class", "defender", "event", "facing", "heart", "kind", "me", "mode",
             "origin", "output_format", "owner", "phase", "status", "team", "type", "verdict", "visibility"}


class Facts(defaultdict[tuple[str, str], set[str]]):
    def __init__(self) -> None:
        super().__init__(set)

    @classmethod
    def parse(cls, text: str) -> "Facts":
        facts = cls()
        for line in text.splitlines():
            subject, relation, values = re.split(" (>?=) ", line, maxsplit=1)
            facts[subject, relation].update(values.split(" | "))
        return facts

    def text(self) -> str:
        return "".join(f"{' '.join(key)} {' | '.join(sorted(values))}\n" for key, values in sorted(self.items()))

    def exactly(self, subject: str, value: object) -> None:
        self[subject, "="].add(str(value))

    def at_least(self, subject: str, value: object) -> None:
        self[subject, ">="].add(str(value))

    def shape(self, subject: str, values: list[Any], path: str = "") -> None:
        """The keys and types of JSON values that come from one place."""
        for value in values:
            self.exactly(f"{subject} {path or '.'}", TYPES[type(value)])
            if isinstance(value, str) and path.rpartition(".")[2] in WORD_KEYS:
                self.at_least(f"{subject} {path}", value)
        objects = [value for value in values if isinstance(value, dict)]
        for key in {key for value in objects for key in value}:
            self.shape(subject, [value[key] for value in objects if key in value], f"{path}.{key}")
            if any(key not in value for value in objects):
                self.exactly(f"{subject} {path}.{key}", ABSENT)
        if items := [item for value in values if isinstance(value, list) for item in value]:
            self.shape(subject, items, f"{path}[]")

    def columns(self, subject: str, text: str) -> None:
        for place, name in enumerate(next(csv.reader(io.StringIO(text))), 1):
            self.exactly(f"{subject} column {place}", name)

    def broken_by(self, seen: "Facts") -> list[str]:
        """New subjects break nothing, and nor does a key that is now always there."""
        breaks = []
        for (subject, relation), pinned in sorted(self.items()):
            found = seen.get((subject, relation), set())
            if pinned - found - {ABSENT} or (relation == "=" and found - pinned):
                now = " | ".join(sorted(found)) or "gone"
                breaks.append(f"{subject} was {' | '.join(sorted(pinned))}, and is now {now}")
        return breaks

    def extend(self, seen: "Facts") -> None:
        for key, values in seen.items():
            self[key] |= values
