"""One game: its options, maps and bots, what a program is sent and may answer, and its orders and state in JSON.

Its folder has `matches.txt`, with a number of seats and flags on each line, and `answers.txt`, with answers to read.
"""

import hashlib
import json
import re
import shlex
import sys
from collections import defaultdict

from user import FROZEN, HERE, User, json_lines

LISTENER = shlex.quote("cmd:" + shlex.join([sys.executable, "-S", str(HERE / "listener.py")]))


def observe_listing(user: User, game: str) -> int:
    listing = json.loads(user.run("games", f"games {game} --json"))
    for seats in range(listing["seats"]["min"], listing["seats"]["max"] + 1):
        user.facts.at_least("seats", seats)
    for option in listing["options"]:
        user.facts.exactly(f"option {option['key']}: default", json.dumps(option["default"]))
    for entry in listing["maps"]:
        user.facts.at_least("maps", entry["name"])
    for bot in listing["bots"]:
        user.facts.at_least("bots", bot["player"])
    return int(listing["seats"]["min"])


def observe_messages(user: User, game: str) -> None:
    """Bots play each match, then programs play it again from the words of their orders."""
    for number, line in enumerate((HERE / "games" / game / "matches.txt").read_text().splitlines()):
        seats, flags = line.split(maxsplit=1)
        user.run("play", f"play {game} {flags} {'--seat bot:best ' * int(seats)} --record {number}.replay")
        script = defaultdict(list)
        for step in json_lines(user.run("inspect", f"inspect {number}.replay --json")):
            for order in step.get("orders", []):
                script[order["seat"]].append(order["order"])
        user.write("script.json", json.dumps(script))
        user.run_json("play", f"play {game} {flags} {f'--seat {LISTENER} ' * int(seats)}")
    heard = [json_lines(path.read_text()) for path in user.folder.glob("heard-*")]
    user.facts.shape("a first message:", [messages[0] for messages in heard])
    user.facts.shape("a later message:", [message for messages in heard for message in messages[1:]])


def observe_answers(user: User, game: str, seats: int) -> None:
    """An answer is understood if it is played, or refused only as illegal at that moment."""
    player = shlex.quote("cmd:sh -c 'cat answer; cat >/dev/null'")
    for number, answer in enumerate((HERE / "games" / game / "answers.txt").read_text().splitlines()):
        user.write("answer", f"{answer}\nnot JSON\n")
        line = f"play {game} --seed 1 --seat {player} {'--seat bot:random ' * (seats - 1)} --record a{number}.replay"
        user.run("play", line)
        log = user.folder / f"a{number}.seat-0.log"
        bad_steps = re.findall(r"^(\d+) referee: bad answer", log.read_text() if log.exists() else "", re.MULTILINE)
        first_step = next(step["step"] for step in json_lines(user.run("inspect", f"inspect a{number}.replay --json"))
                          if any(order["seat"] == 0 for order in step.get("orders", [])))
        user.facts.exactly(f"the answer {answer}", "bad" if str(first_step) in bad_steps else "understood")


def observe_frozen_replays(user: User, game: str) -> None:
    for folder in sorted(FROZEN.glob(f"[0-9]*/games/{game}/*")):
        subject = f"{folder.name} of {folder.parents[2].name}"
        orders, states = set(), []
        for replay in sorted(folder.glob("*.replay")):
            header, *steps = json_lines(user.run("inspect", f"inspect '{replay}' --json"))
            words = "; ".join(order["order"] for step in steps for order in step.get("orders", []))
            orders.update(words.split("; "))
            digest = hashlib.sha256(words.encode()).hexdigest()[:16]
            user.facts.exactly(f"{subject}: digest of the orders of {replay.stem}", digest)
            states += json_lines(user.run("inspect", f"inspect '{replay}' --at {header['steps'] // 2} --json"))
        for part in orders:
            user.facts.at_least(f"{subject}: orders", re.sub(r"\S*\d\S*|\b[A-Z]{1,2}\b|(?<=compose ).*", "_", part))
        user.facts.shape(f"{subject}: inspect --at", states)


def observe(user: User, game: str) -> None:
    seats = observe_listing(user, game)
    observe_messages(user, game)
    observe_answers(user, game, seats)
    observe_frozen_replays(user, game)
    starter = shlex.quote("cmd:" + shlex.join([sys.executable, str(HERE.parents[1] / "examples/bots/starter.py")]))
    user.run_json("check-bot", f"check-bot {game} {starter} --seats {seats}")
    user.run_json("check-bot of a program that fails", f"check-bot {game} 'cmd:echo nonsense' --seats {seats}")
    for log in sorted((HERE / "games" / game).glob("*.log")):
        user.run_json(f"import {log.name}", f"import '{log}' --record {log.stem}.replay")
