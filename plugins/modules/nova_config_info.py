#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_config_info
short_description: Audit the configuration that Nova reads on a node
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
description:
  - Reads all of a service's files as the service does, and returns each option in force with its file and line.
  - Lists the lines that are unknown, deprecated, shadowed by another, or invalid.
  - Masks secrets. It never returns the value of an unknown option, which could be a misspelt password.
  - Audits the files of Neutron and Ceilometer in the same way.
attributes:
  check_mode:
    description: Runs in check mode, where it does not even cache the schema.
    support: full
  diff_mode:
    description: Changes nothing, so there is no diff.
    support: N/A
    details: This module only reads.
  action:
    description: Has an action plugin, which supplies the shipped schema.
    support: full
  async:
    description: Can run with the C(async) keyword.
    support: none
options:
  path:
    description: A file of the service. It must exist.
    type: path
    default: /etc/nova/nova.conf
  service:
    description: Whose file it is. By default, the service named in O(path), or else Nova.
    type: str
    choices: [nova, neutron, ceilometer]
  release:
    description:
      - Use the shipped schema of the cycle of this Nova release, V(26), V(31) or V(34), whatever is installed.
      - This shows what an upgrade would stop reading.
    type: int
  read_order:
    description:
      - The files to read, with the one that wins last.
      - By default, the main file, C(nova-compute.conf) and the drop-ins beside them, in the distribution's order.
    type: list
    elements: path
  _sealed:
    description: Set by the action plugin. Do not use it in a playbook.
    type: str
notes:
  - Options given on a service's command line or in its environment are not seen.
seealso:
  - module: overcloud.fleet.nova_config
"""

EXAMPLES = r"""
- name: Audit the node
  overcloud.fleet.nova_config_info:
  register: audit

- name: Insist that Nova understands every line
  ansible.builtin.assert:
    that: audit.unknown + audit.invalid == []

- name: Show where virt_type comes from
  ansible.builtin.debug:
    var: audit.options.libvirt.virt_type

- name: Find what Nova 34 would ignore
  overcloud.fleet.nova_config_info:
    release: 34
"""

RETURN = r"""
options:
  description:
    - The options that the files put in force, by section and current name. References are not expanded.
    - A multi-valued option has a list as its C(value), and the file and line of each item in C(sources).
  returned: success
  type: dict
  sample: {libvirt: {virt_type: {value: kvm, secret: false, file: /etc/nova/nova-compute.conf, line: 4}}}
unknown:
  description: The lines that the service ignores, with the nearest real name.
  returned: success
  type: list
  elements: dict
  contains:
    section: {description: The section., type: str}
    key: {description: The option as it is spelt in the file., type: str}
    file: {description: The file., type: str}
    line: {description: The number of the line., type: int}
    message: {description: What is wrong., type: str}
deprecated:
  description: The lines with an old name, or with an option that is to be removed, in the form of RV(unknown).
  returned: success
  type: list
  elements: dict
shadowed:
  description: The lines that lose to another, in the form of RV(unknown). C(by) holds the winner's file and line.
  returned: success
  type: list
  elements: dict
invalid:
  description: The lines in force whose values the service would fail on, in the form of RV(unknown).
  returned: success
  type: list
  elements: dict
files:
  description: The files that were read, with the one that wins last.
  returned: success
  type: list
  elements: str
schema:
  description: The service and its major version. The version is missing if all the shipped schemas were used.
  returned: success
  type: str
  sample: Nova 31
"""

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._config.arguments import SHARED_ARGUMENTS, files_read, schema_for, unsealed
from ..module_utils._config.audit import audit
from ..module_utils._config.errors import ConfigError, file_error
from ..module_utils._config.files import read_text


def existing_text(path: str) -> str:
    text = read_text(path)
    if text is None:
        raise file_error(path, "there is no such file")
    return text


def main() -> None:
    module = AnsibleModule(argument_spec=SHARED_ARGUMENTS, supports_check_mode=True)
    try:
        texts = {path: existing_text(path) for path in files_read(module.params)}
        schema = schema_for(module.params, unsealed(module.params)["schema"], write_cache=not module.check_mode)
        module.exit_json(changed=False, files=list(texts), schema=str(schema), **audit(texts, schema))
    except ConfigError as error:
        module.fail_json(msg=str(error))


if __name__ == "__main__":
    main()
