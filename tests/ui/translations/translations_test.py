"""Holds each .ts file to the source: every message is there, translated, with its placeholders, and no other is."""

import re
import shutil
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import update

# By context, source and comment. None while unfinished.
Messages = dict[tuple[str, str, str], str | None]


def read_messages(catalogue: Path) -> Messages:
    messages: Messages = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            key = (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))
            finished = message.find("translation[@type]") is None
            messages[key] = message.findtext("translation") if finished else None
    return messages


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?\d+", text))


def has_mnemonic(text: str) -> bool:
    return re.search(r"&\w", text) is not None


def faults(kept: Messages, wanted: Messages) -> Iterator[str]:
    yield from (f"missing: {key}" for key in wanted if key not in kept)
    for key, translation in kept.items():
        source = key[1]
        if key not in wanted:
            yield f"stale: {key}"
        elif "%n" in source:
            yield f"%n would need plurals in English too, so write each form in full: {key}"
        elif not translation:
            yield f"unfinished: {key}"
        elif placeholders(translation) != placeholders(source):
            yield f"other placeholders: {key}"
        elif has_mnemonic(translation) != has_mnemonic(source):
            yield f"a mnemonic in one language only: {key}"


class Translations(unittest.TestCase):
    def test_every_catalogue_matches_the_source(self) -> None:
        self.assertIn("ludostep_fr.ts", [catalogue.name for catalogue in update.catalogues()])
        for catalogue in update.catalogues():
            with self.subTest(catalogue.name), tempfile.TemporaryDirectory() as scratch:
                fresh = Path(shutil.copy(catalogue, scratch))
                warnings = update.update(fresh).splitlines()
                if found := [*warnings, *faults(read_messages(catalogue), read_messages(fresh))]:
                    self.fail("\n".join([*found, f"Run {update.__file__}, then linguist {catalogue}"]))

    def test_french_punctuation_cannot_start_a_line(self) -> None:
        french = read_messages(update.HERE / "ludostep_fr.ts").values()
        self.assertEqual([text for text in french if text and re.search(r" [:;?!»]|« |\w[?!»]|[\"']", text)], [])

    def test_each_kind_of_fault_is_found(self) -> None:
        key = ("core", "%1 plays %2", "")
        self.assertEqual(list(faults({key: "%2 par %1"}, {key: None})), [])
        examples: list[tuple[str, Messages, Messages]] = [
            ("missing", {}, {key: None}),
            ("stale", {key: "%1 pose %2"}, {}),
            ("unfinished", {key: None}, {key: None}),
            ("other placeholders", {key: "%1 pose %1"}, {key: None}),
            ("a mnemonic", {key: "%1 &pose %2"}, {key: None}),
            ("%n", {("Menu", "%n cards", ""): "%n cartes"}, {("Menu", "%n cards", ""): None}),
        ]
        for kind, kept, wanted in examples:
            self.assertEqual([fault[:len(kind)] for fault in faults(kept, wanted)], [kind])

    def test_patterns_are_found_in_calls_alone(self) -> None:
        source = r'''
            // i18n("a comment")
            if (c == '"') return Error(
                "one \"%1\", "
                "in two parts", i18n("inner"), "an argument");
            table->i18n("chat"); essay("no"); auto url = "http://"; i18n("after a URL");
            OptionSpec{.choices = {"calm", "rough"}}; Notice{.choices = {{tr("Yes"), "yes"}}};
        '''
        self.assertEqual(list(update.core_messages(source)),
                         [r'"one \"%1\", in two parts"', '"inner"', '"after a URL"', '"calm"', '"rough"'])


if __name__ == "__main__":
    unittest.main()
