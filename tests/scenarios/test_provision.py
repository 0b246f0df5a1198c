"""Playbook provision, with openstack.cloud, against the lab's Nova."""

import base64
import os

import pytest
from support import nodes
from support.own_site import Site

HYPERVISOR = "compute6"
USER_DATA = "#cloud-config\npassword: sentinel-{{ 6 * 7 }}\n"


@pytest.fixture(scope="module")
def cloud(lab, tmp_path_factory):
    lab.reset(HYPERVISOR)
    under = Site(tmp_path_factory.mktemp("undercloud"), controller=["controller1"], compute=[HYPERVISOR])
    under.run("deploy", limit=HYPERVISOR)
    # This also makes the lab's image, flavor and network.
    lab.delete_server(lab.boot_server("provision-probe", host=HYPERVISOR))
    compute = lab.cloud().compute
    compute.create_keypair(name="provision", public_key=lab.ssh(HYPERVISOR, "cat /etc/ssh/ssh_host_ed25519_key.pub"))
    yield compute
    for server in compute.servers(name="^provisioned"):
        lab.delete_server(server)
    lab.wait_until(lambda: not list(compute.servers(name="^provisioned")), "the servers to go")
    compute.delete_keypair("provision")
    nodes.forget(HYPERVISOR)


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path / "inventory")
    site.write("hosts.json", {"compute": {"hosts": {"provisioned1": {}, "provisioned2": {}}}})
    site.write("files/first-boot.txt", USER_DATA)
    servers = {
        "cloud": "admin",
        "flavor": "lab-tiny",
        "image": "lab-blank",
        "key_name": "provision",
        "networks": "lab-net",
        "user_data": "files/first-boot.txt",
        "availability_zone": f"nova:{HYPERVISOR}",
    }
    site.write("group_vars/compute.json", {f"overcloud_server_{name}": value for name, value in servers.items()})
    return site


@pytest.fixture
def provision(lab, site, monkeypatch):
    """Runs the playbook from the environment that has openstack.cloud."""
    monkeypatch.setenv("PATH", f"{lab.CHECKOUT / '.venv-peers/bin'}{os.pathsep}{os.environ['PATH']}")

    def run(*arguments, **options):
        sources = [path for name in ("hosts.json", "provisioned.yml") if (path := site.directory / name).exists()]
        return lab.playbook("provision", *arguments, *(f"--inventory={path}" for path in sources), **options)

    return run


def test_without_openstack_cloud_it_says_what_to_install(site):
    assert "collection install openstack.cloud" in site.run("provision", check=False).output


def test_servers_are_created_handed_on_and_updated_in_place(cloud, site, provision, tmp_path):
    def server(name="provisioned1"):
        return next(cloud.servers(name=name), None)

    site.set(overcloud_server_metadata={"rack": 7, "row": "a", "old": "x"})
    assert provision("--check").changed == 2
    assert server() is None

    run = provision("-vvv", "--diff", limit="provisioned1")
    created = server()
    assert (created.status, created.key_name, created.flavor.original_name) == ("ACTIVE", "provision", "lab-tiny")
    assert created.metadata == {"rack": "7", "row": "a", "old": "x"}
    assert base64.b64decode(created.user_data).decode() == USER_DATA
    assert "sentinel" not in run.output
    assert created.user_data not in run.output

    # The first host's address is in the file by now, and the second's is handed on within the command.
    provision("overcloud.fleet.plan", variables={"overcloud_plan_dir": str(tmp_path / "plan")})
    for name in ("provisioned1", "provisioned2"):
        address = server(name).addresses["lab-net"][0]["addr"]
        assert f"my_ip = {address}\n" in (tmp_path / "plan" / name / "etc/nova/nova.conf").read_text()
    assert provision().changed == 0

    cloud.set_server_metadata(created.id, theirs="kept")
    book = (site.directory / "provisioned.yml").read_text()
    site.set(overcloud_server_metadata={"rack": 8, "row": "a"})
    provision(limit="provisioned1")
    assert (server().id, server().metadata) == (created.id, {"rack": "8", "row": "a", "theirs": "kept"})
    assert server().security_groups == created.security_groups != []
    assert (site.directory / "provisioned.yml").read_text().endswith(book[book.index("provisioned2") :])


def test_a_server_that_cannot_be_created_fails_alone_and_says_why(cloud, site, provision):
    site.write("host_vars/provisioned3.json", {"overcloud_server_image": "no-such-image"})
    site.write("hosts.json", {"compute": {"hosts": {"provisioned3": {}, "provisioned2": {}}}})
    run = provision(check=False)
    assert "Could not find image no-such-image" in run.output
    assert [host for host, counts in run.recap.items() if counts["failed"]] == ["provisioned3"]
    assert "provisioned2" in (site.directory / "provisioned.yml").read_text()
    assert not list(cloud.servers(name="provisioned3"))
