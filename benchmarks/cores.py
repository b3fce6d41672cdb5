"""How much sooner `tournament` and `grade` finish on all cores than on one, as whole commands."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

TOP = Path(__file__).resolve().parent.parent
CORES = len(os.sched_getaffinity(0))
ROUNDS = 11
ASSIGNMENT = """game = "sevens"
opponents = ["bot:random", "bot:random", "bot:random"]
criteria = [{name = "Wins", measure = "won", points = 100}]
"""
TOURNAMENT = f"""[players]
{"".join(f'p{i} = "cmd:/usr/bin/python3 starter.py"{os.linesep}' for i in range(4))}
[[events]]
name = "week 1"
game = "sevens"
seats = 2
seeds = [1, 2, 3]
"""

Command = Callable[[Path], list[str]]  # Given a folder of its own to write in.


def seconds_for(program: Path, folder: Path, command: Command, jobs: int, copies: int = 1) -> float:
    """On the clock, for that many copies of the command at once."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        start = time.perf_counter()
        running = [subprocess.Popen([program, *command(Path(scratch, str(copy))), "--jobs", str(jobs)], cwd=folder,
                                    env={**os.environ, "XDG_DATA_HOME": str(folder)},
                                    stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for copy in range(copies)]
        if any([process.wait() for process in running]):
            raise SystemExit(f"ludostep {command(folder)[0]} failed")
        return time.perf_counter() - start


def speed_ups(program: Path) -> dict[str, tuple[float, float]]:
    """For each command: its speed-up on all cores, and that of unrelated copies of it, which the machine allows."""
    commands: dict[str, Command] = {
        "`tournament` of programs": lambda out: ["tournament", "tournament.toml", "--out", str(out)],
        "`grade` of 10,000 replays": lambda _: ["grade", "assignment.toml", "replays", "--json"],
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # Under root, programs run as another user.
        (folder / "starter.py").write_bytes((TOP / "examples" / "bots" / "starter.py").read_bytes())
        (folder / "assignment.toml").write_text(ASSIGNMENT)
        (folder / "tournament.toml").write_text(TOURNAMENT)
        subprocess.run([program, "play", "sevens", "--seed", "1", "--matches", "10000", "--record", "replays",
                        "--profile", "profile", "--seat", "bot:best", *["--seat", "bot:random"] * 3],
                       cwd=folder, check=True, stdout=subprocess.DEVNULL)
        found = {}
        for work, command in commands.items():
            # A machine's speed drifts, so only times of the same round are compared.
            rounds = [[seconds_for(program, folder, command, *way) for way in ((CORES, 1), (1, 1), (1, CORES))]
                      for _ in range(ROUNDS)]
            found[work] = (median(alone / shared for shared, alone, _ in rounds),
                           median(CORES * alone / copies for _, alone, copies in rounds))
        return found
