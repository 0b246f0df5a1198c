"""Makes sure that a site's own certificate holds what peers will dial. It changes nothing. Private."""

from __future__ import annotations

import ipaddress
import os

from ..system import NodeError, run
from .kind import Kind


class CertificateName(Kind):
    def _problem(self) -> str | None:
        path, dialled = self.spec["path"], self.spec["dialled"]
        if not os.path.exists(path):
            return f"{path}: is missing, and migration over TLS needs it. Put the site's certificate there"
        try:
            ipaddress.ip_address(dialled)
        except ValueError:
            check = "-checkhost"
        else:
            check = "-checkip"
        answer = run(["openssl", "x509", "-noout", "-in", path, check, dialled], check=False).stdout
        if "does match" in answer:
            return None
        if "does NOT match" not in answer:
            return f"{path}: is no certificate in PEM form"
        return (
            f"compute_migration_live_migration_inbound_addr: peers would dial {dialled}, which {path} does not hold. "
            "Set it to the name in the certificate"
        )

    def pending(self) -> str | None:
        return self._problem() and "checked"

    def refusals(self) -> list[str]:
        # A site's hook may be what brings the certificate, and then it is checked once the hook has run.
        problem = None if self.node.description.deployments else self._problem()
        return [problem] if problem else []

    def apply(self) -> None:
        if problem := self._problem():
            raise NodeError(problem)
