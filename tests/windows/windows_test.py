"""Tries the Windows download under Wine, beside the Linux build. packaging/windows/check sets up what it needs."""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
LINUX = [str(TOP / "build/release/bin/ludostep")]
DOWNLOAD = Path(os.environ["DOWNLOAD"])
WINDOWS = ["wine", str(DOWNLOAD / "ludostep.exe")]
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
ADDRESSES = ("10.77.1.1", "10.77.1.100")
PATIENCE_S = int(os.environ.get("PATIENCE_S", 120))

FIRST_LEGAL = """import json, sys
for line in sys.stdin:
    print(json.dumps({"order": json.loads(line)["legal"][0]}), flush=True)
"""


def has_windows_program(name):
    """Wine is not asked: given a program that it lacks, it may wait for ever."""
    folders = filter(None, os.environ.get("WINEPATH", "").split(";"))
    return any(Path(folder.removeprefix("Z:").replace("\\", "/"), f"{name}.exe").exists() for folder in folders)


def is_running(mark):
    return subprocess.run(["pgrep", "--full", mark], capture_output=True).returncode == 0


class Trial(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="Soirée d'été 東 ")))

    def start(self, system, *words):
        # Not pipes, which Wine's own services would inherit and keep open.
        out, err = (self.enterContext(tempfile.NamedTemporaryFile()) for _ in range(2))
        process = self.enterContext(subprocess.Popen([*system, *map(str, words)], cwd=self.folder,
                                                     stdin=subprocess.DEVNULL, stdout=out, stderr=err))
        process.out, process.err = Path(out.name), Path(err.name)
        self.addCleanup(process.kill)
        return process

    def output(self, process):
        process.wait(PATIENCE_S)
        self.err = process.err.read_text()
        return process.out.read_bytes().decode()

    def finish(self, process, code=0):
        out = self.output(process)
        self.assertEqual(process.returncode, code, self.err)
        return out

    def lines(self, system, *words, code=0):
        return [json.loads(line) for line in self.finish(self.start(system, *words, "--json"), code).splitlines()]

    def eventually(self, holds):
        deadline = time.monotonic() + PATIENCE_S
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def host(self, system, *words):
        process = self.start(system, "host", *words, "--port", 0, "--json")
        self.eventually(lambda: "\n" in process.out.read_text())
        return process, json.loads(process.out.read_text().splitlines()[0])["port"]


class SameGame(Trial):
    def test_every_frozen_replay_gives_what_it_gives_on_linux(self):
        shutil.copytree(TOP / "tests/frozen", self.folder / "frozen")
        found = [self.lines(system, "verify", "frozen", code=1) for system in (LINUX, WINDOWS)]
        linux, windows = ({line.pop("file").replace("\\", "/"): line for line in lines} for lines in found)
        self.assertEqual(len(linux), len(list((TOP / "tests/frozen").rglob("*.replay"))))
        self.assertEqual(windows, linux)

    def test_bots_play_each_game_as_on_linux(self):
        for game in self.lines(LINUX, "games"):
            words = ("play", game["game"], "--seed", 5, "--seat", "bot:best", "--seat", "bot:random")
            self.assertEqual(self.lines(WINDOWS, *words), self.lines(LINUX, *words))


