"""Runs the commands that the manual shows, follows its links, and holds its lists to the product."""

import os
import re
import runpy
import shutil
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ["PROGRAMS"])
PAGES = [TOP / "README.md", TOP / "CHANGELOG.md", *sorted((TOP / "docs").rglob("*.md"))]
# Building, installing, clusters and importing someone's log have checks of their own.
NOT_RUN = re.compile(r"^(sudo |\./play|\./check|cmake |cpack |build/|export PATH|ludostep import)|\| parallel |slurm")
SANDBOXED = re.compile(r"^ludostep (tournament|grade .* --run)\b", re.M)


def text_of(page):
    return (TOP / page).read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"^```.*?^```", "", text_of(page), flags=re.M | re.S)


def scripts_of(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", text_of(page), re.M | re.S)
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
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def help_of(*command):
    return subprocess.check_output([PROGRAMS / "ludostep", *command, "--help"], text=True)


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
            for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page)):
                with self.subTest(page=page.name, link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_the_readme_links_every_page(self):
        linked = {TOP / path for path in re.findall(r"\]\(([^)#]+)", text_of("README.md"))}
        pages = {page for page in PAGES[1:] if page.parent.name != "fr"}
        self.assertEqual(pages - linked, set())

    def test_every_command_and_flag_is_described(self):
        described = set(re.findall(r"(?:\| `|--)[a-z][\w-]*", text_of("docs/commands.md")))
        commands = re.findall(r"^  ([a-z][\w-]*)  ", help_of(), re.M)
        self.assertIn("play", commands)
        for command in commands:
            with self.subTest(command=command):
                flags = re.findall(r"^  (?:-\w,)?(--[\w-]+)", help_of(command), re.M)
                self.assertEqual({f"| `{command}", *flags} - described, set())


class Architecture(unittest.TestCase):
    page = text_of("docs/architecture.md")
    arrows = runpy.run_path(TOP / "tests/architecture/rules.py")["ARROWS"]

    def test_the_diagram_and_its_exceptions_are_the_rules(self):
        diagram = re.search(r"```text\n(.*?)```", self.page, re.S)[1]
        drawn = {}
        for line in reversed(diagram.splitlines()):
            below = set(drawn)
            for folder in re.findall(r"[a-z][\w/-]*", line):
                exceptions = re.search(rf"^\| `{folder}` \|.*\?(.*)", self.page, re.M)[1]
                drawn[folder] = below - set(re.findall(r"`(.*?)`", exceptions))
        self.assertEqual(drawn, {folder: set(uses) for folder, uses in self.arrows.items()})

    def test_the_paths_and_names_exist(self):
        paths = re.findall(r"`(\w+/[\w/.-]*)`", self.page)
        self.assertEqual([path for path in paths if not (TOP / path).exists()], [])
        sources = [path for folder in self.arrows for path in (TOP / folder).rglob("*.[hc]*")]
        texts = [set(re.findall(r"\w+", path.read_text(encoding="utf-8"))) for path in sources]
        names = re.findall(r"`([A-Z]\w+(?:::\w+)?|[a-z]+_\w+)`", self.page)
        self.assertIn("Replica::commit", names)
        self.assertEqual([name for name in names if not any(set(name.split("::")) <= text for text in texts)], [])


if __name__ == "__main__":
    unittest.main()
