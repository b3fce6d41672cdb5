#!/usr/bin/env python3
"""make_class.py FOLDER STUDENTS: writes an assignment, Moodle's download of a made-up class, and its worksheet."""

import csv
import io
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ASSIGNMENT = """title = "Sevens, week 3"
game = "sevens"
seeds = 2
opponents = ["bot:random"]
limits = { turn_ms = 1000, start_ms = 10000, memory_mb = 128, processes = 40, log_kb = 64 }
criteria = [
  { name = "Plays to the end", measure = "finished", points = 40 },
  { name = "Wins", measure = "won", points = 40 },
  { name = "Wins with an empty hand", all = [{ measure = "won" }, { measure = "score", at_most = 0 }], points = 20 },
]
"""
PYTHON = """import json, os, random, sys, time, zlib
for turn, line in enumerate(sys.stdin):
    plays = [order for order in json.loads(line)["legal"] if order != "pass"] or ["pass"]
    order = max(plays, key=lambda play: zlib.crc32(f"{{play}} {number}".encode()) * {number} % 1009)
    if turn == 2:
        {mishap}
    print(json.dumps({{"order": order}}), flush=True)
"""
JAVA = r"""import java.io.*;
import java.util.*;
public class Bot {
  public static void main(String[] arguments) throws IOException {
    String[] settings = new String(Bot.class.getResourceAsStream("/settings").readAllBytes()).split(" ");
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    List<long[]> hoard = new ArrayList<>();
    for (String line; (line = input.readLine()) != null;) {
      String legal = line.substring(line.indexOf("\"legal\""));
      legal = legal.substring(legal.indexOf('[') + 1, legal.indexOf(']'));
      List<String> plays = new ArrayList<>(List.of(legal.split(",")));
      if (plays.size() > 1) plays.remove("\"pass\"");
      Collections.shuffle(plays, new Random(Long.parseLong(settings[0]) * 7919 + line.hashCode()));
      if (settings[1].equals("throws")) plays.get(99);
      for (int i = 0; settings[1].equals("hoards") && i < 64; ++i) hoard.add(new long[1 << 20]);
      System.out.println("{\"order\": " + plays.get(0) + "}");
    }
  }
}
"""
# Each goes past a limit of the assignment's, and would stop by itself soon after.
MISHAPS = {
    "crashes": "print('thinking', file=sys.stderr); plays[99]",
    "hoards": "hoard = [b'x' * (8 << 20) for _ in range(40)]; time.sleep(5)",
    "dawdles": "time.sleep(5)",
    "forks": "[os.fork() or (time.sleep(2), os._exit(0)) for _ in range(80)]",
    "floods": "print('x' * (3 << 20), flush=True)",
    "spins": "sum(range(10 ** 9))",
    "chatters": "sys.stderr.write('chatter\\n' * 50000)",
    "cheats": "order = 'play 99'",
    "mumbles": "print('hello', flush=True)",
    "misspells": "order = = 1",
    "imports": "import no_such_package",
}
KINDS = ["python", "java", "crashes", "hoards", "nothing", "dawdles", "forks", "floods", "python", "source", "spins",
         "java throws", "chatters", "cheats", "mumbles", "misspells", "imports", "java hoards", "random", "zipped"]


def kind_of(number):
    return KINDS[number] if number < len(KINDS) else {0: "java", 1: "zipped"}.get(number % 11, "python")


def packed(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def compiled_bot():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "Bot.java").write_text(JAVA)
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "Bot.java"], cwd=folder, check=True)
        return Path(folder, "Bot.class").read_bytes()


def hand_in(number, java_class):
    kind = kind_of(number)
    python = PYTHON.format(number=number + 1, mishap=MISHAPS.get(kind, "pass"))
    if kind.startswith("java"):
        return {"bot.jar": packed({"META-INF/MANIFEST.MF": "Main-Class: Bot\n", "Bot.class": java_class,
                                   "settings": f"{number} {kind.split()[-1]}"})}
    return {
        "nothing": {},
        "source": {"Bot.java": JAVA},
        "random": {"bot.py": python.replace("    if turn", "    order = random.choice(plays)\n    if turn")},
        "zipped": {"project.zip": packed({"project/bot.py": python, "project/test_bot.py": ""}), "report.pdf": "%PDF"},
    }.get(kind, {"bot.py": python})


def main(folder, students):
    java_class = compiled_bot()
    files = {}
    with open(folder / "worksheet.csv", "w", encoding="utf-8-sig", newline="") as file:
        sheet = csv.writer(file, lineterminator="\n")
        sheet.writerow(["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum grade",
                        "Grade can be changed", "Last modified (submission)", "Last modified (grade)",
                        "Feedback comments"])
        for number in range(students):
            name, own = f"Élève {number:03} {kind_of(number)}", hand_in(number, java_class)
            files |= {f"{name}_{500 + number}_assignsubmission_file/{path}": own[path] for path in own}
            sheet.writerow([f"Participant {500 + number}", name, f"s{number}@example.org",
                            "Submitted for grading" if own else "No submission", "", "20.00", "Yes",
                            "Monday, 5 October 2026, 9:00 AM" if own else "-", "-", ""])
    (folder / "download.zip").write_bytes(packed(files))
    (folder / "assignment.toml").write_text(ASSIGNMENT)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
