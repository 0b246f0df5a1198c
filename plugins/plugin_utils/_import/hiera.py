"""Hiera's lookups: which of a key's values is in force, and what its %{references} stand for. Private."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from ...module_utils._config.secrets import is_secret
from .model import SITE, Key, Scope, Status
from .site import Entry, Site, for_scope
from .text import ENCRYPTED, Expression, Missing, Reference, Text, leaves, map_leaves, outline

LONGEST_CHAIN = 20
LONGEST_VALUE = 4 << 20

_TOKEN = re.compile(r"%\{([^{}]*)\}|(ENC\[\w+,[A-Za-z0-9+/=\s]*\])")
_CALL = re.compile(r"""(\w+)\(\s*(['"])(.*)\2\s*\)""")
_LOOKUPS = ("hiera", "lookup", "alias")
_SEGMENT = re.compile(r"""'([^']*)'|"([^"]*)"|([^.]+)""")
_FULL_NAME = (
    "{{ inventory_hostname if '.' in inventory_hostname else inventory_hostname ~ '.' ~ overcloud_cloud_domain }}"
)
# The facts that an inventory knows too. The playbooks gather none from the nodes.
_FACTS = {
    "hostname": "{{ inventory_hostname_short }}",
    "fqdn": _FULL_NAME,
    "domain": "{{ inventory_hostname.partition('.')[2] or overcloud_cloud_domain }}",
    "ipaddress": "{{ ansible_host }}",
}
_FACT_SYNONYMS = {"ip": "ipaddress", "certname": "fqdn", "clientcert": "fqdn"}


def _call(body: str) -> tuple[str, str]:
    found = _CALL.fullmatch(body.strip())
    return (found[1], found[3]) if found else ("scope", body.strip())


def _segments(dotted: str) -> list[str]:
    return ["".join(groups) for groups in _SEGMENT.findall(dotted)] or [""]


def _merged(low: Any, high: Any, how: str) -> Any:
    if how == "unique":
        return _union(*(each if isinstance(each, list) else [each] for each in (high, low)))
    if isinstance(low, dict) and isinstance(high, dict):
        deeper = {name: _merged(low[name], high[name], how) for name in low.keys() & high.keys() if how == "deep"}
        return {**low, **high, **deeper}
    return _union(low, high) if how == "deep" and isinstance(low, list) and isinstance(high, list) else high


def _union(first: list[Any], second: list[Any]) -> list[Any]:
    return list({repr(item): item for item in [*first, *second]}.values())


class Hiera:
    def __init__(self, keys: Iterable[Key], site: Site) -> None:
        self._site = site
        # The keys in force, by name and scope.
        self.in_force: dict[str, dict[Scope, Key]] = defaultdict(dict)
        # The keys that a reference can reach under the name of one of our variables.
        self.known_as: dict[str, str] = {}
        self._merges: dict[str, Any] = {}
        self._facts: dict[str, str] = {}
        self._measured: dict[str, tuple[int, int]] = {}
        # Each key that was merged into another, whose fate it shares.
        self.merged_into: dict[Key, Key] = {}

        ordered = sorted(keys, key=lambda key: (key.scope != SITE, key.precedence))
        for key in ordered:
            if key.name == "lookup_options":
                self._read_lookup_options(key)
        for key in ordered:
            if key.status is None:
                self._add(key)
        for name in list(self.in_force):
            self._measure(name, [])

    def _read_lookup_options(self, key: Key) -> None:
        if not (isinstance(key.value, dict) and all(isinstance(each, dict) for each in key.value.values())):
            raise key.bad("must map each key to its options")
        for name, options in key.value.items():
            try:
                re.compile(name if name.startswith("^") else "")
            except re.error:
                raise key.bad(f"has a pattern that cannot be read: {name}") from None
            self._merges[name] = options
        key.settle(Status.MAPPED, "its merges are applied to the imported values")

    def _lookup_options(self, name: str) -> dict[str, Any]:
        patterns = (each for each in self._merges if each.startswith("^") and re.search(each, name))
        options: dict[str, Any] = self._merges.get(name) or self._merges.get(next(patterns, ""), {})
        return options

    def is_sensitive(self, name: str) -> bool:
        return "Sensitive" in str(self._lookup_options(name).get("convert_to"))

    def _merge(self, key: Key) -> str | None:
        merge = self._lookup_options(key.name).get("merge")
        if isinstance(merge, dict):
            if further := sorted(name for name, value in merge.items() if value and name != "strategy"):
                self._site.ask(f"Check {key.name}: it was merged without its {', '.join(further)}.")
            merge = merge.get("strategy")
        return merge if merge in ("unique", "hash", "deep") else None

    def _add(self, key: Key) -> None:
        scopes = self.in_force[key.name]
        earlier = scopes.get(key.scope)
        below = earlier or scopes.get(SITE)
        # A key that stands twice in one file is not merged: YAML keeps only the second.
        if below and (below.source, below.within) != (key.source, key.within) and (how := self._merge(key)):
            key.value = _merged(below.value, key.value, how)
            if earlier:
                self.merged_into[earlier] = key
        elif earlier:
            earlier.lose_to(key)
        scopes[key.scope] = key

    def _looked_up(self, value: Any) -> Iterator[str]:
        for text in (leaf for leaf in leaves(value) if isinstance(leaf, str) and "%{" in leaf):
            for body, _encrypted in _TOKEN.findall(text):
                function, argument = _call(body)
                if function in _LOOKUPS and (name := self._split(argument)[0]) in self.in_force:
                    yield name

    def _split(self, dotted: str) -> list[str]:
        return [dotted] if dotted in self.in_force else _segments(dotted)

    def _measure(self, name: str, trail: list[str]) -> tuple[int, int]:
        """The length of the key's value and of its longest chain of references. Refuses a loop."""
        if name not in self._measured:
            trail = [*trail, name]
            length = links = 0
            for key in self.in_force[name].values():
                if name in trail[:-1]:
                    raise key.bad(f"refers to itself: {' -> '.join(trail[trail.index(name) :])}")
                too_far = len(trail) > LONGEST_CHAIN + 1
                found = [] if too_far else [self._measure(other, trail) for other in self._looked_up(key.value)]
                length = max(length, len(str(key.value)) + sum(size for size, _links in found))
                links = max([links, *(further + 1 for _size, further in found)])
                if too_far or links > LONGEST_CHAIN:
                    raise key.bad(f"is in a chain of references longer than the limit of {LONGEST_CHAIN}")
                if found and length > LONGEST_VALUE:
                    raise key.bad(f"grows past the limit of {LONGEST_VALUE >> 20} MiB with its references expanded")
            self._measured[name] = (length, links)
        return self._measured[name]

    def unaliased(self, value: Any, scope: Scope) -> Any:
        """What an %{alias()} stands for, for a value whose shape we need."""
        while isinstance(value, str) and (token := _TOKEN.fullmatch(value)) and token[1]:
            function, name = _call(token[1])
            scopes = self.in_force.get(name, {})
            if function != "alias" or not (key := scopes.get(scope) or scopes.get(SITE)):
                break
            if key.status is not Status.MAPPED:
                key.settle(Status.MAPPED, "copied to where an alias names it")
            value = key.value
        return value

    def translate(self, key: Key, value: Any) -> Any:
        """The value with a reference to a variable in place of each of hiera's, and of what eyaml has encrypted."""
        if isinstance(value, str) and (token := _TOKEN.fullmatch(value.strip())) and token[2]:
            return ENCRYPTED
        if any("%{" in name for name in _names_in(value)):
            return Missing("it has a %{reference} in the key of a mapping, where Ansible can have none")
        return map_leaves(value, lambda leaf: self._text(key, leaf) if isinstance(leaf, str) else leaf)

    def _text(self, key: Key, text: str) -> str | Text:
        if "ENC[" in text:
            # The line end of a folded block.
            text = text.strip()
        parts: list[str | Reference] = []
        end = 0
        for token in _TOKEN.finditer(text):
            parts += [text[end : token.start()], self._part(key, token)]
            end = token.end()
        joined: list[str | Reference] = []
        for part in filter(None, [*parts, text[end:]]):
            if isinstance(part, str) and joined and isinstance(joined[-1], str):
                joined[-1] += part
            else:
                joined.append(part)
        return Text(tuple(joined)) if any(isinstance(part, Reference) for part in joined) else "".join(map(str, joined))

    def _part(self, key: Key, token: re.Match[str]) -> str | Reference:
        if token[2]:
            entry = Entry(Missing(f"a part of {key.name} is encrypted with eyaml"), key, secret=True)
            return self._site.new_variable(f"site_{key.name}", key.scope, entry).parts[0]
        function, argument = _call(token[1])
        if function == "literal":
            return argument
        if function == "scope":
            return self._fact(key, argument) if argument.strip(":'\"") else ""
        if function not in _LOOKUPS:
            raise key.bad("calls a function that hiera does not have. It has hiera, lookup, alias, scope and literal")
        name, *path = self._split(argument)
        if name not in self.in_force:
            name, path = argument, []
        return Reference(self._variable(name, key), tuple(int(step) if step.isdecimal() else step for step in path))

    def _fact(self, key: Key, dotted: str) -> Reference:
        name = re.sub(r"^(facts\.)?(networking\.|trusted\.)?", "", ".".join(_segments(dotted.removeprefix("::"))))
        name = _FACT_SYNONYMS.get(name, name)
        if name not in self._facts:
            value = Expression(_FACTS[name]) if name in _FACTS else Missing(f"it was the fact or variable {name}")
            self._facts[name] = self._site.new_name(f"fact_{name}")
            self._site.variables[SITE][self._facts[name]] = Entry(value, key, is_secret("", name, ""))
        return Reference(self._facts[name])

    def _variable(self, name: str, user: Key) -> str:
        """A variable that is set wherever the key was."""
        variable = self.known_as.get(name) or self._define(name)
        scopes = self.in_force.get(name, {})
        if not any(scope in scopes and scopes[scope].value is not None for scope in (SITE, user.scope)):
            missing = Missing(f"no imported file sets {name}{' for the whole site' if scopes else ''}")
            self._site.variables[SITE].setdefault(variable, Entry(missing, user, is_secret("", name, "")))
        return variable

    def _define(self, name: str) -> str:
        variable = self.known_as[name] = self._site.new_name(f"site_{name}")
        keys = {scope: key for scope, key in self.in_force.get(name, {}).items() if key.value is not None}
        for scope, key in keys.items():
            value = self.translate(key, key.value)
            secret = isinstance(value, Missing) or self.is_sensitive(name) or is_secret("", name, outline(value))
            self._site.variables[scope][variable] = Entry(value, key, secret)
            if key.status is not Status.MAPPED:
                key.settle(Status.MAPPED, f"{variable}{for_scope(scope)}, which other values refer to")
        return variable


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _names_in(item)
