---
controller:
  hosts:
    controller1: {ansible_host: 192.0.2.11}
compute:
  hosts:
    compute1: {ansible_host: 192.0.2.21}
    compute2: {ansible_host: 192.0.2.22}
object_storage:
  hosts:
    storage1: {ansible_host: 192.0.2.41}
    storage2: {ansible_host: 192.0.2.42}
    storage3: {ansible_host: 192.0.2.43}
