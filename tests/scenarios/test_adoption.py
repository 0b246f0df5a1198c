"""A compute node that Puppet configured is taken over while its guest runs. The tests are steps of one story."""

import pytest
from support import nodes, puppet
from support.own_site import Site

NODE = "idle22"
# Not the name that the node or the inventory would give it.
NOVA_HOST = "hypervisor-7.example.org"
FILES = ("/etc/nova/nova.conf", "/etc/nova/nova-compute.conf")
# One from the operator's manifest, and one that the operator wrote by hand.
OWN_OPTIONS = {"DEFAULT/network_allocate_retries": "4", "libvirt/rng_dev_path": "/dev/random"}
OWN_RESOURCE = "nova_config { 'DEFAULT/network_allocate_retries': value => 4 }\n"
OWN_EDIT = r"sed -i '/^\[libvirt\]/a rng_dev_path = /dev/random' /etc/nova/nova.conf"
DISCOVER = "runuser -u nova -- sh -c 'nova-manage cell_v2 discover_hosts; nova-manage cell_v2 list_hosts'"


@pytest.fixture(scope="module")
def site(lab, tmp_path_factory):
    lab.reset(NODE)
    try:
        site = Site(tmp_path_factory.mktemp("site"), controller=["controller1"], compute=[NODE])
        site.set(compute_reserved_host_memory=768)
        yield site
    finally:
        nodes.forget(NODE)
        for service in lab.cloud().compute.services(host=NOVA_HOST):
            lab.cloud().compute.delete_service(service)
        for agent in lab.cloud().network.agents(host=NOVA_HOST):
            lab.cloud().network.delete_agent(agent)


@pytest.fixture(scope="module", autouse=True)
def guest(lab, site):
    puppet.install(NODE)
    lab.ssh(NODE, OWN_EDIT)
    puppet.write(NODE, puppet.compute_manifest(NODE, host=NOVA_HOST, reserved_host_memory=640) + OWN_RESOURCE)
    assert puppet.apply(NODE)
    lab.wait_until(lambda: NOVA_HOST in lab.ssh("controller1", DISCOVER), "the node to join its cell")
    # Puppet's Nova module brings no Neutron agent.
    server = lab.boot_server("adopted", host=NOVA_HOST, networks="none")
    yield server
    lab.delete_server(server)


def deploy(site, *arguments, **options):
    return site.run("deploy", *arguments, limit=NODE, **options)


def as_found(lab):
    return lab.ssh(NODE, f"sha256sum {' '.join(FILES)} /etc/hosts"), nodes.invocations(NODE)


def test_without_consent_the_values_are_listed_and_nothing_changes(lab, site):
    before = as_found(lab)
    refused = deploy(site, check=False)
    assert refused.rc
    assert "overcloud_adopt: is not set" in refused.output
    assert "/etc/nova/nova.conf DEFAULT/reserved_host_memory_mb: 640 -> 768" in refused.output
    for kept in ("nova.conf DEFAULT/host:", *OWN_OPTIONS, "lab-secret"):
        assert kept not in refused.output
    assert as_found(lab) == before


def test_a_running_agent_blocks_the_adoption(lab, site):
    before = as_found(lab)
    puppet.start_agent(NODE)
    try:
        refused = deploy(site, variables={"overcloud_adopt": True}, check=False)
    finally:
        lab.ssh(NODE, "systemctl disable --now puppet")
    assert refused.rc
    assert "A Puppet agent is running" in refused.output
    assert as_found(lab) == before


def test_the_name_the_guest_and_the_operators_options_survive(lab, site, guest):
    def identity():
        (service,) = lab.cloud().compute.services(host=NOVA_HOST)
        return service.id, lab.ssh(NODE, "cat /var/lib/nova/compute_id"), lab.guest_pid(NODE, guest)

    before, started = identity(), nodes.invocations(NODE)
    assert deploy(site, variables={"overcloud_adopt": True}).changed

    wanted = {**OWN_OPTIONS, "DEFAULT/host": NOVA_HOST, "DEFAULT/reserved_host_memory_mb": "768"}
    options = nodes.options(NODE, *FILES)
    assert {name: options.get(name) for name in wanted} == wanted
    assert "nova-compute" in nodes.restarted(started, NODE)
    assert identity() == before
    assert [service.state for service in lab.cloud().compute.services(host=NOVA_HOST)] == ["up"]
    assert not list(lab.cloud().compute.services(host=NODE))
    assert lab.cloud().compute.get_server(guest.id).status == "ACTIVE"


def test_a_second_run_needs_no_consent_and_changes_nothing(lab, site):
    before = as_found(lab)
    assert deploy(site).changed == 0
    assert as_found(lab) == before


def test_a_new_guest_with_a_network_boots_under_the_old_name(lab):
    """Neutron binds a port only if its agent goes by Nova's name for the host."""
    server = lab.boot_server("after-adoption", host=NOVA_HOST)
    try:
        assert lab.guest_pid(NODE, server)
    finally:
        lab.delete_server(server)
