"""A frozen file stands for files that people have: it is never changed or removed."""

import hashlib
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent


class Checksums(unittest.TestCase):
    def test_the_files_are_those_that_were_frozen(self) -> None:
        listed = set((HERE / "SHA256SUMS").read_text(encoding="utf-8").splitlines())
        found = {
            f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(HERE)}"
            for path in HERE.glob("[0-9]*/**/*") if path.is_file()
        }
        self.assertTrue(listed)
        self.assertEqual(sorted(listed - found), [], "changed or removed: restore them")
        self.assertEqual(sorted(found - listed), [], "not listed: add files with tests/frozen/add")


if __name__ == "__main__":
    unittest.main()
