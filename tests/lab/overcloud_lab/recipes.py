"""What goes into each image."""

from dataclasses import dataclass

DEBIAN_13 = "trixie"
DEBIAN_12 = "bookworm"

BASE_PACKAGES = (
    "systemd systemd-sysv dbus openssh-server openssh-client python3 python3-apt apt-utils "
    "iproute2 procps ca-certificates curl less"
)


@dataclass(frozen=True)
class Recipe:
    """Packages to add to the base image, and patterns of the units to leave disabled."""

    name: str
    packages: str
    disabled_units: str = ""


SERVICES = Recipe(
    "services",
    "mariadb-server rabbitmq-server memcached keystone placement-api glance-api neutron-api neutron-rpc-server "
    "neutron-plugin-ml2 python3-pymysql python3-memcache python3-openstackclient",
    "keystone* placement* glance* neutron* apache2* mariadb* rabbitmq* epmd* memcached*",
)
CONTROLLER = Recipe(
    "controller",
    "nova-api nova-conductor nova-scheduler nova-consoleproxy novnc python3-pymysql python3-memcache "
    "python3-openstacksdk chrony snmpd",
    "nova* chrony* snmpd*",
)
COMPUTE = Recipe(
    "compute",
    "nova-compute nova-compute-qemu libvirt-daemon-system libvirt-clients qemu-system-x86 qemu-utils "
    "qemu-block-extra ceph-common python3-rbd openvswitch-switch neutron-openvswitch-agent neutron-l3-agent "
    "neutron-metadata-agent ceilometer-agent-compute snmpd snmp chrony rsync",
    "nova* neutron* ceilometer* chrony* snmpd* haproxy* keepalived* radvd* conntrackd*",
)
STORAGE = Recipe(
    "storage",
    "swift swift-account swift-container swift-object rsync xfsprogs chrony snmpd",
    "swift* rsync* chrony* snmpd*",
)
PROXY = Recipe("proxy", f"{STORAGE.packages} swift-proxy memcached", STORAGE.disabled_units)
CEPH = Recipe("ceph", "ceph-mon ceph-mgr ceph-osd ceph-common")

# Each entry is resolved on its own, because some conflict with others.
REPOSITORY = {
    DEBIAN_13: [
        *(recipe.packages for recipe in (SERVICES, CONTROLLER, COMPUTE, PROXY, CEPH)),
        "nova-compute nova-compute-kvm",
        "puppet puppet-module-nova",
    ],
    DEBIAN_12: [recipe.packages for recipe in (SERVICES, CONTROLLER, COMPUTE)],
}
