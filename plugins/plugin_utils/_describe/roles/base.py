"""Role base: what every node gets. Private."""

from __future__ import annotations

import json
import re

from ....module_utils._node.model import Deployment
from ..base.certificates import describe_certificates
from ..base.deployments import deployments_of
from ..networks import is_address
from ..node import Node

HOSTS_FILE = "/etc/hosts"
_FACT = "/etc/ansible/facts.d/overcloud.fact"
# A name or an address, then chrony's options for that server.
_TIME_SERVER = re.compile(r"\[?(?P<host>[\w.:-]+)\]?(?P<options>( +[\w.+-]+)*)", re.ASCII)


def _hosts(node: Node) -> None:
    if node["base_manage_hosts"] and (entries := node.fleet.get("hosts_entries")):
        node.file(HOSTS_FILE, entries, block=True)
    if not node["nova_allow_rename"]:
        node.step("own_name", "host name", spec={"hosts_file": HOSTS_FILE})


def _time(node: Node) -> None:
    servers = node.values.lookup("base_ntp_servers")
    if not servers.value:
        return
    lines = []
    for server in dict.fromkeys(servers.value):
        match = _TIME_SERVER.fullmatch(server)
        host, options = (match["host"], match["options"].split()) if match else ("", [])
        has_port = ":" in host and not is_address(host)
        has_second_host = any(is_address(word) or re.search(r"[a-z]\.", word) for word in options)
        if not match or has_port or has_second_host:
            node.refuse(servers.variable, f"{server!r} is not one name or address. Put commas between servers")
        lines.append(f"server {host} {' '.join(options) or 'iburst'}\n")
    path = node.platform.path("chrony-conf")
    node.packages("chrony")
    node.file(path, "".join(lines), block=True, supersedes=r"[ \t]*(pool|server)[ \t]")
    node.unit("chrony", order=10, reads=[path], packages=["chrony"])


def describe(node: Node) -> None:
    _hosts(node)
    _time(node)
    describe_certificates(node)
    fact = {"metadata": node["overcloud_server_metadata"] or {}}
    node.file(_FACT, json.dumps(fact, indent=2, sort_keys=True) + "\n")
    node.description.deployments += [
        Deployment(hook.name, hook.stage, hook.actions, hook.fingerprint) for hook in deployments_of(node.values)
    ]
