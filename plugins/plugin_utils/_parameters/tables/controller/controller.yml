---
- prefix: controller
  rows:
    cell_name:
      required: true
      default: cell1
      help: The name of the cell that the controllers' database and broker belong to.

- class: nova::conductor
  prefix: controller_conductor
  file: nova
  section: conductor
  rows:
    enabled:
      option: false
      type: bool
      default: true
      help: Whether nova-conductor runs.
    manage_service:
      option: false
      type: bool
      default: true
      help: Whether nova-conductor is started, stopped and restarted.
    ensure_package:
      option: false
      default: present
      choices: [present, installed]
      otherwise: Upgrade with playbook update, and pin versions in the package manager.
      help: Whether the packages are installed.
    workers:
      type: int
      help: The conductor's processes. Unset, there is one for each CPU.
    enable_new_services:
      option: DEFAULT/enable_new_services
      type: bool
      help: Whether a new compute takes servers at once. If not, it registers as disabled.

- class: nova::policy
  prefix: controller
  file: nova
  section: oslo_policy
  rows:
    enforce_scope:
      type: bool
      until: 33
      droppable: true
      help: Whether a token's scope must match a policy's. Off, Nova 27 to 31 accept system-scoped admins.
    enforce_new_defaults:
      type: bool
      help: Whether only the new default policies count, without the deprecated ones.
