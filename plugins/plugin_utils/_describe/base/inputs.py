"""A deployment's inputs: filling them into its config, and telling which are secret. Private."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ....module_utils._config.secrets import MASK, is_secret


def fill(config: Any, inputs: Mapping[str, Any], marker: str, missing: list[str]) -> Any:
    """Replaces each `{marker: NAME}`. An input that is not given becomes None, and is added to `missing`."""
    if isinstance(config, list):
        return [fill(item, inputs, marker, missing) for item in config]
    if not isinstance(config, dict):
        return config
    if len(config) == 1 and isinstance(name := config.get(marker), str):
        if name not in inputs:
            missing.append(name)
        return inputs.get(name)
    return {key: fill(item, inputs, marker, missing) for key, item in config.items()}


def secrets_in(value: Any, name: str = "", *, secret: bool = False) -> Iterator[str]:
    """The texts, at any depth, that their name or a password inside shows to be secret. With `secret`, all."""
    secret = secret or is_secret("", name, "")
    if isinstance(value, dict):
        for key, item in value.items():
            yield from secrets_in(item, key, secret=secret)
    elif isinstance(value, list):
        for item in value:
            yield from secrets_in(item, secret=secret)
    elif value not in (None, "") and not isinstance(value, bool) and (secret or is_secret("", "", value)):
        yield str(value)


def masked(value: Any, secrets: set[str]) -> Any:
    if isinstance(value, dict):
        return {key: masked(item, secrets) for key, item in value.items()}
    if isinstance(value, list):
        return [masked(item, secrets) for item in value]
    return MASK if any(secret in str(value) for secret in secrets) else value
