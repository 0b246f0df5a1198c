"""Compares the files that are managed option by option. Private."""

from __future__ import annotations

import socket
from dataclasses import replace
from typing import TYPE_CHECKING

from .._config.edit import Edit, Option, edit, read_values, rivals_in
from .._config.errors import ConfigError
from .._config.files import read_text
from .._config.installed import installed_schema
from .._config.read_order import NOVA_CONF, read_order
from .._config.secrets import is_secret, mask
from .model import FIRST_SITE_LAYER, NODE_NAME, ConfigFile, Difference, Setting
from .system import guests
from .writes import Write

if TYPE_CHECKING:
    from .compare import Comparison

Values = dict[tuple[str, str], str]


def as_option(setting: Setting) -> Option:
    return Option(setting.section, setting.key, setting.value, secret=setting.secret)


def explain(error: ConfigError, config: ConfigFile) -> list[str]:
    """The editor's problems, each under the variable that caused it."""
    variables = {(setting.section, setting.key): setting.variable for setting in config.settings}
    return [f"{variables.get((problem.section, problem.key), config.path)}: {problem}" for problem in error.problems]


def _values(texts: dict[str, str | None], dialect: str) -> Values:
    values: Values = {}
    for path, text in texts.items():
        values.update(read_values(text or "", path=path, dialect=dialect))
    return values


def _read_with(config: ConfigFile) -> list[str]:
    """The file and those that its service reads with it, the winner last."""
    return read_order(config.path, config.schema) if config.schema else [config.path]


def values_on_disk(config: ConfigFile) -> Values:
    return _values({path: read_text(path) for path in _read_with(config)}, config.dialect)


def _on_this_node(value: object) -> object:
    return socket.gethostname() if value == NODE_NAME else value


def _initial_value(node: Comparison, setting: Setting) -> object:
    if setting.value != NODE_NAME:
        return setting.value
    nova = node.values.get(NOVA_CONF) or values_on_disk(ConfigFile(NOVA_CONF, "nova", schema="nova"))
    return nova.get(("DEFAULT", "host")) or socket.gethostname()


def _wanted(node: Comparison, config: ConfigFile, present: Values) -> list[Option]:
    """The described options and the removal of those that we no longer want. Notes which are ours."""
    roles = node.description.roles
    owners: dict[str, str] = node.record.configs.get(config.path, {}).get("options", {})
    owned = {name: role for name, role in owners.items() if role not in roles}
    options = []
    for setting in config.settings:
        if setting.initial:
            if not present.get((setting.section, setting.key)):
                options.append(as_option(replace(setting, value=_initial_value(node, setting))))
        elif setting.value is not None:
            options.append(as_option(setting))
            owned[setting.name] = setting.role
        # A role's tidying up does not reach what a role outside this run wrote.
        elif setting.name not in owned or setting.layer >= FIRST_SITE_LAYER:
            options.append(as_option(setting))
    described = {setting.name for setting in config.settings}
    for name in sorted(owners.keys() - described - owned.keys()):
        section, _slash, key = name.rpartition("/")
        options.append(Option(section, key, None))
    node.owned_configs[config.path] = {"dialect": config.dialect, "options": owned}
    return options


def _note(node: Comparison, config: ConfigFile, path: str, result: Edit) -> None:
    roles = {setting.name: setting.role for setting in config.settings}
    if path not in node.writes:
        node.writes[path] = Write(path, config.role, node.text(path), node.text(path))
    if result.changes:
        node.writes[path].after = result.text
    for change in result.changes:
        name = f"{change.section}/{change.key}"
        node.differences.append(
            Difference("option", name.lstrip("/"), roles.get(name, config.role), change.before, change.after, path)
        )


def _check_guards(node: Comparison, config: ConfigFile, before: Values, after: Values) -> None:
    for guard in config.guards:
        key = (guard.section, guard.key)
        old, new = (str(values.get(key) or _on_this_node(guard.default)) for values in (before, after))
        if old != new and (guests() if guard.only_with_guests else config.path in node.in_use):
            variable = next((each.variable for each in config.settings if (each.section, each.key) == key), config.path)
            change = f"from {mask(*key, old)} to {mask(*key, new)}"
            node.refusals.append(f"{variable}: would change {'/'.join(key)} {change}. {guard.reason}")


def _compare(node: Comparison, config: ConfigFile) -> None:
    paths = _read_with(config)
    before = values_on_disk(config)
    node.values_before[config.path] = node.values[config.path] = before
    node.secrets.update(value for key, value in before.items() if is_secret(*key, value))
    if config.in_use_marker:
        section, key, *stock = config.in_use_marker
        if before.get((section, key), "") not in stock:
            node.in_use.add(config.path)

    schema = installed_schema(config.schema, write_cache=not node.read_only) if config.schema else None
    options = _wanted(node, config, before)
    result = edit(node.text(config.path) or "", options, schema, path=config.path, dialect=config.dialect)
    _note(node, config, config.path, result)
    write = node.writes[config.path]
    write.owner, write.group, write.mode = config.owner, config.group, config.mode
    # Whether a parameter writes a deprecated option is our concern, not the site's.
    site_keys = [setting.key for setting in config.settings if setting.layer >= FIRST_SITE_LAYER]
    node.warnings += [warning for warning in result.warnings if any(key in warning for key in site_keys)]

    described = {(setting.section, setting.key) for setting in config.settings}
    options = [option for option in options if (option.section, option.key) in described]
    # A setting must take effect, so whatever overrides it in a later file goes.
    for path in paths[paths.index(config.path) + 1 :]:
        text = node.text(path) or ""
        if rivals := rivals_in(text, options, schema, path=path):
            removals = [replace(setting.option, value=None) for setting, _entry in rivals]
            _note(node, config, path, edit(text, removals, schema, path=path, validate=False))

    if any(node.writes[path].changes_text for path in paths if path in node.writes):
        node.values[config.path] = _values({path: node.text(path) for path in paths}, config.dialect)
        _check_guards(node, config, before, node.values[config.path])


def compare_options(node: Comparison) -> None:
    configs = {config.path: config for config in node.description.configs}
    for path, known in node.record.configs.items():
        for role in set(known["options"].values()).intersection(node.description.roles):
            configs.setdefault(path, ConfigFile(path, role, known["dialect"], owner=None, group=None, mode=None))
    for config in configs.values():
        try:
            _compare(node, config)
        except ConfigError as error:
            node.refusals += explain(error, config)
