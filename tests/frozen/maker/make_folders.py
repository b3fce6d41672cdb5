"""make_folders.py PROGRAM FOLDER: run by tests/frozen/add. Every release has folders of its own."""

import json
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from corpus.folders import carry_on, environment, run

# Programs rather than built-in bots, since a bot's next version would rightly play an unfinished event again.
PLAYS = r'''#!/bin/sh
while read -r line; do
  orders=${line#*\"legal\":[\"}
  echo "$orders" | cut -d '"' -f 1 | sed 's/.*/{"order":"&"}/'
done
'''
PASSES = '''#!/bin/sh\nwhile read -r _; do echo passing >&2; echo '{"order":"pass"}'; done\n'''
ROSTER = "name,email\nStudent A,a@example.org\nStudent B,b@example.org\n"


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def tournament(program: Path, folder: Path) -> str:
    """One event is finished and one is half played. A student has a new name since, and must keep the term's."""
    command = "tournament term.toml --out term --no-sandbox"
    term = 'hand_ins = "class"\nroster = "roster.csv"\n'
    first, second = (f'\n[[events]]\nname = "week {week}"\ngame = "sevens"\nseeds = 1\n' for week in (1, 2))
    write(folder, {"class/a.sh": PLAYS, "class/b.sh": PASSES, "roster.csv": ROSTER, "term.toml": term + first})
    run(program, folder, command)
    write(folder, {"term.toml": term + first + second})
    job = run(program, folder, f"{command} --list")[0]["job"]
    run(program, folder, f"{command} --only {job}")
    write(folder, {"roster.csv": ROSTER.replace("Student B", "Student Renamed")})
    return command


def evidence(program: Path, folder: Path) -> str:
    """The second student hands in after the feedback has shown the seeds, and so has a draw of their own."""
    assignment = ('title = "week 1"\ngame = "sevens"\nseeds = 1\nopponents = ["cmd:sh rival.sh"]\n\n'
                  '[[criteria]]\nname = "Wins"\nmeasure = "won"\npoints = 10\n')
    command = "grade assignment.toml class --roster roster.csv --run --by student --no-sandbox"
    write(folder, {"assignment.toml": assignment, "rival.sh": PASSES, "class/a.sh": PLAYS, "roster.csv": ROSTER})
    run(program, folder, f"{command} --feedback feedback")
    shutil.rmtree(folder / "feedback")
    write(folder, {"class/b.sh": PASSES})
    run(program, folder, command)
    return command


def series(program: Path, folder: Path) -> str:
    """The host is stopped in the second match of three."""
    place = "--profile profile --bind 127.0.0.1 --port 0"
    command = (f"host cassebloc --seats 2 --seed 1 --set rounds=2 --map courtyard --map quarry --map trident {place} "
               "--seat bot:best --seat bot:random --pace 200 --record cup.replay --json")
    with tempfile.TemporaryDirectory() as data, subprocess.Popen(
            [program, *shlex.split(command)], cwd=folder, env=environment(Path(data)), stdout=subprocess.PIPE) as host:
        started = (line for line in host.stdout or [] if json.loads(line).get("event") == "started")
        next(started)
        next(started)
        host.send_signal(signal.SIGINT)
        host.communicate()
    return f"host --resume cup-2.replay {place}"


def freeze(program: Path, top: Path, make: Callable[[Path, Path], str]) -> None:
    folder = top / make.__name__
    if folder.exists():
        return
    with tempfile.TemporaryDirectory() as scratch:
        record = carry_on(program, Path(scratch), make(program, Path(scratch)))
        if record["lost"]:
            sys.exit(f"{folder.name} lost {record['lost']}")
        shutil.copytree(scratch, folder, ignore=shutil.ignore_patterns("locks"))
    folder.with_suffix(".json").write_text(json.dumps(record) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for each in (tournament, evidence, series):
        freeze(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), each)
