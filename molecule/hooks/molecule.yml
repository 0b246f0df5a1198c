---
# Role base and a site's own deployments, on bare nodes.
prerun: false
ansible:
  executor:
    args:
      ansible_playbook:
        - --inventory=${ANSIBLE_INVENTORY}
        - '--extra-vars={"lab_nodes": ["bare2", "bare3"], "lab_tests": ["test_hooks.py"]}'
  env:
    ANSIBLE_CONFIG: ${ANSIBLE_CONFIG}
  playbooks:
    create: ../shared/create.yml
    converge: converge.yml
    verify: ../shared/verify.yml
    destroy: ../shared/destroy.yml
scenario:
  test_sequence: [create, converge, idempotence, verify, destroy]
