# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Hands nova_config its values, and a schema to fall back on, in a form that Ansible never logs."""

from __future__ import annotations

import datetime
import json
from typing import Any

from ansible.errors import AnsibleActionFail
from ansible.plugins.action import ActionBase

from ..module_utils._config.schema import SERVICES, service_of
from ..plugin_utils._schemas import RELEASES, shipped_schema


class ActionModule(ActionBase):
    """Any value may be a secret, but no_log on a mapping would blank each of its words throughout the result.

    So the values travel as one no_log string, which matches nothing that the module returns.
    """

    MODULE = "overcloud.fleet.nova_config"
    SEALED: tuple[str, ...] = ("options", "value")

    def run(self, tmp: str | None = None, task_vars: dict[str, Any] | None = None) -> dict[str, Any]:
        super().run(tmp, task_vars)
        arguments = dict(self._task.args)
        sealed = {name: arguments.pop(name) for name in self.SEALED if name in arguments}
        service = arguments["service"] = arguments.get("service") or service_of(str(arguments.get("path", "")))
        if service not in SERVICES:
            raise AnsibleActionFail(f"service must be one of {', '.join(SERVICES)}")
        release = arguments.get("release")
        if release is not None and str(release) not in map(str, RELEASES):
            raise AnsibleActionFail(f"release must be one of {', '.join(map(str, RELEASES))}")
        schema = shipped_schema(service, None if release is None else int(release))
        sealed["schema"] = schema and schema.data
        arguments["_sealed"] = json.dumps(sealed, separators=(",", ":"), default=_date_as_text)
        try:
            return dict(self._execute_module(module_name=self.MODULE, module_args=arguments, task_vars=task_vars))
        finally:
            self._remove_tmp_path(self._connection._shell.tmpdir)


def _date_as_text(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()
    raise AnsibleActionFail(f"an option cannot hold a value of type {type(value).__name__}")
