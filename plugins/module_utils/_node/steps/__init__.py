"""The kinds of step, by the name that a description uses. Private."""

from __future__ import annotations

from .command import Command
from .kind import Kind
from .nova_database import NovaDatabase
from .ovs_bridge import OvsBridge
from .swift_device import SwiftDevice

KINDS: dict[str, type[Kind]] = {
    "command": Command,
    "nova_database": NovaDatabase,
    "ovs_bridge": OvsBridge,
    "swift_device": SwiftDevice,
}
