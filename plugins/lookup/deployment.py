# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
# ruff: noqa: E402
from __future__ import annotations

DOCUMENTATION = r"""
name: deployment
short_description: One of the host's deployments, with its inputs filled in (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - It gives a task file or role its config and inputs, which may be secret and so are never registered.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  _terms:
    description: Names from C(overcloud_deployments).
    type: list
    elements: str
    required: true
"""

EXAMPLES = r"""
- name: Show what a deployment runs
  ansible.builtin.debug:
    msg: "{{ lookup('overcloud.fleet.deployment', 'bond').kind }}"
"""

RETURN = r"""
_raw:
  description: For each name its C(kind), C(source), C(config) and C(inputs).
  type: list
  elements: dict
"""

from typing import Any

from ansible.errors import AnsibleError
from ansible.plugins.lookup import LookupBase

from ..plugin_utils._describe.base.deployments import deployment_named
from ..plugin_utils._parameters.values import Values


class LookupModule(LookupBase):
    def run(self, terms: list[str], variables: dict[str, Any] | None = None, **kwargs: Any) -> list[dict[str, Any]]:
        values = Values(variables or {}, self._templar.template)
        try:
            hooks = [deployment_named(values, name) for name in terms]
        except ValueError as error:
            raise AnsibleError(str(error)) from None
        return [
            {"kind": hook.kind, "source": hook.source.target, "config": hook.config, "inputs": hook.inputs}
            for hook in hooks
        ]
