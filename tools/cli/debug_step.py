"""Runs a Python bot on recorded lines, and stops in pdb as soon as it has read the last of them.

`ludostep debug` starts it as: python3 debug_step.py INPUT BOT.py [ARGUMENT...]
"""

from __future__ import annotations

import bdb
import io
import os
import pdb
import runpy
import sys
import traceback
from types import FrameType
from typing import Any

TERMINAL = sys.stdin


class Debugger(pdb.Pdb):
    def interaction(self, *arguments: Any) -> None:
        """While it prompts, sys.stdin is the terminal again."""
        recorded, sys.stdin = sys.stdin, TERMINAL
        try:
            super().interaction(*arguments)
        finally:
            sys.stdin = recorded


class RecordedInput(io.RawIOBase):
    """Gives one line at a time. Until the last, the bot's output is hidden and its breakpoints are ignored."""

    def __init__(self, lines: list[bytes]) -> None:
        self.lines = lines[::-1]
        self.rest = b""
        self.debugger = Debugger(skip=["bdb"], nosigint=True)  # pdb's own Ctrl+C cannot stop a loop of one line.
        self.outputs = {number: os.dup(number) for number in (1, 2)}
        with open(os.devnull, "wb") as nowhere:
            for number in self.outputs:
                os.dup2(nowhere.fileno(), number)

    def show_output(self) -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        while self.outputs:
            number, original = self.outputs.popitem()
            os.dup2(original, number)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self.rest and self.lines:
            self.rest = self.lines.pop()
        size = min(len(buffer), len(self.rest))
        buffer[:size], self.rest = self.rest[:size], self.rest[size:]
        if self.outputs and not self.lines:
            self.show_output()
            print("It has just read that line. In pdb, n runs a line, s steps in, p NAME prints, c goes on, q quits.")
            self.stop_in(sys._getframe(1))
        return size

    def on_breakpoint(self, **_: object) -> None:
        if not self.outputs:
            self.stop_in(sys._getframe(1))

    def stop_in(self, frame: FrameType) -> None:
        while frame.f_back and frame.f_code.co_name == "<genexpr>":
            frame = frame.f_back
        self.debugger.set_trace(frame)
        self.debugger.set_next(frame)


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        recorded = RecordedInput(file.readlines())
    sys.argv = sys.argv[2:]
    script = os.path.abspath(sys.argv[0])
    sys.path[0] = os.path.dirname(script)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(recorded), encoding="utf-8")
    pdb.set_trace = recorded.on_breakpoint
    try:
        runpy.run_path(script, run_name="__main__")
    except bdb.BdbQuit:
        pass
    except (Exception, KeyboardInterrupt) as failure:
        sys.settrace(None)
        recorded.show_output()
        if isinstance(failure, EOFError) and not recorded.lines:
            return
        place = failure.__traceback__
        while place and place.tb_frame.f_code.co_filename != script:
            place = place.tb_next
        traceback.print_exception(type(failure), failure, place)
        if recorded.lines:
            print("This time it stopped before it came to that step.")
        if place:
            print("pdb is now where it stopped: p NAME prints, u goes up to the caller, q quits.")
            recorded.debugger.reset()
            recorded.debugger.interaction(None, place)
    finally:
        sys.settrace(None)
        recorded.show_output()


if __name__ == "__main__":
    main()
