#!/usr/bin/env python3
"""Builds and runs every benchmark, then prints each figure beside its floor or peer from the same run."""

import argparse
import json
import os
import resource
import shutil
import subprocess
from pathlib import Path

import cores
import targets

TOP = Path(__file__).resolve().parent.parent
BUILD = TOP / "build" / "release"
PROGRAMS = BUILD / "benchmarks"
# Their cases are compared with each other, so they are shuffled together and repeated, and the best run counts.
REPEATED = ("engine", "network", "sevens")
MATCHES = 100_000
SLOW = "levels_benchmark"  # It runs only when it is named.


def run_program(program: Path) -> targets.Cases:
    report = program.with_suffix(".json")
    flags = [f"--benchmark_out={report}", "--benchmark_min_time=0.2"]
    if program.name.removesuffix("_benchmark") in REPEATED:
        flags += ["--benchmark_repetitions=3", "--benchmark_enable_random_interleaving"]
    subprocess.run([str(program), *flags], check=True)
    cases: targets.Cases = {}
    for run in json.loads(report.read_text())["benchmarks"]:
        if run.get("error_occurred"):
            raise SystemExit(f"{run['name']} failed: {run['error_message']}")
        if run["run_type"] == "iteration":
            cases.setdefault(targets.case_name(run["name"]), []).append(run)
    return cases


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def bulk_moves_per_second() -> float:
    """The whole command, from its start to its last line of JSON."""
    command = [str(BUILD / "bin" / "ludostep"), "play", "sevens", "--seed", "1", "--matches", str(MATCHES), "--json"]
    before = children_cpu_seconds()
    lines = subprocess.run(command + ["--seat", "bot:random"] * 4, check=True, stdout=subprocess.PIPE).stdout
    seconds = children_cpu_seconds() - before
    return sum(int(json.loads(line)["steps"]) for line in lines.splitlines()) / seconds


def run_boardgame_io(script: str) -> float | None:
    if not shutil.which("npm"):
        print("boardgame.io is not measured: it needs Node.js and npm.")
        return None
    folder = PROGRAMS / "boardgameio"
    shutil.copytree(TOP / "benchmarks" / "peers" / "boardgameio", folder, dirs_exist_ok=True)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--no-audit"], cwd=folder, check=True)
    return float(subprocess.run(["node", script], cwd=folder, env={**os.environ, "NODE_ENV": "production"},
                                check=True, stdout=subprocess.PIPE, timeout=600).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="run only NAME_benchmark, such as: engine network")
    names = parser.parse_args().names
    subprocess.run(["cmake", "--preset", "release", "--log-level=WARNING"], cwd=TOP, check=True)
    wanted = [f"{name}_benchmark" for name in names]
    subprocess.run(["cmake", "--build", "--preset", "release", "--target", "ludostep", *(wanted or ["benchmarks"])],
                   cwd=TOP, check=True)

    figures = targets.Figures()
    usual = sorted(set(PROGRAMS.glob("*_benchmark")) - {PROGRAMS / SLOW})
    for program in [PROGRAMS / name for name in wanted] or usual:
        figures.cases |= run_program(program)
        if program.name == "sevens_benchmark":
            figures.bulk_moves = max(bulk_moves_per_second() for _ in range(3))
            figures.peer_moves = run_boardgame_io("reducer.js")
        if program.name == "grading_benchmark":
            figures.speed_ups = cores.speed_ups(BUILD / "bin" / "ludostep")
        if program.name == "network_benchmark":
            figures.peer_latency_ms = run_boardgame_io("latency.js")
    print("\n" + targets.table(figures))


if __name__ == "__main__":
    main()
