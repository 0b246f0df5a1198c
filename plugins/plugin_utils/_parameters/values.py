"""One host's parameter values, read from its variables on demand. Private."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ansible.errors import AnsibleError

from ...module_utils._config.settings import SERVICE_DEFAULT
from .convert import convert
from .table import PARAMETERS, ROLE_DEFAULTS, Parameter
from .verbatim import verbatim_scripts

DEFAULT_LAYER = 1
VARIABLE_LAYER = 2
_PLACEHOLDER = "REPLACE-ME"


@dataclass(frozen=True)
class Value:
    value: Any
    # The variable that the value came from, which may be a fallback of the one asked for.
    variable: str
    layer: int
    # <SERVICE DEFAULT>: the option is removed, whoever wrote it.
    absent: bool = False
    invalid: bool = False


class Values:
    """Reads variables without needing the roles' defaults in scope, and collects what is wrong with them."""

    def __init__(self, variables: Mapping[str, Any], template: Callable[[Any], Any] = lambda value: value) -> None:
        self.variables = variables
        self.problems: dict[str, None] = {}
        self.secrets: set[str] = set()
        self._template = template
        self._read: dict[str, Value] = {}

    def __getitem__(self, variable: str) -> Any:
        return self.lookup(variable).value

    def lookup(self, variable: str) -> Value:
        if variable not in self._read:
            self._read[variable] = self._evaluate(variable)
        return self._read[variable]

    def is_set(self, variable: str) -> bool:
        """Whether the value asks for something: false and empty values do not, but 0 does."""
        value = self[variable]
        return not (value is None or value is False or value in ("", [], {}))

    def refuse(self, variable: str, message: str) -> None:
        self.problems[f"{variable}: {message}"] = None

    def refuse_placeholders(self) -> None:
        """Among the values read so far. The example site's secrets are public, and only good for a plan."""
        for found in self._read.values():
            if isinstance(found.value, str) and found.value.startswith(_PLACEHOLDER):
                self.refuse(found.variable, "still holds the example site's value, which anyone can read. Set your own")

    def render(self, variable: str) -> Any:
        """Any variable, templated, as plain data."""
        return self._plain(variable, self.variables.get(variable))

    def _plain(self, variable: str, raw: Any) -> Any:
        if raw is None or isinstance(raw, bool):
            return raw
        if variable == "overcloud_deployments":
            raw = verbatim_scripts(raw)
        is_literal = isinstance(raw, int | float) or (isinstance(raw, str) and "{" not in raw)
        return json.loads(json.dumps(raw if is_literal else self._template(raw), default=str))

    def _default(self, parameter: Parameter) -> Value:
        if parameter.fallback:
            inherited = self.lookup(parameter.fallback)
            if inherited.layer == VARIABLE_LAYER or parameter.default is None:
                return inherited
        return Value(parameter.default, parameter.variable, DEFAULT_LAYER)

    def _evaluate(self, variable: str) -> Value:
        parameter = PARAMETERS[variable]
        default = ROLE_DEFAULTS[variable]
        try:
            # Another host's variables are templated as they are read, which may fail.
            raw = self.variables[variable] if variable in self.variables else default  # noqa: SIM401
            # A default is worked out here: Jinja would give the same value at a hundred times the cost.
            if raw is default or (isinstance(raw, type(default)) and raw == default):
                return self._default(parameter)
            given = self._plain(variable, raw)
            if given == SERVICE_DEFAULT:
                return Value(None, variable, VARIABLE_LAYER, absent=True)
            value = convert(parameter, given)
        except (AnsibleError, ValueError) as error:
            self.refuse(variable, error.message if isinstance(error, AnsibleError) else str(error))
            return Value(parameter.default, variable, VARIABLE_LAYER, invalid=True)
        if parameter.secret and isinstance(value, str) and value:
            self.secrets.add(value)
        return Value(value, variable, VARIABLE_LAYER)
