#!/usr/bin/env python3
"""Prints the licences of all that is linked into Fivefold for one Rust target."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")
RULE = "=" * 79

# What is licensed, and the text of one of its licences.
Notice = tuple[str, str]


def run(*command: str) -> str:
    return subprocess.check_output(command, cwd=PROJECT, encoding="utf-8")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def standard_text(heading: str) -> str:
    """The terms for a crate that names its licence but is published without it."""
    if re.search(r"\bMIT\b", heading) and " AND " not in heading:
        text = read(PROJECT / "LICENSE-MIT")
        return text[text.index("Permission is hereby granted") :]
    if heading.endswith("(BSL-1.0)"):
        return "The Boost Software License 1.0: https://www.boost.org/LICENSE_1_0.txt"
    sys.exit(f"error: {heading} comes with no licence file")


def crate_notices(package: str, target: str) -> Iterator[Notice]:
    tree = run(
        *("cargo", "tree", "--locked", "--package", package, "--target", target),
        *("--edges", "normal,no-proc-macro", "--prefix", "none"),
    )
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = run(
        *("cargo", "metadata", "--locked", "--format-version", "1"),
        *("--filter-platform", target),
    )
    for crate in json.loads(metadata)["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        # Our own crates are from no registry.
        if name not in linked or crate["source"] is None:
            continue
        folder = Path(crate["manifest_path"]).parent
        files = [f for f in sorted(folder.iterdir()) if LICENCE_FILE.match(f.name)]
        heading = f"{name} ({crate['license']})"
        for file in files:
            yield heading, read(file)
        if not files:
            owners = ", ".join(crate["authors"]) or crate["repository"]
            yield f"{heading}\nCopyright (c) {owners}", standard_text(heading)


def runtime_notices(target: str) -> Iterator[Notice]:
    rust = run("rustc", "--version").split()[1]
    owner = "Copyright (c) The Rust Project Contributors"
    yield (
        f"The Rust standard library v{rust} (MIT OR Apache-2.0)\n{owner}",
        read(PROJECT / "LICENSE-APACHE"),
    )
    if target.endswith("-windows-gnu"):
        if not MINGW_NOTICE.is_file():
            sys.exit(f"error: {MINGW_NOTICE} is missing: build on Debian or Ubuntu")
        yield "The MinGW-w64 runtime", read(MINGW_NOTICE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="such as x86_64-unknown-linux-gnu")
    parser.add_argument("--package", default="fivefold", help="or a binding's crate")
    args = parser.parse_args()

    users: dict[str, list[str]] = defaultdict(list)
    notices = [*runtime_notices(args.target), *crate_notices(args.package, args.target)]
    for name, text in notices:
        users[text].append(name)
    sections = ["Fivefold's programs contain the following work of others."]
    for text, names in users.items():
        sections.append("\n".join([RULE, *names, RULE, "", text]))
    sys.stdout.buffer.write("\n\n".join(sections).encode() + b"\n")


if __name__ == "__main__":
    main()
