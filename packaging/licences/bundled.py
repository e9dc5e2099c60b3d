"""Notices for what is not a crate: fonts, pictograms, SQLite and Rust's standard library."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from pathlib import Path

from crates import Crate, output_of
from notices import Notice, kept_text, read

# Crate, face, the notice in the font or its project, and the crate's files that hold its licence.
FONTS = [
    # Its files name Apache's licence and its crate the Open Font License, so both are given.
    ("notosans", "Noto Sans", "Copyright 2012 Google Inc.", ["fonts/LICENSE_OFL.txt", "LICENSE-APACHE"]),
    ("epaint_default_fonts", "Noto Emoji", "Copyright 2013 Google Inc.", ["fonts/OFL.txt"]),
    ("epaint_default_fonts", "Ubuntu Light", "Copyright 2011 Canonical Ltd.", ["fonts/UFL.txt"]),
    (
        "epaint_default_fonts",
        "Hack",
        "Copyright 2018 Source Foundry Authors, and 2003 Bitstream, Inc.",
        ["fonts/Hack-Regular.txt"],
    ),
    (
        "epaint_default_fonts",
        "emoji-icon-font",
        "Copyright 2014 John Slegers",
        ["fonts/emoji-icon-font-mit-license.txt"],
    ),
]
HTML_TEXT = re.compile(r"<pre>(.*?)</pre>", re.DOTALL)


def inside(crates: list[Crate]) -> Iterator[Notice]:
    named = {crate.name: crate for crate in crates}
    for crate, face, holder, files in FONTS:
        yield Notice(f"{face} (font)", [holder], [read(named[crate].folder / file) for file in files])
    yield libertinus(named["typst-assets"])
    yield Notice("Phosphor (pictograms)", ["Copyright (c) 2020 Phosphor Icons"], [kept_text("MIT")])
    if any(crate.name == "libsqlite3-sys" and crate.is_linked for crate in crates):
        yield sqlite(named["libsqlite3-sys"])


def libertinus(typst_assets: Crate) -> Notice:
    """Only this face is copied out of the crate, so the rest of its notice does not apply."""
    parts = re.split(r"^={80}$", read(typst_assets.folder / "NOTICE"), flags=re.MULTILINE)
    (text,) = (part for part in parts if "Libertinus Serif" in part)
    return Notice("Libertinus Serif (font)", [], [text])


def sqlite(libsqlite3_sys: Crate) -> Notice:
    opening = read(libsqlite3_sys.folder / "sqlite3/sqlite3.h").split("*****")[0]
    return Notice("SQLite", ["In the public domain"], [re.sub(r"^(/\*|\*\* ?)", "", opening, flags=re.MULTILINE)])


def standard_library() -> Iterator[Notice]:
    """The compiler's own list, which covers the library on every platform."""
    title = "Rust's standard library"
    docs = Path(output_of("rustc", "--print", "sysroot").strip()) / "share/doc/rust"
    page = docs / "COPYRIGHT-library.html"
    if not page.is_file():
        # Some distributions leave the list out of their Rust.
        lines = ["Licence: MIT OR Apache-2.0", "Copyright The Rust Project Developers"]
        yield Notice(title, lines, [kept_text("MIT"), kept_text("Apache-2.0")])
        return
    own, *dependencies = re.split(r"<h3\b[^>]*>", read(page))
    lines = facts(own)
    named = set(re.findall(r"[\w.-]+", " ".join(lines)))
    yield Notice(title, lines, [read(file) for file in sorted(docs.glob("licenses/*.txt")) if file.stem in named])
    for part in dependencies:
        name = plain(part.split("</h3>")[0]).split()[-1]
        yield Notice(f"{name}, in {title}", facts(part), [html.unescape(text) for text in HTML_TEXT.findall(part)])


def facts(markup: str) -> list[str]:
    """The paragraphs of the form `<b>Label:</b> value`."""
    lines = map(plain, re.findall(r"<p>\s*(<b>.*?)</p>", HTML_TEXT.sub("", markup), flags=re.DOTALL))
    return [line for line in lines if not line.endswith(":")]


def plain(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())
