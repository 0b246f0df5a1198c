"""The inventory file that gives the provisioned hosts their addresses. Private."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from .._describe.site_files import site_path
from .._parameters.values import Values

# The metadata keys that are ours, and that go from the server once the site drops them.
OWN_KEYS = "provision_metadata_keys"
_NOTICE = "# Written by playbook overcloud.fleet.provision. Variables that you set for a host elsewhere are left out.\n"

Entries = dict[str, dict[str, Any]]


def book_path(values: Values) -> Path:
    return site_path(values, "provisioned.yml")


def read_book(path: Path) -> Entries:
    """Raises ValueError."""
    if not path.exists():
        return {}
    text = path.read_text(encoding="utf-8-sig")
    try:
        if _NOTICE in text:
            return dict(yaml.load(text, Loader=yaml.CSafeLoader)["all"]["hosts"])
    except (yaml.YAMLError, KeyError, TypeError):
        pass
    raise ValueError(f"{path} is not as playbook provision writes it, and would be overwritten. Move it away")


def book_text(entries: Entries) -> str:
    return "---\n" + _NOTICE + yaml.safe_dump({"all": {"hosts": entries}})


def _first(ports: list[dict[str, Any]], kind: str) -> str | None:
    fitting = [port for port in ports if port.get("OS-EXT-IPS:type") == kind]
    return str(min(fitting, key=lambda port: (port["version"], port["addr"]))["addr"]) if fitting else None


def address_variables(values: Values, addresses: Mapping[str, Any], recorded: Mapping[str, Any]) -> dict[str, Any]:
    """A host's variables, from its server's addresses. Raises ValueError."""
    names = values["overcloud_server_networks"]
    fixed = {name: _first(addresses.get(name, []), "fixed") for name in names}
    if lacking := [name for name in names if fixed[name] is None]:
        raise ValueError(
            f"overcloud_server_networks: the server has no address on {', '.join(lacking)}. Networks are named, "
            f"and attached only when a server is created. It is on: {', '.join(addresses) or 'none'}"
        )
    first = fixed[names[0]]
    variables = {
        "ansible_host": _first(addresses[names[0]], "floating") or first,
        # Services cannot bind to a floating address, so the fixed one stands for the control plane.
        "overcloud_networks": {"ctlplane": first, **fixed},
    }
    # Ansible gives a host that has no ansible_host its own name.
    unset = (None, values.variables["inventory_hostname"])
    return {name: value for name, value in variables.items() if values.render(name) in (*unset, recorded.get(name))}
