"""Writes one file with the licences of all that a build holds: collect.py TARGET FILE."""

from __future__ import annotations

import subprocess
import sys
import textwrap
from pathlib import Path

import bundled
import crates
from notices import Notice, of_crate

PREFACE = """\
The licences of other people's work in Baize for {target}

Baize itself is under LICENSE-MIT or LICENSE-APACHE, at your choice. Each work
that is built into it is listed here with the numbers of its licence texts,
which follow the list. The crates are unchanged, and their source can be had
at the addresses given."""
RULE = "=" * 79


def notices_for(target: str) -> list[Notice]:
    known = crates.known_for(target)
    linked = [of_crate(crate) for crate in known if crate.is_linked]
    return [*bundled.inside(known), *linked, *bundled.standard_library()]


def document(target: str) -> str:
    # Hundreds of crates have the same text, laid out in different ways.
    numbers: dict[str, int] = {}
    texts: list[str] = []

    def number_of(text: str) -> int:
        words = " ".join(text.split())
        if words not in numbers:
            numbers[words] = len(numbers) + 1
            texts.append(f"{RULE}\nText {numbers[words]}\n{RULE}\n\n" + textwrap.dedent(text).strip("\n").rstrip())
        return numbers[words]

    def entry(notice: Notice) -> str:
        cited = ", ".join(map(str, sorted(set(map(number_of, notice.texts)))))
        return "\n    ".join([notice.title, *notice.lines, *([f"Texts: {cited}"] if cited else [])])

    entries = [entry(notice) for notice in notices_for(target)]
    return "\n\n".join([PREFACE.format(target=target), *entries, *texts]) + "\n"


def main() -> None:
    if len(sys.argv) != 3:
        raise SystemExit("Usage: collect.py TARGET FILE")
    try:
        # The mark tells a browser the encoding, which most static hosts do not.
        Path(sys.argv[2]).write_bytes(document(sys.argv[1]).encode("utf-8-sig"))
    except (OSError, subprocess.CalledProcessError) as error:
        raise SystemExit(f"The licences could not be collected: {error}") from error


if __name__ == "__main__":
    main()
