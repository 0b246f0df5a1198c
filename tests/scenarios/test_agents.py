"""Distributed routing, Ceilometer's agent and snmpd on one compute node."""

import json
import shlex

import pytest
from support import lab, nodes

NODE = "compute5"
PASSPHRASE = 'lab-secret "snmp" #\\1'
SITE = {
    "neutron_agent_enable_distributed_routing": True,
    "neutron_agent_metadata_workers": 1,
    "overcloud_telemetry_secret": "lab-secret-telemetry",
    "ceilometer_agent_password": "lab-secret-ceilometer",
    "ceilometer_agent_polling_interval": 5,
    "snmp_password": PASSPHRASE,
    "snmp_location": "Rack 4",
}
SYS_LOCATION = ".1.3.6.1.2.1.1.6.0"
# Prints what waits in a queue of the broker, and takes it out.
DRAIN = """
import json, sys, kombu
with kombu.Connection("amqp://openstack:lab-secret-rabbit@192.0.2.10//") as connection:
    channel = connection.channel()
    while message := channel.basic_get(sys.argv[1], no_ack=True):
        print(json.loads(message.body)["oslo.message"])
"""


def deploy(variables):
    return lab.playbook("deploy", "--diff", "-vvv", variables=variables, limit=NODE)


def snmpget(credentials):
    command = f"snmpget -t 2 -r 0 -Oqv {credentials} {lab.address(NODE)} {SYS_LOCATION}"
    return lab.ssh(NODE, command, check=False).strip().strip('"')


def as_user(passphrase, level="authPriv"):
    return f"-v3 -u ro_snmp_user -l {level} -a SHA-256 -A {shlex.quote(passphrase)} -x AES -X {shlex.quote(passphrase)}"


def drained(queue):
    return [json.loads(line) for line in lab.ssh(NODE, f"python3 - {queue}", check=False, stdin=DRAIN).splitlines()]


@pytest.fixture(scope="module", autouse=True)
def first_run():
    lab.up(NODE)
    try:
        yield deploy(SITE)
    finally:
        nodes.forget(NODE)


def test_the_routing_agents_come_up():
    agents = {agent.binary: agent for agent in lab.cloud().network.agents(host=NODE) if agent.is_alive}
    assert agents.keys() == {"neutron-openvswitch-agent", "neutron-l3-agent", "neutron-metadata-agent"}
    assert agents["neutron-openvswitch-agent"].configuration["enable_distributed_routing"]
    assert agents["neutron-l3-agent"].configuration["agent_mode"] == "dvr"
    assert agents["neutron-metadata-agent"].configuration["nova_metadata_host"] == lab.address("controller1")
    secret = nodes.options(NODE, "/etc/neutron/metadata_agent.ini")["DEFAULT/metadata_proxy_shared_secret"]
    assert secret == nodes.options("controller1")["neutron/metadata_proxy_shared_secret"]


def test_a_guests_sample_and_notification_reach_the_broker():
    server = lab.boot_server("sampled", host=NODE)

    def cpu_samples():
        samples = [sample for message in drained("notifications.sample") for sample in message["payload"]["samples"]]
        return [each for each in samples if (each["resource_id"], each["counter_name"]) == (server.id, "cpu")]

    try:
        sample = lab.wait_until(cpu_samples, "a sample", timeout=90, interval=3)[0]
        assert (sample["counter_unit"], sample["resource_metadata"]["display_name"]) == ("ns", "sampled")
        assert sample["message_signature"]
        events = [(each["event_type"], each["payload"].get("instance_id")) for each in drained("notifications.info")]
        assert ("compute.instance.create.end", server.id) in events
    finally:
        lab.delete_server(server)


def test_snmpd_answers_its_user_alone():
    assert snmpget(as_user(PASSPHRASE)) == "Rack 4"
    for credentials in ("-v1 -c public", "-v2c -c public", as_user("not the one"), as_user(PASSPHRASE, "authNoPriv")):
        assert not snmpget(credentials)
    assert [line.split()[3] for line in lab.ssh(NODE, "ss -Hlun sport = :161").splitlines()] == [
        f"{lab.address(NODE)}:161"
    ]


def test_a_second_run_changes_nothing_and_none_shows_a_secret(first_run):
    second = deploy(SITE)
    assert second.changed == 0
    assert "lab-secret" not in first_run.output + second.output


def test_a_new_passphrase_replaces_the_old_and_the_routing_agents_can_go():
    deploy({**SITE, "snmp_password": "another passphrase", "neutron_agent_enable_distributed_routing": False})
    assert snmpget(as_user("another passphrase")) == "Rack 4"
    assert not snmpget(as_user(PASSPHRASE))
    assert not {"neutron-l3-agent", "neutron-metadata-agent"} & nodes.invocations(NODE).keys()
