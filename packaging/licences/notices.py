"""Finds the copyright notices and licence texts of a crate."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from crates import Crate

TEXTS = Path(__file__).parent / "texts"
# Where a crate gives a choice, Apache's comes first, because its text is whole without a holder's name.
STANDARD_LICENCES = ["Apache-2.0", "MIT", "BSL-1.0", "CC0-1.0"]
LICENCE_NAME = re.compile(r"licen[cs]e|^(copying|copyright|notice|authors)", re.IGNORECASE)
UNBUILT_FOLDERS = {"benches", "examples", "sqlcipher", "tests"}
COPYRIGHT_COMMENT = re.compile(r"^//\W*(Copyright .*)", re.MULTILINE)


@dataclass
class Notice:
    title: str
    lines: list[str]
    texts: list[str]


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace")


def kept_text(name: str) -> str:
    return read(TEXTS / f"{name}.txt")


def licence_files(crate: Crate) -> list[Path]:
    def is_licence(file: Path) -> bool:
        if file.suffix == ".rs" or UNBUILT_FOLDERS.intersection(file.parts):
            return False
        return bool(LICENCE_NAME.search(file.name)) or (file.parent.name == "fonts" and file.suffix == ".txt")

    files = (file for file in crate.folder.rglob("*") if is_licence(file.relative_to(crate.folder)))
    return sorted(file for file in files if file.is_file())


def holders(crate: Crate) -> list[str]:
    """From the comments in its source, or else from its list of authors."""
    comments = {line.strip() for file in crate.folder.rglob("*.rs") for line in COPYRIGHT_COMMENT.findall(read(file))}
    authors = ", ".join(author.split(" <")[0] for author in crate.authors) or f"the authors of {crate.name}"
    return sorted(comments) or [f"Copyright {authors}"]


def standard_texts(crate: Crate, has_inner_texts: bool) -> list[str]:
    texts = []
    for choice in crate.licence.split(" AND "):
        offered = re.split(r" OR |/", choice.strip("()"))
        name = next((name for name in STANDARD_LICENCES if name in offered), None)
        if name:
            texts.append(kept_text(name))
        elif not has_inner_texts:
            raise SystemExit(
                f"The crate {crate.name} has no licence file; put the text of {choice} in {TEXTS}, "
                "and name it in STANDARD_LICENCES."
            )
    return texts


def of_crate(crate: Crate) -> Notice:
    files = licence_files(crate)
    lines = [f"Licence: {crate.licence}", f"Source: https://crates.io/crates/{crate.name}/{crate.version}"]
    texts = [read(file) for file in files]
    if not any(file.parent == crate.folder for file in files):
        lines += holders(crate)
        texts += standard_texts(crate, has_inner_texts=bool(files))
    # AccessKit's source points to this text, and its crates leave it out.
    if any("The Chromium Authors" in line for line in lines):
        texts.append(kept_text("Chromium"))
    return Notice(f"{crate.name} {crate.version}", lines, texts)
