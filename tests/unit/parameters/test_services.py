"""Packages and units on each distribution, and how each serves the APIs."""

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts
from support.describing import described, files, options, problems

TLS = {"nova_use_ssl": True, "nova_cert_file": "/c.crt", "nova_key_file": "/k.key"}


def on(distribution, role, release=31, **variables):
    return described(role, facts=Facts(distribution, release), **variables)


def units(node):
    assert not problems(node)
    return {unit.name: unit for unit in node.description.units}


def packages(node):
    return {package.name for package in node.description.packages}


@pytest.mark.parametrize(
    ("distribution", "expected_packages", "expected_units"),
    [
        (
            "debian",
            "nova-common nova-api nova-conductor nova-scheduler nova-consoleproxy novnc python3-pymysql",
            "nova-api nova-api-metadata nova-conductor nova-scheduler nova-novncproxy",
        ),
        (
            "ubuntu",
            "nova-common nova-api nova-conductor nova-scheduler nova-novncproxy novnc python3-pymysql",
            "nova-api nova-conductor nova-scheduler nova-novncproxy",
        ),
        (
            "el",
            "openstack-nova-common openstack-nova-api openstack-nova-conductor openstack-nova-scheduler "
            "openstack-nova-novncproxy python3-PyMySQL",
            "openstack-nova-api openstack-nova-conductor openstack-nova-scheduler openstack-nova-novncproxy",
        ),
    ],
)
def test_a_controller(distribution, expected_packages, expected_units):
    node = on(distribution, "controller")
    assert packages(node) == {"python3-nova", *expected_packages.split()}
    assert units(node).keys() == set(expected_units.split())


@pytest.mark.parametrize("distribution", ["debian", "ubuntu"])
@pytest.mark.parametrize("virt_type", ["kvm", "qemu"])
def test_a_debian_or_ubuntu_compute_gets_the_package_of_its_hypervisor(distribution, virt_type):
    node = on(distribution, "compute", compute_libvirt_virt_type=virt_type)
    assert {name for name in packages(node) if "compute" in name} == {"nova-compute", f"nova-compute-{virt_type}"}
    assert {"nova-compute", "libvirtd"} <= units(node).keys()


def test_an_el_compute():
    node = on("el", "compute", compute_libvirt_guests_on_boot="start", nova_rabbit_use_ssl=True)
    assert {"openstack-nova-compute", "libvirt-daemon-kvm", "openssh-clients"} <= packages(node)
    assert not [name for name in packages(node) if name.startswith("nova-")]
    assert {"openstack-nova-compute", "virtqemud", "virtnodedevd.socket"} <= units(node).keys()
    assert "/etc/sysconfig/libvirt-guests" in files(node)
    assert options(node)["oslo_concurrency/lock_path"] == "/var/lib/nova/tmp"
    assert options(node)["oslo_messaging_rabbit/ssl_ca_file"] == "/etc/pki/tls/certs/ca-bundle.crt"


def test_an_el_storage_node_asks_for_swift_by_its_real_name():
    node = on("el", "swift_storage", overcloud_swift_hash_suffix="s3cret", swift_storage_disks="sdb")
    servers = {f"openstack-swift-{server}" for server in ("account", "container", "object")}
    assert packages(node) == {"python3-swift", "rsync", "rsync-daemon", "xfsprogs", *servers}


def test_debian_serves_tls_from_uwsgi_for_the_apis_that_ask():
    node = on("debian", "controller", **TLS, nova_ca_file="/ca.crt", nova_enabled_ssl_apis="osapi_compute")
    assert "--https-socket 192.0.2.21:8774,/c.crt,/k.key,HIGH,!/ca.crt " in files(node)["/etc/default/nova-api"].content
    assert "--http-socket 192.0.2.21:8775 " in files(node)["/etc/default/nova-api-metadata"].content
    assert "/c.crt" in units(node)["nova-api"].reads
    assert "no space, comma" in problems(on("debian", "controller", **{**TLS, "nova_key_file": "/a b"}))


@pytest.mark.parametrize("distribution", ["ubuntu", "el"])
def test_ubuntu_and_el_use_novas_own_server_while_it_has_one(distribution):
    written = options(on(distribution, "controller", **TLS, controller_api_metadata_workers=3))
    assert written["DEFAULT/osapi_compute_listen"] == written["DEFAULT/metadata_listen"] == "192.0.2.21"
    assert (written["DEFAULT/metadata_workers"], written["wsgi/ssl_cert_file"]) == (3, "/c.crt")
    assert "set this to httpd" in problems(on(distribution, "controller", release=34))


@pytest.mark.parametrize(("distribution", "server"), [("debian", "apache2"), ("ubuntu", "apache2"), ("el", "httpd")])
def test_a_sites_web_server_takes_the_apis_over(distribution, server):
    found = units(on(distribution, "controller", controller_api_service_name="httpd"))
    assert found[server].reads == ["/etc/nova/nova.conf"]
    assert {unit.running for name, unit in found.items() if "nova-api" in name} == {False}


def test_services_can_be_stopped_or_left_alone():
    switches = {
        "controller_scheduler_enabled": "no",
        "controller_conductor_manage_service": False,
        "controller_api_enabled_apis": ["osapi_compute"],
    }
    running = {name: unit.running for name, unit in units(on("debian", "controller", **switches)).items()}
    assert running == {"nova-scheduler": False, "nova-api": True, "nova-api-metadata": False, "nova-novncproxy": True}


def test_the_init_script_does_not_override_a_chosen_log_directory():
    node = on("debian", "compute", nova_log_dir="/logs")
    assert files(node)["/etc/default/nova-compute"].content == "USE_LOGFILE=no\n"
    assert units(node)["nova-compute"].log == "/logs/nova-compute.log"
    assert "/etc/default/nova-compute" not in files(on("debian", "compute"))


def test_health_checks_and_logs_follow_a_layer():
    layer = {"DEFAULT": {"osapi_compute_listen_port": 18774, "log_dir": "/logs"}, "vnc": {"novncproxy_port": 16080}}
    node = on("debian", "controller", overcloud_extra_config={"nova": layer})
    assert units(node)["nova-api"].health["url"] == "http://192.0.2.21:18774/"
    assert "192.0.2.21:18774 " in files(node)["/etc/default/nova-api"].content
    assert units(node)["nova-novncproxy"].health["port"] == 16080
    assert units(node)["nova-scheduler"].log == "/logs/nova-scheduler.log"


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"controller_vncproxy_allow_noauth": False}, "only with controller_vncproxy_allow_vencrypt"),
        ({"controller_vncproxy_allow_vencrypt": True}, "needs controller_vncproxy_vencrypt_key"),
        ({"controller_api_sync_db_api": False}, "must equal controller_api_sync_db"),
        ({"controller_authtoken_memcache_security_strategy": "MAC"}, "memcache_secret_key: is required"),
        ({"controller_api_service_name": "httpd", **TLS}, "Set up TLS in your own virtual hosts"),
    ],
)
def test_refusals(variables, message):
    assert message in problems(on("debian", "controller", **variables))
