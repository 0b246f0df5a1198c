"""The roles in someone else's playbook: nova and compute on a node that has a guest, and controller."""

import subprocess

import pytest
import requests
from support import nodes
from support.lab import CHECKOUT

NODE = "compute3"
SCENARIO = CHECKOUT / "molecule/alone"


@pytest.fixture(scope="module")
def converge(lab):
    def run(*arguments, check=True, **variables):
        inventory = ("--inventory", SCENARIO / "inventory")
        return lab.playbook(SCENARIO / "converge.yml", *inventory, *arguments, variables=variables, check=check)

    lab.up(NODE)
    run()
    yield run
    nodes.forget(NODE)


@pytest.fixture(scope="module")
def guest(lab, converge):
    server = lab.boot_server("alone", host=NODE, networks="none")
    yield server
    lab.delete_server(server)
    lab.wait_until(lambda: not lab.cloud().compute.find_server(server.id, ignore_missing=True), "the record to go")


def test_the_node_is_configured_from_role_variables_alone(converge):
    options = nodes.options(NODE)
    assert options["DEFAULT/transport_url"] == "rabbit://openstack:lab-secret-rabbit@192.0.2.10:5672/"
    assert options["DEFAULT/reserved_host_memory_mb"] == "256"
    assert options["DEFAULT/use_syslog"] == "false"
    assert "database/connection" not in options
    assert converge().changed == 0


def test_every_mistake_is_listed_and_no_secret_is(converge):
    before = nodes.disk_state(NODE)
    result = converge(
        "-vvv", check=False, compute_reserved_host_memroy=1, nova_qpid_password="hush-1", nova_private_key="hush-2"
    )
    assert result.rc
    for expected in ("Did you mean compute_reserved_host_memory?", "no Qpid driver", "nova_private_key: must be"):
        assert expected in result.output
    assert "hush-" not in result.output
    assert nodes.disk_state(NODE) == before


def test_a_new_shutdown_timeout_restarts_nothing(lab, converge, guest):
    lab.ssh(NODE, "systemctl start libvirt-guests")
    pid, before = lab.guest_pid(NODE, guest), nodes.invocations(NODE)
    assert converge(compute_libvirt_guests_shutdown_timeout=77).changed
    assert lab.ssh(NODE, ". /etc/default/libvirt-guests; echo $SHUTDOWN_TIMEOUT") == "77\n"
    assert not nodes.restarted(before, NODE)
    assert lab.guest_pid(NODE, guest) == pid


def test_what_would_strand_a_guest_or_rename_its_host_is_refused(converge, guest):
    result = converge(check=False, nova_host="other.example.org")
    assert result.rc
    assert "nova_host: would change DEFAULT/host from compute3 to other.example.org" in result.output
    result = converge(check=False, compute_libvirt_images_type="raw")
    assert "compute_libvirt_images_type: would change libvirt/images_type" in result.output
    assert nodes.options(NODE)["DEFAULT/host"] == NODE


