"""Looks at the lab's nodes from outside the collection."""

import json
import re

from . import lab

CLOUD = "controller1,compute1,compute2"
_UNITS = "'nova-*.service' 'neutron-*.service' libvirtd.service libvirt-guests.service ovs-vswitchd.service"
_READ_OPTIONS = """
import json, sys
from oslo_config import cfg
sections = {}
for path in sys.argv[1:]:
    cfg.ConfigParser(path, sections).parse()
print(json.dumps({f"{name}/{key}": values[-1] for name, keys in sections.items() for key, values in keys.items()}))
"""


def invocations(node):
    """An id for each running service, which is new at every start."""
    shown = lab.ssh(node, f"systemctl show --state=active --property=Id,InvocationID {_UNITS}")
    units = [dict(line.split("=") for line in block.splitlines()) for block in shown.strip().split("\n\n")]
    return {unit["Id"].removesuffix(".service"): unit["InvocationID"] for unit in units}


def restarted(before, node):
    return {unit for unit, invocation in invocations(node).items() if before.get(unit) != invocation}


def starts(node, unit):
    """How often systemd has started the unit."""
    return len(re.findall(r"^Started ", lab.ssh(node, f"journalctl --output=cat --unit={unit} _PID=1"), re.MULTILINE))


def options(node, *paths):
    """The options in force, as oslo.config's own parser reads them."""
    return json.loads(lab.ssh(node, f"python3 - {' '.join(paths or ['/etc/nova/nova.conf'])}", stdin=_READ_OPTIONS))


def disk_state(node):
    """Changes whenever a file that the collection could write does."""
    return lab.ssh(node, "find /etc /var/lib/overcloud /var/cache/overcloud /var/lib/dpkg -printf '%p %C@\\n'", False)


def forget(node):
    """Takes a compute out of the lab, and out of the cloud."""
    lab.down(node)
    cloud = lab.cloud()
    for service in cloud.compute.services(host=node):
        cloud.compute.delete_service(service)
    for agent in cloud.network.agents(host=node):
        cloud.network.delete_agent(agent)
