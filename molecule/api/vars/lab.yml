---
api_computes: "{{ lookup('ansible.builtin.env', 'LAB_COMPUTES', default='compute1,compute2') | split(',') }}"
lab_nodes: "{{ ['services', 'controller1'] + api_computes }}"
lab_tests: [test_api.py]
