---
- class: nova::policy
  prefix: nova_policy
  file: nova
  section: oslo_policy
  rows:
    policies:
      option: false
      type: dict
      tripleo: [NovaApiPolicies]
      help: Policy overrides, as a mapping of rule names to rules, or of labels to `key` and `value`.
    policy_path:
      variable: nova_policy_path
      option: policy_file
      help: The main policy file. The overrides go in a file of their own, which is read later.
    policy_default_rule:
      variable: nova_policy_default_rule
      help: The rule for names that have none.
    policy_dirs:
      variable: nova_policy_dirs
      type: list
      help: The directories of further policy files. The overrides go in the last. Unset, it is policy.d.
    purge_config:
      option: false
      type: bool
      default: false
      help: Whether the main policy file is emptied.
