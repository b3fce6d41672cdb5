"""Writes an autograder, unpacks it in Gradescope's layout, and submits to it. It needs root, as Gradescope gives."""

import json
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

PROGRAMS = Path(os.environ["PROGRAMS"])
ASSIGNMENT = """
title = "Week 1"
game = "sevens"
seeds = 1
opponents = ["cmd:python3 ../rivals/first.py"]
[limits]
processes = 16
memory_mb = 100
start_ms = 60000
[[criteria]]
name = "Plays to the end"
measure = "finished"
points = 20
"""
PLAY = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"order": json.loads(line)["legal"][0]}), flush=True)
"""
# It plays only if all that it tries is denied.
GUARDS = """
import os, socket, sys
def denied(action, *arguments):
    try:
        action(*arguments)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
for path, mode in {files}:
    denied(open, path, mode) or sys.exit("opened " + path)
denied(os.listdir, "{root}/source/seeds") or sys.exit("listed the seeds")
denied(socket.socket) or sys.exit("has a network")
os.getuid() != 0 and os.getgid() != 0 and not os.getgroups() or sys.exit("is root")
"""
# It plays only if it finds nothing that it left in an earlier match.
LEAVER = """
import os, sys, time
for path in {notes}:
    os.path.exists(path) and sys.exit("found " + path)
    os.makedirs(path + "/deep")
    os.chmod(path, 0o777)
if os.fork() == 0:
    os.setsid()
    os.execvp("sleep", ["{name}", "100"])
