# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Tells a role whether the next one in the play is certain to do its work too."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from ..plugin_utils._action import FleetAction
from ..plugin_utils._parameters.values import Values

_ARGUMENTS = {"to": {"type": "list", "elements": "str", "required": True}}


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        heirs = self.validate_argument_spec(_ARGUMENTS)[1]["to"]
        # Only under `roles:` is it known that no task comes between the two, and no condition around them.
        listed = [role for role in self._task.get_play().get_roles() if not role.from_include]
        return {
            "certain": any(
                role is self._task._role
                and not role.get_role_params()
                and following.get_name() in heirs
                and not following.when
                and set(following.tags) == set(role.tags)
                for role, following in pairwise(listed)
            )
        }
