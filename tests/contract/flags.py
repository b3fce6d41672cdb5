"""Every command and flag that --help lists, and what the viewer exports."""

import json
import re

from user import User

FLAG = re.compile(r"^  (-[-\w]+(?:, ?-[-\w]+)*)(?: (?!Excludes:|Needs:)(\S+)( \.\.\.)?( REQUIRED)?)?", re.MULTILINE)


def note_flags(user: User, subject: str, text: str) -> None:
    for names, value, repeats, required in FLAG.findall(text):
        for name in re.split(", ?", names):
            user.facts.exactly(f"{subject} {name}", "a value" if value else "no value")
            if repeats:
                user.facts.at_least(f"{subject} {name}", "may be repeated")
            if not required:
                user.facts.at_least(f"{subject} {name}", "may be left out")
            if re.fullmatch(r"[a-z]+(\|[a-z]+)+", value):
                for choice in value.split("|"):
                    user.facts.at_least(f"{subject} {name} takes", choice)


def observe(user: User, command: str = "") -> None:
    subject = f"ludostep{command}"
    text = user.run(f"{subject} --help", f"{command} --help")
    note_flags(user, subject, text)
    for name in re.findall(r"^  ([-\w]+)", text.partition("Subcommands:")[2].partition("Example:")[0], re.MULTILINE):
        observe(user, f"{command} {name}")


def observe_desktop(user: User) -> None:
    for program in ("ludostep-client", "ludostep-viewer"):
        note_flags(user, program, user.run(f"{program} --help", "--help", program))
        user.run(f"{program} with an unknown flag", "--no-such-flag", program)

    def export(subject: str, name: str, flags: str = "", replay: str = "comings-and-goings") -> None:
        user.run(subject, f"frozen/tables/format-1/{replay}.replay {flags} --export {name}", "ludostep-viewer")

    export("export as PNG", "shown.png", "--at 3 --view spectator")
    user.facts.exactly("export as PNG: starts with", (user.folder / "shown.png").read_bytes()[:4].hex())
    export("export as SVG", "shown.svg")
    export("export of a missing file", "shown.png", replay="missing")
    export("export as CSV", "moves.csv")
    user.facts.columns("export as CSV:", user.read("moves.csv"))
    documents = []
    for view, replay in (("all", "comings-and-goings"), ("1", "desync-repaired")):
        export("export as JSON", "moves.json", f"--view {view}", replay)
        documents.append(json.loads(user.read("moves.json")))
    user.facts.shape("export as JSON:", documents)
