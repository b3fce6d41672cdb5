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
        raise AssertionError(f"{self.process.args} ended without the event {event}")

    def finish(self, subject: str) -> None:
        self.wait_for(None)
        self.user.facts.exactly(f"{subject}: exit code", self.process.wait())


@contextmanager
def machine(user: User, name: str, line: str) -> Iterator[Machine]:
    with user.start(f"{line} --seat bot:random --name {name} --profile {name} --bind 127.0.0.1 --json") as process:
        watchdog = threading.Timer(PATIENCE_S, process.kill)
        watchdog.start()
        try:
            yield Machine(user, process)
        finally:
            watchdog.cancel()
            process.kill()


def open_table(user: User, stack: ExitStack, flags: list[str]) -> tuple[list[Machine], list[int]]:
    """A machine for each item of `flags`, the host first, and their ports."""
    host = f"host {ANY_GAME} --seed 1 --seats {len(flags)} --port 0 {flags[0]}"
    machines = [stack.enter_context(machine(user, "A", host))]
    ports = [machines[0].wait_for("listening")["port"]]
    for name, own in zip("BC", flags[1:]):
        machines.append(stack.enter_context(machine(user, name, f"join 127.0.0.1:{ports[0]} {own}")))
        ports.append(machines[-1].wait_for("listening")["port"])
    for each in machines:
        each.wait_for("started")
    return machines, ports


def observe_desync(user: User, stack: ExitStack) -> None:
    machines, _ = open_table(user, stack, ["--record drill.replay", "", "--corrupt-at 3"])
    for each in machines:
        each.finish("a match with a repaired desync")
    user.facts.exactly("a desync's report", [path.name for path in user.folder.glob("drill.*.txt")])


def observe_leaving(user: User, stack: ExitStack) -> None:
    (host, second, _), ports = open_table(user, stack, ["--pace 5000"] * 3)
    for _ in range(SEARCHES_MAX):
        tables = json_lines(user.run("find", "find --bind 127.0.0.1 --json"))
        if found := [line for line in tables if line["port"] == ports[0]]:
            user.facts.shape("find:", found)
            break
    host.process.send_signal(signal.SIGINT)
    host.finish("a match left with Ctrl+C")
    second.wait_for("away")
    stack.enter_context(machine(user, "A", f"join 127.0.0.1:{ports[1]} --pace 5000"))
    second.wait_for("back")


def observe_pauses(user: User, stack: ExitStack) -> None:
    (host, guest), _ = open_table(user, stack, ["--pace 5000 --give-up-after 3 --continue-alone", "--pace 5000"])
    guest.process.send_signal(signal.SIGSTOP)
    host.wait_for("paused")
    guest.process.send_signal(signal.SIGCONT)
    host.wait_for("resumed")
    guest.process.kill()
    host.wait_for("fork")


def observe(user: User) -> None:
    for scene in (observe_desync, observe_leaving, observe_pauses):
        with ExitStack() as stack:
            scene(user, stack)
    user.run("host with no seats", f"host {ANY_GAME} --bind 127.0.0.1 --port 0")
