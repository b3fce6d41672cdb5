"""Holds the source to the rules of rules.py, and each rule to examples that it must refuse and accept."""

import unittest
from collections.abc import Callable, Iterator

import rules

FOLDERS = [*rules.ARROWS, "cmake", "tests", "benchmarks"]
PATTERNS = ["*.h", "*.cpp", "*.in", "*.java", "*.cmake", "CMakeLists.txt"]
SOURCES = {
    str(path.relative_to(rules.TOP)): path.read_text(encoding="utf-8")
    for folder in FOLDERS
    for pattern in PATTERNS
    for path in (rules.TOP / folder).rglob(pattern)
}
CPP_SOURCES = {path: text for path, text in SOURCES.items() if path.endswith((".h", ".cpp", ".cpp.in"))}

Example = tuple[str, str]


class Architecture(unittest.TestCase):
    maxDiff = None

    def hold(self, rule: Callable[[str, str], Iterator[str]], sources: dict[str, str], refused: list[Example],
             accepted: list[Example]) -> None:
        for example in refused:
            self.assertTrue(list(rule(*example)), f"the rule lets {example} through")
        for example in accepted:
            self.assertEqual(list(rule(*example)), [])
        self.assertEqual([f"{path}: {fault}" for path, text in sources.items() for fault in rule(path, text)], [])

    def test_every_source_is_in_a_known_folder(self) -> None:
        rooms = {rules.room_of(path) for path in CPP_SOURCES if not path.startswith(("tests/", "benchmarks/"))}
        self.assertIn("core", rooms)
        self.assertNotIn(None, rooms)

    def test_includes_follow_the_arrows(self) -> None:
        self.hold(rules.arrows, CPP_SOURCES, refused=[
            ("core/a.h", '#include "replays/format/frames.h"'),
            ("core/a.h", "#include <replays/format/frames.h>"),
            ("core/a.h", '#include "core/../net/clock.h"'),
            ("bots/a.h", '#include "net/node/node.h"'),
            ("ui/boards/a.h", '#include "qtclient/app/a.h"'),
            ("tools/replay-viewer/a.h", '#include "net/node/node.h"'),
            ("tools/cli/a.h", "#include <QString>"),
            ("qtclient/a.h", "#include <enet/enet.h>"),
            ("net/a.h", '#include "tests/support/support.h"'),
        ], accepted=[("qtclient/a.h", '#include "platform/clock.h"\n#include <QString>')])

    def test_the_core_is_pure(self) -> None:
        impure = ["double x;", "int x = y * 0.5;", "int x = 1e3;", "#include <cstdio>", "std::chrono::seconds s;",
                  "std::unordered_map<int, int> m;", "std::ranges::shuffle(a, b);", "std::tolower(c);",
                  'fmt::print("x");', "QString s;", "int n = 1'000; float x; int m = 2'000;"]
        self.hold(rules.pure_core, CPP_SOURCES, refused=[("core/a.cpp", code) for code in impure],
                  accepted=[("core/a.cpp", 'i18n("a double, 1.5"); dice.shuffle(p1.deck);  // float')])

    def test_system_calls_stay_in_platform(self) -> None:
        calls = ["#include <unistd.h>", "#include <sys/stat.h>", "#include <csignal>", 'std::getenv("A");', "fork();",
                 '#include "platform/file_calls.h"']
        self.hold(rules.system_calls_in_platform, CPP_SOURCES, refused=[("bots/a.cpp", code) for code in calls],
                  accepted=[("platform/a.cpp", "\n".join(calls)), ("net/a.cpp", "log.fork(step);  // getpid()")])
        self.hold(rules.portable_platform_headers, CPP_SOURCES, refused=[("platform/a.h", "#include <sys/types.h>")],
                  accepted=[("platform/a.cpp", "#include <sys/types.h>")])

    def test_the_session_has_no_socket_and_no_clock(self) -> None:
        self.hold(rules.sealed_session, CPP_SOURCES,
                  refused=[("net/lobby/a.h", "#include <chrono>"), ("net/consensus/a.h", '#include "platform/a.h"')],
                  accepted=[("net/node/a.h", "#include <chrono>")])

    def test_qt_is_included_a_class_at_a_time(self) -> None:
        self.hold(rules.no_umbrella, CPP_SOURCES,
                  refused=[("qtclient/a.h", "#include <QtWidgets>"), ("tests/a.h", "#include <QtTest/QtTest>")],
                  accepted=[("qtclient/a.h", "#include <QtMath>\n#include <QtCharts/QChart>")])

    def test_a_game_is_named_only_in_its_own_folders(self) -> None:
        self.hold(rules.games_at_home, SOURCES, refused=[
            ("net/a.cpp", 'if (game == "sevens")'),
            ("qtclient/a.cpp", "class CasseBlocBoard;"),
            ("core/games/zelfa/a.cpp", '#include "core/games/galax/space.h"'),
            ("bots/regatta_bot.cpp", ""),
            ("core/games/games.cmake", "if(game STREQUAL zelfa)"),
        ], accepted=[("formats/regatta/a.cpp", "namespace regatta {}  // A galaxy.")])


if __name__ == "__main__":
    unittest.main()
