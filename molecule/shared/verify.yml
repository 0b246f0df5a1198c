---
- name: Run the scenario's tests
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Run each file of tests/scenarios that the scenario names
      ansible.builtin.command:
        argv: ["{{ ansible_playbook_python }}", -m, pytest, --verbose, --color=no, "tests/scenarios/{{ item }}"]
        chdir: "{{ playbook_dir }}/../.."
      environment:
        # Molecule asks for colour, which the tests' own playbook runs must not inherit.
        ANSIBLE_FORCE_COLOR: "0"
      loop: "{{ lab_tests }}"
      register: lab_pytest
      changed_when: false
      failed_when: false

    - name: Show the results
      ansible.builtin.debug:
        msg: "{{ item.stdout_lines + item.stderr_lines }}"
      loop: "{{ lab_pytest.results }}"
      loop_control:
        label: "{{ item.item }}"

    - name: Require that every file passed
      ansible.builtin.assert:
        that: lab_pytest.results | rejectattr('rc', 'eq', 0) | length == 0
        fail_msg: "Failed: {{ lab_pytest.results | rejectattr('rc', 'eq', 0) | map(attribute='item') | join(', ') }}"
        quiet: true
