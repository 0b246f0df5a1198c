"""Layers, networks and the order of work, on a real compute node."""

import uuid

import pytest
from support import nodes
from support.own_site import Site

NODE = "compute6"
# What each stage finds: whether the CA is in the bundle yet, and whether Nova runs.
LOOK = """#!/bin/sh
ca=$(ls /etc/ssl/certs | grep -c overcloud-)
echo "$deploy_name ca=$ca $(systemctl is-active nova-compute)" >> /root/stages
"""
MAKE_CA = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=Site -keyout /root/ca.key"


@pytest.fixture(scope="module")
def site(lab, tmp_path_factory):
    lab.reset(NODE)
    # As on a node whose name only the block of role base will hold.
    lab.ssh(NODE, f"sed -i '/ {NODE}$/d' /etc/hosts")
    site = Site(tmp_path_factory.mktemp("site"), controller=["controller1"], compute=[], gpu=[NODE])
    site.write("custom_roles.json", {"compute": {"children": {"gpu": {}}}})
    stages = ["after_services", "before_services", "network"]
    variables = {
        "overcloud_cloud_domain": "cloud.example",
        "overcloud_networks": {"internal_api": "2001:db8::26", "overlay": "198.51.100.26/24"},
        "overcloud_service_net_map": {"neutron_tenant": "overlay"},
        "overcloud_ca_certificates": lab.ssh(NODE, MAKE_CA),
        "overcloud_deployments": [{"name": stage, "stage": stage, "script": LOOK} for stage in stages],
    }
    site.write("group_vars/compute.json", variables)
    deploy(site)
    yield site
    nodes.forget(NODE)


def deploy(site, *arguments, **options):
    return site.run("deploy", "-i", site.directory / "custom_roles.json", *arguments, limit=NODE, **options)


def assert_settled(site):
    run = deploy(site, "--diff")
    assert run.changed == 0, run.output


def test_the_order_is_network_ca_hooks_services_hooks(lab, site):
    assert lab.ssh(NODE, "cat /root/stages").splitlines() == [
        "network ca=0 inactive",
        "before_services ca=1 inactive",
        "after_services ca=1 active",
    ]
    assert_settled(site)


@pytest.mark.usefixtures("site")
def test_a_guest_runs_on_a_node_whose_internal_network_is_ipv6(lab):
    (hypervisor,) = [each for each in lab.cloud().compute.hypervisors(details=True) if each.name.startswith(NODE)]
    assert (hypervisor.name, hypervisor.host_ip) == (f"{NODE}.cloud.example", "2001:db8::26")
    (agent,) = lab.cloud().network.agents(host=NODE, binary="neutron-openvswitch-agent")
    assert agent.configuration["tunneling_ip"] == "198.51.100.26"
    server = lab.boot_server("layers", host=NODE)
    try:
        assert "[2001:db8::26]:5900" in lab.ssh(NODE, "ss -ltn")
    finally:
        lab.delete_server(server)


def test_a_domain_that_would_rename_the_hypervisor_is_refused(lab, site):
    hosts = lab.ssh(NODE, "cat /etc/hosts")
    run = deploy(site, variables={"overcloud_cloud_domain": "other.example"}, check=False)
    assert f"from {NODE}.cloud.example to {NODE}.other.example" in run.output
    assert lab.ssh(NODE, "cat /etc/hosts") == hosts


def test_one_option_through_all_six_layers(lab, site):
    def lock_path(name, section="oslo_concurrency"):
        return {"nova": {section: {"lock_path": f"/var/lib/nova/{name}"}}}

    machine = uuid.UUID(lab.ssh(NODE, "cat /sys/class/dmi/id/product_uuid || cat /etc/machine-id").strip())
    layers = [
        ("group_vars/all/role.json", {}, "/var/lock/nova"),
        ("group_vars/all/role.json", {"nova_lock_path": "/var/lib/nova/two"}, "/var/lib/nova/two"),
        ("group_vars/all/extra.json", {"overcloud_extra_config": lock_path("three")}, "/var/lib/nova/three"),
        ("group_vars/gpu.json", {"overcloud_role_extra_config": lock_path("four")}, "/var/lib/nova/four"),
        (f"host_vars/{NODE}.json", {"overcloud_node_extra_config": lock_path("five")}, "/var/lib/nova/five"),
        (
            "group_vars/all/machines.json",
            {"overcloud_node_data": {str(machine).upper(): lock_path("six", "OSLO_Concurrency")}},
            "/var/lib/nova/six",
        ),
    ]
    # The services are restarted once, at the end.
    for path, variables, wanted in layers:
        site.write(path, variables)
        if variables:
            deploy(site, variables={"overcloud_manage_services": False})
        assert nodes.options(NODE)["oslo_concurrency/lock_path"] == wanted
    deploy(site)
    assert_settled(site)
