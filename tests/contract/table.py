"""The events and results of host, join and find, on loopback."""

import json
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from user import ANY_GAME, User, json_lines

PATIENCE_S = 120
# A seat that never moves, so that its match lasts as long as a scene needs.
HELD = "--seat 'cmd:sleep 600' --turn-ms 600000 --match-ms 600000"
BOT = "--seat bot:random"
SEARCHES_MAX = 5  # A busy host may answer too late for one.


class Machine:
    def __init__(self, user: User, process: subprocess.Popen[str]) -> None:
        self.user = user
        self.process = process

    def wait_for(self, event: str | None) -> Any:
        """Notes each line up to that event; None is the result."""
        assert self.process.stdout
        for text in self.process.stdout:
            line = json.loads(text)
            self.user.facts.shape(f"event {line['event']}:" if "event" in line else "result:", [line])
            if line.get("event") == event:
                return line
        raise AssertionError(f"{self.process.args!r} ended without the event {event}")

    def finish(self, subject: str) -> Any:
        result = self.wait_for(None)
        self.user.facts.exactly(f"{subject}: exit code", self.process.wait())
        self.user.facts.exactly(f"{subject}: face_down", result["face_down"])
        return result


@contextmanager
def machine(user: User, name: str, line: str) -> Iterator[Machine]:
    with user.start(f"{line} --name {name} --profile {name} --bind 127.0.0.1 --json") as process:
        watchdog = threading.Timer(PATIENCE_S, process.kill)
        watchdog.start()
        try:
            yield Machine(user, process)
        finally:
            watchdog.cancel()
            process.kill()


def open_table(user: User, stack: ExitStack, flags: list[str]) -> tuple[list[Machine], list[int]]:
    """A machine for each item of `flags`, the host first, and their ports."""
    host = f"host {ANY_GAME} --seats {len(flags)} --port 0 --stand-in-after 600 {flags[0]}"
    machines = [stack.enter_context(machine(user, "A", host))]
    ports = [machines[0].wait_for("listening")["port"]]
    for name, own in zip("BC", flags[1:]):
        machines.append(stack.enter_context(machine(user, name, f"join 127.0.0.1:{ports[0]} {own}")))
        ports.append(machines[-1].wait_for("listening")["port"])
    for each in machines:
        each.wait_for("started")
    return machines, ports


def observe_desync(user: User, stack: ExitStack) -> None:
    machines, _ = open_table(user, stack, [f"{BOT} --seed 1 --record drill.replay", BOT, f"{BOT} --corrupt-at 3"])
    for each in machines:
        each.finish("a match with a repaired desync")
    user.facts.exactly("a desync's report", [path.name for path in user.folder.glob("drill.*.txt")])


def observe_leaving(user: User, stack: ExitStack) -> None:
    (host, second, _), ports = open_table(user, stack, [f"{HELD} --seed 1", HELD, HELD])
    for _ in range(SEARCHES_MAX):
        tables = json_lines(user.run("find", "find --bind 127.0.0.1 --json"))
        if found := [line for line in tables if line["port"] == ports[0]]:
            user.facts.shape("find:", found)
            break
    host.process.send_signal(signal.SIGINT)
    host.finish("a match left with Ctrl+C")
    second.wait_for("away")
    stack.enter_context(machine(user, "A", f"join 127.0.0.1:{ports[1]} {HELD}"))
    second.wait_for("back")


def observe_pauses(user: User, stack: ExitStack) -> None:
    (host, guest), _ = open_table(user, stack, [f"{HELD} --give-up-after 600", HELD])
    guest.process.send_signal(signal.SIGSTOP)
    host.wait_for("paused")
    guest.process.send_signal(signal.SIGCONT)
    host.wait_for("resumed")


def observe_fork(user: User, stack: ExitStack) -> None:
    (host, guest), _ = open_table(user, stack, [f"{HELD} --give-up-after 0 --continue-alone", HELD])
    guest.process.kill()
    host.wait_for("fork")


def observe_substitute(user: User, stack: ExitStack) -> None:
    """A program's match is saved, and a bot finishes it."""
    (host, guest), _ = open_table(user, stack, [f"{HELD} --record saved.replay", BOT])
    host.process.send_signal(signal.SIGINT)
    saved = host.finish("a face-down match that is saved")
    user.facts.exactly("an unfinished match: outcomes", [seat["outcome"] for seat in saved["seats"]])
    user.facts.exactly("a program at a table: player", saved["seats"][0]["player"])
    stack.enter_context(machine(user, "A", "host --resume saved.replay --port 0")).finish("a resumed match")
    seats = guest.finish("a resumed match")["seats"]
    user.facts.exactly("a resumed match: outcomes", sorted(seat["outcome"] for seat in seats))
    for key in ("side", "cheated"):
        user.facts.exactly(f"a resumed match: {key}", [seat[key] for seat in seats])
    user.run_json("verify a resumed match", "verify saved.replay")
    entries = json_lines(user.run("inspect a resumed match", "inspect saved.replay --json"))
    origins = {order["origin"] for entry in entries for order in entry.get("orders", []) if order["seat"] == 0}
    user.facts.exactly("a bot in a program's seat: origins", sorted(origins))


def observe_face_down(user: User, stack: ExitStack) -> None:
    machines, _ = open_table(user, stack, [f"{BOT} --record down.replay", BOT])
    for each in machines:
        each.finish("a face-down match")
    result = user.run_json("verify face down", "verify down.replay")[0]
    user.facts.exactly("verify face down: face_down and deal_checked", [result["face_down"], result["deal_checked"]])
    whole = (user.folder / "down.replay").read_bytes()
    for length in range(len(whole), 0, -100):  # The deal is random, and so is the length of the game.
        (user.folder / "cut.replay").write_bytes(whole[:length])
        with user.start("verify cut.replay --json") as process:
            if not json.loads(process.communicate()[0])["finished"]:
                break

    def position(subject: str, line: str) -> Any:
        found = json.loads(user.run(f"inspect --at, {subject}", f"inspect {line} --at 0 --json"))
        user.facts.exactly(f"inspect --at, {subject}: state or view", sorted(found.keys() & {"state", "view"}))
        return found

    position("face down and finished", "down.replay")
    public = position("face down and unfinished", "cut.replay")
    own = position("face down with --profile", "cut.replay --profile A")
    user.facts.exactly("inspect --profile: a spectator's view", own["view"] == public["view"])
    user.run("inspect with a missing profile", "inspect cut.replay --profile nobody")
    user.run("diff --profile", "diff cut.replay down.replay --profile A")


def observe(user: User) -> None:
    for scene in (observe_desync, observe_leaving, observe_pauses, observe_fork, observe_substitute, observe_face_down):
        with ExitStack() as stack:
            scene(user, stack)
    user.run("host with no seats", f"host {ANY_GAME} --bind 127.0.0.1 --port 0")
