#!/usr/bin/env python3
"""Uses the programs as a script would, and holds what it sees to the pins. See docs/compatibility.md."""

import argparse
import sys
import tempfile
from pathlib import Path

import classroom
import commands
import flags
import game
import table
from facts import Facts
from user import HERE, User

TOPICS = {"flags": flags.observe, "desktop": flags.observe_desktop, "commands": commands.observe,
          "table": table.observe, "classroom": classroom.observe}


def check(topic: str, programs: Path, add: bool) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        user = User(programs.resolve(), Path(folder))
        if topic in TOPICS:
            TOPICS[topic](user)
        else:
            game.observe(user, topic)
    path = HERE / "pins" / f"{topic}.txt" if topic in TOPICS else HERE / "games" / topic / "pins.txt"
    pins = Facts.parse(path.read_text(encoding="utf-8") if path.exists() else "")
    breaks = pins.broken_by(user.facts)
    for line in breaks:
        print(f"{topic}: {line}")
    if add and not breaks:
        pins.extend(user.facts)
        path.parent.mkdir(exist_ok=True)
        path.write_text(pins.text(), encoding="utf-8")
    print(f"{topic}: {len(pins)} pins, {len(breaks)} broken" if pins else f"{topic} has no pins: make them with --add")
    return bool(pins) and not breaks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", help=f"{', '.join(TOPICS)} or a game (default: all)")
    parser.add_argument("--programs", type=Path, default=HERE.parents[1] / "build" / "release" / "bin")
    parser.add_argument("--add", action="store_true", help="also pin what is new, if nothing is broken")
    arguments = parser.parse_args()
    topics = arguments.topics or [*TOPICS, *sorted(folder.name for folder in (HERE / "games").iterdir())]
    return 0 if all([check(topic, arguments.programs, arguments.add) for topic in topics]) else 1


if __name__ == "__main__":
    sys.exit(main())
