"""Folders in which a command's work was left, each with a record of how its release carried that work on."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

# Old records are compared with these, so they never change. Ratings and sentences are free to.
KEYS = ("name", "points", "played", "wins", "faults", "rank", "student", "grade", "status", "series")


def environment(data: Path) -> dict[str, str]:
    return {"PATH": os.environ["PATH"], "USER": "Frozen", "LC_ALL": "C.UTF-8", "XDG_DATA_HOME": str(data)}


def run(program: Path, folder: Path, command: str) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as data:
        output = subprocess.run([program, *shlex.split(command), "--json"], cwd=folder, env=environment(Path(data)),
                                stdout=subprocess.PIPE, check=True, timeout=300).stdout
    return [json.loads(line) for line in output.splitlines()]


def stored_files(folder: Path) -> dict[Path, bytes]:
    """Those that a command may add to, but never write afresh."""
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
            if path.suffix in (".replay", ".repeat", ".log", ".txt")}


def carry_on(program: Path, frozen: Path, command: str) -> dict[str, Any]:
    """Runs the command in a copy of the folder, and gives the record."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(frozen, Path(scratch) / "copy"))
        before = stored_files(folder)
        lines = run(program, folder, command)
        after = stored_files(folder)
    return {
        "command": command,
        "printed": [kept for line in lines if (kept := {key: line[key] for key in KEYS if key in line})],
        "played": sum(path.suffix == ".replay" for path in after.keys() - before.keys()),
        "lost": sorted(str(path) for path, old in before.items() if not after.get(path, b"").startswith(old)),
    }
