---
prerun: false
ansible:
  executor:
    args:
      ansible_playbook:
        - --inventory=${ANSIBLE_INVENTORY}
        - '--extra-vars={"lab_nodes": ["services", "controller1", "compute1", "compute2"]}'
        - '--extra-vars={"lab_tests": ["test_deploy.py"]}'
  env:
    ANSIBLE_CONFIG: ${ANSIBLE_CONFIG}
  playbooks:
    create: ../shared/create.yml
    converge: converge.yml
    verify: ../shared/verify.yml
    destroy: ../shared/destroy.yml
scenario:
  # The cloud stays up for the other scenarios.
  test_sequence: [destroy, create, converge, idempotence, verify]
