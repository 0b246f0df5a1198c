---
prerun: false
ansible:
  executor:
    args:
      ansible_playbook:
        - --inventory=${ANSIBLE_INVENTORY}
        - '--extra-vars={"lab_nodes": ["storage1", "storage2", "storage3", "proxy1"], "lab_tests": ["test_swift.py"]}'
  env:
    ANSIBLE_CONFIG: ${ANSIBLE_CONFIG}
  playbooks:
    create: ../shared/create.yml
    converge: converge.yml
    verify: ../shared/verify.yml
    destroy: ../shared/destroy.yml
scenario:
  test_sequence: [create, converge, idempotence, verify, destroy]
