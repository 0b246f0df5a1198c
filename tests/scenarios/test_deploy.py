"""The deployed cloud runs guests, and later runs disturb only what they must."""

import os
import shutil
import subprocess

import pytest
from support import nodes
from support.lab import CHECKOUT
from support.nodes import CLOUD

HOSTS = CLOUD.split(",")


@pytest.fixture(scope="module")
def guest(lab):
    lab.playbook("deploy", limit=CLOUD)
    server = lab.boot_server("deploy-guest", host="compute1")
    yield server
    lab.delete_server(server)


def test_a_guest_migrates_live_and_cold(lab, guest):
    lab.live_migrate(guest, "compute2")
    assert lab.guest_pid("compute2", guest)

    compute = lab.cloud().compute
    compute.migrate_server(guest, host="compute1")
    compute.wait_for_server(compute.get_server(guest.id), status="VERIFY_RESIZE", interval=1, wait=300)
    compute.confirm_server_resize(guest)
    moved = compute.wait_for_server(compute.get_server(guest.id), interval=1)
    assert moved.compute_host == "compute1"


def test_migration_trusts_only_signed_host_keys(lab, guest):
    dial = f"runuser -u nova -- ssh -o BatchMode=yes {lab.address('compute2')}"
    assert lab.ssh("compute1", f"{dial} hostname") == "compute2\n"
    assert "Host key verification failed" in lab.ssh("compute1", f"{dial} -p 22 true 2>&1", check=False)


def test_no_default_is_unsafe(lab, guest):
    for host in HOSTS:
        listeners = [line.split()[3] for line in lab.ssh(host, "ss -Hltn").splitlines()]
        assert {each for each in listeners if each.startswith(("0.0.0.0:", "[::]:", "*:"))} <= {"0.0.0.0:22", "[::]:22"}
        assert nodes.options(host)["spice/enabled"] == "false"
    assert f"{lab.address('compute1')}:5900" in lab.ssh("compute1", "ss -Hltn")
    assert not [name for name in nodes.options("compute1") if name.endswith("/connection")]


def test_a_second_run_changes_and_restarts_nothing(lab, guest):
    before = {host: (nodes.invocations(host), nodes.disk_state(host)) for host in HOSTS}
    assert lab.playbook("deploy", limit=CLOUD).changed == 0
    assert lab.playbook("deploy", "--check", "--diff", limit=CLOUD).changed == 0
    assert {host: (nodes.invocations(host), nodes.disk_state(host)) for host in HOSTS} == before


def test_one_option_restarts_only_its_readers_once(lab, guest):
    change = {"compute_reserved_host_memory": 600}
    lab.ssh("compute1", r"sed -i '/^\[DEFAULT\]/a max_local_block_devices = 5' /etc/nova/nova.conf")
    lab.ssh("compute1", "systemctl restart nova-compute")
    before = {host: nodes.invocations(host) for host in HOSTS}
    pid, starts = lab.guest_pid("compute1", guest), nodes.starts("compute1", "nova-compute")
    disk = lab.ssh("compute1", f"stat -c '%U %a %z' /var/lib/nova/instances/{guest.id}/disk")

    on_disk = nodes.disk_state("compute1")
    preview = lab.playbook("deploy", "--check", "--diff", variables=change, limit="compute1").output
    assert "+DEFAULT/reserved_host_memory_mb = 600" in preview
    assert "+restart nova-compute" in preview
    assert nodes.disk_state("compute1") == on_disk

    lab.playbook("deploy", variables=change, limit="controller1,compute1")
    assert nodes.options("compute1")["DEFAULT/reserved_host_memory_mb"] == "600"
    assert [nodes.restarted(before[host], host) for host in HOSTS] == [set(), {"nova-compute"}, set()]
    assert nodes.starts("compute1", "nova-compute") == starts + 1

    lab.playbook("compute", limit="compute1")
    options = nodes.options("compute1")
    assert "DEFAULT/reserved_host_memory_mb" not in options
    assert options["DEFAULT/max_local_block_devices"] == "5"
    assert lab.guest_pid("compute1", guest) == pid
    assert lab.ssh("compute1", f"stat -c '%U %a %z' /var/lib/nova/instances/{guest.id}/disk") == disk


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"overcloud_rabbit_password": "CANARY-wrong"}, "overcloud_rabbit_password: The broker"),
        ({"overcloud_database_password": "CANARY-wrong"}, "overcloud_database_password: The database"),
        ({"overcloud_placement_password": "CANARY-wrong"}, "overcloud_placement_password: Keystone"),
        ({"overcloud_keystone_url": None, "overcloud_nova_password": None}, "overcloud_nova_password: is required"),
        ({"overcloud_extra_config": {"nova": {"libvirt": {"cpu_mdoe": "none"}}}}, "libvirt/cpu_mode"),
        ({"compute_libvirt_virt_type": "kvm"}, "would be stranded"),
        ({"nova_host": "{{ inventory_hostname }}-renamed"}, "nova_allow_rename"),
    ],
)
def test_a_wrong_value_is_named_and_nothing_is_written(lab, guest, variables, named):
    hosts = ["controller1", "compute1"]
    configs = [lab.ssh(host, "cat /etc/nova/nova.conf") for host in hosts]
    result = lab.playbook("deploy", "-vvv", "--diff", variables=variables, limit=",".join(hosts), check=False)
    assert result.rc
    assert named in result.output
    assert [lab.ssh(host, "cat /etc/nova/nova.conf") for host in hosts] == configs
    for text in (result.output, lab.ssh("controller1", "journalctl --output=cat")):
        assert "CANARY" not in text
        assert "lab-secret" not in text


