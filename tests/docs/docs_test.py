"""Runs the commands that the manual shows, and follows its links."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ["PROGRAMS"])
PAGES = [TOP / "README.md", *sorted((TOP / "docs").rglob("*.md"))]
# Building, installing, clusters and importing someone's log have checks of their own.
NOT_RUN = re.compile(r"^(sudo |\./play|\./check|cmake |cpack |build/|export PATH|ludostep import)|\| parallel |slurm")
SANDBOXED = re.compile(r"^ludostep (tournament|grade .* --run)\b", re.M)


def scripts_of(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    lines = [[line for line in block.splitlines() if not NOT_RUN.search(line)] for block in blocks]
    return ["\n".join(block) for block in lines if any(line.startswith("ludostep") for line in block)]


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def has_sandbox():
    probe = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"]
    return shutil.which("bwrap") and subprocess.run(probe, capture_output=True, check=False).returncode == 0


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def run_script(self, script, folder):
        for line in script.splitlines():
            if re.match(r"ludostep (host|join|find)", line):
                self.assertIn("127.0.0.1", line, "an example that is run must stay on loopback")
        viewer = f"'{PROGRAMS}/ludostep-viewer' \"$@\" --export shown.png"
        if not (PROGRAMS / "ludostep-viewer").exists():
            viewer = "echo skipped: this build has no viewer"
        script = script.replace("/tmp/", f"{folder}/").replace("47700", str(free_port()))
        if SANDBOXED.search(script) and not has_sandbox():
            print("skipped: the sandbox, which this machine does not allow; the programs run without it")
            script = SANDBOXED.sub(r"\g<0> --no-sandbox", script)
        environment = {
            **os.environ,
            "PATH": f"{PROGRAMS}:{os.environ['PATH']}",
            "XDG_DATA_HOME": f"{folder}/data",
            "QT_QPA_PLATFORM": "offscreen",
            "LUDOSTEP_PASSPHRASE": "an example",
        }
        ran = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", f"ludostep-viewer() {{ {viewer}; }}\n{script}"],
            cwd=folder, env=environment, capture_output=True, text=True, timeout=400, check=False,
        )
        self.assertEqual(ran.returncode, 0, f"{script}\n{ran.stdout[-2000:]}{ran.stderr[-2000:]}")

    def test_the_commands_run(self):
        count = 0
        for page in PAGES:
            with self.subTest(page=page.name), tempfile.TemporaryDirectory() as folder:
                for part in ("examples", "replays/samples"):
                    shutil.copytree(TOP / part, Path(folder) / part)
                Path(folder, "bots").symlink_to(TOP / "bots")
                for script in scripts_of(page):
                    self.run_script(script, folder)
                    count += 1
        self.assertGreater(count, 5)

    def test_the_links_lead_somewhere(self):
        for page in PAGES:
            for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
                with self.subTest(page=page.name, link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))


if __name__ == "__main__":
    unittest.main()
