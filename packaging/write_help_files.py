"""Writes a program's man pages and bash completion from what it says of itself, so that they cannot drift from it."""

import argparse
import gzip
import json
import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple


class Command(NamedTuple):
    """A line of `ludostep --describe`. The lists are separated by spaces."""

    words: str  # Empty for the program itself.
    summary: str
    choices: str  # Its subcommands and the names of its arguments.
    flags: str  # Each is --flag=VALUE, or --flag= if it takes none.


def output_of(*command: str | Path, stdin: str = "") -> str:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    return subprocess.run(command, env=environment, check=True, input=stdin, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout


def describe_qt_program(program: Path) -> Command:
    text = output_of(program, "--help")
    flags = re.findall(r"^  (?:-\w, )?(--[\w-]+)(?: <(\S+)>)?", text, re.M)
    return Command("", text.splitlines()[1], "", " ".join(f"{flag}={value}" for flag, value in flags))


def man_page(program: Path, name: str, command: Command, version: str) -> str:
    page = output_of("help2man", "--no-info", "--locale=C.UTF-8", f"--version-string={version}",
                     f"--source=Ludostep {version}", "--include=/dev/stdin",
                     f"--help-option={command.words} --help", program,
                     stdin=f"[NAME]\n{name} \\- {command.summary.rstrip('.')}\n"
                           "[SEE ALSO]\nEach command of ludostep has a page, such as ludostep\\-host(1).\n"
                           "The manual is in /usr/share/doc/ludostep.\n")
    return re.sub(r"[^\n -~]", lambda found: rf"\[u{ord(found[0]):04X}]", page)  # groff does not assume UTF-8.


def completion(program: str, commands: list[Command], games: str) -> str:
    cases = []
    for command in commands:
        choices = games if "GAME" in command.choices.split() else " ".join(filter(str.islower, command.choices.split()))
        flags = re.sub(r"(\S+?)=(\S*)", r"[\1]='\2'", command.flags)
        cases.append(f"    '{command.words}') choices='{choices}' flags=({flags}) ;;")
    template = (Path(__file__).parent / "completion.bash.in").read_text()
    values = {"PROGRAM": program, "FUNCTION": "_" + program.replace("-", "_"), "GAMES": games,
              "CASES": "\n".join(cases)}
    return re.sub(r"@([A-Z]+)@", lambda found: values[found[1]], template)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("ludostep", type=Path, help="the command line, which lists the games")
    parser.add_argument("version")
    parser.add_argument("folder", type=Path, help="gets man1/ and a completion named like the program")
    arguments = parser.parse_args()
    program: Path = arguments.program

    if program == arguments.ludostep:
        commands = [Command(*line.split("\t")) for line in output_of(program, "--describe").splitlines() if line]
    else:
        commands = [describe_qt_program(program)]
    games = [json.loads(line)["game"] for line in output_of(arguments.ludostep, "games", "--json").splitlines()]
    man_folder = arguments.folder / "man1"
    man_folder.mkdir(parents=True)
    for command in commands:
        name = "-".join([program.name, *command.words.split()])
        text = man_page(program, name, command, arguments.version)
        (man_folder / f"{name}.1.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    (arguments.folder / program.name).write_text(completion(program.name, commands, " ".join(games)))


if __name__ == "__main__":
    main()
