"""The variables and extra options that an import has gathered so far. Private."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...module_utils._config.edit import Option, edit
from ...module_utils._config.errors import ConfigError
from ...module_utils._config.references import unescape
from ...module_utils._config.schema import Schema
from ...module_utils._config.secrets import is_secret
from .._describe.config_files import CONFIG_FILES
from .._describe.layers import LAYERS
from .._describe.validate import schema_for
from .._parameters.table import PARAMETERS
from .model import SITE, Key, Scope, Status
from .text import ENCRYPTED, Expression, Missing, Reference, RoleDefault, Text, leaves, map_leaves, outline, refer_to

# A service or file of the extra-config layers, a section and a key.
OptionName = tuple[str, str, str]
NODE_DATA = LAYERS[6]
# The editor and the tables quote a value that they do not know to be secret.
_QUOTED_VALUE = re.compile(r""" \(given: .*|, not (['"]).*\1|, not [\d.-]+""", re.DOTALL)


class NotKnownYet(Exception):
    """The value depends on one that is still to be filled in, or on the host."""


@dataclass
class Entry:
    value: Any
    key: Key | None = None
    secret: bool = False
    comment: str = ""


def layer_of(scope: Scope) -> str:
    return LAYERS[3] if scope == SITE else {"group": LAYERS[4], "host": LAYERS[5], "machine": NODE_DATA}[scope.kind]


def without_values(message: str) -> str:
    return _QUOTED_VALUE.sub("", message)


def for_scope(scope: Scope) -> str:
    return "" if scope == SITE else f", for {scope}"


class Site:
    def __init__(self, release: int) -> None:
        self.release = release
        self.variables: dict[Scope, dict[str, Entry]] = defaultdict(dict)
        self.options: dict[Scope, dict[OptionName, Entry]] = defaultdict(dict)
        # The groups of TripleO's custom roles, each with those that it is a child of.
        self.parents: dict[str, list[str]] = {}
        # What the operator has to do, besides filling variables in.
        self.tasks: dict[str, None] = {}
        self._names = set(PARAMETERS)

    def schema(self, service: str) -> Schema | None:
        name = CONFIG_FILES[service].get("schema")
        return schema_for(name, self.release) if name else None

    def ask(self, task: str) -> None:
        self.tasks[task] = None

    def new_name(self, wish: str) -> str:
        name = stem = re.sub(r"[^a-z0-9_]+", "_", wish.lower()).strip("_")
        number = 1
        while name in self._names:
            number += 1
            name = f"{stem}_{number}"
        self._names.add(name)
        return name

    def new_variable(self, wish: str, scope: Scope, entry: Entry) -> Text:
        name = self.new_name(wish)
        self.variables[SITE if scope.kind == "machine" else scope][name] = entry
        return refer_to(name)

    def beaten(self, variable: str, key: Key) -> bool:
        """Whether another key keeps the variable. The loser is settled."""
        own, wide = (self.variables[scope].get(variable) for scope in (key.scope, SITE))
        # Ansible would let the group win, but a site's ExtraConfig beats a role's parameter.
        if wide and wide.key and wide.key.rank > key.rank:
            key.lose_to(wide.key)
            return True
        return _keeps(own, key)

    def set_variable(self, variable: str, value: Any, key: Key, *, secret: bool = False) -> None:
        secret = secret or value == ENCRYPTED or PARAMETERS[variable].secret or is_secret("", "", outline(value))
        self.variables[key.scope][variable] = Entry(value, key, secret)

    def set_option(self, name: OptionName, value: Any, key: Key, *, secret: bool = False) -> None:
        service, section, option = name
        schema = self.schema(service)
        if schema:
            section, option = schema.current_name(section, option)
        name = (service, section, option)
        if _keeps(self.options[key.scope].get(name), key):
            return
        target = " > ".join(filter(None, [layer_of(key.scope), *name]))
        key.settle(Status.MAPPED, target + for_scope(key.scope))
        secret = value is not None and (
            secret or value == ENCRYPTED or is_secret(section, option, outline(value), schema)
        )
        if problem := self._problem(name, value, key.scope):
            value = Missing(f"{section}/{option} {problem}")
        if isinstance(value, Missing) or (secret and not is_one_reference(value)):
            value = self.new_variable(f"site_{'_'.join(name)}", key.scope, Entry(value, key, secret))
        self.options[key.scope][name] = Entry(value, key, secret)

    def _problem(self, name: OptionName, value: Any, scope: Scope) -> str | None:
        service, section, option = name
        dialect = CONFIG_FILES[service].get("dialect", "oslo")
        try:
            edit(
                "", [Option(section, option, self.plain(value, scope))], self.schema(service), path="", dialect=dialect
            )
        except NotKnownYet:
            return None
        except ConfigError as error:
            return without_values(error.problems[0].message)
        return None

    def chain(self, scope: Scope) -> list[Scope]:
        """The scopes whose variables reach this one, the winner last."""
        parents = self.parents.get(scope.name, []) if scope.kind == "group" else []
        return list(dict.fromkeys([SITE, *(Scope("group", name) for name in parents), scope]))

    def visible(self, variable: str, scope: Scope) -> Entry | None:
        found = (self.variables.get(each, {}).get(variable) for each in reversed(self.chain(scope)))
        return next(filter(None, found), None)

    def plain(self, value: Any, scope: Scope) -> Any:
        """The value as Ansible will see it. Raises NotKnownYet."""

        def follow(reference: Reference) -> Any:
            entry = self.visible(reference.variable, scope)
            found = self.plain(entry.value if entry else Missing(""), scope)
            try:
                for step in reference.path:
                    found = found[step]
            except (LookupError, TypeError):
                raise NotKnownYet from None
            return found

        def resolve(leaf: Any) -> Any:
            if isinstance(leaf, Missing | Expression | RoleDefault):
                raise NotKnownYet
            if not isinstance(leaf, Text):
                return leaf
            parts = [part if isinstance(part, str) else follow(part) for part in leaf.parts]
            return parts[0] if len(parts) == 1 else "".join(map(str, parts))

        return map_leaves(value, resolve)

    def layer(self, scope: Scope) -> dict[str, Any]:
        """The scope's options, in the shape of an extra-config layer."""
        layer: dict[str, Any] = {}
        for (service, section, option), entry in sorted(self.options.get(scope, {}).items()):
            sections = layer.setdefault(service, {})
            (sections.setdefault(section, {}) if section else sections)[option] = entry.value
        return layer

    def entries(self) -> Iterator[tuple[Scope, str, Entry]]:
        for scope, variables in self.variables.items():
            for name, entry in variables.items():
                yield scope, name, entry

    def settle_layers(self) -> None:
        """Extra config beats any variable, so it must give way where the variable's key had the precedence."""
        for scope, variable, entry in list(self.entries()):
            row = PARAMETERS.get(variable)
            if not (row and row.file and entry.key) or isinstance(entry.value, RoleDefault):
                continue
            for section, _slash, option in (each.rpartition("/") for each in row.options):
                name = (row.file, section, option)
                own, wide = (self.options[each].get(name) for each in (scope, SITE))
                if own:
                    if not _keeps(own, entry.key):
                        del self.options[scope][name]
                elif wide and wide.key and wide.key.rank > entry.key.rank:
                    entry.key.lose_to(wide.key)
                elif wide:
                    self.options[scope][name] = Entry(refer_to(variable), entry.key)

    def unescape_secrets(self) -> None:
        """The input holds a secret as it stood in an oslo.config file. We escape it ourselves when we write it."""
        secrets = [(scope, entry) for scope, name, entry in self.entries() if _goes_to_oslo(name)]
        for scope, options in self.options.items():
            secrets += [(scope, entry) for name, entry in options.items() if self.schema(name[0])]
        changes = []
        for scope, entry in secrets:
            try:
                text = self.plain(entry.value, scope) if entry.secret else None
            except NotKnownYet:
                continue
            if isinstance(text, str) and unescape(text) != text:
                changes.append((scope, entry, unescape(text)))
        for scope, entry, text in changes:
            holder = self.visible(entry.value.parts[0].variable, scope) if is_one_reference(entry.value) else entry
            if holder and holder.key is entry.key:
                holder.value = text
            else:
                entry.value = self.new_variable("site_unescaped_secret", scope, Entry(text, entry.key, secret=True))

    def spread_secrecy(self) -> None:
        """Whatever a secret is made of is a secret too, but for the host that follows a URL's login."""
        by_name: dict[str, list[Entry]] = defaultdict(list)
        for _scope, name, entry in self.entries():
            by_name[name].append(entry)
        options = [entry for entries in self.options.values() for entry in entries.values()]
        pending = [entry for entry in [*options, *(entry for _scope, _name, entry in self.entries())] if entry.secret]
        while pending:
            for text in (leaf for leaf in leaves(pending.pop().value) if isinstance(leaf, Text)):
                for before, part in zip(("", *text.parts), text.parts, strict=False):
                    is_host = str(before).endswith("@") and "://" in outline(text)
                    if isinstance(part, Reference) and not is_host:
                        found = [entry for entry in by_name[part.variable] if not entry.secret]
                        pending += found
                        for entry in found:
                            entry.secret = True


def _keeps(holder: Entry | None, key: Key) -> bool:
    """Within one file and rank, the key that was placed first stays."""
    if holder is None or holder.key is None:
        return False
    if holder.key.precedence[:2] < key.precedence[:2]:
        holder.key.lose_to(key)
        return False
    key.lose_to(holder.key)
    return True


def is_one_reference(value: Any) -> bool:
    return isinstance(value, Text) and len(value.parts) == 1


def _goes_to_oslo(variable: str) -> bool:
    return variable in PARAMETERS and not re.search("swift|snmp", variable)
