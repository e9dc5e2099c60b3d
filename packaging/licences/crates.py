"""Asks Cargo which of other people's crates a build holds."""

from __future__ import annotations

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BROWSER = "wasm32-unknown-unknown"


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: list[str]
    folder: Path
    is_linked: bool


def output_of(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def linked_into(target: str) -> set[tuple[str, str]]:
    """Names and versions. Macros, and what only build scripts and tests use, are not in the programs."""
    # The same packages as the builds name, so that features are resolved in the same way.
    packages = "--package=baize" if target == BROWSER else "--workspace"
    flags = ["--edges=normal,no-proc-macro", "--prefix=none", "--color=never", f"--target={target}"]
    lines = output_of("cargo", "tree", "--quiet", "--locked", packages, *flags).splitlines()
    return {(words[0], words[1].removeprefix("v")) for words in map(str.split, lines) if words}


def known_for(target: str) -> list[Crate]:
    linked = linked_into(target)
    metadata = output_of(
        "cargo", "metadata", "--quiet", "--locked", "--format-version=1", f"--filter-platform={target}"
    )
    return [
        Crate(
            name=package["name"],
            version=package["version"],
            licence=package["license"] or "See its text",
            authors=package["authors"],
            folder=Path(package["manifest_path"]).parent,
            is_linked=(package["name"], package["version"]) in linked,
        )
        for package in json.loads(metadata)["packages"]
        if package["source"]
    ]
