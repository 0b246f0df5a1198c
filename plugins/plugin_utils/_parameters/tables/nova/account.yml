---
- class: nova
  prefix: nova
  rows:
    ensure_package:
      default: present
      choices: [present, installed]
      otherwise: Upgrade with playbook update, and pin versions in the package manager.
      help: Whether the packages are installed.
    nova_user_id:
      variable: nova_user_id
      type: int
      help: The id of user nova, which is then created before the packages.
      deprecated: It serves only a new node. Create the user in the image, or keep the id that the package gives.
    nova_group_id:
      variable: nova_group_id
      type: int
      help: The id of group nova, which is then created before the packages.
      deprecated: It serves only a new node. Create the group in the image, or keep the id that the package gives.
    nova_shell:
      variable: nova_shell
      help: The shell of user nova. Migration needs a real one. Unset, the package decides.
    nova_public_key:
      variable: nova_public_key
      type: dict
      help: An SSH key that may log in as nova, as a mapping of `type` and `key`.
    nova_private_key:
      variable: nova_private_key
      type: dict
      secret: true
      help: The SSH key that nova logs in with, as a mapping of `type` and `key`.
