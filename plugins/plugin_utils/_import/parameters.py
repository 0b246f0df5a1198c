"""Places Puppet's class parameters and TripleO's Heat parameters. Private."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from ...module_utils._config.settings import SERVICE_DEFAULT
from .._parameters.convert import convert
from .._parameters.table import PARAMETERS, Parameter
from .._parameters.values import VARIABLE_LAYER
from .extra_options import ExtraOptions
from .hiera import Hiera
from .model import SITE, Key, Scope, Status
from .names import BY_PUPPET, BY_TRIPLEO, Leftovers
from .site import NotKnownYet, OptionName, Site, for_scope
from .text import RoleDefault
from .trial import described


def tidy(parameter: Parameter, value: Any) -> Any:
    """'4096' as 4096, and so on. What is not of the parameter's type stays, for the trial to find."""
    if isinstance(value, str) and value != SERVICE_DEFAULT and parameter.type in ("bool", "int", "float"):
        try:
            return convert(parameter, value)
        except ValueError:
            return value
    return value


class Placer:
    def __init__(self, site: Site, hiera: Hiera, leftovers: Leftovers) -> None:
        self._site = site
        self._hiera = hiera
        self._leftovers = leftovers
        self._extra = ExtraOptions(site, hiera, leftovers)

    def place(self, heat: list[Key]) -> None:
        puppet = [key for scopes in self._hiera.in_force.values() for key in scopes.values()]
        rows = {key: BY_PUPPET.get(key.name, []) for key in puppet} | {
            key: BY_TRIPLEO.get(key.name, []) for key in heat
        }
        self._share_names(rows)

        def precedence(key: Key) -> tuple[Any, ...]:
            # Of two spellings in one file, Puppet reads only today's.
            is_current = any(row.puppet[:1] == [key.name] for row in rows[key])
            return key.rank, key.source.position, is_current, key.line

        from_heat = set(heat)
        for key in sorted(rows, key=precedence, reverse=True):
            if rows[key]:
                # TripleO's templates take an empty value for "not set".
                self._parameter(key, rows[key], key.value is None or (key in from_heat and key.value in ("", [], {})))
            elif key not in from_heat:
                self._extra.place(key)
        for key in rows:
            if key.status is None:
                (self._leftovers.tripleo if key in from_heat else self._leftovers.puppet)(key)
        for earlier, later in reversed(self._hiera.merged_into.items()):
            earlier.settle(later.status or Status.MAPPED, f"{later.detail} (merged with {later.place})")

    def _share_names(self, rows: dict[Key, list[Parameter]]) -> None:
        """A reference to a key can name the key's own variable, if nothing else sets that."""
        keys_of = defaultdict(list)
        for key, found in rows.items():
            for row in found:
                keys_of[row.variable].append(key)
        for variable, keys in keys_of.items():
            name = keys[0].name
            is_plain = all(key.name == name and key.value is not None and key.scope.kind != "machine" for key in keys)
            if is_plain and SITE in self._hiera.in_force.get(name, ()) and not PARAMETERS[variable].retired:
                self._hiera.known_as.setdefault(name, variable)

    def _parameter(self, key: Key, rows: list[Parameter], is_unset: bool) -> None:
        live = [row for row in rows if not row.retired]
        if not live:
            if key.status is None:
                key.settle(Status.RETIRED, rows[0].retired or "")
            return
        free = [row for row in live if not self._site.beaten(row.variable, key)]
        if not free:
            return
        value = RoleDefault() if is_unset else self._hiera.translate(key, key.value)
        if key.scope.kind == "machine" and self._for_machine(key, free[0], value):
            return
        for row in free:
            given = value
            # A parameter that writes no option of its own has none to remove.
            if value == SERVICE_DEFAULT and row.type == "bool" and not row.options:
                given = RoleDefault()
            self._site.set_variable(row.variable, tidy(row, given), key, secret=self._hiera.is_sensitive(key.name))
        notes = [f". Deprecated: {row.deprecated}" for row in free if row.deprecated]
        unset = ", left at its default" if is_unset else ""
        key.settle(
            Status.MAPPED, ", ".join(row.variable for row in free) + for_scope(key.scope) + unset + "".join(notes)
        )

    def _for_machine(self, key: Key, row: Parameter, value: Any) -> bool:
        """Data by machine UUID holds options, and no variables."""
        is_simple = row.options and row.type in ("str", "bool", "int", "float")
        options = {} if is_simple else self._worked_out(row, value, key.scope)
        if row.file and not options:
            given = row.default if isinstance(value, RoleDefault) else tidy(row, value)
            for section, _slash, option in (name.rpartition("/") for name in row.options):
                options[row.file, section, option] = given
        for name, each in options.items():
            self._site.set_option(name, each, key, secret=row.secret)
        return bool(options)

    def _worked_out(self, row: Parameter, value: Any, scope: Scope) -> dict[OptionName, Any]:
        """The options that the role makes of the value."""
        try:
            plain = self._site.plain(value, scope)
        except NotKnownYet:
            return {}
        node = described({row.variable: plain}, [row.written_by or row.role], self._site.release)
        return {
            (file, setting.section, setting.key): setting.value
            for file, settings in node.settings.items()
            for setting in settings.values()
            if (setting.variable, setting.layer) == (row.variable, VARIABLE_LAYER)
        }
