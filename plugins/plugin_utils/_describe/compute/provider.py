"""provider.yaml: the custom inventories and traits that a node reports to Placement. Private."""

from __future__ import annotations

import posixpath
import re
from typing import Any

import yaml

from ..._parameters.values import VARIABLE_LAYER
from ..node import Node

_VARIABLE = "compute_provider_custom_inventories"
_CUSTOM_NAME = re.compile(r"CUSTOM_[A-Z0-9_]{1,248}")
_NUMBERS = {
    **dict.fromkeys(("total", "reserved", "min_unit", "max_unit", "step_size"), int),
    "allocation_ratio": float,
}


def _custom(name: Any) -> str:
    if not _CUSTOM_NAME.fullmatch(str(name)):
        raise ValueError(f"has {name}, but Nova takes only names like CUSTOM_A_1 here")
    return str(name)


def _inventory(name: str, given: Any) -> dict[str, Any]:
    if not isinstance(given, dict) or "total" not in given or given.keys() - _NUMBERS.keys():
        raise ValueError(f"needs a total for {name}, and nothing but {', '.join(_NUMBERS)}")
    try:
        # Puppet's own examples have the numbers in quotes.
        return {key: _NUMBERS[key](str(value)) for key, value in given.items()}
    except ValueError:
        raise ValueError(f"needs whole numbers for {name}, apart from its allocation_ratio") from None


def _provider(given: Any) -> dict[str, Any]:
    if not isinstance(given, dict) or given.keys() - {"name", "uuid", "inventories", "traits"}:
        raise ValueError("must be a mapping of name or uuid, inventories and traits")
    identification = {key: str(given[key]) for key in ("name", "uuid") if given.get(key)}
    if len(identification) > 1:
        raise ValueError("cannot have both a name and a uuid")
    provider: dict[str, Any] = {"identification": identification or {"uuid": "$COMPUTE_NODE"}}
    if inventories := given.get("inventories"):
        if not isinstance(inventories, dict):
            raise ValueError("needs its inventories as a mapping of resource classes")
        additional = [{_custom(name): _inventory(name, each)} for name, each in inventories.items()]
        provider["inventories"] = {"additional": additional}
    if traits := given.get("traits"):
        names = traits if isinstance(traits, list) else [name.strip() for name in str(traits).split(",")]
        provider["traits"] = {"additional": [_custom(name) for name in names]}
    return provider


def provider_file(node: Node) -> str:
    return posixpath.join(node["compute_provider_config_location"] or "", node["compute_provider_config_file"] or "")


def describe_provider(node: Node) -> None:
    providers: list[dict[str, Any]] = []
    for number, given in enumerate(node[_VARIABLE] or (), 1):
        try:
            provider = _provider(given)
        except ValueError as error:
            node.refuse(_VARIABLE, f"entry {number} {error}")
            continue
        if any(each["identification"] == provider["identification"] for each in providers):
            node.refuse(_VARIABLE, f"entry {number} is for the same provider as an earlier one")
        providers.append(provider)
    location = node.values.lookup("compute_provider_config_location")
    if location.value and (providers or location.layer == VARIABLE_LAYER):
        node.option("nova", "compute/provider_config_location", location.value, location.variable)
        node.directory(location.value, group="nova", mode=0o750)
    if not providers:
        return
    if not provider_file(node).endswith(".yaml"):
        node.refuse("compute_provider_config_file", "must end in .yaml, or Nova would not read it")
    content = {"meta": {"schema_version": node["compute_provider_schema_version"]}, "providers": providers}
    node.file(provider_file(node), yaml.safe_dump(content, sort_keys=False), group="nova", mode=0o640)
