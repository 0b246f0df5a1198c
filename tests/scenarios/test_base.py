"""Role base and the package policy, on two bare nodes."""

import json

import pytest
from support.own_site import Site

NODES = ["bare2", "bare3"]
MAKE_CA = """
cd /root && exec 2> /dev/null
openssl req -x509 -newkey ed25519 -nodes -subj /CN=Site -keyout ca.key -out ca.crt
openssl req -x509 -newkey ed25519 -nodes -subj /CN=server -keyout server.key -out server.crt -CA ca.crt -CAkey ca.key
cat ca.key ca.crt
"""
# A newer chrony, in a repository of the node's own.
OFFER_UPGRADE = r"""
set -e; mkdir /srv/newer; cd /srv/newer
dpkg-deb -R /repo/chrony_*.deb tree; sed -i 's/^Version: .*/&+newer/' tree/DEBIAN/control
dpkg-deb -Znone -b tree chrony.deb; rm -r tree; apt-ftparchive packages . > Packages
echo 'deb [trusted=yes] file:/srv/newer ./' > /etc/apt/sources.list.d/newer.list; apt-get update
"""


@pytest.fixture(scope="module", autouse=True)
def nodes(lab):
    lab.reset(*NODES)
    yield
    lab.down(*NODES)


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, compute=NODES)


def identifier(lab):
    return json.loads(lab.ssh("bare2", "cat /etc/ansible/facts.d/overcloud_config.fact"))["identifier"]


def test_a_limited_run_gives_its_node_every_name_and_its_facts(lab, site):
    site.set(overcloud_cloud_domain="cloud.example", overcloud_server_metadata={"rack": "r7"})
    site.write("host_vars/bare3.json", {"overcloud_networks": {"internal_api": "2001:db8::33/64"}})
    facts = [
        {"ansible.builtin.setup": {"gather_subset": ["!all", "!min", "local"]}},
        {"ansible.builtin.assert": {"that": "ansible_local.overcloud.metadata.rack == 'r7'"}},
        {"ansible.builtin.assert": {"that": "ansible_local.overcloud_config.identifier | length == 32"}},
    ]
    site.base(limit="bare2", then=facts)
    assert lab.ssh("bare2", "getent hosts bare3.cloud.example").split() == [
        "2001:db8::33",
        "bare3.cloud.example",
        "bare3",
    ]
    assert lab.ssh("bare2", "getent hosts services").split()[0] == "192.0.2.10"
    assert site.base().recap["bare2"]["changed"] == 0
    assert lab.ssh("bare2", "ls /etc/chrony", check=False) == ""


def test_a_ca_is_trusted_until_it_is_taken_away_and_the_identifier_follows(lab, site):
    def trusted():
        verify = "openssl verify -CAfile /etc/ssl/certs/ca-certificates.crt -no-CApath /root/server.crt"
        return ["OK" in lab.ssh("bare2", each, check=False) for each in (verify, "openssl verify /root/server.crt")]

    site.write("files/ca.pem", lab.ssh("bare2", MAKE_CA))
    site.base(limit="bare2")
    without = identifier(lab)
    site.set(overcloud_ca_certificates="files/ca.pem")
    site.base(limit="bare2")
    assert trusted() == [True, True]
    assert identifier(lab) != without
    assert "PRIVATE" not in lab.ssh("bare2", "cat /usr/local/share/ca-certificates/*")
    assert site.base(limit="bare2").changed == 0

    site.set()
    site.base(limit="bare2")
    assert trusted() == [False, False]
    assert identifier(lab) == without


def test_with_installing_off_a_missing_package_is_named(lab, site):
    site.set(overcloud_ntp_servers="192.0.2.33", overcloud_enable_package_install=False)
    run = site.base(limit="bare2", check=False)
    assert run.rc
    assert "the image lacks chrony" in run.output
    assert lab.ssh("bare2", "ls /etc/chrony", check=False) == ""


def test_chrony_takes_the_time_from_the_sites_servers_alone(lab, site):
    site.set(overcloud_ntp_servers="192.0.2.33, 2001:db8::33")
    site.write("host_vars/bare3.json", {"overcloud_ntp_servers": ["192.0.2.10"]})
    site.base()
    lab.ssh("bare3", "chronyc local stratum 8 && chronyc allow")
    lab.ssh("bare2", "printf 'pool 192.0.2.99\\nmaxdistance 9\\n' >> /etc/chrony/chrony.conf")
    site.base(limit="bare2")

    def sources():
        return [line.split(",")[1:3] for line in lab.ssh("bare2", "chronyc -c sources").splitlines()]

    assert {address for _, address in sources()} == {"192.0.2.33", "2001:db8::33"}
    lab.wait_until(lambda: "*" in dict(sources()), "chrony to select a server", timeout=60)
    assert "maxdistance 9" in lab.ssh("bare2", "chronyd -p")
    assert site.base(limit="bare2").changed == 0


def test_packages_are_upgraded_only_when_the_update_identifier_changes(lab, site):
    def upgraded():
        return lab.ssh("bare2", "dpkg-query --show chrony").strip().endswith("+newer")

    site.set(overcloud_ntp_servers="192.0.2.33")
    site.base(limit="bare2")
    lab.ssh("bare2", OFFER_UPGRADE)
    site.set(overcloud_ntp_servers="2001:db8::33")
    assert site.base(limit="bare2").changed
    assert not upgraded()

    before, started = identifier(lab), lab.ssh("bare2", "systemctl show -p InvocationID chrony")
    site.base(limit="bare2", variables={"overcloud_update_identifier": "1"})
    assert upgraded()
    assert identifier(lab) != before
    assert lab.ssh("bare2", "systemctl show -p InvocationID chrony") != started
    assert site.base(limit="bare2", variables={"overcloud_update_identifier": "1"}).changed == 0
