"""The package as a whole: its types, its manual, its example, and where it can be imported."""

import ast
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

import ludostep
from support import TOP, Case, program

PACKAGE = Path(ludostep.__file__).parent
BOT = TOP / "examples/bots/monte_carlo.py"


def blocks_of(page):
    return re.findall(r"^```python\n(.*?)^```", (TOP / page).read_text(encoding="utf-8"), re.M | re.S)


def declared(body):
    return {node.target.id if isinstance(node, ast.AnnAssign) else node.name: node for node in body
            if isinstance(node, (ast.AnnAssign, ast.FunctionDef, ast.ClassDef))}


def public(names):
    return {name for name in names if not name.startswith("_")}


def parameters(function):
    """Their names and defaults, from the signature that pybind11 puts first in a docstring."""
    listed = re.match(r"\w+\((.*)\) -> ", function.__doc__)[1]
    return re.findall(r"(?:^|, )(\w+): .*?(?: = (\S+?))?(?=, \w+: |$)", listed)


class Types(Case):
    def test_the_stub_has_the_names_and_parameters_of_the_module(self):
        stub = declared(ast.parse((PACKAGE / "_core.pyi").read_text(encoding="utf-8")).body)
        self.assertEqual(public(stub), public(ludostep.__all__))
        for nodes, real in ((stub, ludostep._core), (declared(stub["Match"].body), ludostep.Match)):
            self.assertEqual(public(nodes), public(vars(real)))
            for name, node in nodes.items():
                if not isinstance(node, ast.FunctionDef):
                    continue
                member = getattr(real, name)
                self.assertEqual(isinstance(member, property), bool(node.decorator_list), name)
                self.assertRegex(member.__doc__, r"[a-z]\.\s*$", name)
                if not node.decorator_list:
                    defaults = [""] * (len(node.args.args) - len(node.args.defaults))
                    defaults += map(ast.unparse, node.args.defaults)
                    self.assertEqual(parameters(member), [*zip((each.arg for each in node.args.args), defaults)])


class Importing(Case):
    def test_a_copy_for_another_python_gives_way_or_says_what_to_do(self):
        (self.folder / "ludostep").mkdir()
        shutil.copy(PACKAGE / "__init__.py", self.folder / "ludostep")

        def run(*path):
            return subprocess.run([sys.executable, "-BS", "-c", "import ludostep; print(ludostep.GAMES)"], text=True,
                                  env={"PYTHONPATH": os.pathsep.join(map(str, path))}, capture_output=True)

        self.assertIn("sevens", run(self.folder, PACKAGE.parent).stdout)
        self.assertRegex(run(self.folder).stderr, "ImportError: .* not built for Python 3.* pip install")

    def test_a_program_in_the_sandbox_can_import_it(self):
        probe = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"]
        if not shutil.which("bwrap") or subprocess.run(probe, capture_output=True).returncode != 0:
            self.skipTest("this machine allows no sandbox")
        shutil.copy(BOT, self.folder)
        self.folder.chmod(0o755)
        result, = self.command("play", "sevens", "--seed", 1, "--sandbox", "--seat", f"cmd:python3 {BOT.name}",
                               "--seat", "bot:random")
        self.assertNotIn("fault", result["seats"][0])


class Manual(Case):
    def test_the_guide_shows_the_example(self):
        self.assertIn(BOT.read_text(encoding="utf-8"), blocks_of("docs/python.md"))

    def test_the_first_example_runs(self):
        subprocess.run([sys.executable, "-B", "-c", blocks_of("docs/python.md")[0]], cwd=self.folder, check=True,
                       capture_output=True)
        self.assertEqual(self.command("verify", "game.replay")[0]["verdict"], "valid")

    def test_the_regatta_example_finishes_a_race(self):
        (self.folder / "ship.py").write_text(blocks_of("docs/python.md")[-1], encoding="utf-8")
        result, = self.command("play", "regatta", "--map", "rowing-lesson", "--seat", program("ship.py"))
        self.assertEqual(result["seats"][0]["outcome"], "win")


if __name__ == "__main__":
    unittest.main()