def test_cell_mappings_follow_the_urls(lab, guest):
    query = "mariadb -N nova_api -e 'SELECT database_connection, transport_url FROM cell_mappings ORDER BY uuid'"
    before = lab.ssh("services", query)
    elsewhere = {"overcloud_database_host": "2001:db8::10", "overcloud_rabbit_hosts": ["198.51.100.10"]}
    lab.playbook("controller", variables=elsewhere, limit="controller1")
    try:
        assert lab.ssh("services", query).split() == [
            "mysql+pymysql://nova:lab-secret-database@[2001:db8::10]:3306/nova_cell0",
            "none:///",
            "mysql+pymysql://nova:lab-secret-database@[2001:db8::10]:3306/nova",
            "rabbit://openstack:lab-secret-rabbit@198.51.100.10:5672/",
        ]
        assert lab.cloud().compute.get_server(guest.id).status == "ACTIVE"
    finally:
        lab.playbook("controller", limit="controller1")
    assert lab.ssh("services", query) == before


def test_deploy_ends_with_flavors_and_aggregates(lab, guest):
    wanted = {
        "nova_flavors": [{"name": "deployed", "ram": 64, "vcpus": 1, "disk": 1}],
        "nova_aggregates": [{"name": "deployed", "hosts": ["compute2"]}],
    }
    compute = lab.cloud().compute
    assert lab.playbook("deploy", variables=wanted, limit="compute2").changed
    assert lab.playbook("deploy", variables=wanted, limit="compute2").changed == 0
    aggregate = compute.find_aggregate("deployed", ignore_missing=False)
    assert aggregate.hosts == ["compute2"]
    compute.remove_host_from_aggregate(aggregate, "compute2")
    compute.delete_aggregate(aggregate)
    compute.delete_flavor(compute.find_flavor("deployed", ignore_missing=False))


def test_a_node_without_packages_joins_under_limit(lab, guest):
    lab.up("bare1")
    try:
        untouched = nodes.disk_state("bare1")
        preview = lab.playbook("deploy", "--check", "--diff", limit="bare1")
        assert "+package nova-compute: installed" in preview.output
        assert nodes.disk_state("bare1") == untouched

        output = lab.playbook("deploy", "-vvv", "--diff", limit="bare1").output
        assert "lab-secret" not in output + lab.ssh("bare1", "journalctl --output=cat")
        assert "PRIVATE KEY" not in output
        assert lab.playbook("deploy", limit="bare1").changed == 0
        lab.live_migrate(guest, "bare1")
        lab.live_migrate(guest, "compute1")
    finally:
        nodes.forget("bare1")


@pytest.mark.parametrize("source", ["tarball", "git"])
def test_the_installed_collection_deploys(lab, guest, tmp_path, monkeypatch, source):
    def run(*command, cwd=tmp_path):
        return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout

    if source == "tarball":
        run("ansible-galaxy", "collection", "build", CHECKOUT)
        (what,) = tmp_path.glob("*.tar.gz")
    else:
        # A repository of the files as they are now, committed or not.
        repository = tmp_path / "repository"
        for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT).splitlines():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, repository / name)
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for arguments in (["init"], ["add", "."], [*identity, "commit", "--message=test"]):
            run("git", *arguments, cwd=repository)
        what = f"git+file://{repository}"
    monkeypatch.setenv("ANSIBLE_COLLECTIONS_PATH", str(tmp_path / "installed"))
    monkeypatch.setenv("ANSIBLE_COLLECTIONS_SCAN_SYS_PATH", "false")
    monkeypatch.chdir(tmp_path)
    run("ansible-galaxy", "collection", "install", what)

    lab.ssh("compute2", "chmod 600 /etc/nova-migration/known_hosts")
    result = lab.playbook("deploy", "-vv", limit="compute2")
    assert os.fspath(tmp_path / "installed") in result.output
    assert lab.ssh("compute2", "stat -c %a /etc/nova-migration/known_hosts") == "644\n"
