"""Applies a role's table: checks each parameter and writes its options. Private."""

from __future__ import annotations

from typing import Any

from .._parameters.table import BY_WRITER, PARAMETERS, Parameter
from .._parameters.values import VARIABLE_LAYER
from .node import Node


def _option_value(parameter: Parameter, value: Any) -> Any:
    if parameter.join is None:
        return value
    if isinstance(value, dict):
        value = [f"{key}={item}" for key, item in value.items()]
    return parameter.join.join(map(str, value)) if isinstance(value, list) else value


def _release_problem(node: Node, parameter: Parameter) -> str | None:
    if parameter.since and node.nova_release < parameter.since:
        return f"needs a newer Nova than this node's {node.nova_release}"
    if parameter.until and node.nova_release > parameter.until:
        return f"has no effect any more in this node's Nova {node.nova_release}"
    return None


def _check_given(node: Node, parameter: Parameter) -> None:
    variable = parameter.variable
    if parameter.warn:
        node.warn(variable, f"is ignored. {parameter.warn}")
    if not node.values.is_set(variable):
        return
    if parameter.refuse:
        node.refuse(variable, parameter.refuse)
    if parameter.deprecated:
        node.warn(variable, f"is deprecated. {parameter.deprecated}")
    if problem := _release_problem(node, parameter):
        (node.warn if parameter.droppable else node.refuse)(variable, problem)
    for other in parameter.requires:
        if not node.values.is_set(other):
            node.refuse(variable, f"needs {other} {'to be true' if PARAMETERS[other].type == 'bool' else 'too'}")
    for other in parameter.conflicts:
        if node.values.is_set(other):
            node.refuse(variable, f"cannot be used together with {other}")


def describe_rows(node: Node) -> None:
    for parameter in BY_WRITER.get(node.role, ()):
        found = node.values.lookup(parameter.variable)
        if found.absent and parameter.type == "bool" and parameter.default is not None and not parameter.options:
            node.refuse(parameter.variable, "must be true or false: it has no option that could be removed")
        if found.layer == VARIABLE_LAYER and found.value is not None:
            _check_given(node, parameter)
        if parameter.when and not node.values.is_set(parameter.when):
            continue
        if parameter.required:
            node.require(parameter.variable)
        wanted = found.absent or found.value not in (None, "", [], {}) or (parameter.keeps_empty and found.value == "")
        if wanted and parameter.file and not _release_problem(node, parameter):
            for option in parameter.options:
                node.option(parameter.file, option, _option_value(parameter, found.value), parameter.variable)
