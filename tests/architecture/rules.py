"""What each folder may use. A rule takes a file's path and text, and yields what is wrong with it."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

TOP = Path(__file__).resolve().parents[2]
GAME_LIST = re.compile(r"set\(LUDOSTEP_GAMES ([a-z ]+)\)")
GAMES = GAME_LIST.findall((TOP / "core/games/games.cmake").read_text())[0].split()

# A file belongs to the longest of these folders that holds it, and may include its own and those listed.
ARROWS = {
    "core": [],
    "platform": ["core"],
    "replays": ["core", "platform"],
    "profiles": ["core", "platform", "replays"],
    "formats": ["core", "platform"],
    "bots": ["core", "platform", "replays", "formats"],
    "net": ["core", "platform", "replays", "profiles", "bots"],
    "classroom": ["core", "platform", "replays", "profiles", "formats", "bots"],
    "python": ["core", "platform", "replays", "formats", "bots"],
    "ui": ["core", "platform", "replays", "profiles"],
    "qtclient": ["core", "platform", "replays", "profiles", "formats", "bots", "net", "classroom", "ui"],
    "tools/replay-viewer": ["core", "platform", "replays", "profiles", "formats", "ui"],
    "tools/cli": ["core", "platform", "replays", "profiles", "formats", "bots", "net", "classroom"],
}

# The folders that may include each library.
LIBRARIES = {
    r"Q[A-Zt].*|q[a-z]+\.h": ("ui/", "qtclient/", "tools/replay-viewer/"),
    r"enet/.*": ("net/",),
    r"sodium.*": ("replays/", "profiles/", "net/"),
    r"pybind11/.*": ("python/binding/",),
    r"CLI/.*": ("tools/cli/",),
}

# The core may include these alone, so that a new header is a decision.
CORE_HEADERS = re.compile(
    r"algorithm|any|array|bit|bitset|cassert|charconv|climits|compare|concepts|cstddef|cstdint|cstdlib|cstring|deque"
    r"|functional|initializer_list|iterator|limits|list|map|memory|numeric|optional|queue|ranges|set|span|stdexcept"
    r"|string|string_view|tuple|type_traits|utility|variant|vector"
    r"|cereal/cereal\.hpp|cereal/types/(?!unordered|chrono|complex)\w+\.hpp|fmt/(format|ranges)\.h|xxhash\.h"
)

# One header brings in another, so the names are looked for as well.
IMPURE = {
    "floating point": r"\b(float|double|_Float\d+)\b|(?<![\w.])(\d+\.\d*|\.\d+|\d+[eE][-+]?\d+)"
                      r"|\bstd::(sqrt|pow|sin|cos|tan|atan2?|hypot|floor|ceil|l*round|exp|log2?|sto[fd]|numbers)\b",
    "a clock": r"\bchrono\b|\bstd::(time|clock)\b|\b(clock_gettime|gettimeofday|__DATE__|__TIME__)\b",
    "input or output": r"\b(f?printf|fopen|fputs|getenv|std(in|out|err)|fmt::print)\b"
                       r"|\bstd::(cin|cout|cerr|clog|filesystem|[io]?fstream|system)\b",
    "the locale": r"\b(locale|setlocale|strcoll|strn?casecmp|to(lower|upper)|is(alpha|alnum|digit|space|print))\b",
    "an unordered container": r"\bunordered_\w+|\bstd::hash\b",
    "the library's randomness": r"\b(std|ranges)::(shuffle|sample|s?rand)\b|\b(random_device|mt19937\w*)\b"
                                r"|\b\w+_distribution\b",
    "Qt": r"\bQ_?[A-Z][A-Za-z]+",
}

# Only platform/ speaks to the system, so that a port has one folder to rewrite.
SYSTEM_HEADERS = re.compile(
    r"(sys|linux|net|netinet|arpa)/.*|csignal|(unistd|fcntl|poll|signal|pthread|sched|spawn|dirent|dlfcn|pwd|grp"
    r"|termios|ifaddrs|netdb|windows|winsock2|io|iconv)\.h"
)
PLATFORM_INSIDES = re.compile(r"platform/(file_calls\.h|child\.h|\w+/.*)")
SYSTEM_CALLS = re.compile(
    r"(?<![\w.>])(getenv|(un)?setenv|putenv|mk[sd]temp|popen|fileno|isatty|getpid|getuid|fork|sigaction|strsignal)\("
    r"|\bstd::(system|signal)\(|\btemp_directory_path\b"
)

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<![0-9A-Fa-f])'(?:\\.|[^'\\\n])+'""", re.DOTALL
)


