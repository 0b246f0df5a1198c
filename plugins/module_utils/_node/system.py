"""Questions put to the node's operating system. Private."""

from __future__ import annotations

import glob
import os
import re
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ansible.module_utils import distro

from .._config.installed import installed_schema
from .._swift.store import settled_for
from .model import Facts


class NodeError(Exception):
    """Something that the operator must hear about, without a traceback."""


def run(
    argv: Sequence[str],
    *,
    check: bool = True,
    stdin: str | None = None,
    user: str | None = None,
    variables: Mapping[str, str] | None = None,
    timeout: float | None = 600,
) -> subprocess.CompletedProcess[str]:
    """Runs a program. Secrets go in `stdin`, never in `argv`."""
    command = ["runuser", "-u", user, "--", *argv] if user else list(argv)
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "PATH": os.environ.get("PATH", "") + ":/usr/sbin:/sbin"}
    try:
        result = subprocess.run(
            command,
            input=stdin or "",
            capture_output=True,
            text=True,
            errors="replace",
            env={**environment, **(variables or {})},
            cwd="/",
            timeout=timeout,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NodeError(f"{argv[0]} could not be run: {error}") from None
    if check and result.returncode:
        output = "\n".join((result.stdout + result.stderr).splitlines()[-15:])
        raise NodeError(f"`{' '.join(argv)}` ended with status {result.returncode}:\n{output}")
    return result


def _distribution() -> str:
    names = [distro.id(), *distro.like().split()]
    for name, family in (("ubuntu", "ubuntu"), ("debian", "debian"), ("rhel", "el"), ("centos", "el")):
        if name in names:
            return family
    raise NodeError(f"{names[0]} is not supported. Nodes run Debian, Ubuntu or Enterprise Linux")


def _machine_uuid() -> str | None:
    firmware, systemd = Path("/sys/class/dmi/id/product_uuid"), Path("/etc/machine-id")
    if firmware.exists():
        return firmware.read_text().strip()
    # Containers and some boards have no firmware UUID.
    digits = systemd.read_text().strip() if systemd.exists() else ""
    return "-".join((digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:])) if digits else None


def read_facts(*, write_cache: bool) -> Facts:
    schema = installed_schema("nova", write_cache=write_cache)
    return Facts(
        distribution=_distribution(),
        nova_release=schema.release if schema else None,
        machine_uuid=_machine_uuid(),
        has_conductor=bool(glob.glob("/lib/systemd/system/*nova-conductor.service")),
        rings=settled_for(),
        has_rings=all(os.path.exists(f"/etc/swift/{ring}.ring.gz") for ring in ("account", "container", "object")),
    )


def package_versions(names: Iterable[str], distribution: str) -> dict[str, str]:
    """The versions of those packages that are installed."""
    wanted = sorted(set(names))
    if not wanted:
        return {}
    if distribution == "el":
        query = ["rpm", "--query", "--queryformat", "installed %{NAME} %{EVR}\\n"]
    else:
        query = ["dpkg-query", "--show", "--showformat", "${db:Status-Status} ${Package} ${Version}\\n"]
    rows = (line.split() for line in run([*query, *wanted], check=False).stdout.splitlines())
    return {row[1]: row[2] for row in rows if row[0] == "installed"}


def offered_version(name: str, distribution: str) -> str | None:
    """The version that an upgrade would install."""
    if distribution == "el":
        query = ["dnf", "--quiet", "repoquery", "--refresh", "--latest-limit=1", "--queryformat=%{evr}", name]
        return run(query).stdout.strip() or None
    candidate = re.search(r"Candidate: (\d\S*)", run(["apt-cache", "policy", name]).stdout)
    return candidate[1] if candidate else None


def guests() -> list[str]:
    """The names of libvirt's domains, running or not."""
    paths = glob.glob("/etc/libvirt/qemu/*.xml") + glob.glob("/run/libvirt/qemu/*.xml")
    return sorted({Path(path).stem for path in paths})
