"""Debian's Puppet and its Nova module on a lab node, for the tests and benchmarks that meet Puppet."""

from . import lab

MANIFEST = "/root/site.pp"
# With detailed exit codes, 0 means that nothing changed and 2 that something did.
_APPLY = f"LANG=C.UTF-8 puppet apply --color=false --detailed-exitcodes {MANIFEST} 2>&1; echo $?"
_KEYSTONE = "http://192.0.2.10:5000/v3"

# Facter would ask a cloud's metadata address for these. The lab's images block them.
_CLOUD_FACTS = ("ec2_metadata", "ec2_userdata", "gce", "cloud", "az_metadata")
# The agent would look for a server named puppet.
_INSTALL = """
set -e
mkdir -p /etc/puppet
printf '[main]\\nserver = 127.0.0.1\\nserverport = 9\\n' > /etc/puppet/puppet.conf
DEBIAN_FRONTEND=noninteractive apt-get install -y -o Dpkg::Options::=--force-confold puppet puppet-module-nova
"""
# Names the facts that Facter would resolve, and resolves none.
_LIST_FACTS = """
require "facter"
puts Facter::FactLoader.instance.load_internal_facts([], Facter::Options.get).map(&:name)
"""


def install(node):
    """Installs Puppet, and checks that it has nothing to contact beyond the node."""
    lab.ssh(node, _INSTALL)
    facts = {name.partition(".")[0] for name in lab.ssh(node, "ruby", stdin=_LIST_FACTS).split()}
    assert "os" in facts
    assert facts.isdisjoint(_CLOUD_FACTS), f"Facter would resolve {sorted(facts)}"


def start_agent(node):
    """Starts the agent's unit, which keeps trying a closed port of the node itself."""
    settings = lab.ssh(node, "puppet config print --section agent server ca_server serverport ca_port")
    assert {line.split(" = ")[1] for line in settings.splitlines()} == {"127.0.0.1", "9"}, settings
    assert not lab.ssh(node, "ss -Hltn 'sport = :9'")
    lab.ssh(node, "systemctl start puppet")


def write(node, manifest):
    lab.ssh(node, f"cat > {MANIFEST}", stdin=manifest)


def apply(node):
    """Applies the manifest that was written last, and returns whether that changed anything."""
    output, _newline, status = lab.ssh(node, _APPLY).rstrip().rpartition("\n")
    assert status in ("0", "2"), f"puppet apply ended with status {status}:\n{output}"
    return status == "2"


def compute_manifest(node, *, host=None, reserved_host_memory=512):
    """A compute node of the lab's cloud, declared with the module's own classes."""
    address = lab.address(node)
    return f"""
class {{ 'nova':
  host                  => '{host or node}',
  my_ip                 => '{address}',
  default_transport_url => 'rabbit://openstack:lab-secret-rabbit@192.0.2.10:5672/',
}}
class {{ 'nova::logging': }}
class {{ 'nova::placement':
  auth_url     => '{_KEYSTONE}',
  project_name => 'service',
  password     => 'lab-secret-placement',
}}
class {{ 'nova::network::neutron':
  auth_url     => '{_KEYSTONE}',
  project_name => 'service',
  password     => 'lab-secret-neutron',
}}
class {{ 'nova::keystone::service_user':
  auth_url                => '{_KEYSTONE}',
  project_name            => 'service',
  password                => 'lab-secret-nova',
  send_service_user_token => true,
}}
class {{ 'nova::compute':
  reserved_host_memory          => {reserved_host_memory},
  vncproxy_host                 => '192.0.2.11',
  vncserver_proxyclient_address => '{address}',
}}
class {{ 'nova::compute::libvirt':
  virt_type               => 'qemu',
  cpu_mode                => 'none',
  vncserver_listen        => '{address}',
  manage_libvirt_services => false,
}}
# Debian has one libvirt daemon. The module's default, for several, would stop it at every run.
class {{ 'nova::compute::libvirt::services':
  libvirt_virt_type     => 'qemu',
  modular_libvirt       => false,
  virtlock_service_name => false,
}}
"""
