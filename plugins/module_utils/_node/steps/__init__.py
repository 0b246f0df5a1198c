"""The kinds of step, by the name that a description uses. Private."""

from __future__ import annotations

from .ca_trust import CaTrust
from .ceph_login import CephLogin
from .certificate_name import CertificateName
from .command import Command
from .compute_id import ComputeId
from .kind import Kind
from .libvirt_secret import LibvirtSecret
from .nova_database import NovaDatabase
from .ovs_bridge import OvsBridge
from .own_name import OwnName
from .snmp_user import SnmpUser
from .swift_device import SwiftDevice

KINDS: dict[str, type[Kind]] = {
    "ca_trust": CaTrust,
    "ceph_login": CephLogin,
    "certificate_name": CertificateName,
    "command": Command,
    "compute_id": ComputeId,
    "libvirt_secret": LibvirtSecret,
    "nova_database": NovaDatabase,
    "ovs_bridge": OvsBridge,
    "own_name": OwnName,
    "snmp_user": SnmpUser,
    "swift_device": SwiftDevice,
}
