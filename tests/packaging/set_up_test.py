"""What ./play says on the systems that it cannot set up. Shell functions stand in for their commands."""

import subprocess
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]


def set_up(system):
    script = f"set -eu; source packaging/set-up.sh; on_debian_12() {{ false; }}; {system}; install_packages play"
    return subprocess.run(["bash", "-c", script], cwd=TOP, capture_output=True, text=True)


class OtherSystems(unittest.TestCase):
    def test_each_is_given_its_own_command_and_names(self):
        for system, command, package in (("apt-get() { exit 9; }", "sudo apt-get install", "libenet-dev"),
                                         ("dnf() { exit 9; }", "sudo dnf install", "enet-devel"),
                                         ("pacman() { exit 9; }", "sudo pacman -S", "nlohmann-json")):
            ran = set_up(system)
            self.assertEqual(ran.returncode, 0, ran.stderr)
            self.assertRegex(ran.stderr.replace("\\\n", ""), f"{command} .* {package} ")

    def test_a_mac_is_told_what_else_is_missing(self):
        ran = set_up("uname() { echo Darwin; }")
        self.assertEqual(ran.returncode, 1)
        self.assertRegex(ran.stderr, r"(?s)\n  brew install .*libsodium.*not enough on a Mac")


if __name__ == "__main__":
    unittest.main()
