# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Hands a deployment's script and inputs to the node."""

from __future__ import annotations

import json
from typing import Any

from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._describe.base.deployments import deployment_named
from ..plugin_utils._parameters.values import Values


class ActionModule(FleetAction):
    _supports_check_mode = False

    def work(self, values: Values) -> dict[str, Any]:
        try:
            hook = deployment_named(values, self._task.args["name"])
        except ValueError as error:
            raise Refusal(str(error)) from None
        request = {
            "script": hook.source.target,
            "config": hook.config,
            "inputs": hook.inputs,
            "secrets": sorted(hook.secrets(values)),
            "timeout": hook.timeout,
        }
        arguments = {**self._task.args, "request": json.dumps(request)}
        result: dict[str, Any] = self._execute_module(
            "overcloud.fleet.deployment_script", arguments, task_vars=values.variables
        )
        result.pop("invocation", None)
        return result
