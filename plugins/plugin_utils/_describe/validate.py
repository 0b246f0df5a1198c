"""Checks a description's options against the schemas that ship with the collection. Private."""

from __future__ import annotations

from ...module_utils._config.edit import edit
from ...module_utils._config.errors import ConfigError
from ...module_utils._config.schema import Schema
from ...module_utils._node.options import as_option, explain
from .._schemas import shipped_schema
from .node import Node


def schema_for(service: str, release: int) -> Schema | None:
    """That release's schema or, for one that is not shipped, one that accepts what any shipped release does."""
    return shipped_schema(service, release) or shipped_schema(service)


def schema_problems(node: Node) -> list[str]:
    problems = []
    for config in node.description.configs:
        schema = schema_for(config.schema, node.nova_release) if config.schema else None
        options = [as_option(setting) for setting in config.settings if not setting.initial]
        try:
            edit("", options, schema, path=config.path, dialect=config.dialect)
        except ConfigError as error:
            problems += explain(error, config)
    return problems
