"""Changes to running computes: a bad one is undone, a killed run is finished, a migration is waited for."""

import json
import os
import signal
import subprocess

import pytest
from support import nodes

COMPUTES = ["compute1", "compute2"]


@pytest.fixture(scope="module")
def guests(lab):
    lab.playbook("deploy", limit=nodes.CLOUD)
    servers = {host: lab.boot_server(f"rollout-{host}", host=host) for host in COMPUTES}
    yield servers
    for server in servers.values():
        lab.delete_server(server)


def test_a_fatal_option_is_undone_on_the_canary_and_goes_no_further(lab, guests):
    pids = {host: lab.guest_pid(host, server) for host, server in guests.items()}
    config, second = lab.ssh("compute1", "cat /etc/nova/nova.conf"), nodes.invocations("compute2")
    untouched = nodes.disk_state("compute2")

    fatal = {"overcloud_extra_config": {"nova": {"libvirt": {"cpu_mode": "custom"}}}}
    result = lab.playbook("deploy", variables=fatal, limit=",".join(COMPUTES), check=False)

    assert result.rc
    assert "cpu_models option is required" in result.output.partition("It said:")[2]
    assert "the services are healthy on them" in result.output
    assert "The rollout stopped because compute1 failed" in result.output
    assert lab.ssh("compute1", "cat /etc/nova/nova.conf") == config
    assert [service.state for service in lab.cloud().compute.services(host="compute1")] == ["up"]
    assert (nodes.invocations("compute2"), nodes.disk_state("compute2")) == (second, untouched)
    assert {host: lab.guest_pid(host, server) for host, server in guests.items()} == pids
    assert lab.playbook("deploy", limit=",".join(COMPUTES)).changed == 0


# Each waits on the node for its moment, then kills the module there, as a lost machine would.
_KILLER = """
import os, subprocess, sys, time
def invocation():
    return subprocess.check_output(["systemctl", "show", "-P", "InvocationID", "nova-compute"]).strip()
def holder():
    inode = os.stat("/var/lib/overcloud/lock").st_ino
    return next((int(row[4]) for row in map(str.split, open("/proc/locks")) if row[5].endswith(f":{inode}")), None)
first, deadline = invocation(), time.time() + 120
moment = {
    "before the write": lambda: holder(),
    "between the write and the restart": lambda: "reserved_host_memory_mb = 7" in open("/etc/nova/nova.conf").read(),
    "between the restart and its health check": lambda: invocation() not in (first, b""),
}[sys.argv[1]]
print("ready", flush=True)
while not moment():
    assert time.time() < deadline
    time.sleep(0.005)
os.kill(holder(), 9)
"""


@pytest.mark.parametrize(
    "moment", ["before the write", "between the write and the restart", "between the restart and its health check"]
)
def test_the_next_run_finishes_a_killed_one(lab, guests, moment):
    change = {"compute_reserved_host_memory": 700}
    wanted = {**nodes.options("compute1"), "DEFAULT/reserved_host_memory_mb": "700"}
    pid, before = lab.guest_pid("compute1", guests["compute1"]), nodes.invocations("compute1")
    lab.ssh("compute1", "cat > /run/killer.py", stdin=_KILLER)

    watch = [lab.COMMAND, "ssh", "compute1", f"nice -n -10 python3 /run/killer.py '{moment}'"]
    deploy = ["ansible-playbook", "overcloud.fleet.deploy", "--limit=compute1", f"--extra-vars={json.dumps(change)}"]
    nowhere = subprocess.DEVNULL
    with subprocess.Popen(watch, stdin=nowhere, stdout=subprocess.PIPE) as killer:
        killer.stdout.readline()
        with subprocess.Popen(deploy, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True) as run:
            status = killer.wait()
            os.killpg(run.pid, signal.SIGKILL)
    assert status == 0

    assert lab.playbook("deploy", variables=change, limit="compute1").changed
    assert nodes.options("compute1") == wanted
    assert nodes.restarted(before, "compute1") == {"nova-compute"}
    assert lab.playbook("deploy", variables=change, limit="compute1").changed == 0
    assert lab.guest_pid("compute1", guests["compute1"]) == pid
    lab.playbook("deploy", limit="compute1")


def test_a_restart_waits_for_a_migration(lab, guests):
    row = "INSERT INTO migrations (uuid, instance_uuid, status, source_compute, migration_type, hidden, deleted, "
    row += f"updated_at, created_at) VALUES (UUID(), '{guests['compute1'].id}', 'running', 'compute1', "
    row += "'live-migration', 0, 0, UTC_TIMESTAMP(), UTC_TIMESTAMP())"
    # A tiny guest moves in a moment, so the cloud is given the record of a move that does not end.
    lab.ssh("services", "mariadb nova", stdin=row)
    before = nodes.invocations("compute1")
    try:
        change = {"compute_reserved_host_memory": 800, "overcloud_migration_timeout": 3}
        result = lab.playbook("deploy", variables=change, limit="compute1", check=False)
    finally:
        undo = f"DELETE FROM migrations WHERE status = 'running' AND instance_uuid = '{guests['compute1'].id}'"
        lab.ssh("services", "mariadb nova", stdin=undo)
    assert "still migrating" in result.output
    assert not nodes.restarted(before, "compute1")
    assert "DEFAULT/reserved_host_memory_mb" not in nodes.options("compute1")
