"""An SNMPv3 user. snmpd swaps its createUser line for keys bound to its engine, so those are compared. Private."""

from __future__ import annotations

import hashlib
import os
import shlex

from ..._config.files import read_text, write_atomically
from ..units import systemctl
from ..writes import make_directory
from .kind import Kind

_UNIT = "snmpd"
_AES_128 = ".1.3.6.1.6.3.10.1.2.4"
_AES_KEY_BYTES = 16
# The fields of a usmUser line.
_ENGINE, _NAME, _AUTH_KEY, _CIPHER, _PRIVACY_KEY = 3, 4, 8, 9, 10


def _octets(field: str) -> bytes:
    return bytes.fromhex(field[2:]) if field.startswith("0x") else field.encode()


class SnmpUser(Kind):
    def _lines(self) -> list[str]:
        return (read_text(self.spec["store"]) or "").splitlines()

    def _stored(self, line: str) -> list[str] | None:
        """The line's fields, if it holds this user."""
        if not line.startswith("usmUser "):
            return None
        fields = shlex.split(line)
        return fields if len(fields) > _PRIVACY_KEY and _octets(fields[_NAME]) == self.spec["user"].encode() else None

    def _is_current(self, fields: list[str]) -> bool:
        engine = _octets(fields[_ENGINE])
        # RFC 3414, section 2.6.
        auth, privacy = (
            hashlib.new(self.spec["algorithm"], key + engine + key).digest()
            for key in map(bytes.fromhex, self.spec["keys"])
        )
        found = (_octets(fields[_AUTH_KEY]), fields[_CIPHER], _octets(fields[_PRIVACY_KEY])[:_AES_KEY_BYTES])
        return found == (auth, _AES_128, privacy[:_AES_KEY_BYTES])

    def pending(self) -> str | None:
        stored = [fields for line in self._lines() if (fields := self._stored(line))]
        if not stored:
            return "created"
        return None if any(map(self._is_current, stored)) else "given new keys"

    def apply(self) -> None:
        # snmpd rewrites the file as it stops.
        systemctl("stop", [_UNIT])
        user, (auth, privacy) = self.spec["user"], self.spec["keys"]
        creation = f"createUser {user} "
        lines = [line for line in self._lines() if not (self._stored(line) or line.startswith(creation))]
        lines.append(f"{creation}{self.spec['protocol']} -m 0x{auth} AES -m 0x{privacy}")
        make_directory(os.path.dirname(self.spec["store"]))
        write_atomically(self.spec["store"], "".join(f"{line}\n" for line in lines).encode(), mode=0o600)
        if not any(unit.name == _UNIT and self.node.needs_start(unit) for unit in self.node.units):
            systemctl("start", [_UNIT])
