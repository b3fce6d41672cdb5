"""Assignment and tournament files that use every key, and each report that is made from them."""

import json
import shutil
from xml.etree import ElementTree

from user import ANY_GAME, HERE, User


def observe_grading(user: User) -> None:
    key = user.run("profile show", "profile show --key --profile student").strip()
    user.write("roster.csv", f"name,email,key,seed\nA,a@example.org,{key},11\nB,b@example.org,,\n")
    user.write("assignment.toml", user.read("assignment.toml").replace("HOST_KEY", key))
    user.run("play", f"play {ANY_GAME} --seed 11 --set passes=4 --seat bot:best --seat bot:random --profile student "
                     "--record in/a.replay")
    user.write("in/b.replay", "Something else.")

    grade = "grade assignment.toml in --roster roster.csv"
    files = user.run_json("grade", grade)
    user.facts.exactly("grade: accepted", [line["accepted"] for line in files])
    students = user.run_json("grade --by student", f"{grade} --by student")
    user.facts.exactly("grade --by student: grades", [line["grade"] for line in students])
    for rows in ("file", "student"):
        subject = f"grade --format csv --by {rows}"
        user.facts.columns(f"{subject}:", user.run(subject, f"{grade} --format csv --by {rows}"))
    user.facts.columns("grade --format moodle:", user.run("grade --format moodle", f"{grade} --format moodle"))
    user.facts.columns("unmatched.csv:", user.read("unmatched.csv"))
    results = json.loads(user.run("grade --format gradescope", f"{grade} --format gradescope"))
    user.facts.shape("grade --format gradescope:", [results])
    for element in ElementTree.fromstring(user.run("grade --format junit", f"{grade} --format junit")).iter():
        for attribute in element.attrib:
            user.facts.at_least(f"grade --format junit: <{element.tag}>", attribute)
    user.run("grade --format html", f"{grade} --format html")
    for rows in ("file", "student"):
        user.run_json(f"grade --run --by {rows}", f"grade assignment.toml programs --run --no-sandbox --by {rows}")
    user.facts.exactly("grade --run: replays", len(list(user.folder.glob("evidence/*.replay"))))
    user.write("namesakes.csv", "name,email,group,identifier\nA,a1@example.org,,Participant 1\nA,a2@example.org,,\n")
    students = user.run_json("grade with namesakes", "grade assignment.toml programs --roster namesakes.csv --run "
                                                     "--no-sandbox --by student --zip-encoding CP437")
    user.facts.exactly("grade with namesakes: grades", [line["grade"] for line in students])
    user.write("metadata.json", json.dumps({"users": [{"name": "A", "email": "a@example.org"}]}))
    flags = "--format gradescope --metadata metadata.json --out-of 31 --visibility hidden"
    results = json.loads(user.run("grade --metadata", f"{grade} {flags}"))
    user.facts.exactly("grade --metadata: result", [results["score"], results["visibility"], results["extra_data"]])
    user.write("worksheet.csv", "Identifier,Full name,Email address,Grade,Maximum grade\n"
                                "Participant 1,A,a@example.org,,31\nParticipant 2,B,b@example.org,,31\n")
    flags = "--roster worksheet.csv --keys roster.csv --format worksheet --skip-missing --feedback notes"
    sheet = user.run("grade --format worksheet", f"grade assignment.toml in {flags}")
    user.facts.exactly("grade --format worksheet: grades", [row.split(",")[3] for row in sheet.splitlines()])
    pages = sorted(page.relative_to(user.folder).as_posix() for page in user.folder.glob("notes/*/*.html"))
    user.facts.exactly("grade --feedback: pages", pages)
    user.write("wrong.toml", "no_such_key = 1\n" + user.read("assignment.toml"))
    user.run("grade with an unknown key", "grade wrong.toml in")


def observe_tournament(user: User) -> None:
    tournament = "tournament tournament.toml --out term --no-sandbox -j 1"
    user.run_json("tournament --list", f"{tournament} --list")
    jobs = user.run("tournament --list", f"{tournament} --list").split()
    # A job's name is its replay's, so a folder of results would be played again if the names changed.
    user.facts.exactly("tournament --list: jobs", " ".join(jobs))
    user.run("tournament --only", f"{tournament} --only {jobs[0]}")
    user.run("tournament --only an unknown job", f"{tournament} --only no-such-job")
    user.run_json("tournament", tournament)
    user.run("tournament --replay", f"{tournament} --replay 'week 1'")
    user.facts.columns("standings.csv:", user.read("term/standings.csv"))
    for name in ("index.html", f"replays/{jobs[0]}.replay"):
        user.facts.exactly(f"tournament writes {name}", (user.folder / "term" / name).exists())


def observe(user: User) -> None:
    shutil.copytree(HERE / "games" / ANY_GAME / "class", user.folder, dirs_exist_ok=True)
    observe_grading(user)
    observe_tournament(user)
    for folder in sorted(HERE.glob("games/*/on-a-map")):
        user.run("an assignment with a map", f"grade '{folder}/assignment.toml' in")
        user.run("an event with a map", f"tournament '{folder}/tournament.toml' --out none --list")
