"""An existing nova.conf: a variable where there is one, and extra config for the rest. Private."""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlsplit

from ...module_utils._config.dialects import Oslo
from ...module_utils._config.errors import BadValue
from ...module_utils._config.meaning import meaning
from ...module_utils._config.references import references
from ...module_utils._config.schema import Name, Schema, Spec
from ...module_utils._config.secrets import is_plain_url, is_secret
from ...module_utils._config.settings import with_auth_sections
from ...module_utils._config.values import to_texts
from .._describe.validate import schema_for
from .._parameters.convert import convert
from .._parameters.table import Parameter
from .model import BadInput, Key, Scope, Source, Status
from .names import BY_LAST_WORD, BY_NOVA_OPTION, BY_PUPPET, Leftovers, leftover
from .parameters import tidy
from .site import Entry, Site, for_scope
from .sources import HOST_NAME
from .text import Missing
from .trial import described, variables_of

_HOST = ("DEFAULT", "host")
_CONSOLE_URL = ("vnc", "novncproxy_base_url")
_ABOUT_ONE_HOST = re.compile(r"host|my_\w*ip|\w*(listen|proxyclient_address|inbound_addr|proxy_host)")
_SAME_EVERYWHERE = re.compile(r"0\.0\.0\.0|::|127\.0\.0\.1|localhost|\$\w+")
_STARRED = re.compile(r"\*{3,}")


