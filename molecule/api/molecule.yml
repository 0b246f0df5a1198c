---
# The API modules against the lab's Nova 31. Its destroy leaves the cloud deployed, for the scenarios that follow.
prerun: false
ansible:
  executor:
    args:
      ansible_playbook:
        - --inventory=${ANSIBLE_INVENTORY}
        - --limit=localhost,controller1,${LAB_COMPUTES:-compute1,compute2}
        - --extra-vars=@${MOLECULE_SCENARIO_DIRECTORY}/vars/lab.yml
  env:
    ANSIBLE_CONFIG: ${ANSIBLE_CONFIG}
  playbooks:
    create: ../shared/create.yml
    prepare: prepare.yml
    converge: converge.yml
    cleanup: cleanup.yml
    verify: ../shared/verify.yml
    destroy: cleanup.yml
scenario:
  test_sequence: [create, prepare, converge, idempotence, cleanup, verify, destroy]
