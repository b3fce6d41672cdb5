"""Someone who runs the programs in a scratch folder, and notes what they see."""

import json
import os
import shlex
import subprocess
from pathlib import Path
from typing import Any

from facts import Facts

HERE = Path(__file__).resolve().parent
FROZEN = HERE.parent / "frozen"
# The game that stands for all, where the game does not matter.
ANY_GAME = "sevens"


def json_lines(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


class User:
    def __init__(self, programs: Path, folder: Path) -> None:
        self.programs = programs
        self.folder = folder
        self.facts = Facts()
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("LUDOSTEP_")}
        self.environment |= {"XDG_DATA_HOME": str(folder / "data"), "XDG_CONFIG_HOME": str(folder / "config"),
                             "XDG_RUNTIME_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8",
                             "LANGUAGE": "C"}
        (folder / "frozen").symlink_to(FROZEN / "1.0")

    def start(self, line: str, program: str = "ludostep") -> subprocess.Popen[str]:
        return subprocess.Popen([self.programs / program, *shlex.split(line)], cwd=self.folder, env=self.environment,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8")

    def run(self, subject: str, line: str, program: str = "ludostep") -> str:
        """Notes the exit code, and returns the output."""
        with self.start(line, program) as process:
            try:
                output, _ = process.communicate(timeout=300)
            finally:
                process.kill()
        self.facts.exactly(f"{subject}: exit code", process.returncode)
        return output

    def run_json(self, subject: str, line: str) -> list[Any]:
        """Notes the keys and types too."""
        lines = json_lines(self.run(subject, f"{line} --json"))
        self.facts.shape(f"{subject}:", lines)
        return lines

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8-sig")

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text, encoding="utf-8")
