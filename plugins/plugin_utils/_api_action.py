# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The action behind every API module. Private to this collection."""

from __future__ import annotations

import json
from typing import Any

from ansible.errors import AnsibleActionFail
from ansible.module_utils.common.validation import check_type_dict
from ansible.plugins.action.normal import ActionModule as NormalAction


def sealed(args: dict[str, Any]) -> dict[str, Any]:
    """Move the credentials into one opaque secret.

    Left where they are, a `cloud` dictionary would be logged, and each value in `auth` would be blanked wherever it
    occurs in the result: the user `nova` would turn `nova-compute` into `********-compute`.
    """
    secrets = {}
    if args.get("auth"):
        try:
            secrets["auth"] = check_type_dict(args["auth"])
        except TypeError:
            raise AnsibleActionFail("auth must be a dictionary.") from None
    if args.get("cloud") and not isinstance(args["cloud"], str):
        secrets["cloud"] = args["cloud"]
    if not secrets:
        return args
    rest = {name: value for name, value in args.items() if name not in secrets}
    return {**rest, "sealed_credentials": json.dumps(secrets)}


class ApiAction(NormalAction):
    def run(self, tmp: None = None, task_vars: dict[str, Any] | None = None) -> dict[str, Any]:
        self._task.args = sealed(self._task.args)
        result: dict[str, Any] = super().run(tmp, task_vars)
        return result
