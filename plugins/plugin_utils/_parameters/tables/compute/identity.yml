---
- prefix: compute
  rows:
    node_uuid:
      since: 27
      help: The UUID in this node's compute_id file. Unset, a reinstalled node gets back the one that Nova knows it by.
