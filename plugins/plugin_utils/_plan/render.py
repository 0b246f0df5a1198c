"""The files of one host's plan. Private."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from .items import Item, as_yaml

OVERVIEW = "/node.yml"
_HEADINGS = {
    "unknown": "only_the_node_knows",
    "package": "packages",
    "account": "accounts",
    "directory": "directories",
    "mode": "files",
    "unit": "units",
    "step": "steps",
    "deployment": "deployments",
}


def _place(option: Item) -> tuple[bool, str, str]:
    section, _slash, key = option.name.rpartition("/")
    return section != "DEFAULT", section, key


def _config(options: Iterable[Item]) -> str:
    lines = ["# The options that overcloud.fleet manages in this file. Its others stay as they are."]
    for section, members in groupby(sorted(options, key=_place), lambda option: _place(option)[1]):
        lines += ["", f"[{section}]"] if section else [""]
        for option in members:
            lines += [f"# {option.origin}", option.lines or f"# {_place(option)[2]} is removed"]
    return "\n".join(lines) + "\n"


def render(items: Sequence[Item]) -> dict[str, str]:
    """Each file's text, by its path on the node."""
    files: dict[str, str] = {}
    configs: dict[str, list[Item]] = {}
    overview: dict[str, dict[str, str | None]] = {heading: {} for heading in _HEADINGS.values()}
    for item in items:
        if item.kind == "option":
            configs.setdefault(item.where, []).append(item)
        elif item.kind == "file":
            files[item.name] = item.value or ""
        else:
            overview[_HEADINGS[item.kind]][item.name] = item.value
    files.update({path: _config(options) for path, options in configs.items()})
    if listed := {heading: entries for heading, entries in overview.items() if entries}:
        files[OVERVIEW] = as_yaml(listed)
    return files
