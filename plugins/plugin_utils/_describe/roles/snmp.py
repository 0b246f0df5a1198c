"""Role snmp: snmpd with one read-only SNMPv3 user, and no community. Private."""

from __future__ import annotations

import hashlib
import re

from ..compute.addresses import checked_listener
from ..node import Node
from ..urls import endpoint

_CONFIG = "/etc/snmp/snmpd.conf"
_DROP_INS = "/etc/snmp/snmpd.conf.d"
_USER = re.compile(r"[A-Za-z0-9_][\w.-]{0,31}", re.ASCII)
_OID = re.compile(r"\.?\d+(\.\d+)*", re.ASCII)
_SHORTEST_PASSPHRASE = 8
_STRETCHED_LENGTH = 2**20


def _master_key(node: Node, variable: str, algorithm: str) -> str:
    """RFC 3414's key for a passphrase. The node gets this, so no character needs quoting for snmpd."""
    found = node.values.lookup(variable)
    passphrase = (found.value or "").encode()
    if len(passphrase) < _SHORTEST_PASSPHRASE:
        if passphrase or variable == found.variable != "snmp_password":
            node.refuse(found.variable, f"needs at least {_SHORTEST_PASSPHRASE} characters")
        return ""
    stretched = (passphrase * (_STRETCHED_LENGTH // len(passphrase) + 1))[:_STRETCHED_LENGTH]
    key = hashlib.new(algorithm, stretched).hexdigest()
    node.values.secrets.add(key)
    return key


def _configuration(node: Node, user: str) -> str:
    listen = checked_listener(node, "snmp_listen_address", node["snmp_listen_address"] or node.address("snmp"))
    port = node["snmp_port"] or 0
    if not 0 < port < 2**16:
        node.refuse("snmp_port", f"must be from 1 to 65535, not {port}")
    lines = [f"agentaddress {'udp6' if ':' in listen else 'udp'}:{endpoint(listen, port)}"]
    for oid in node["snmp_view"] or ():
        if not _OID.fullmatch(oid):
            node.refuse("snmp_view", f"{oid!r} is no numeric OID, such as .1.3.6.1.2.1. In YAML, quote a short one")
        lines.append(f"view monitored included {oid}")
    lines.append(f"rouser {user} priv -V monitored")
    for directive, variable in (("sysLocation", "snmp_location"), ("sysContact", "snmp_contact")):
        if text := (node[variable] or "").strip():
            if not text.isprintable():
                node.refuse(variable, "must be one line of text")
            lines.append(f"{directive} {text}")
    return "".join(f"{line}\n" for line in [*lines, f"includeDir {_DROP_INS}"])


def describe(node: Node) -> None:
    user = node["snmp_user"] or ""
    if user and not _USER.fullmatch(user):
        node.refuse("snmp_user", f"must be at most 32 letters, digits, dots, dashes and underscores, not {user!r}")
    protocol = node["snmp_auth_protocol"] or "SHA-256"
    algorithm = protocol.replace("-", "").lower()
    keys = [_master_key(node, variable, algorithm) for variable in ("snmp_password", "snmp_privacy_password")]

    node.packages("snmpd")
    node.directory(_DROP_INS)
    node.file(_CONFIG, _configuration(node, user), mode=0o644)
    if node["snmp_manage_service"] and node["overcloud_manage_services"]:
        spec = {"user": user, "protocol": protocol, "algorithm": algorithm, "keys": keys}
        node.step("snmp_user", f"SNMP user {user}", order=70, spec={**spec, "store": node.platform.path("snmp-store")})
        node.unit("snmpd", order=70, reads=[_CONFIG], packages=["snmpd"])
