"""Writes the module reference from the modules' own documentation.

With --check it writes nothing, and fails if a page is stale.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from antsibull_docs_parser.md import to_md
from antsibull_docs_parser.parser import Context, parse
from generate_roles import ROOT, cell, write_or_check

COLLECTION = "overcloud.fleet"


def prose(description: str | list[str]) -> str:
    text = description if isinstance(description, str) else " ".join(description)
    # The library escapes every punctuation mark, which renders well but is hard to read as text.
    return re.sub(r"\\([.,:;'=/()|-])", r"\1", to_md(parse(text, Context(), errors="exception")))


def rows(entries: dict[str, Any], nested: str, prefix: str = "") -> Iterator[str]:
    for name, entry in entries.items():
        notes = ["required"] if entry.get("required") else []
        notes += [f"{key}: `{json.dumps(entry[key])}`" for key in ("default", "choices", "aliases") if key in entry]
        cells = [f"`{prefix}{name}`", entry.get("type", "str"), "; ".join(notes), prose(entry["description"])]
        yield "| " + " | ".join(map(cell, cells)) + " |"
        yield from rows(entry.get(nested, {}), nested, f"{prefix}{name}.")


def page(module: dict[str, Any]) -> str:
    doc = module["doc"]
    lines = [f"# {COLLECTION}.{doc['module']}", "", "<!-- Written by `make generate` from the module. -->", ""]
    lines += [f"{doc['short_description']}.", ""]
    for paragraph in [*doc["description"], *doc.get("notes", ())]:
        lines += [prose(paragraph), ""]
    for title, entries, nested in (
        ("Options", doc["options"], "suboptions"),
        ("Returns", module["return"], "contains"),
    ):
        lines += [f"## {title}", "", "| Name | Type | Notes | Meaning |", "|---|---|---|---|"]
        lines += [*rows(entries or {}, nested), ""]
    return "\n".join([*lines, "## Examples", "", "```yaml", module["examples"].strip(), "```", ""])


def generated() -> Iterator[tuple[Path, str]]:
    public = sorted(
        f"{COLLECTION}.{path.stem}"
        for pattern in ("nova_*.py", "swift_ring.py")
        for path in ROOT.glob(f"plugins/modules/{pattern}")
    )
    command = [str(Path(sys.executable).with_name("ansible-doc")), "--json", *public]
    shown = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    for module in json.loads(shown.stdout).values():
        yield ROOT / "docs" / "reference" / "modules" / f"{module['doc']['module']}.md", page(module)


if __name__ == "__main__":
    sys.exit(write_or_check(generated()))