def test_nova_takes_up_the_structured_parameters_and_the_guest_is_untouched(lab, converge, guest, tmp_path):
    disk_state = f"stat -c '%U %G %a %z' /var/lib/nova/instances/{guest.id}/disk"
    pid, disk = lab.guest_pid(NODE, guest), lab.ssh(NODE, disk_state)
    assert not disk.startswith("nova ")
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True)
    private, public = (tmp_path / "key").read_text(), (tmp_path / "key.pub").read_text()
    variables = {
        "nova_state_path": "{{ '/var/lib/nova' }}",
        "nova_log_dir": "/var/log/nova-elsewhere",
        "nova_private_key": {"type": "ssh-ed25519", "key": private.replace("\n", "\r\n").strip()},
        "nova_public_key": {"type": "ssh-ed25519", "key": public},
        "nova_pci_aliases": [{"name": "nic", "vendor_id": "8086", "product_id": "1572", "device_type": "type-PF"}],
        "compute_cpu_shared_set": [0],
        "compute_provider_custom_inventories": [
            {"inventories": {"CUSTOM_ALONE": {"total": "7"}}, "traits": ["CUSTOM_ALONE"]}
        ],
    }
    result = converge("--diff", **variables)
    assert private.splitlines()[2] not in result.output

    placement = lab.cloud().placement
    provider = placement.find_resource_provider(NODE).id

    def totals():
        found = placement.get(f"/resource_providers/{provider}/inventories").json()["inventories"]
        return "CUSTOM_ALONE" in found and {name: found[name]["total"] for name in ("CUSTOM_ALONE", "VCPU")}

    assert lab.wait_until(totals, "the custom inventory", timeout=60) == {"CUSTOM_ALONE": 7, "VCPU": 1}
    assert "Starting compute node" in lab.ssh(NODE, "cat /var/log/nova-elsewhere/nova-compute.log")
    derived = lab.ssh(NODE, "runuser -u nova -- ssh-keygen -y -f /var/lib/nova/.ssh/id_ed25519").split()[1]
    assert derived in lab.ssh(NODE, "cat /var/lib/nova/.ssh/authorized_keys")
    assert converge(**variables).changed == 0

    converge()
    assert lab.ssh(NODE, "find /etc/nova /var/lib/nova/.ssh -name provider.yaml -o -name 'id_*'") == ""
    assert "compute/cpu_shared_set" not in nodes.options(NODE)
    assert (lab.guest_pid(NODE, guest), lab.ssh(NODE, disk_state)) == (pid, disk)


@pytest.fixture
def second_controller(lab):
    lab.up("controller2")
    yield "controller2"
    lab.down("controller2")
    # The API neither lists nor deletes its own service records.
    lab.ssh("services", """mariadb nova -e 'DELETE FROM services WHERE host = "controller2"'""")


def test_role_controller_serves_its_api_over_tls_with_the_sites_policy(lab, second_controller, tmp_path):
    address = lab.address(second_controller)
    certificate = lab.ssh(
        second_controller,
        "cd /etc/nova && openssl req -x509 -newkey ed25519 -nodes -subj /CN=api -keyout api.key -out api.crt "
        f"-addext subjectAltName=IP:{address} && chown nova api.key && cat api.crt",
    )
    (tmp_path / "api.crt").write_text(certificate)
    (tmp_path / "play.yml").write_text(
        f"- {{hosts: {second_controller}, gather_facts: false, roles: [overcloud.fleet.controller]}}"
    )
    variables = {
        "controller_api_sync_db": False,
        "controller_conductor_enabled": False,
        "controller_scheduler_enabled": False,
        "controller_vncproxy_enabled": False,
        "controller_api_osapi_compute_workers": 1,
        "nova_use_ssl": True,
        "nova_enabled_ssl_apis": ["osapi_compute"],
        "nova_cert_file": "/etc/nova/api.crt",
        "nova_key_file": "/etc/nova/api.key",
        "nova_policy_policies": {"os_compute_api:os-keypairs:index": "!"},
    }
    lab.playbook(tmp_path / "play.yml", variables=variables)
    states = lab.ssh(second_controller, "systemctl is-active nova-api nova-scheduler nova-conductor", check=False)
    assert states.split() == ["active", "inactive", "inactive"]

    def get(path):
        headers = {"X-Auth-Token": lab.cloud().auth_token}
        return requests.get(f"https://{address}:8774{path}", headers=headers, verify=tmp_path / "api.crt", timeout=120)

    flavors = get("/v2.1/flavors")
    assert (flavors.status_code, flavors.headers["Connection"]) == (200, "close")
    assert get("/v2.1/os-keypairs").status_code == 403

    lab.playbook(tmp_path / "play.yml", variables={**variables, "nova_ca_file": "/etc/nova/api.crt"})
    with pytest.raises(requests.ConnectionError):
        get("/")
    with_certificate = "curl -sS --cacert api.crt --cert api.crt --key api.key"
    assert "versions" in lab.ssh(second_controller, f"cd /etc/nova && {with_certificate} https://{address}:8774/")