class NovaConf:
    """The files of one node, such as nova.conf and nova-compute.conf."""

    def __init__(self, sources: list[Source], site: Site, leftovers: Leftovers) -> None:
        self._site = site
        self._leftovers = leftovers
        schema = schema_for("nova", site.release)
        self._schema = with_auth_sections(cast(Schema, schema), [source.data for source in sources])
        self._options: dict[Name, Key] = {}
        self._dead: dict[Name, Key] = {}
        for source in sources:
            self._read(source)
        self._scope = sources[0].scope
        self._host = self._host_scope(sources)
        # In a file that is as new as that, an option that Nova no longer reads had no effect, and must get none.
        self._is_modern = ("DEFAULT", "transport_url") in self._options

    def _read(self, source: Source) -> None:
        found: dict[Name, list[Key]] = defaultdict(list)
        for name, entries in source.data.entries.items():
            current = self._schema.current_name(*name)
            found[current] += [source.key(entry.start + 1, "/".join(name), entry.value) for entry in entries]
        ours = [
            name
            for name in found
            if self._schema.spec(*name) or self._old_row(name) or leftover("option", "/".join(name))
        ]
        if len(ours) * 3 < len(found):
            raise BadInput(source.path, 1, "is no nova.conf: Nova knows fewer than a third of its options")
        for name, keys in found.items():
            spec = self._schema.spec(*name)
            # oslo.config prefers today's name, and then the last line.
            *others, winner = sorted(keys, key=lambda key: (key.name == "/".join(name), key.line))
            if spec and spec.multi:
                earlier = self._options[name].value if name in self._options else []
                winner.value = [*earlier, *(key.value for key in [*others, winner])]
            holder = self._options if spec else self._dead
            for key in filter(None, [*others, holder.get(name)]):
                if spec and spec.multi:
                    key.settle(Status.MAPPED, f"together with {winner.place}")
                else:
                    key.lose_to(winner)
            holder[name] = winner

    def _host_scope(self, sources: list[Source]) -> Scope:
        named = [key for source in sources for key in source.keys if key.name == "DEFAULT/host"]
        if self._scope.kind == "host":
            return self._scope
        if len({key.value for key in named}) > 1:
            raise named[-1].bad(f"names another node than {named[0].place}. Give each file its `host` in the list")
        names = [*(key.value for key in named), Path(sources[0].path).stem, "node"]
        return Scope("host", next(name for name in names if HOST_NAME.fullmatch(name)))

    def place(self) -> None:
        own_address = self._options.get(("DEFAULT", "my_ip"))
        for name, key in [*self._options.items(), *self._dead.items()]:
            by_name = _ABOUT_ONE_HOST.fullmatch(name[1]) and (name[1] != "host" or name == _HOST)
            by_value = own_address and key.value == own_address.value and name in self._options
            if (by_name or by_value) and not _SAME_EVERYWHERE.fullmatch(str(key.value)):
                key.scope = self._host
        for name, key in self._options.items():
            self._as_variable(name, key)
        for name, key in self._dead.items():
            self._revive(name, key)
        self._keep_disks_where_they_are()
        self._reconcile()
        if self._host != self._scope and (self._site.variables[self._host] or self._site.options[self._host]):
            task = f"Check that host_vars/{self._host.name} is named after the node's name in the inventory."
            self._site.ask(task)

    def _old_row(self, name: Name) -> Parameter | None:
        """The parameter that kept the name of an option that is gone."""
        section, option = name
        rows = BY_LAST_WORD.get(f"{section}_{option}", [])
        if section in ("DEFAULT", "oslo_messaging_rabbit"):
            rows = BY_PUPPET.get(f"nova::{option}") or BY_LAST_WORD.get(option, [])
        elif section == "keystone_authtoken":
            rows = BY_PUPPET.get(f"nova::api::{option}", [])
        return rows[0] if len(rows) == 1 else None

    def _row(self, name: Name) -> Parameter | None:
        rows = [row for each in self._schema.names(*name) for row in BY_NOVA_OPTION.get("/".join(each), ())]
        if rows:
            return min(rows, key=lambda row: (bool(row.deprecated), row.role != "nova"))
        # The rows whose option a role's own code writes. The trial shows whether it comes out the same.
        row = self._old_row(name)
        return row if row and not (row.retired or row.options) else None

    def _value(self, name: Name, key: Key) -> Any:
        if isinstance(key.value, str) and is_secret(*name, key.value, self._schema):
            if _STARRED.fullmatch(key.value):
                return Missing("the file has stars in its place")
            if references(key.value) and not is_plain_url(*name, key.value, self._schema):
                return Missing("it holds a secret and a $reference to another option. Write it out in full")
        return key.value

    def _set(self, row: Parameter, value: Any, key: Key) -> None:
        if not self._site.beaten(row.variable, key):
            is_list = row.type in ("list", "pairs") and isinstance(value, str) and row.join is None
            self._site.set_variable(row.variable, convert(row, value) if is_list else tidy(row, value), key)
            key.settle(Status.MAPPED, row.variable + for_scope(key.scope))

    def _as_variable(self, name: Name, key: Key) -> None:
        value, row = self._value(name, key), self._row(name)
        if name == _CONSOLE_URL:
            self._console_url(key)
        elif row and (isinstance(value, Missing) or (value != "" and _accepts(row, value))):
            self._set(row, value, key)

    def _console_url(self, key: Key) -> None:
        try:
            url = urlsplit(key.value)
            parts = {"protocol": url.scheme, "host": url.hostname, "port": url.port, "path": url.path}
        except ValueError:
            return
        if all(parts.values()) and not (url.query or url.fragment or url.username):
            rows = {BY_PUPPET[f"nova::compute::vncproxy_{part}"][0].variable: value for part, value in parts.items()}
            for variable, value in rows.items():
                if not self._site.beaten(variable, key):
                    self._site.set_variable(variable, value, key)
            key.settle(Status.MAPPED, ", ".join(rows) + for_scope(key.scope))

    def _revive(self, name: Name, key: Key) -> None:
        row = self._old_row(name)
        # As libvirt_inject_key became libvirt/inject_key.
        section, _underscore, option = name[1].partition("_")
        if row and row.retired:
            key.settle(Status.RETIRED, row.retired)
        elif row and self._is_modern:
            key.settle(Status.RETIRED, f"Nova no longer reads it. To get its effect, set {row.variable}.")
        elif row:
            self._set(row, self._value(name, key), key)
        elif name[0] == "DEFAULT" and not self._is_modern and self._schema.spec(section, option):
            if winner := self._options.get((section, option)):
                key.lose_to(winner)
                return
            self._site.set_option(("nova", section, option), self._value(name, key), key)
        else:
            self._leftovers.option(key, *name, self._schema)

    def _keep_disks_where_they_are(self) -> None:
        """With a Ceph user, the role would put guests' own disks in Ceph too."""
        user, images = (self._options.get(("libvirt", option)) for option in ("rbd_user", "images_type"))
        if user and user.value and not images:
            comment = "The file has a Ceph user, but no images_type = rbd."
            self._site.variables[user.scope].setdefault("compute_rbd_ephemeral_storage", Entry(False, comment=comment))

    def _written(self, *roles: str) -> dict[Name, Any]:
        variables = variables_of(self._site, self._host, through=self._scope)
        node = described(variables, roles, self._site.release)
        return {self._schema.current_name(*name): each.value for name, each in node.settings["nova"].items()}

    def _same(self, name: Name, first: Any, second: Any) -> bool:
        spec = self._schema.spec(*name) or Spec()
        if first is None or second is None:
            return first is second
        try:
            one, other = ([Oslo().comparable(text, spec) for text in to_texts(it, spec)] for it in (first, second))
        except BadValue:
            return False
        return one == other

    def _reconcile(self) -> None:
        """Whatever the roles would not write as the file has it becomes extra config."""
        written = self._written("controller", "compute")
        for name, key in self._options.items():
            value = self._value(name, key)
            if key.status is Status.OVERRIDDEN or (key.status and isinstance(value, Missing)):
                continue
            if not self._same(name, written.get(name), value):
                variables = self._site.variables[key.scope]
                for variable in [variable for variable, entry in variables.items() if entry.key is key]:
                    del variables[variable]
                self._site.set_option(("nova", *name), _typed(value, self._schema.spec(*name)), key)
            elif key.status is None:
                key.settle(Status.MAPPED, "what the roles write by themselves")

    def additions(self) -> list[str]:
        """The options that the roles would add to the file, or remove from it."""
        is_controller = any(section == "api_database" for section, _option in self._options)
        differing = []
        for name, value in self._written("compute", *["controller"] * is_controller).items():
            spec, key = self._schema.spec(*name), self._options.get(name)
            before = spec.default if spec else None
            if (value is None and key) or (value is not None and not key and not self._same(name, value, before)):
                differing.append("/".join(name))
        return sorted(differing)


def _accepts(row: Parameter, value: Any) -> bool:
    try:
        convert(row, value)
    except ValueError:
        return False
    return True


def _typed(value: Any, spec: Spec | None) -> Any:
    if not (spec and spec.type in ("bool", "int", "float") and isinstance(value, str) and value):
        return value
    try:
        return meaning(value, spec)
    except BadValue:
        return value
