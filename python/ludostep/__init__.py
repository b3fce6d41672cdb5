"""The rules of Ludostep's games: step, copy, imagine, load and save.

    import ludostep

    match = ludostep.Match(ludostep.GAMES[0], seed=7)
    while not match.finished:
        match.step({seat: match.legal(seat)[0] for seat in match.to_play})
    print(match.result())

The manual's page docs/python.md has the rest.
"""

import sys
from importlib.machinery import PathFinder

if PathFinder.find_spec("_core", __path__) is None:
    # The referee puts its own copy first on a program's path. Under another Python, use one that pip built for it.
    from pkgutil import extend_path

    __path__ = extend_path(__path__, __name__)
    if PathFinder.find_spec("_core", __path__) is None:
        raise ImportError(f"the package in {__path__[0]} was not built for Python {sys.version.split()[0]}: use the "
                          "system's python3, or run `python -m pip install .` in a checkout of Ludostep")

from ._core import GAMES, IllegalOrder, Match, __version__, imagine, load

__all__ = ["GAMES", "IllegalOrder", "Match", "__version__", "imagine", "load"]
