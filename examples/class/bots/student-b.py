"""Always passes, which is legal, and soon loses."""

import sys

for line in sys.stdin:
    print('{"order": "pass"}', flush=True)
