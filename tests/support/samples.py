"""A valid value for each parameter whose form its type and its option's schema do not tell."""

from datetime import datetime

from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

_KEY = Ed25519PrivateKey.from_private_bytes(bytes(32))
PRIVATE_KEY = _KEY.private_bytes(
    serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH, serialization.NoEncryption()
).decode()
PUBLIC_KEY = _KEY.public_key().public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH).decode()
_NAME = x509.Name.from_rfc4514_string("CN=sample")
_CERTIFICATE = x509.CertificateBuilder(_NAME, _NAME, _KEY.public_key(), 1, datetime(2020, 1, 1), datetime(2120, 1, 1))
_BROKER = "rabbit://u:p@192.0.2.7/"
_UUID = "11111111-2222-4333-8444-555555555555"

SAMPLES = {
    "nova_public_key": {"type": "ssh-ed25519", "key": PUBLIC_KEY},
    "nova_private_key": {"type": "ssh-ed25519", "key": PRIVATE_KEY},
    "nova_cert_file": "/etc/nova/api.crt",
    "nova_key_file": "/etc/nova/api.key",
    "nova_ca_file": "/etc/nova/ca.crt",
    "nova_default_transport_url": _BROKER,
    "nova_notification_transport_url": _BROKER,
    "nova_notification_driver": ["messagingv2", "log"],
    "nova_default_log_levels": {"amqp": "WARN"},
    "nova_ram_allocation_ratio": 1,
    "nova_cinder_catalog_info": "volumev3::internalURL",
    "nova_pci_aliases": [{"name": "nic", "vendor_id": "8086", "product_id": "1572"}],
    "nova_policy_policies": {"os_compute_api:servers:reboot": "role:admin"},
    "controller_vncproxy_allow_noauth": False,
    "controller_authtoken_memcache_security_strategy": "MAC",
    "controller_authtoken_auth_section": "service_user",
    "compute_instance_usage_audit_period": "hour",
    "compute_cpu_shared_set": "0-3",
    "compute_cpu_dedicated_set": "4-7",
    "compute_vcpu_pin_set": "0-7",
    "compute_reserved_huge_pages": "node:0,size:2048,count:64",
    "compute_neutron_physnets_numa_nodes_mapping": {"datacentre": [0, 1]},
    "compute_neutron_tunnel_numa_nodes": [0],
    "compute_pci_device_specs": [{"address": "0000:41:00.0"}],
    "compute_mdev_types": {"nvidia-35": {"device_addresses": ["0000:84:00.0"], "mdev_class": "VGPU"}},
    "compute_provider_custom_inventories": [{"traits": ["CUSTOM_FAST"]}],
    "compute_libvirt_cpu_mode": "custom",
    "compute_libvirt_images_type": "rbd",
    "compute_migration_client_extraparams": {"keepalive_interval": 5},
    "compute_migration_secret": "0123456789abcdef" * 2,
    "compute_rbd_fsid": _UUID,
    "compute_rbd_libvirt_rbd_secret_uuid": _UUID,
    "compute_rbd_libvirt_rbd_secret_key": "AQAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAA==",
    "compute_node_uuid": _UUID,
    "base_ca_certificates": _CERTIFICATE.sign(_KEY, None).public_bytes(serialization.Encoding.PEM).decode(),
    "neutron_agent_bridge_mappings": "datacentre:br-ex",
    "neutron_agent_bridge_uplinks": "br-ex:eth1",
    "swift_storage_disks": {"d1": {"device": "/dev/sdb"}},
    **{f"swift_storage_{server}_server_workers": 2 for server in ("account", "container", "object")},
}
