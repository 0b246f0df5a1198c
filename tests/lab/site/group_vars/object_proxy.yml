---
overcloud_swift_hash_suffix: lab-secret-hash-suffix
