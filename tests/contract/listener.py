"""A bot that keeps what it is sent, and gives the orders of script.json. A ship just rows, for some turns."""

import json
import os
import sys

ROWED_TURNS = 25

with open("script.json", encoding="utf-8") as file:
    script = json.load(file)
with open(f"heard-{os.getpid()}", "w", encoding="utf-8", buffering=1) as heard:
    for turn, line in enumerate(sys.stdin):
        heard.write(line)
        message = json.loads(line)
        if "view" in message:
            print(json.dumps({"order": script[str(message["seat"])][turn]}), flush=True)
        elif turn == 0:
            rowing = [{"sailorId": sailor["id"], "type": "OAR"} for sailor in message["sailors"]]
        elif turn <= ROWED_TURNS:
            print(json.dumps(rowing), flush=True)
        else:
            break
