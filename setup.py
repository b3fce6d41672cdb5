"""Lets pip build the Python package, by having CMake build that part of the project alone."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup  # type: ignore
from setuptools.command.build_ext import build_ext  # type: ignore

TOP = Path(__file__).resolve().parent
BUILD = TOP / "build" / "wheel"


def read(pattern: str, file: str) -> str:
    return " ".join(re.findall(pattern, (TOP / file).read_text(encoding="utf-8"), re.MULTILINE))


class BuildWithCMake(build_ext):  # type: ignore
    def build_extension(self, extension: Extension) -> None:
        # pip keeps the build's requirements in a folder that is new each time, so nothing found there may be cached.
        configure = ["cmake", "--fresh", "--preset", "release", "-B", str(BUILD), "-DLUDOSTEP_WHEEL=ON",
                     "-DCMAKE_COMPILE_WARNING_AS_ERROR=OFF", f"-DPython_EXECUTABLE={sys.executable}",
                     f"-DCMAKE_PREFIX_PATH={';'.join(sys.path)}", *shlex.split(os.environ.get("CMAKE_ARGS", ""))]
        try:
            subprocess.run(configure, cwd=TOP, check=True)
        except (OSError, subprocess.CalledProcessError):
            sys.exit("Something that the build needs is missing: see above. On Debian and Ubuntu, this installs it "
                     f"all:\n    sudo apt install {read('^python (.*)', 'packaging/debian-packages.txt')}")
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))
        subprocess.run(["cmake", "--build", BUILD, "--target", "python_package", "--parallel", jobs], check=True)
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        self.copy_file(str(BUILD / "python" / "ludostep" / module.name), str(module))


if sys.platform != "linux":
    sys.exit("Ludostep's Python package builds on Linux only. On Windows, use WSL 2.")
BUILD.mkdir(parents=True, exist_ok=True)
setup(
    version=read(r"^project\(Ludostep VERSION (\S+)", "CMakeLists.txt"),
    packages=["ludostep"],
    package_dir={"ludostep": "python/ludostep"},
    package_data={"ludostep": ["_core.pyi", "py.typed"]},
    ext_modules=[Extension("ludostep._core", [])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build/wheel"}, "egg_info": {"egg_base": "build/wheel"}},
)
