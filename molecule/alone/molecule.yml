---
# Needs the lab's cloud: `tests/lab/lab up`, and one deploy.
prerun: false
ansible:
  executor:
    args:
      ansible_playbook:
        - --inventory=${MOLECULE_SCENARIO_DIRECTORY}/inventory
        - '--extra-vars={"lab_nodes": ["compute3"], "lab_tests": ["test_alone.py"]}'
  env:
    ANSIBLE_CONFIG: ${ANSIBLE_CONFIG}
  playbooks:
    create: ../shared/create.yml
    converge: converge.yml
    verify: ../shared/verify.yml
    destroy: ../shared/destroy.yml
scenario:
  test_sequence: [create, converge, idempotence, verify, destroy]
