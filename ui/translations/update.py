#!/usr/bin/env python3
"""Brings the .ts files of this folder up to date with the source. New messages are left for Qt Linguist to fill in."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[1]
LUPDATE = os.environ.get("LUPDATE", "/usr/lib/qt6/bin/lupdate")

QT_FOLDERS = ["ui", "qtclient", "tools/replay-viewer"]
FOLDERS = ["core", "platform", "replays", "profiles", "formats", "bots", "net", "classroom", *QT_FOLDERS]
# What these say reaches only a terminal or a report, and stays English.
COMMAND_LINE_ONLY = (
    "classroom/batch/", "bots/runner/bot_check.", "bots/sandbox/", "classroom/tournament/", "classroom/gradescope/",
    "classroom/grading/gradebook.", "classroom/grading/hand_ins.", "classroom/grading/html_report.",
    "classroom/grading/program_run.", "classroom/grading/report_folder.", "classroom/grading/chosen_program.",
    "classroom/grading/listing.", "classroom/grading/unpacker.",
    "classroom/grading/feedback_folder.", "classroom/grading/remarks.", "classroom/grading/worksheet.",
    "classroom/grading/roster.", "classroom/grading/submitter.", "formats/common/archive.", "formats/common/csv.",
    "platform/linux/encoding.", "platform/windows/encoding.", "formats/regatta/course_log.",
    "formats/regatta/course_record.", "qtclient/app/main.", "tools/replay-viewer/app/main.",
)
# The games that are not shipped stay English too.
SHIPPED = re.findall(r"set\(LUDOSTEP_GAMES ([a-z ]+)\)", (TOP / "core/games/games.cmake").read_text())[0].split()
EXAMPLES = tuple(f"{home}/{game.name}/" for game in TOP.glob("core/games/*") if game.name not in SHIPPED
                 for home in ("core/games", "ui/boards"))

LITERAL = r'"(?:[^"\\\n]|\\.)*"'
# Comments and other literals are matched too, so that what looks like a call inside them is passed over.
TOKEN = re.compile(
    rf"""(?<![\w.>])(?:i18n|Error)\(\s*(?P<pattern>(?:{LITERAL}\s*)+)
       | \.choices\s*=\s*\{{(?P<choices>(?:\s*{LITERAL},?)+)\s*\}}
       | //[^\n]* | /\*.*?\*/ | R"(?P<fence>\w*)\(.*?\)(?P=fence)" | {LITERAL} | '(?:[^'\\\n]|\\.)'""",
    re.VERBOSE | re.DOTALL,
)
BOT = re.compile(r'\{\{(?:\.name = )?("\w+"), (?:\d+, |\.help = )i18n\(')


def core_messages(source: str) -> Iterator[str]:
    """The patterns of i18n() and Error(), and the choices of options, each as one C++ literal."""
    for token in TOKEN.finditer(source):
        if token["pattern"]:
            yield '"' + "".join(part[1:-1] for part in re.findall(LITERAL, token["pattern"])) + '"'
        elif token["choices"]:
            yield from re.findall(LITERAL, token["choices"])


def stored_names() -> Iterator[tuple[str, str]]:
    """The names of the games' own maps and bots, each with its context, as C++ literals."""
    for path in sorted(path for game in SHIPPED for path in TOP.glob(f"core/games/{game}/maps/*")):
        yield "maps", f'"{path.stem.lstrip("0123456789-")}"'
    for path in sources(["core/games"]):
        yield from (("bots", name) for name in BOT.findall(path.read_text("utf-8")))


def sources(folders: list[str]) -> list[Path]:
    files = (path for folder in folders for path in (TOP / folder).rglob("*") if path.name.endswith((".h", ".cpp")))
    english = COMMAND_LINE_ONLY + EXAMPLES
    return sorted(path for path in files if not path.relative_to(TOP).as_posix().startswith(english))


def update(catalogue: Path) -> str:
    """Returns lupdate's warnings. They tell of words that would stay English, as in a class without Q_OBJECT."""
    with tempfile.TemporaryDirectory() as scratch:
        core = Path(scratch, "core.cpp")
        messages = (message for path in sources(FOLDERS) for message in core_messages(path.read_text("utf-8")))
        entries = [*(("core", message) for message in messages), *stored_names()]
        core.write_text("".join(f'QT_TRANSLATE_NOOP("{context}", {text});\n' for context, text in entries), "utf-8")
        command = [LUPDATE, "-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext",
                   "-I", str(TOP), *map(str, sources(QT_FOLDERS)), str(core),
                   "-ts", str(catalogue)]
        return subprocess.run(command, check=True, stderr=subprocess.PIPE, encoding="utf-8").stderr


def catalogues() -> list[Path]:
    return sorted(HERE.glob("*.ts"))


def main() -> None:
    for catalogue in catalogues():
        print(update(catalogue), end="")
        unfinished = catalogue.read_text("utf-8").count('type="unfinished"')
        print(f"{catalogue.relative_to(TOP)}: {unfinished} to translate")


if __name__ == "__main__":
    main()
