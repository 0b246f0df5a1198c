"""The schema of the service that is installed on this machine. Private to the collection."""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import pkgutil
import shlex
import shutil
import subprocess
import sys
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from .errors import ConfigError, Problem
from .files import write_atomically
from .schema import Schema

_PROGRAMS = {"nova": "nova-manage", "neutron": "neutron-db-manage", "ceilometer": "ceilometer-polling"}
_TIMEOUT_SECONDS = 300


def installed_schema(service: str, *, write_cache: bool) -> Schema | None:
    """Return None if the service is not installed. The answer is cached until a Python package changes."""
    python = _interpreter(service)
    if python is None:
        return None
    directory = "/var/cache" if os.geteuid() == 0 else os.path.expanduser("~/.cache")
    cache = os.path.join(os.environ.get("XDG_CACHE_HOME", directory), "overcloud", f"{service}-schema.json")
    with contextlib.suppress(OSError, ValueError, KeyError), open(cache, "rb") as file:
        cached = json.load(file)
        if cached["fingerprint"] == _fingerprint(python, cached["library_paths"]):
            return Schema(cached["schema"])
    fresh = run_extractor(python, service)
    if write_cache:
        fresh["fingerprint"] = _fingerprint(python, fresh["library_paths"])
        # A cache that cannot be written costs only time.
        with contextlib.suppress(OSError, ConfigError):
            os.makedirs(os.path.dirname(cache), mode=0o755, exist_ok=True)
            write_atomically(cache, json.dumps(fresh).encode(), mode=0o644)
    return Schema(fresh["schema"])


def run_extractor(python: Sequence[str], service: str) -> dict[str, Any]:
    """Import the service in a process of its own: that takes seconds, and patches the standard library."""
    # The import is what makes Ansible send the file to the node.
    from . import extract  # noqa: F401

    try:
        done = subprocess.run(
            [*python, "-B", "-", service],
            input=_extractor_source(),
            capture_output=True,
            cwd="/",
            # Otherwise stevedore leaves a cache behind, in check mode too.
            env={**os.environ, "XDG_CACHE_HOME": os.devnull},
            timeout=_TIMEOUT_SECONDS,
            check=True,
        )
    except subprocess.CalledProcessError as error:
        reason = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    except (OSError, subprocess.TimeoutExpired) as error:
        reason = str(error)
    else:
        return dict(json.loads(done.stdout))
    raise ConfigError([Problem("", "", f"{service} is installed, but {python[-1]} cannot list its options: {reason}")])


def _extractor_source() -> bytes:
    return pkgutil.get_data(__package__, "extract.py") or b""


def _interpreter(service: str) -> list[str] | None:
    """The command that starts the service's Python, which in a virtual environment is not ours."""
    package = importlib.util.find_spec(service)
    if package and package.origin:
        return [sys.executable]
    program = shutil.which(_PROGRAMS[service])
    if program:
        with open(program, "rb") as file:
            first_line = os.fsdecode(file.readline(512))
        if first_line.startswith("#!") and "python" in first_line:
            return shlex.split(first_line[2:])
    return None


def _fingerprint(python: Sequence[str], library_paths: Iterable[str]) -> int:
    """Installing, upgrading or removing a package rewrites its metadata directory."""
    packages = sorted(
        (entry.path, entry.stat(follow_symlinks=False).st_mtime_ns)
        for path in library_paths
        if os.path.isdir(path)
        for entry in os.scandir(path)
        if entry.name.endswith((".dist-info", ".egg-info"))
    )
    return zlib.crc32(repr((list(python), packages)).encode() + _extractor_source())
