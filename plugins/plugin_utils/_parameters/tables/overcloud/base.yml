---
- prefix: overcloud
  rows:
    cloud_domain:
      tripleo: [CloudDomain]
      help: The domain of the nodes' names in /etc/hosts.
    hostname:
      tripleo: [Hostname]
      help: This host's name in /etc/hosts, and that of its server. Unset, it is its name in the inventory.
    ntp_servers:
      type: list
      tripleo: [NtpServer]
      help: The servers that chrony takes the time from. With none, the node's time service is left alone.
    ca_certificates:
      type: items
      tripleo: [SSLRootCertificate]
      help: The CA certificates that the nodes trust, each PEM text or the path of a file beside the inventory.
    server_metadata:
      type: dict
      tripleo: [ServerMetadata]
      help: The node's metadata. It becomes a local fact, and playbook provision sets it on the node's server.
    deployments:
      type: items
      help: The site's own hooks, each with a name, a stage, and a script, task file or role.
    network_deployment_actions:
      type: list
      default: [CREATE]
      choices: [CREATE, UPDATE]
      tripleo: [NetworkDeploymentActions]
      help: When deployments of the network stage run, unless they list their own actions.
