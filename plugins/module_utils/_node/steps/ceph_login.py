"""Tries new Ceph client files as Nova will, before libvirt is given a key that may be wrong. Private."""

from __future__ import annotations

from ..system import NodeError, run
from .kind import Kind

_PATIENCE = 20


class CephLogin(Kind):
    def pending(self) -> str | None:
        return super().pending() and "tried"

    def apply(self) -> None:
        argv = [
            "ceph",
            "--conf",
            self.spec["conf"],
            "--id",
            self.spec["user"],
            f"--connect-timeout={_PATIENCE}",
            "fsid",
        ]
        try:
            run(argv, user="nova", timeout=3 * _PATIENCE)
        except NodeError as error:
            raise NodeError(
                f"Ceph did not let client.{self.spec['user']} in. "
                f"Check compute_rbd_libvirt_rbd_secret_key and compute_rbd_mon_hosts. {error}"
            ) from None
