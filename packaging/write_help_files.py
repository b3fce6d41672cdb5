"""Writes a program's man pages and bash completion from its own --help, so that they cannot drift from it."""

import argparse
import gzip
import json
import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

LISTS = {"Positionals:": "ARGUMENTS", "Arguments:": "ARGUMENTS", "Options:": "OPTIONS", "Subcommands:": "COMMANDS"}


@dataclass
class Help:
    """What one command's --help says, as CLI11 or Qt lays it out."""

    words: list[str]
    usage: str = ""
    prose: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    lists: dict[str, list[list[str]]] = field(default_factory=dict)  # By heading, [term, meaning] pairs.

    def terms(self, heading: str) -> list[str]:
        return [term for term, _ in self.lists.get(heading, [])]

    def flags(self) -> list[tuple[str, str]]:
        """Each long flag, and the name of its value if it takes one."""
        found = (re.search(r"(--[\w-]+)(?: <?((?!Excludes:|Needs:)[^ >]+))?", term) for term in self.terms("OPTIONS"))
        return [(flag[1], flag[2] or "") for flag in found if flag]


def output_of(program: Path, *arguments: str) -> str:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    return subprocess.run([program, *arguments], env=environment, check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout


def parse_help(words: list[str], text: str) -> Help:
    page = Help(words)
    heading = ""
    for line in filter(str.strip, text.splitlines()):
        if line.startswith("Usage: "):
            page.usage = line.partition(" ".join(words) + " ")[2]
        elif line.startswith("Example"):
            heading = "EXAMPLES"
            page.examples += filter(None, [line.partition(":")[2].strip()])
        elif not line.startswith(" "):
            heading = LISTS.get(line, "")
            page.prose += [] if heading else [line]
        elif heading == "EXAMPLES":
            page.examples.append(line.strip())
        elif not heading:
            page.prose.append(line.strip())
        elif line.startswith("   "):
            entry = page.lists[heading][-1]
            entry[1] = f"{entry[1]} {line.strip()}".strip()
        else:
            term, _, meaning = line.strip().partition("  ")
            page.lists.setdefault(heading, []).append([term, meaning.strip()])
    if not page.prose or not page.flags():
        raise SystemExit(f"{' '.join(words)} --help has no description or no flags:\n{text}")
    return page


def help_pages(program: Path, subcommands: list[str]) -> Iterator[Help]:
    text = output_of(program, *subcommands, "--help").replace(str(program), program.name)
    page = parse_help([program.name, *subcommands], text)
    yield page
    for name in page.terms("COMMANDS"):
        yield from help_pages(program, [*subcommands, name])


def roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-").replace("`", r"\(ga").replace("'", r"\(aq")
    return r"\&" + re.sub(r"[^ -~]", lambda found: rf"\[u{ord(found[0]):04X}]", escaped)


def man_page(page: Help, version: str) -> str:
    name = "-".join(page.words)
    lines = [f'.TH {name.upper()} 1 "" "Ludostep {version}"', ".SH NAME",
             rf"{name} \- {roff(page.prose[0])[2:].rstrip('.')}",
             ".SH SYNOPSIS", f".B {roff(' '.join(page.words))}", roff(page.usage),
             ".SH DESCRIPTION", *map(roff, page.prose)]
    for heading, entries in page.lists.items():
        lines.append(f".SH {heading}")
        for term, meaning in entries:
            lines += [".TP", rf"\fB{roff(term)}\fR", roff(meaning)]
    if page.examples:
        lines += [".SH EXAMPLES", ".EX", *map(roff, page.examples), ".EE"]
    related = [f"{name}-{command}" for command in page.terms("COMMANDS")] or ["ludostep"]
    lines += [".SH SEE ALSO", *(f".BR {roff(other)} (1)" for other in related), ".PP",
              "The manual is in /usr/share/doc/ludostep."]
    return "\n".join(lines) + "\n"


def completion(pages: list[Help], games: list[str]) -> str:
    cases = []
    for page in pages:
        choices = page.terms("COMMANDS")
        if any(term.split()[0] == "GAME" for term in page.terms("ARGUMENTS")):
            choices = games
        flags = " ".join(f"[{flag}]='{value}'" for flag, value in page.flags())
        cases.append(f"    '{' '.join(page.words[1:])}') choices='{' '.join(choices)}' flags=({flags}) ;;")
    program = pages[0].words[0]
    template = (Path(__file__).parent / "completion.bash.in").read_text()
    values = {"PROGRAM": program, "FUNCTION": "_" + program.replace("-", "_"), "GAMES": " ".join(games),
              "CASES": "\n".join(cases)}
    return re.sub(r"@([A-Z]+)@", lambda found: values[found[1]], template)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("ludostep", type=Path, help="the command line, which lists the games")
    parser.add_argument("version")
    parser.add_argument("folder", type=Path, help="gets man1/ and a completion named like the program")
    arguments = parser.parse_args()

    pages = list(help_pages(arguments.program, []))
    games = [json.loads(line)["game"] for line in output_of(arguments.ludostep, "games", "--json").splitlines()]
    man_folder = arguments.folder / "man1"
    man_folder.mkdir(parents=True)
    for page in pages:
        text = man_page(page, arguments.version)
        (man_folder / f"{'-'.join(page.words)}.1.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    (arguments.folder / arguments.program.name).write_text(completion(pages, games))


if __name__ == "__main__":
    main()
