"""A description as a plan shows it: a flat list that holds no secret, nor anything made from one. Private."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import quote

import yaml

from ...module_utils._config.dialects import DIALECTS
from ...module_utils._config.secrets import MASK
from ...module_utils._config.settings import resolve, with_auth_sections
from ...module_utils._node.model import ConfigFile, Directory, File, Setting
from ...module_utils._node.options import as_option
from .._describe.base.deployments import deployments_of
from .._describe.layers import LAYERS
from .._describe.node import Node
from .._describe.roles.base import HOSTS_FILE
from .._describe.validate import schema_for

# Stands where a host's name would, for what is the same on all hosts.
ALL_HOSTS = "all"
# Striking a shorter secret, such as "nova", out of other words would give it away.
_SHORTEST_STRUCK = 8


class Item(NamedTuple):
    # option, file, mode, package, account, directory, unit, step, deployment or unknown
    kind: str
    # The file of an option.
    where: str
    name: str
    role: str
    # None for an option that is removed.
    value: str | None
    # For an option: what set it, and the lines that the file gets.
    origin: str = ""
    lines: str = ""


def as_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=1000)


def _without_secrets(node: Node, text: str) -> str:
    """For a site's free text, where a password may stand under any name."""
    for secret in sorted(node.description.secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_STRUCK:
            text = text.replace(secret, MASK)
    return text


def _origin(setting: Setting) -> str:
    layer = LAYERS[setting.layer]
    origin = f"layer {setting.layer}, {layer}" + ("" if setting.variable == layer else f": {setting.variable}")
    return f"{origin}. Only the node knows this: a value that it has already is kept" if setting.initial else origin


def _options(node: Node, config: ConfigFile) -> Iterator[Item]:
    syntax = DIALECTS[config.dialect]
    sources = {(setting.section, setting.key): setting for setting in config.settings}
    options = [as_option(setting) for setting in config.settings]
    schema = schema_for(config.schema, node.nova_release) if config.schema else None
    schema = schema and with_auth_sections(schema, [], options)
    for setting in resolve(options, schema, syntax)[0]:
        if setting.texts is None:
            continue
        source = sources[setting.option.section, setting.option.key]
        section, key = setting.name
        values, lines = [], []
        for text in setting.texts:
            plain = syntax.unescape(text)
            shown = setting.shown(plain, schema)
            if source.variable in LAYERS.values():
                shown = _without_secrets(node, shown)
            written = text if shown == plain else syntax.texts(shown, setting.spec, literal=True)[0]
            values.append(shown)
            lines.append(f"{key} = {syntax.written(written)}".replace("\n", "\n    "))
        value = "\n".join(values) if values else None
        name = f"{section}/{key}".removeprefix("/")
        yield Item("option", config.path, name, source.role, value, _origin(source), "\n".join(lines))


def _access(each: ConfigFile | File | Directory) -> str:
    return f"{each.owner}:{each.group}" + ("" if each.mode is None else f" {each.mode:04o}")


def _file(node: Node, file: File) -> Iterator[Item]:
    access = "one block in a file that others write too" if file.block else _access(file)
    if file.path == HOSTS_FILE:
        yield Item("mode", "", file.path, file.role, f"{access}, see {ALL_HOSTS}{HOSTS_FILE}")
        return
    yield Item("mode", "", file.path, file.role, access)
    yield Item("file", "", file.path, file.role, f"{MASK}\n" if file.secret else file.content)


def _deployments(node: Node) -> Iterator[Item]:
    for hook in deployments_of(node.values):
        yield Item("deployment", "", hook.name, "base", hook.stage)
        yield Item(
            "file", "", f"/deployments/{quote(hook.name, safe='')}.yml", "base", as_yaml(hook.shown(node.values))
        )


def items_of(node: Node) -> Iterator[Item]:
    description = node.description
    for config in description.configs:
        yield Item("mode", "", config.path, config.role, _access(config))
        yield from _options(node, config)
    for file in description.files:
        yield from _file(node, file)
    for package in description.packages:
        yield Item("package", "", package.name, package.role, "installed")
    for account in description.accounts:
        fields = {"uid": account.uid, "gid": account.gid, "shell": account.shell, "groups": " ".join(account.groups)}
        details = [f"{name} {value}" for name, value in fields.items() if value]
        # Each role adds its own part to an account.
        name = f"{account.name} (role {account.role})"
        yield Item("account", "", name, account.role, ", ".join(["present", *details]))
    for directory in description.directories:
        yield Item("directory", "", directory.path, directory.role, _access(directory))
    for unit in description.units:
        yield Item("unit", "", unit.name, unit.role, "running" if unit.running else "stopped")
    for step in description.steps:
        yield Item("step", "", step.name, step.role, "when due")
    if description.deployments:
        yield from _deployments(node)
    if node["overcloud_node_data"] and not node.facts.machine_uuid:
        advice = "left out, as only the node knows its machine UUID. Set overcloud_machine_uuid"
        yield Item("unknown", "", "overcloud_node_data", description.roles[0], advice)
