"""Finds a dependency with no licence text now, and not on the day of a release."""

from __future__ import annotations

import tempfile
import unittest
from pathlib import Path

from collect import notices_for
from crates import BROWSER, Crate
from notices import Notice, of_crate

RELEASED = [BROWSER, "x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"]
SHORTEST_LICENCE = 500


def notice_without_files(licence: str) -> Notice:
    with tempfile.TemporaryDirectory() as folder:
        return of_crate(Crate("bare", "1.0.0", licence, ["Ann <ann@example.org>"], Path(folder), is_linked=True))


class Licences(unittest.TestCase):
    def test_each_release_has_a_full_text_for_what_it_holds_and_no_more(self) -> None:
        for target in RELEASED:
            with self.subTest(target):
                notices = notices_for(target)
                names = {notice.title.split()[0] for notice in notices}
                self.assertLessEqual({"bevy", "Noto", "Libertinus", "Phosphor", "Rust's"}, names)
                self.assertFalse({"serde_derive", "typst-assets", "winresource", "baize-rules"} & names)
                self.assertEqual({"SQLite", "ring"} & names, set() if target == BROWSER else {"SQLite", "ring"})
                for notice in notices:
                    if notice.title != "SQLite" and "standard library" not in notice.title:
                        self.assertGreater(max(map(len, notice.texts)), SHORTEST_LICENCE, notice.title)

    def test_a_crate_without_files_gets_its_authors_and_the_standard_text(self) -> None:
        notice = notice_without_files("Zlib OR MIT")
        self.assertIn("Copyright Ann", notice.lines)
        self.assertIn("Permission is hereby granted", notice.texts[0])

    def test_a_licence_with_no_text_stops_the_build(self) -> None:
        with self.assertRaisesRegex(SystemExit, "bare has no licence file"):
            notice_without_files("MIT AND EUPL-1.2")
