#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_config
short_description: Set options in nova.conf, checked against what Nova reads
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
description:
  - Sets and removes any number of options in one atomic write. Every byte that need not change stays.
  - Refuses unknown options, wrong values and C($) references that lead nowhere, all at once and before it writes.
    It checks against the Nova installed on the node, or else against the schemas that ship with the collection.
  - Compares values by meaning, and writes a deprecated name as the current one.
  - Knows secrets by the schema, by their names and by a password in a URL.
    It writes them literally and never shows them.
  - Edits the files of Neutron and Ceilometer in the same way.
attributes:
  check_mode:
    description: Reports what would change, and writes nothing.
    support: full
  diff_mode:
    description: Shows the options that change, with secrets masked.
    support: full
  action:
    description: Has an action plugin, which keeps the values out of all logs.
    support: full
  async:
    description: Can run with the C(async) keyword.
    support: none
options:
  options:
    description:
      - Sections, each a mapping of options to values. A key of the form C(section/option) may stand for both levels.
      - A value of V(null) or V(<SERVICE DEFAULT>) removes the option. V(<_IMMUTABLE_>) leaves it as it is.
      - A list is joined with commas, or gets one line per item if the option is multi-valued. There, a mapping
        becomes JSON.
      - Give either this or O(name).
    type: dict
  name:
    description: One option, as C(section/option).
    type: str
  value:
    description: The value of O(name), by the rules of O(options).
    type: raw
  state:
    description: V(absent) removes the named options, under all of their names.
    type: str
    choices: [present, absent]
    default: present
  secret:
    description: Treat every value of the task as a secret, although nothing else says that it is one.
    type: bool
    default: false
  multi_valued:
    description: Write a list as one line per item, for options that the schema does not know.
    type: bool
    default: false
  ensure_absent_val:
    description: A further value that removes an option.
    type: str
    default: <SERVICE DEFAULT>
  purge:
    description: Remove every option that the task does not name. Comments and section headers stay.
    type: bool
    default: false
  validate:
    description: Set this to V(false) for a vendor's options, which the schema does not know.
    type: bool
    default: true
  on_override:
    description: What to do if a file that the service reads later gives an option another value.
    type: str
    choices: [fail, warn]
    default: fail
  path:
    description:
      - The file to edit. A symbolic link is followed.
      - A missing file is created, with mode C(0640) and the group of its directory.
    type: path
    default: /etc/nova/nova.conf
  service:
    description: Whose file it is. By default, the service named in O(path), or else Nova.
    type: str
    choices: [nova, neutron, ceilometer]
  release:
    description:
      - Use the shipped schema of the cycle of this Nova release, V(26), V(31) or V(34), whatever is installed.
      - Without it, a node that lacks the service accepts what any of these releases accepts.
    type: int
  read_order:
    description:
      - All the files that the service reads, O(path) among them, with the one that wins last.
      - By default, the main file, C(nova-compute.conf) and the drop-ins beside them, in the distribution's order.
    type: list
    elements: path
  backup:
    description: Keep the old file beside the new one, with a timestamp in its name.
    type: bool
    default: false
  owner:
    description: The user that owns the file. By default it does not change.
    type: str
  group:
    description: The group that owns the file. By default it does not change.
    type: str
  mode:
    description: The file's permissions, as for M(ansible.builtin.file). By default they do not change.
    type: raw
  seuser:
    description: The user part of the file's SELinux context.
    type: str
  serole:
    description: The role part of the file's SELinux context.
    type: str
  setype:
    description: The type part of the file's SELinux context.
    type: str
  selevel:
    description: The level part of the file's SELinux context.
    type: str
  attributes:
    description: The file's attributes, as for C(chattr).
    type: str
    aliases: [attr]
  _sealed:
    description: Set by the action plugin. Do not use it in a playbook.
    type: str
notes:
  - A file that the service could not parse, or one larger than 16 MiB, is refused and left untouched.
  - The module restarts nothing.
seealso:
  - module: overcloud.fleet.nova_config_info
"""

EXAMPLES = r"""
- name: Set several options in one write
  overcloud.fleet.nova_config:
    options:
      DEFAULT:
        debug: true
        instances_path: $state_path/instances
      libvirt:
        cpu_mode: null
      placement:
        password: "{{ vaulted_placement_password }}"
      pci:
        alias:
          - {name: gpu, vendor_id: 10de, product_id: 20b5, device_type: type-PF}

- name: Set one option
  overcloud.fleet.nova_config:
    name: DEFAULT/debug
    value: true

- name: Set a vendor's option
  overcloud.fleet.nova_config:
    name: acme/licence
    value: "{{ vaulted_licence }}"
    secret: true
    validate: false

- name: Edit a file of Neutron
  overcloud.fleet.nova_config:
    path: /etc/neutron/plugins/ml2/openvswitch_agent.ini
    options:
      agent:
        tunnel_types: [vxlan]
"""

RETURN = r"""
changes:
  description: The options that changed, under their current names, with secrets masked.
  returned: success
  type: list
  elements: dict
  contains:
    section: {description: The section., type: str}
    key: {description: The option., type: str}
    before: {description: The old value; null if there was none. Several values are one to a line., type: str}
    after: {description: The new value; null if the option was removed., type: str}
  sample: [{section: DEFAULT, key: debug, before: "false", after: "true"}]
problems:
  description: Every reason why nothing was written.
  returned: when the edit is refused
  type: list
  elements: dict
  sample: [{section: DEFAULT, key: debgu, message: "Nova 31 has no such option; did you mean DEFAULT/debug?"}]
backup_file:
  description: Where the old file is kept.
  returned: when O(backup=true) and an existing file was rewritten
  type: str
  sample: /etc/nova/nova.conf.4242.2026-01-04@21:30:00~
"""

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._config import task
from ..module_utils._config.arguments import SHARED_ARGUMENTS
from ..module_utils._config.errors import ConfigError
from ..module_utils._config.settings import SERVICE_DEFAULT


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            **SHARED_ARGUMENTS,
            # The action plugin moves these two into _sealed.
            "options": {"type": "dict", "no_log": True},
            "value": {"type": "raw", "no_log": True},
            "name": {"type": "str"},
            "state": {"type": "str", "choices": ["present", "absent"], "default": "present"},
            "secret": {"type": "bool", "default": False, "no_log": False},
            "multi_valued": {"type": "bool", "default": False},
            "ensure_absent_val": {"type": "str", "default": SERVICE_DEFAULT},
            "purge": {"type": "bool", "default": False},
            "validate": {"type": "bool", "default": True},
            "on_override": {"type": "str", "choices": ["fail", "warn"], "default": "fail"},
            "backup": {"type": "bool", "default": False},
            # Ansible's common file arguments, without unsafe_writes.
            **{name: {"type": "str"} for name in ("owner", "group", "seuser", "serole", "setype", "selevel")},
            "mode": {"type": "raw"},
            "attributes": {"type": "str", "aliases": ["attr"]},
        },
        supports_check_mode=True,
    )
    try:
        module.exit_json(**task.run(module))
    except ConfigError as error:
        module.fail_json(
            msg=f"{module.params['path']} was not changed:\n{error}",
            problems=[problem._asdict() for problem in error.problems],
        )


if __name__ == "__main__":
    main()
