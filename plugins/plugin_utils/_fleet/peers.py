"""What the fleet checks read of a host: a few values, at far less cost than its description. Private."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from ansible.errors import AnsibleError

from ...module_utils._config.schema import normal_section
from ...module_utils._config.settings import SERVICE_DEFAULT
from .._describe.layers import LAYERS
from .._parameters.values import VARIABLE_LAYER, Values

T = TypeVar("T", bound=Hashable)


def _mapping(value: Any) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


class Peer:
    """A value that is wrong counts as unset. The host's own description reports it, when the host has its turn."""

    def __init__(self, name: str, variables: Mapping[str, Any]) -> None:
        self.name = name
        self.values = Values(variables)

    def __getitem__(self, variable: str) -> Any:
        return self.values[variable]

    def connection(self, variable: str) -> str | None:
        """One of Ansible's own variables, such as ansible_host."""
        try:
            value = self.values.render(variable)
        except AnsibleError:
            return None
        return str(value) if value else None

    @cached_property
    def _layers(self) -> list[Mapping[str, Any]]:
        """The winner first."""
        *layers, by_machine = (_mapping(self[name]) for layer, name in LAYERS.items() if layer > VARIABLE_LAYER)
        own = (self["overcloud_machine_uuid"] or "").lower()
        layers += [_mapping(data) for uuid, data in by_machine.items() if uuid.lower() == own]
        return layers[::-1]

    def option(self, file: str, name: str, variable: str) -> str | None:
        """The text of an option that `variable` sets unless a layer does."""
        section, _slash, key = name.rpartition("/")
        laid = (
            options[key]
            for layer in self._layers
            for given, options in _mapping(layer.get(file)).items()
            if normal_section(given) == section and key in _mapping(options)
        )
        value = next(laid, self[variable])
        if value in (None, "", [], SERVICE_DEFAULT):
            return None
        return ",".join(map(str, value)) if isinstance(value, list) else str(value)


def holders(peers: Iterable[Peer], values_of: Callable[[Peer], Iterable[T | None]]) -> dict[T, list[str]]:
    """Each value, and the hosts that have it."""
    found: dict[T, list[str]] = {}
    for peer in peers:
        for value in dict.fromkeys(values_of(peer)):
            if value is not None:
                found.setdefault(value, []).append(peer.name)
    return found