class Files(Trial):
    def test_the_profile_is_in_the_application_data_and_opens_on_linux(self):
        shown = self.lines(WINDOWS, "profile", "show")[0]
        (folder,) = DRIVE.glob("users/*/AppData/Roaming/ludostep/profiles/default")
        self.assertEqual(self.lines(LINUX, "profile", "show", "--profile", folder)[0]["key"], shown["key"])

    def test_a_replay_is_never_written_over(self):
        words = ("play", "sevens", "--seat", "bot:best", "--seat", "bot:best", "--record", "finale à deux.replay")
        self.lines(WINDOWS, *words)
        self.lines(WINDOWS, *words, code=2)
        self.assertIn("finale à deux.replay already exists", self.err)

    def test_a_zip_of_replays_is_graded_as_on_linux_and_programs_are_refused(self):
        subprocess.run([TOP / "examples/class/hand-in", self.folder / "class"], check=True,
                       env=os.environ | {"LUDOSTEP": LINUX[0]})
        with zipfile.ZipFile(self.folder / "devoirs é.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for replay in self.folder.glob("class/*/*.replay"):
                archive.write(replay, f"Élève {replay.parent.name}/{replay.name}")
        roster = (TOP / "examples/class/roster.csv").read_text().replace("Student", "Élève")
        (self.folder / "roster.csv").write_text(roster, "cp1252")
        words = ("grade", DOWNLOAD / "examples/class/assignment.toml", "devoirs é.zip", "--roster", "roster.csv",
                 "--roster-encoding", "windows-1252")
        linux, windows = (self.finish(self.start(system, *words, "--format", "csv")) for system in (LINUX, WINDOWS))
        self.assertIn("Élève A", linux)
        self.assertEqual(windows, linux)
        self.lines(WINDOWS, *words, "--run", "--out", "results", code=2)
        self.assertIn("run this command on Linux", self.err)

    def test_the_viewer_exports(self):
        for ending, start in (("png", b"\x89PNG"), ("svg", b"<"), ("html", b"<!"), ("csv", b"\xef\xbb\xbfstep")):
            self.finish(self.start(["wine", DOWNLOAD / "ludostep-viewer.exe"], DOWNLOAD / "samples/sevens.replay",
                                   "--export", f"vue é.{ending}"))
            self.assertTrue((self.folder / f"vue é.{ending}").read_bytes().startswith(start))


class Network(Trial):
    def seat(self, name):
        return "--name", name, "--profile", name, "--record", f"{name}.replay", "--seat", "bot:best"

    def test_each_game_is_played_face_down_against_linux_as_host_and_as_guest(self):
        for game in (line["game"] for line in self.lines(LINUX, "games")):
            for number, (hosting, joining) in enumerate(((WINDOWS, LINUX), (LINUX, WINDOWS))):
                with self.subTest(game=game, host=hosting[0]):
                    names = f"Hôte {game} {number}", f"Invitée {game} {number}"
                    host, port = self.host(hosting, game, "--seats", 2, *self.seat(names[0]))
                    self.lines(joining, "join", f"{ADDRESSES[number]}:{port}", *self.seat(names[1]))
                    self.finish(host)
                    first, second = (self.folder / f"{name}.replay" for name in names)
                    self.assertEqual(first.read_bytes(), second.read_bytes())
                    result = self.lines(LINUX, "verify", first)[0]
                    self.assertEqual((result["verdict"], result["face_down"], result["finished"]),
                                     ("valid", True, True))

    def test_each_system_finds_the_other(self):
        for name, hosting, finding in (("Zoé", WINDOWS, LINUX), ("Noé", LINUX, WINDOWS)):
            self.host(hosting, "sevens", "--seats", 2, *self.seat(name))
            self.eventually(lambda: name in self.output(self.start(finding, "find")))

    def test_a_log_that_goes_to_a_file_is_written_at_once(self):
        host = self.start(WINDOWS, "host", "sevens", "--seats", 2, "--port", 0, *self.seat("Host"))
        self.eventually(lambda: "listening" in host.err.read_text())

    def test_a_taken_port_is_named(self):
        _, port = self.host(LINUX, "sevens", "--seats", 2, *self.seat("First"))
        self.finish(self.start(WINDOWS, "host", "sevens", "--seats", 2, "--port", port, "--profile", "Second"), 2)
        self.assertIn("in use", self.err)


@unittest.skipUnless(has_windows_program("python"), "WINEPATH names no folder with python.exe")
class Programs(Trial):
    def play(self, source, *flags):
        (self.folder / "mes bots").mkdir(exist_ok=True)
        (self.folder / "mes bots/rusé.py").write_text(source)
        return "play", "sevens", "--seed", 1, "--seat", r'cmd:python "mes bots\rusé.py"', "--seat", "bot:best", *flags

    def fault(self, source, *flags):
        return self.lines(WINDOWS, *self.play(source, "--start-ms", 20000, *flags))[0]["seats"][0].get("fault")

    def test_a_sound_program_plays_and_is_logged(self):
        source = "import sys; print('prêt', file=sys.stderr)\n" + FIRST_LEGAL
        self.assertIsNone(self.fault(source, "--record", "a.replay"))
        self.assertIn("prêt", (self.folder / "a.seat-0.log").read_text())

    def test_a_crash_is_explained(self):
        self.assertRegex(self.fault("raise ValueError('perdu')"), "exited with code 1.*perdu")

    def test_a_greedy_child_counts(self):
        child = "import time; held = b'x' * (400 << 20); time.sleep(60)"
        source = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
        self.assertIn("out of memory", self.fault(source, "--memory-mb", 200))

    def test_a_slow_program_is_stopped_with_all_that_it_started(self):
        source = ("import subprocess, sys, time\n"
                  "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)', 'left-behind'])\n"
                  + FIRST_LEGAL + "    time.sleep(600)\n")
        self.assertIn("out of time", self.fault(source, "--turn-ms", 2000))
        self.eventually(lambda: not is_running("left-behind"))

    def test_no_program_outlives_a_killed_referee(self):
        referee = self.start(WINDOWS, *self.play("import time; open('up', 'w').close(); time.sleep(600)"))
        self.eventually((self.folder / "up").exists)
        referee.send_signal(signal.SIGKILL)
        self.eventually(lambda: not is_running("rusé.py"))

    def test_a_tournament_has_the_standings_that_it_has_on_linux(self):
        shutil.copytree(TOP / "examples/class", self.folder / "class")
        file = self.folder / "class/tournament.toml"
        players = "".join(f'{name} = "cmd:python3 bots/student-{name}.py"\n' for name in "abc")
        file.write_text(f'[players]\n{players}[[events]]\nname = "week 1"\ngame = "sevens"\nseeds = [1, 2]\n')
        self.finish(self.start(LINUX, "tournament", file, "--out", "linux", "--no-sandbox"))
        file.write_text(file.read_text().replace("python3", "python") + "\n[limits]\nstart_ms = 20000\n")
        self.finish(self.start(WINDOWS, "tournament", "class/tournament.toml", "--out", "résultats"), 2)
        self.assertIn("no sandbox on Windows", self.err)
        self.finish(self.start(WINDOWS, "tournament", "class/tournament.toml", "--out", "résultats", "--no-sandbox"))
        self.assertEqual(*((self.folder / out / "standings.csv").read_text() for out in ("linux", "résultats")))

    @unittest.skipUnless(has_windows_program("java"), "WINEPATH names no folder with java.exe")
    def test_a_jar_races_as_on_linux(self):
        # Java reads only the letters of its code page.
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="Régate d'été ")))
        subprocess.run([TOP / "examples/bots/regatta/build-jar", self.folder / "équipe.jar"], check=True)
        words = ("play", "regatta", "--seed", 1, "--seat", "jar:équipe.jar", "--start-ms", 60000)
        linux, windows = (self.lines(system, *words)[0] for system in (LINUX, WINDOWS))
        self.assertEqual(linux["seats"][0]["outcome"], "win")
        self.assertEqual(windows, linux)


class Installer(Trial):
    def test_it_installs_a_start_menu_entry_and_the_file_type_and_removes_only_its_own(self):
        def file_type():
            key = r"HKCU\Software\Classes\Ludostep.Replay\shell\open\command"
            return self.output(self.start(["wine", "reg", "query", key]))

        self.finish(self.start(["wine", os.environ["INSTALLER"], "/S"]))
        (installed,) = DRIVE.glob("users/*/AppData/Local/Programs/Ludostep")
        (entry,) = DRIVE.glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ludostep/Ludostep.lnk")
        self.assertIn("ludostep-viewer.exe", file_type())
        self.lines(["wine", installed / "ludostep.exe"], "verify", installed / "samples")

        (installed / "mine.py").write_text(FIRST_LEGAL)
        self.finish(self.start(["wine", installed / "uninstall.exe", "/S"]))
        self.eventually(lambda: "ludostep-viewer.exe" not in file_type())
        self.assertEqual([path.name for path in installed.iterdir()], ["mine.py"])
        self.assertFalse(entry.exists())


if __name__ == "__main__":
    unittest.main(verbosity=2)
