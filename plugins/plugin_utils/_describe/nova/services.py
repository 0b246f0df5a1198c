"""One of Nova's services: its unit, and what its init script is told. Private."""

from __future__ import annotations

import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from ....module_utils._config.read_order import NOVA_CONF
from ..layers import final_value
from ..node import Node

_PACKAGED_LOG_DIR = "/var/log/nova"


def _log_options(node: Node) -> tuple[str | None, str | None]:
    directory, file = (str(final_value(node, "nova", f"DEFAULT/{key}", "")) or None for key in ("log_dir", "log_file"))
    return directory, file


def _log(node: Node, program: str) -> str | None:
    directory, file = _log_options(node)
    if file and (file.startswith("/") or not directory):
        return file
    return f"{directory}/{file or f'{program}.log'}" if directory else None


def describe_service(
    node: Node,
    name: str,
    switches: str,
    *,
    reads: Sequence[str] = (),
    script_variables: Mapping[str, str] | None = None,
    **fields: Any,
) -> None:
    """`switches` is the prefix of the service's *_enabled and *_manage_service. `fields` are those of a Unit."""
    reads = [NOVA_CONF, *reads]
    if node.platform.name != "el":
        variables = dict(script_variables or {})
        # The init scripts pass --log-file, which would win over nova.conf.
        if _log_options(node) != (_PACKAGED_LOG_DIR, None):
            variables["USE_LOGFILE"] = "no"
        reads.append(f"/etc/default/{name}")
        if variables:
            node.file(reads[-1], shell_variables(variables), block=True)
    if node[f"{switches}_manage_service"]:
        fields["running"] = fields.get("running", True) and bool(node[f"{switches}_enabled"])
        fields.setdefault("log", _log(node, name))
        node.unit(name, reads=reads, packages=["python3-nova"], **fields)


def shell_variables(variables: Mapping[str, object]) -> str:
    return "".join(f"{name}={shlex.quote(str(value))}\n" for name, value in variables.items())
