# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations


class ModuleDocFragment:
    DOCUMENTATION = r"""
options:
  cloud:
    description:
      - The name of a cloud in C(clouds.yaml), or a dictionary like one of that file's entries.
      - Without O(cloud) and O(auth), E(OS_CLOUD) or the other C(OS_*) variables are used, or the only cloud in
        C(clouds.yaml). Failing those, C([keystone_authtoken]) in C(/etc/nova/nova.conf) is used, which is deprecated.
    type: raw
  auth:
    description:
      - What the auth plugin needs, such as C(auth_url), C(username), C(password), C(user_domain_name), and either
        C(project_name) with C(project_domain_name) or C(system_scope=all).
    type: dict
  auth_type:
    description: The auth plugin, such as V(password), which is the default, or V(v3applicationcredential).
    type: str
  region_name:
    description: The region whose endpoints are used.
    type: str
  interface:
    description: Which endpoints of the catalog are used. The default is the cloud's own setting, or else V(public).
    type: str
    choices: [admin, internal, public]
    aliases: [endpoint_type]
  validate_certs:
    description: Whether TLS certificates are checked. They are, unless this or the cloud's own setting says no.
    type: bool
    aliases: [verify]
  ca_cert:
    description: A file of CA certificates to trust.
    type: path
    aliases: [cacert]
  client_cert:
    description: A client certificate's file.
    type: path
    aliases: [cert]
  client_key:
    description: The file with the key of O(client_cert).
    type: path
    aliases: [key]
  api_timeout:
    description: Seconds to wait for each answer. The default is the cloud's own setting, or else 60.
    type: float
  fallback_project:
    description:
      - A project, by name or ID, in which the user is an admin. If a system-scoped token is refused, the task logs in
        to this project, goes on, and warns that it did.
      - This and O(fallback_project_domain) can also be keys of the cloud, in C(clouds.yaml) or in O(cloud).
    type: str
  fallback_project_domain:
    description: The name of the domain of O(fallback_project). The default is the user's domain.
    type: str
  wait:
    description: Has no effect. It is accepted so that one set of defaults can serve C(openstack.cloud) too.
    type: bool
    default: true
  timeout:
    description: Has no effect, like O(wait). See O(api_timeout).
    type: int
    default: 180
  sdk_log_path:
    description: A file for the SDK's log.
    type: path
  sdk_log_level:
    description: How much goes to O(sdk_log_path).
    type: str
    choices: [INFO, DEBUG]
    default: INFO
  sealed_credentials:
    description:
      - Not for use in tasks. The action plugin moves O(auth) and a dictionary in O(cloud) here, which keeps them out of
        logs without blanking words such as C(nova) or C(admin) in the result.
    type: str
requirements:
  - openstacksdk 0.101 or later
attributes:
  check_mode:
    description: Can tell what it would change, without changing it.
    support: full
  action_group:
    description: Takes the C(module_defaults) of C(group/overcloud.fleet.nova).
    support: full
    membership: [overcloud.fleet.nova]
"""

    WRITES = r"""
options: {}
attributes:
  diff_mode:
    description: Shows what changes, before and after.
    support: full
"""
