"""What each figure is compared with, and the ratio that it aims for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from cores import CORES

Cases = dict[str, list[dict[str, Any]]]
NANOSECONDS = {"ns": 1, "us": 1e3, "ms": 1e6, "s": 1e9}


def case_name(run_name: str) -> str:
    """Without what Google Benchmark adds about how the case was run."""
    return re.sub(r"/(iterations:\d+|min_time:[\d.]+|manual_time|process_time|real_time)", "", run_name)


@dataclass
class Figures:
    cases: Cases = field(default_factory=dict)
    bulk_moves: float | None = None
    peer_moves: float | None = None
    peer_latency_ms: float | None = None
    speed_ups: dict[str, tuple[float, float]] = field(default_factory=dict)

    def under(self, prefix: str) -> list[str]:
        return sorted(name.removeprefix(prefix) for name in self.cases if name.startswith(prefix))

    def least(self, case: str, counter: str) -> float:
        return min(float(run[counter]) for run in self.cases[case])

    def nanoseconds(self, case: str, clock: str = "cpu_time") -> float:
        return self.least(case, clock) * NANOSECONDS[self.cases[case][0]["time_unit"]]


@dataclass
class Row:
    work: str
    unit: str
    ours: float
    against: str
    theirs: float
    at_most: float | None = None  # Of the ratio of ours to theirs.
    at_least: float | None = None

    def cells(self) -> list[str]:
        ratio = self.ours / self.theirs
        holds = (self.at_most is None or ratio <= self.at_most) and (self.at_least is None or ratio >= self.at_least)
        target = f"at least {number(self.at_least or 0)}" if self.at_most is None else f"at most {self.at_most:.3g}"
        return [self.work, f"{number(self.ours)} {self.unit}", f"{self.against}: {number(self.theirs)}", number(ratio),
                target, "yes" if holds else "**no**"]


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def engine_rows(figures: Figures) -> Iterator[Row]:
    if figures.bulk_moves and figures.peer_moves:
        yield Row("`play sevens --matches --json`", "moves/s", figures.bulk_moves, "boardgame.io", figures.peer_moves,
                  at_least=1000)
    if playouts := figures.cases.get("sevens_playout"):
        yield Row("Bare random Sevens", "moves/s", max(run["items_per_second"] for run in playouts), "goal", 10e6,
                  at_least=1)
    for game in figures.under("hash/"):
        yield Row(f"A state's hash, {game}", "ns", figures.nanoseconds(f"hash/{game}"), "raw XXH3",
                  figures.nanoseconds(f"raw_xxh3/{game}"), at_most=8)
    for game in figures.under("verify/"):
        yield Row(f"Verifying 10,000 steps, {game}", "ms", figures.nanoseconds(f"verify/{game}") / 1e6, "in memory",
                  figures.nanoseconds(f"apply_and_hash/{game}") / 1e6, at_most=1.5)


def network_rows(figures: Figures) -> Iterator[Row]:
    if "order_to_final/delay_ms:0" in figures.cases:
        ours = figures.least("order_to_final/delay_ms:0", "median_ms")
        yield Row("Order to commit", "ms", ours, "bare ENet", figures.least("bare_enet/delay_ms:0", "median_ms"),
                  at_most=1.5)
        if figures.peer_latency_ms:
            yield Row("Order to commit", "ms", ours, "boardgame.io", figures.peer_latency_ms, at_most=1 / 3)
        yield Row("The same, 25 ms each way", "ms", figures.least("order_to_final/delay_ms:25", "median_ms"),
                  "three delays", 75, at_most=1.1)
    for game in sorted({name.split("/")[0] for name in figures.under("match_steps/")}):
        face_up, face_down = (figures.least(f"match_steps/{game}/face_down:{flag}", "median_ms") for flag in (0, 1))
        yield Row(f"A face-down step, {game}", "ms", face_down, "face up", face_up, at_most=2.5)
    if "verify_sevens" in figures.cases:
        yield Row("Dealing face down on four machines", "ms",
                  figures.least("match_steps/sevens/face_down:1", "start_ms"), "goal", 150, at_most=1)
        yield Row("A face-down Sevens replay", "KB", figures.least("verify_sevens", "bytes") / 1000, "goal", 24,
                  at_most=1)
        yield Row("Verifying it", "ms", figures.nanoseconds("verify_sevens", "real_time") / 1e6, "goal", 40, at_most=1)
    for game in figures.under("catch_up/"):
        yield Row(f"Catching up on 10,000 steps, {game}", "ms",
                  figures.nanoseconds(f"catch_up/{game}", "real_time") / 1e6, "goal", 500, at_most=1)


def client_rows(figures: Figures) -> Iterator[Row]:
    games = figures.under("idle_table/")
    for counter, unit, goal in (("core_percent", "% of a core", 1), ("megabytes", "MB", 150)) if games else ():
        worst = max(figures.least(f"idle_table/{game}", counter) for game in games)
        yield Row("An idle table, worst game", unit, worst, "goal", goal, at_most=1)


def viewer_rows(figures: Figures) -> Iterator[Row]:
    if logs := figures.under("open/"):
        yield Row("The first picture of 100,000 steps, worst game", "ms",
                  max(figures.least(f"open/{log}", "shown_ms") for log in logs), "goal", 200, at_most=1)
    seeks = figures.under("seek/")
    for game in sorted({name.split("/")[0] for name in seeks}):
        worst = max(figures.least(f"seek/{name}", "worst_ms") for name in seeks if name.startswith(game))
        yield Row(f"The worst seek, {game}", "ms", worst, "goal", 16, at_most=1)


def core_rows(figures: Figures) -> Iterator[Row]:
    for work, (shared, copies) in figures.speed_ups.items():
        yield Row(f"{work} on {CORES} cores", "times one core", shared, "linear", CORES, at_least=0.95)
        yield Row("The same", "times one core", shared, "unrelated copies", copies, at_least=0.95)


def page_rows(figures: Figures) -> Iterator[Row]:
    samples = [f"page/{name}" for name in figures.under("page/")]
    for work, counter, unit, divisor, goal in (
        ("A sample's web page", "bytes", "KB", 1000, 1000), ("Writing it", "real_time", "ms", 1, 3000),
        ("Its first picture", "first_picture_ms", "ms", 1, 500), ("A jump to any step", "step_worst_ms", "ms", 1, 50),
    ) if samples else ():
        worst = max(figures.least(sample, counter) for sample in samples) / divisor
        yield Row(f"{work}, worst sample", unit, worst, "goal", goal, at_most=1)
    for game in figures.under("long_page/"):
        yield Row(f"The longest match's page, {game}", "KB", figures.least(f"long_page/{game}", "bytes") / 1000,
                  "limit", 10_000, at_most=1)


def scale_rows(figures: Figures) -> Iterator[Row]:
    """The cases scale/THING/N come in pairs, each with the counters `work` and `peak_bytes`."""
    for thing in sorted({name.split("/")[0] for name in figures.under("scale/")}):
        few, many = sorted(figures.under(f"scale/{thing}/"), key=int)
        small, large = f"scale/{thing}/{few}", f"scale/{thing}/{many}"
        growth = figures.least(large, "work") / figures.least(small, "work")
        label, against = f"{int(many):,} {thing}", f"{int(few):,} {thing}"
        yield Row(f"{label}, time", "ms", figures.nanoseconds(large) / 1e6, against, figures.nanoseconds(small) / 1e6,
                  at_most=growth)
        yield Row(f"{label}, memory", "KB", figures.least(large, "peak_bytes") / 1e3, against,
                  figures.least(small, "peak_bytes") / 1e3, at_most=growth)


def table(figures: Figures) -> str:
    """In Markdown, with its columns lined up for a terminal."""
    lines = [["Work", "Ours", "Floor or peer", "Ratio", "Target", "Holds"], ["---"] * 6]
    for rows in (engine_rows, network_rows, client_rows, viewer_rows, core_rows, page_rows, scale_rows):
        lines += [row.cells() for row in rows(figures)]
    widths = [max(map(len, column)) for column in zip(*lines)]
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)