def includes(text: str, opening: str) -> list[str]:
    return re.findall(rf'^\s*#\s*include\s*{opening}([^">]+)', text, re.MULTILINE)


def room_of(path: str) -> str | None:
    return max((room for room in ARROWS if path.startswith(room + "/")), key=len, default=None)


def arrows(path: str, text: str) -> Iterator[str]:
    room = room_of(path)
    if room is None:
        return
    for header in includes(text, '"'):
        generated = header.endswith(".moc") or header.startswith("generated/")
        if ".." in header or (not generated and room_of(header) not in [room, *ARROWS[room]]):
            yield f"{room} may not include {header}"
    for header in includes(text, "<"):
        if (TOP / header).is_file():
            yield f"{header} is ours, so it is included in quotes"
        for library, folders in LIBRARIES.items():
            if re.fullmatch(library, header) and not path.startswith(folders):
                yield f"{room} may not include <{header}>"


def pure_core(path: str, text: str) -> Iterator[str]:
    if not path.startswith("core/"):
        return
    for header in includes(text, "<"):
        if not CORE_HEADERS.fullmatch(header):
            yield f"the core may not include <{header}>"
    code = COMMENT_OR_LITERAL.sub(" ", text)
    for what, pattern in IMPURE.items():
        if found := re.search(pattern, code):
            yield f"the core may not use {what}: {found[0]}"


def system_calls_in_platform(path: str, text: str) -> Iterator[str]:
    if room_of(path) in (None, "platform"):
        return
    for header in filter(SYSTEM_HEADERS.fullmatch, includes(text, "<")):
        yield f"only platform may include <{header}>"
    for header in filter(PLATFORM_INSIDES.fullmatch, includes(text, '"')):
        yield f"only platform may include {header}"
    if found := SYSTEM_CALLS.search(COMMENT_OR_LITERAL.sub(" ", text)):
        yield f"only platform may call {found[0].rstrip('(')}"


def portable_platform_headers(path: str, text: str) -> Iterator[str]:
    if re.fullmatch(r"platform/\w+\.h", path):
        for header in filter(SYSTEM_HEADERS.fullmatch, includes(text, "<")):
            yield f"each system implements this header, so it may not include <{header}>"


def sealed_session(path: str, text: str) -> Iterator[str]:
    if path.startswith(("net/consensus/", "net/face_down/", "net/lobby/", "net/node/session.")):
        for header in includes(text, '[<"]'):
            if re.match(r"net/transport/(?!address)|platform/|enet/|sys/|(chrono|ctime|thread|unistd\.h)$", header):
                yield f"the session has no socket and no clock, so it may not include {header}"


def no_umbrella(path: str, text: str) -> Iterator[str]:
    for header in includes(text, "<"):
        if re.fullmatch(r"(Qt\w+/)?Qt(Core|Gui|Widgets|Network|Sql|Svg|Charts|Test|Concurrent|Multimedia)", header):
            yield f"<{header}> is slow to compile: include the classes that are used"


def games_at_home(path: str, text: str) -> Iterator[str]:
    if path.startswith(("tests/", "benchmarks/")):
        return
    for game in GAMES:
        if game in PurePosixPath(path).parent.parts:
            continue
        elsewhere = GAME_LIST.sub("", text) if path == "core/games/games.cmake" else text
        if re.search(rf"(?i:{game})(?![a-z])", f"{path}\n{elsewhere}"):
            yield f"{game} is named outside its own folders"
