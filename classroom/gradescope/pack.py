"""Zips a folder together with all that ludostep and this Python need to run on another Linux.

`ludostep gradescope` starts it as: python3 pack.py FOLDER ZIP LUDOSTEP [MODULE...]
The module ludostep itself is carried if this Python can import it. The line printed says whether it was.
"""

import importlib.util
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from pathlib import Path

LEFT_OUT = {"__pycache__", "site-packages", "dist-packages", "sitecustomize.py", "test", "tests", "ensurepip",
            "idlelib", "lib2to3", "pydoc_data", "tkinter", "turtledemo", "distutils", "venv"}
LIBRARY = f"runtime/lib/python{sysconfig.get_python_version()}"
# For each package manager: how to ask which package owns a file, and where that package keeps its notices.
PACKAGE_MANAGERS = {
    "dpkg-query": (["--search"], "/usr/share/doc/{}/copyright"),
    "rpm": (["--query", "--queryformat", "%{NAME}\\n", "--file"], "/usr/share/licenses/{}"),
    "pacman": (["--query", "--quiet", "--owns"], "/usr/share/licenses/{}"),
}

Files = dict[str, Path]  # By their names in the zip.


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def tree(top: Path, name: str, runtime: bool = True) -> Iterator[tuple[str, Path]]:
    if top.is_file():
        yield name, top
    elif top.is_dir():
        for child in sorted(top.iterdir()):
            if not runtime or not (child.name in LEFT_OUT or child.name.startswith("config-")):
                yield from tree(child, f"{name}/{child.name}", runtime)


def module_files(name: str) -> Files:
    spec = importlib.util.find_spec(name) if name.isidentifier() else None
    if spec is None:
        sys.exit(f"{sys.executable} has no module {name}: install it for the whole system, as with apt")
    paths = [Path(path) for path in spec.submodule_search_locations or [spec.origin or ""]]
    return {key: file for path in paths for key, file in tree(path, f"{LIBRARY}/{path.name}")}


def libraries(binaries: list[Path]) -> Files:
    listing = output_of("ldd", *binaries)
    found = {f"runtime/lib/{name}": Path(path) for name, path in re.findall(r"^\t([^/\s]+) => (/.*) \(", listing, re.M)}
    loader = re.search(r"^\t(/\S*/ld-\S+) ", listing, re.M)
    if loader is None:
        sys.exit("ldd does not name the loader of ludostep")
    return {**found, "runtime/lib/loader": Path(loader[1])}


def notices(files: list[Path]) -> tuple[Files, list[str]]:
    """The licences of the packages that own these files, and those packages' names."""
    manager = next(filter(shutil.which, PACKAGE_MANAGERS), None)
    if manager is None:
        sys.exit("the licences of the libraries cannot be found without dpkg, rpm or pacman")
    question, place = PACKAGE_MANAGERS[manager]
    real = {str(file.resolve()) for file in files}
    # A package may list in /lib what now lies in /usr/lib.
    owners = output_of(manager, *question, *sorted(real | {path.removeprefix("/usr") for path in real}))
    packages = sorted(set(re.findall(r"^([\w.+-]+)(?::.*)?$", owners, re.M)))
    found = dict(tree(Path("/usr/share/common-licenses"), "licences/common"))
    for package in packages:
        found.update(tree(Path(place.format(package)), f"licences/{package}"))
    return found, packages


def main() -> None:
    folder, target, program, *modules = sys.argv[1:]
    if platform.machine() != "x86_64":
        sys.exit(f"Gradescope runs x86-64 programs, and this machine's are for {platform.machine()}")
    has_package = importlib.util.find_spec("ludostep") is not None
    if has_package:
        importlib.import_module("ludostep")  # It fails here, not on Gradescope, if it was built for another Python.
        modules.append("ludostep")

    programs = {"runtime/libexec/ludostep": Path(program), "runtime/libexec/python3": Path(sys.executable)}
    files = {**programs, **dict(tree(Path(sysconfig.get_path("stdlib")), LIBRARY))}
    files.update(tree(Path(sysconfig.get_path("platstdlib"), "lib-dynload"), f"{LIBRARY}/lib-dynload"))
    for module in modules:
        files.update(module_files(module))
    files.update(libraries([*programs.values(), *(file for file in files.values() if file.suffix == ".so")]))
    licences, packages = notices([file for file in files.values() if file.suffix != ".py" or file.stem == "__init__"])
    files.update(licences)
    files.update((name[1:], file) for name, file in tree(Path(folder), "", runtime=False))

    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for name, file in files.items():
            archive.write(file, name)
        archive.writestr("licences/README", f"Besides Ludostep, the folder runtime holds unchanged files from these "
                         f"packages of {system}, which publishes their source:\n" + "\n".join(packages) + "\n")
    print("with the package" if has_package else "without the package")


if __name__ == "__main__":
    main()
