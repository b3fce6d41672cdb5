"""A program that plays what bot:best would in the match that it imagines. It notes each line, and its order."""

import json
import os
import sys

import ludostep

init = after = None
with open(f"heard-{os.getpid()}", "w", encoding="utf-8") as heard:
    for line in sys.stdin:
        message = json.loads(line)
        if "goal" in message:
            init = message
            continue
        match = ludostep.imagine(line, seed=1, init=init, after=after)
        seat = init["sailors"][0]["id"] // len(init["sailors"]) if init else message["seat"]
        order = match.suggest(seat)
        after = (match, order) if init else None
        print(json.dumps({"init": init, "message": message, "seat": seat, "order": order}), file=heard, flush=True)
        print(match.answer(order), flush=True)
