"""The imported variables as files to keep beside an inventory. Private."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from .._parameters.table import FLEET, PARAMETERS
from .model import SITE, Scope
from .site import NODE_DATA, Entry, Site, is_one_reference, layer_of
from .text import JINJA, Expression, Missing, RoleDefault, Text

VALUES = "imported.yml"
FILL_IN = "imported_fill_in.yml"
SECRETS = "imported_secrets.yml"
GROUPS = "imported_groups.yml"
_HEADINGS = {
    VALUES: "Imported settings. report.md says where each one came from.",
    FILL_IN: "Put a value in place of each undef(). Until then, a run that needs one stops and names it.",
    SECRETS: "Imported secrets. Put a value in place of each undef(), then: ansible-vault encrypt THIS_FILE",
}
_OWN = "The site's own values, which the others refer to"
_EXTRA = "Options that have no variable"
_ORDER = {name: position for position, name in enumerate(PARAMETERS)}


class File(NamedTuple):
    text: str
    mode: int = 0o644


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def template(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"')

    def text(self, text: str) -> yaml.Node:
        return self.represent_scalar("!unsafe", text, '"') if JINJA.search(text) else self.represent_str(text)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(Text, lambda dumper, text: dumper.template(str(text)))
_Dumper.add_representer(Expression, lambda dumper, expression: dumper.template(expression.template))
_Dumper.add_multi_representer(dict, _Dumper.represent_dict)


def _dump(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)


def file_of(scope: Scope, entry: Entry) -> str:
    is_hidden = entry.secret and not (
        is_one_reference(entry.value) or isinstance(entry.value, Expression | RoleDefault)
    )
    name = SECRETS if is_hidden else FILL_IN if isinstance(entry.value, Missing) else VALUES
    return f"{'group' if scope.kind == 'group' else 'host'}_vars/{scope.name}/{name}"


def _assignment(name: str, entry: Entry) -> str:
    value, comment = entry.value, entry.comment
    if isinstance(value, Missing):
        comment = value.reason[0].upper() + value.reason[1:] + (f" ({entry.key.place})" if entry.key else "")
        value = Expression(f"{{{{ undef(hint='Fill in {name}') }}}}")
    elif isinstance(value, RoleDefault):
        row = PARAMETERS[name]
        value = Expression(row.role_default) if row.fallback else row.default
    printable = re.sub(r"[^ -~]", "?", comment)
    return (f"# {printable}\n" if comment else "") + _dump({name: value})


def _heading(name: str) -> str:
    if name not in PARAMETERS:
        return _OWN
    role = PARAMETERS[name].role
    return _EXTRA if name.endswith(("extra_config", "node_data")) else "The fleet" if role == FLEET else f"Role {role}"


def _entries(site: Site) -> Iterator[tuple[Scope, str, Entry]]:
    yield from sorted(site.entries(), key=lambda found: (_ORDER.get(found[1], -1), found[1]))
    layers = {scope: layer for scope in site.options if (layer := site.layer(scope))}
    for scope, layer in layers.items():
        if scope.kind != "machine":
            yield scope, layer_of(scope), Entry(layer)
    if machines := {scope.name: layer for scope, layer in sorted(layers.items()) if scope.kind == "machine"}:
        yield SITE, NODE_DATA, Entry(machines)


def inventory_files(site: Site) -> dict[str, File]:
    parts: dict[str, dict[str, str]] = defaultdict(lambda: defaultdict(str))
    for scope, name, entry in _entries(site):
        if not (scope == SITE and isinstance(entry.value, RoleDefault)):
            parts[file_of(scope, entry)][_heading(name)] += _assignment(name, entry)
    files = {}
    for path, sections in sorted(parts.items()):
        name = path.rpartition("/")[2]
        text = f"---\n# {_HEADINGS[name]}\n" + "".join(f"\n## {title}\n{lines}" for title, lines in sections.items())
        files[path] = File(text, 0o600) if name == SECRETS else File(text)
    groups: dict[str, Any] = {}
    for group, parents in site.parents.items():
        for parent in parents or ["all"]:
            groups.setdefault(parent, {"children": {}})["children"][group] = {}
    if groups:
        files[GROUPS] = File(f"---\n# An inventory with a group for each of TripleO's custom roles.\n{_dump(groups)}")
    return files
