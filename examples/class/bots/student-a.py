"""Plays the last card that fits."""

import json
import sys

for line in sys.stdin:
    plays = [order for order in json.loads(line)["legal"] if order != "pass"]
    print(json.dumps({"order": plays[-1] if plays else "pass"}), flush=True)
