---
api_access_controllers: "{{ groups[overcloud_controller_group | default('controller')] | default([]) }}"

# Settings on the controllers' group count in a play of computes too.
api_access_site: "{{ api_access_controllers | first | default(inventory_hostname) }}"

api_access_cloud: >-
  {{ nova_api_cloud | default(none) or overcloud_cloud | default(none)
     or hostvars[api_access_site].nova_api_cloud | default(none)
     or hostvars[api_access_site].overcloud_cloud | default(none) }}

# With no cloud, a controller makes the calls with its own credentials. One that this play has reached comes first.
api_access_delegate: >-
  {{ nova_api_delegate | default(none) or hostvars[api_access_site].nova_api_delegate | default(none)
     or ('localhost' if api_access_cloud or not api_access_controllers
         else (api_access_controllers | select('in', ansible_play_hosts) + api_access_controllers) | first) }}

# For ansible_become, which is evaluated with the delegate's variables. Only root can read a node's credentials.
api_access_become: "{{ ansible_connection | default('ssh') != 'local' }}"