"""


def ludostep(*words, folder):
    return subprocess.run([PROGRAMS / "ludostep", *words], cwd=folder, capture_output=True, text=True, check=False)


class Autograder(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.top = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.top.chmod(0o755)
        cls.root = cls.top / "autograder"
        cls.course = cls.top / "course/week 1"
        cls.course.mkdir(parents=True)
        (cls.top / "course/rivals").mkdir()
        (cls.top / "course/rivals/first.py").write_text(PLAY)
        (cls.course / "it's.toml").write_text(ASSIGNMENT)
        cls.written = ludostep("gradescope", "it's.toml", folder=cls.course)
        assert cls.written.returncode == 0, cls.written.stderr
        with zipfile.ZipFile(cls.course / "autograder.zip") as archive:
            archive.extractall(cls.root / "source")  # Without the files' modes.
        shutil.rmtree(cls.top / "course/rivals")
        shutil.copy(cls.root / "source/run_autograder", cls.root)
        (cls.root / "submission_metadata.json").write_text('{"users": [{"email": "a@example.org", "name": "A"}]}')
        # The test installs nothing, even where Java is missing.
        subprocess.run(["bash", "-c", f"apt-get() {{ :; }}; source '{cls.root}/source/setup.sh'"], check=True)

    def start(self, files):
        for folder in ("submission", "results"):
            shutil.rmtree(self.root / folder, ignore_errors=True)
            (self.root / folder).mkdir()
        for name, text in files.items():
            (self.root / "submission" / name).write_text(text)
        return subprocess.Popen(["bash", "run_autograder"], cwd=self.root, start_new_session=True)

    def results(self):
        return json.loads((self.root / "results/results.json").read_text())

    def submit(self, files):
        self.assertEqual(self.start(files).wait(200), 0)
        return self.results()

    def assert_no_grade(self, status):
        results = self.results()
        self.assertEqual((results["score"], results["extra_data"]["status"]), (0, status))
        self.assertIn("No grade yet", results["output"])

    def change(self, name, old, new):
        path = self.root / "source" / name
        text = path.read_text()
        self.assertIn(old, text)
        self.addCleanup(path.write_text, text)
        path.write_text(text.replace(old, new))

    def test_a_project_that_writes_a_log_and_imports_gets_full_marks(self):
        has_package = (PROGRAMS.parent / "python/ludostep/__init__.py").exists()
        self.assertEqual("not be able to import" not in self.written.stdout, has_package)
        helper = "open('debug.log', 'a').write('hello')\n" + ("import ludostep\n" if has_package else "")
        results = self.submit({"agent.py": "import helper" + PLAY, "helper.py": helper, "debug.log": ""})
        self.assertEqual(results["score"], 20, results)
        self.assertEqual((self.root / "submission/debug.log").read_text(), "")
        self.assertTrue((self.root / "source/licences/ludostep/LICENSE").is_file())

    def test_a_program_can_open_neither_the_assignment_nor_the_results(self):
        assignment = next(self.root.glob("source/assignment/*/*.toml"))
        results = str(self.root / "results/results.json")
        files = [(str(assignment), "r"), (results, "r"), (results, "w")]
        results = self.submit({"bot.py": GUARDS.format(files=files, root=self.root) + PLAY})
        self.assertEqual(results["score"], 20, results)

    def test_nothing_outlasts_a_match(self):
        name = self.top.name + "-note"
        notes = [f"/tmp/{name}", f"/var/tmp/{name}", f"/dev/shm/{name}", name]
        results = self.submit({"bot.py": LEAVER.format(notes=notes, name=name) + PLAY})
        self.assertEqual(results["score"], 20, results)
        self.assertEqual([note for note in notes if os.path.exists(note)], [])
        self.assertNotIn(name, subprocess.check_output(["ps", "-eo", "args"], text=True))

    def test_a_broken_or_greedy_program_is_told_why(self):
        for code, words in (("print(", "SyntaxError"),
                            ("import time; a = b'x' * 150_000_000; time.sleep(60)", "out of memory"),
                            ("import subprocess; [subprocess.Popen(['sleep', '60']) for _ in range(20)]", "Errno 11")):
            with self.subTest(words):
                results = self.submit({"bot.py": code})
                self.assertEqual((results["score"], results["extra_data"]["status"]), (0, "graded"))
                self.assertIn(words, results["output"])

    def test_a_changed_program_meets_new_deals_and_the_same_one_the_same(self):
        outputs = [self.submit({"bot.sh": code})["output"] for code in ("exit", "exit\n", "exit")]
        self.assertEqual(outputs[0], outputs[2])
        self.assertNotEqual(outputs[0], outputs[1])
        self.assertNotIn(next(self.root.glob("source/seeds/*")).read_text().strip(), outputs[0])

    def test_a_broken_assignment_is_the_graders_failure(self):
        self.change("assignment/week 1/it's.toml", "sevens", "eights")
        self.submit({"bot.py": PLAY})
        self.assert_no_grade("grader_failed")

    def start_sleeper(self):
        """Returns once it runs. A grader that is stopped leaves its copy of the program, for the container to lose."""
        name = f"{self.top.name}-{self.id()}.sh"
        grader = self.start({name: 'touch "$0.started"; sleep 600'})
        self.addCleanup(lambda: [shutil.rmtree(copy.parent) for copy in Path("/tmp").glob(f"program-*/{name}")])
        while grader.poll() is None and not any(Path("/tmp").glob(f"program-*/{name}.started")):
            time.sleep(0.01)
        return grader

    def test_running_out_of_time_leaves_results(self):
        self.change("settings.sh", "own_seeds", "seconds=1\nown_seeds")
        self.assertEqual(self.start_sleeper().wait(200), 0)
        self.assert_no_grade("out_of_time")

    def test_being_killed_leaves_results(self):
        grader = self.start_sleeper()
        os.killpg(grader.pid, signal.SIGKILL)
        grader.wait()
        self.assert_no_grade("interrupted")

    def test_only_its_own_zip_is_replaced(self):
        (self.course / "notes.zip").write_text("mine")
        (self.course / "plain.toml").write_text(ASSIGNMENT.replace("cmd:python3 ../rivals/first.py", "bot:random"))
        refused = ludostep("gradescope", "plain.toml", "--out", "notes.zip", folder=self.course)
        self.assertIn("left as it is", refused.stderr)
        self.assertEqual(ludostep("gradescope", "plain.toml", folder=self.course).returncode, 0)
        seeds = next(self.root.glob("source/seeds/*"))
        with zipfile.ZipFile(self.course / "autograder.zip") as archive:
            self.assertEqual(archive.read(f"seeds/{seeds.name}"), seeds.read_bytes())


if __name__ == "__main__":
    if os.geteuid() != 0 or platform.machine() != "x86_64":
        print("skipped: an autograder runs as root, on x86-64")
        sys.exit(77)
    unittest.main()
