# Lets libvirt and Open vSwitch work in a container, whether they are installed already or later.
mkdir -p /etc/libvirt
cat >> /etc/libvirt/qemu.conf <<END
security_driver = "none"
remember_owner = 0
namespaces = []
cgroup_controllers = []
END
# Every node would otherwise report the machine's UUID, and libvirt refuses to migrate a guest to itself.
echo "host_uuid = \"$UUID\"" >> /etc/libvirt/libvirtd.conf

# Bridges use the userspace datapath, so there is no kernel module to load.
loader=/usr/share/openvswitch/scripts/ovs-kmod-ctl
mkdir -p "${loader%/*}"
dpkg-divert --local --rename --add "$loader"
ln -s /usr/bin/true "$loader"
