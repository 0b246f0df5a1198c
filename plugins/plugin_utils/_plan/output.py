"""Where plans and reports go on the control machine. Private."""

from __future__ import annotations

from pathlib import Path

from .._action import Refusal
from .._parameters.values import Values


def output_directory(values: Values, variable: str) -> Path:
    given = values[variable]
    if values.problems or not given:
        raise Refusal.listing("Nothing was written:", values.problems or [f"{variable}: must name a directory"])
    directory = Path(given).expanduser().resolve()
    for source in values.variables.get("ansible_inventory_sources", ()):
        inventory = Path(source).resolve()
        if not directory.is_relative_to(inventory):
            continue
        # Ansible passes over a directory whose name starts with a dot.
        if not any(part.startswith(".") for part in directory.relative_to(inventory).parts):
            raise Refusal(
                f"{variable}: {directory} is inside the inventory {inventory}, "
                "where Ansible would read its files as lists of hosts. Choose a directory outside it."
            )
    return directory
