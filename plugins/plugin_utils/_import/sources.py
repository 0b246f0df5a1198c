"""Reads the input files, and tells their kinds apart. Private."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from ...module_utils._config.errors import ConfigError
from ...module_utils._config.files import read_text
from ...module_utils._config.grammars import parse_oslo
from .._action import Refusal
from . import yaml_data
from .model import SITE, BadInput, Kind, Scope, Source

GROUP_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
HOST_NAME = re.compile(r"\w[\w.:-]{0,252}", re.ASCII)

_YAML_SUFFIXES = (".yaml", ".yml", ".eyaml", ".json")
_SECTION = re.compile(r"^\[[\w.:-]+\]\s*$", re.MULTILINE)
_ENVIRONMENT_SECTIONS = {"parameter_defaults", "parameters", "resource_registry"}
_ROLE_FIELDS = {"ServicesDefault", "CountDefault", "RoleParametersDefault", "HostnameFormatDefault"}
_OTHER_KINDS = {
    "heat_template_version": "is a Heat template. Import the environment files that set its parameters",
    "hierarchy": "is hiera's own configuration. Import the data files that it lists, the most specific last",
    ":hierarchy": "is hiera's own configuration. Import the data files that it lists, the most specific last",
}
_NONE_OF_THEM = "is not hiera data, a TripleO environment, roles_data.yaml or a nova.conf"


def _path_and_scope(item: Any) -> tuple[str, Scope]:
    fields = dict(item) if isinstance(item, dict) else {"path": item}
    path = fields.pop("path", None)
    if isinstance(path, str) and path:
        match list(fields.items()):
            case []:
                return path, SITE
            case [("group", str(name))] if GROUP_NAME.fullmatch(name):
                return path, Scope("group", name)
            case [("host", str(name))] if HOST_NAME.fullmatch(name):
                return path, Scope("host", name)
    raise Refusal(
        f"overcloud_import_files: {item} must be a path, or a mapping with `path` and the name of one `group` or `host`"
    )


def _yaml_kind(path: str, data: Any) -> Kind:
    if isinstance(data, yaml_data.Table):
        for line, name, _value in data.rows:
            if name in _OTHER_KINDS:
                raise BadInput(path, line, _OTHER_KINDS[name])
        is_environment = _ENVIRONMENT_SECTIONS & data.keys() and not any("::" in name for name in data)
        return Kind.ENVIRONMENT if is_environment else Kind.HIERA
    is_roles = isinstance(data, list) and all(isinstance(role, dict) and "name" in role for role in data)
    if is_roles and any(_ROLE_FIELDS & role.keys() for role in data):
        return Kind.ROLES
    raise BadInput(path, 1, _NONE_OF_THEM)


def _read(path: str) -> tuple[Kind, Any]:
    file = Path(path).expanduser()
    text = read_text(str(file))
    if text is None:
        raise BadInput(path, None, f"there is no such file (a relative path starts at {Path.cwd()})")
    text = text.removeprefix("\ufeff")
    if text.startswith("$ANSIBLE_VAULT"):
        raise BadInput(path, 1, "is encrypted with ansible-vault. Import a decrypted copy")
    if file.suffix == ".conf" or (file.suffix not in _YAML_SUFFIXES and _SECTION.search(text)):
        return Kind.NOVA_CONF, parse_oslo(text, path)
    data = yaml_data.load(text, path)
    # Most hierarchies have levels with nothing in them yet.
    data = yaml_data.Table([]) if data is None else data
    return _yaml_kind(path, data), data


def read_sources(items: list[Any]) -> list[Source]:
    sources, problems = [], []
    for position, item in enumerate(items):
        path, scope = _path_and_scope(item)
        try:
            sources.append(Source(path, position, scope, *_read(path)))
        except (BadInput, ConfigError) as error:
            problems.append(str(error))
    if problems:
        raise Refusal.listing("Nothing was written:", problems)
    # A file of plain keys is hiera data only beside one that could refer to them.
    if all(each.kind is Kind.HIERA and not any("::" in name for name in each.data) for each in sources):
        raise BadInput(sources[0].path, 1, f"{_NONE_OF_THEM}: it has no key such as nova::debug")
    return sources
