---
- prefix: overcloud
  rows:
    plan_dir:
      default: overcloud-plan
      help: Where a plan is written, on the control machine. A relative path starts at the working directory.
    drift_dir:
      default: overcloud-drift
      help: Where the drift report is written, as JSON and HTML. A relative path starts at the working directory.
    drift_fail:
      type: bool
      default: false
      help: Whether drift makes the run fail. A node that could not be checked always does.
