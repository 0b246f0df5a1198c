"""report.md: what is left to do, and what became of every key. It shows names, and no value. Private."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from .importer import Imported
from .inventory import file_of
from .model import Key, Status
from .text import Missing

REPORT = "report.md"
# What needs a look comes first.
_ORDER = [Status.UNKNOWN, Status.RETIRED, Status.OVERRIDDEN, Status.UNMANAGED, Status.MAPPED]
# An underscore inside a word, and a > with spaces around it, mean nothing to Markdown.
_MARKUP = re.compile(r"[\\`*\[\]<|&~$]|(?<!\w)_+|_+(?!\w)")


def _text(text: str) -> str:
    one_line = text if text.isprintable() else ascii(text)[1:-1]
    return _MARKUP.sub(lambda found: "".join(f"\\{sign}" for sign in found[0]), one_line)


def _table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [columns, ["---"] * len(columns), *([_text(str(cell)) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def counts(keys: Iterable[Key]) -> dict[str, int]:
    found = Counter(key.status for key in keys)
    return {status.value: found[status] for status in Status}


def to_fill_in(imported: Imported) -> list[tuple[str, str, str, str]]:
    return sorted(
        (name, file_of(scope, entry), entry.value.reason, entry.key.place if entry.key else "")
        for scope, name, entry in imported.site.entries()
        if isinstance(entry.value, Missing)
    )


def _blocks(imported: Imported) -> Iterator[str]:
    yield "# Import report"
    yield f"Options are judged by Nova {imported.site.release}. This report holds names, and no secret."
    summary = [[source.path, source.kind.value, *counts(source.keys).values()] for source in imported.sources]
    yield _table(["File", "Kind", *(status.value.capitalize() for status in Status)], summary)
    if missing := to_fill_in(imported):
        yield "## To fill in"
        yield "A run that needs one of these stops and names it."
        yield _table(["Variable", "In", "Why", "Needed by"], missing)
    if imported.wanted:
        yield "## Still to set"
        yield "The roles need these, and the files do not give them. Skip those that your inventory has."
        yield _table(["Variable", "What the roles say"], sorted(imported.wanted.items()))
    tasks = list(imported.site.tasks)
    for path, names in imported.additions.items():
        if names:
            tasks.append(f"The roles may add or remove these options of {path}: {', '.join(names)}.")
    if tasks:
        yield "## To check"
        yield "\n".join(f"- {_text(task)}" for task in tasks)
    for source in imported.sources:
        yield f"## Keys of {_text(source.path)}"
        keys = sorted(source.keys, key=lambda key: (_ORDER.index(key.status or Status.UNKNOWN), key.line))
        rows = [
            [key.line, " > ".join([*key.within, key.name]), (key.status or Status.UNKNOWN).value, key.detail]
            for key in keys
        ]
        yield _table(["Line", "Key", "Outcome", "Where to, or why"], rows)


def report(imported: Imported) -> str:
    return "\n\n".join(_blocks(imported)) + "\n"
