"""Print a service's options as JSON: `python extract.py nova`. Private to the collection.

This runs as a program of its own, under the service's interpreter, so it imports nothing of the collection.
It reads the option objects, because oslo-config-generator's output drops item types, patterns and some old names.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import json
import sys
from collections.abc import Iterable, Iterator
from typing import Any

Fields = dict[str, Any]

# The namespaces of oslo.config.opts that a service reads besides its own. Those not installed are passed over.
_COMMON = (
    "oslo.concurrency oslo.config oslo.log oslo.messaging oslo.privsep oslo.reports oslo.cache "
    "oslo.service.service oslo.service.periodic_task"
)
_API = (
    "keystonemiddleware.auth_token keystonemiddleware.audit oslo.db oslo.middleware oslo.policy "
    "oslo.versionedobjects osprofiler"
)
_LIBRARIES = {
    "nova": f"{_COMMON} {_API} castellan.config os_brick oslo.limit",
    "neutron": f"{_COMMON} {_API} oslo.service.sslutils oslo.service.wsgi nova.auth ironic.auth placement.auth",
    "ceilometer": f"{_COMMON} cotyledon",
}
_PRIVSEP_CONTEXTS = r"privsep_.+|.+_privileged|nova_sys_admin|ceilometer_sys_admin"
_TYPES = {
    "String": "str",
    "Boolean": "bool",
    "Integer": "int",
    "Float": "float",
    "List": "list",
    "Dict": "dict",
    "IPAddress": "ip",
    "Hostname": "hostname",
    "HostAddress": "host",
    "HostDomain": "domain",
    "URI": "uri",
}
# oslo.config reads these from the command line only.
_NOT_IN_FILES = ("config_file", "config_dir")


def extract(service: str) -> Fields:
    from importlib import metadata

    options: dict[str, Fields] = {"DEFAULT": {}}
    for group, opts in _groups(service):
        section = _section(getattr(group, "name", group) or "DEFAULT")
        options.setdefault(section, {}).update(_describe(opts, section))
    release = int(metadata.version(service).split(".")[0])
    return {
        "service": service,
        "release": release,
        "options": {
            section: fields for section, fields in options.items() if fields and not section.startswith("sample_")
        },
        "auth": _auth_options(),
        "dynamic": _dynamic_sections(service, release, options),
    }


def _entry_points(group: str) -> list[Any]:
    from importlib import metadata

    found = {
        point.name: point for dist in metadata.distributions() for point in dist.entry_points if point.group == group
    }
    return [found[name] for name in sorted(found)]


def _groups(service: str) -> Iterator[tuple[Any, Iterable[Any]]]:
    points = _entry_points("oslo.config.opts")
    own = [point for point in points if point.value.startswith(service)]
    main = [point for point in own if point.name in (service, f"{service}.conf")]
    if not main:
        raise LookupError(f"{service} does not list its options")
    groups = list(main[0].load()())
    libraries = [point for point in points if point.name in _LIBRARIES[service].split()]
    for point in libraries + own:
        # A driver whose own dependencies are missing cannot be loaded by the service either.
        with contextlib.suppress(ImportError):
            yield from groups if point is main[0] else point.load()()
    if service == "nova":
        for point in _entry_points("os_vif"):
            yield f"os_vif_{point.name}", point.load().CONFIG_OPTS
        yield "oslo_limit", importlib.import_module("keystoneauth1.loading").get_auth_common_conf_options()


def _auth_options() -> Fields:
    from keystoneauth1 import loading

    options = _describe(loading.get_auth_common_conf_options(), "")
    for name in sorted(loading.get_available_plugin_names()):
        options.update(_describe(loading.get_auth_plugin_conf_options(name), ""))
    return options


def _dynamic_sections(service: str, release: int, options: dict[str, Fields]) -> dict[str, Fields]:
    """Sections that are registered at run time, and so are in no listing, by a pattern of their names."""
    dynamic = {_PRIVSEP_CONTEXTS: options.get("privsep", {})}
    if service == "nova":
        devices: Fields = {"device_addresses": {"type": "list"}, "mdev_class": {"default": "VGPU"}}
        if release >= 29:
            devices["max_instances"] = {"type": "int", "min": 1}
        dynamic["(mdev|vgpu)_.+"] = devices
        dynamic["neutron_physnet_.+|neutron_tunnel"] = {"numa_nodes": {"type": "list", "items": {"type": "int"}}}
    return dynamic


def _section(name: str) -> str:
    return "DEFAULT" if name.upper() == "DEFAULT" else name.lower()


def _describe(opts: Iterable[Any], section: str) -> Fields:
    return {opt.dest: _option(opt, section) for opt in opts if opt.dest not in _NOT_IN_FILES}


def _option(opt: Any, section: str) -> Fields:
    old_names: list[list[str]] = []
    for old in opt.deprecated_opts:
        old_section = _section(old.group) if old.group else section
        name = ["" if old_section == section else old_section, old.name or opt.dest]
        if name != ["", opt.dest] and name not in old_names:
            old_names.append(name)
    return _without_blanks(
        **_type(opt.type),
        default=None if _depends_on_host(opt) else opt.default,
        multi=opt.multi,
        secret=opt.secret,
        deprecated=opt.deprecated_for_removal,
        old_names=old_names,
    )


def _depends_on_host(opt: Any) -> bool:
    default = str(opt.default)
    if default.startswith("$"):
        return False
    return opt.sample_default is not None or opt.dest.startswith("my_ip") or "-packages/" in default


def _type(kind: Any) -> Fields:
    name = next((_TYPES[base.__name__] for base in type(kind).__mro__ if base.__name__ in _TYPES), "other")
    if kind in (str, int, float):
        # keystoneauth's options have Python's own types.
        name = kind.__name__
    items = getattr(kind, "item_type", None) or getattr(kind, "value_type", None)
    separator = getattr(kind, "key_value_separator", ":")
    return _without_blanks(
        type=None if name == "str" else name,
        choices=sorted((choice for choice in getattr(kind, "choices", None) or () if choice is not None), key=str),
        ignore_case=getattr(kind, "ignore_case", False),
        min=getattr(kind, "min", None),
        max=getattr(kind, "max", None),
        regex=getattr(getattr(kind, "regex", None), "pattern", None),
        max_length=getattr(kind, "max_length", None) or None,
        schemes=sorted(getattr(kind, "schemes", None) or ()),
        ip_version={"_check_ipv4": 4, "_check_ipv6": 6}.get(
            getattr(getattr(kind, "version_checker", None), "__name__", "")
        ),
        bounds=getattr(kind, "bounds", False),
        separator=None if separator == ":" else separator,
        items=items and _type(items),
    )


def _without_blanks(**fields: Any) -> Fields:
    return {
        name: value
        for name, value in fields.items()
        if value is not None and (value or name in ("default", "min", "max"))
    }


def _plain(value: object) -> object:
    return sorted(value) if isinstance(value, (set, frozenset)) else str(value)


if __name__ == "__main__":
    # Nearly all that this process makes lives until it ends.
    gc.disable()
    # Some libraries print while they are imported.
    with contextlib.redirect_stdout(sys.stderr):
        schema = extract(sys.argv[1])
    json.dump({"schema": schema, "library_paths": sys.path}, sys.stdout, default=_plain)
    gc.freeze()
