"""Inventories of any size, whose hosts exist only on paper."""

import ipaddress

import yaml

from .describing import SITE

VARIABLES = {name: value for name, value in SITE.items() if name.startswith("overcloud_")}
# From the range that is set aside for benchmarks.
_FIRST_ADDRESS = ipaddress.ip_address("198.18.0.1")


def paper_hosts(prefix, count, first=0):
    return {f"{prefix}{n + 1:04}": {"ansible_host": str(_FIRST_ADDRESS + first + n)} for n in range(count)}


def write_inventory(directory, groups, variables=VARIABLES):
    """`groups` maps each group to its hosts, and those to their variables."""
    (directory / "group_vars").mkdir(parents=True, exist_ok=True)
    (directory / "hosts.yml").write_text(yaml.safe_dump({name: {"hosts": hosts} for name, hosts in groups.items()}))
    (directory / "group_vars/all.yml").write_text(yaml.safe_dump(variables))
    return directory
