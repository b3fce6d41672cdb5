"""Forgets that it may have nothing to play, and then crashes."""

import json
import sys

for line in sys.stdin:
    plays = [order for order in json.loads(line)["legal"] if order != "pass"]
    print(json.dumps({"order": plays[len(plays) // 2]}), flush=True)
