---
- class: nova
  prefix: nova
  rows:
    use_ssl:
      type: bool
      default: false
      requires: [nova_cert_file, nova_key_file]
      help: Whether the controllers serve their APIs over TLS.
    enabled_ssl_apis:
      type: list
      default: [metadata, osapi_compute]
      choices: [metadata, osapi_compute]
      otherwise: Nova has no EC2 API any more.
      help: The APIs that nova_use_ssl applies to.
    cert_file:
      help: The APIs' certificate file on the controllers.
    key_file:
      help: The APIs' private key file on the controllers. User nova must be able to read it.
    ca_file:
      help: A CA file on the controllers. With it set, the APIs demand a client certificate from that CA.
