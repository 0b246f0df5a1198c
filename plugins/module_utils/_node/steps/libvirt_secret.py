"""The libvirt secret that gives guests their Ceph key. Private."""

from __future__ import annotations

import shutil
from subprocess import CompletedProcess

from ..system import run
from .kind import Kind

# Usage names must be unique, and another tool's secret may have taken the usual one.
_XML = """\
<secret ephemeral='no' private='no'>
  <uuid>{0}</uuid>
  <usage type='ceph'><name>nova {0}</name></usage>
</secret>
"""


def _virsh(*arguments: str, check: bool = True, stdin: str | None = None) -> CompletedProcess[str]:
    return run(["virsh", "--quiet", "--connect=qemu:///system", *arguments], check=check, stdin=stdin, timeout=60)


class LibvirtSecret(Kind):
    def pending(self) -> str | None:
        if not shutil.which("virsh"):
            return "defined"
        answer = _virsh("secret-get-value", self.spec["uuid"], check=False)
        if "secret is private" in answer.stderr:
            # libvirt will not tell, so the record of what we last set has to.
            return super().pending() and "given its key"
        return None if answer.stdout.strip() == self.spec["key"] else "given its key"

    def apply(self) -> None:
        if _virsh("secret-dumpxml", self.spec["uuid"], check=False).returncode:
            _virsh("secret-define", "/dev/stdin", stdin=_XML.format(self.spec["uuid"]))
        _virsh("secret-set-value", self.spec["uuid"], "--file", "/dev/stdin", stdin=self.spec["key"])
