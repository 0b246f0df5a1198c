---
- prefix: overcloud
  rows:
    server_cloud:
      type: raw
      secret: true
      help: The cloud whose servers the nodes are, by its name in clouds.yaml or as a mapping. Unset, OS_* decides.
    server_flavor:
      tripleo: [Flavor, OvercloudComputeFlavor, OvercloudSwiftStorageFlavor]
      help: The flavor of the server that playbook provision creates for this host.
    server_image:
      tripleo: [Image, NovaImage, SwiftStorageImage]
      help: The image that the server is created from.
    server_key_name:
      tripleo: [KeyName]
      help: The key pair that may log in to a new server.
    server_networks:
      type: list
      help: The server's Neutron networks, by name. Ansible reaches it on the first.
    server_security_groups:
      type: list
      help: A new server's security groups. Unset, it gets the project's default one.
    server_availability_zone:
      help: The availability zone of a new server.
    server_user_data:
      secret: true
      help: A new server's user data, as text of several lines or as the path of a file beside the inventory.
    server_config_drive:
      type: bool
      default: false
      help: Whether a new server gets its user data and metadata on a config drive.
    server_timeout:
      type: int
      default: 1800
      help: Seconds that a server has to become active.
    server_login_timeout:
      type: int
      default: 0
      help: Seconds to wait until Ansible can log in to each server. With 0, playbook provision does not try.
    server_image_update_policy:
      tripleo: [ImageUpdatePolicy]
      help: What a new image does to an existing server.
      warn: A server is never rebuilt, as that would destroy its guests or objects. Use overcloud_update_identifier.
