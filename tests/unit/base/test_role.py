import datetime
import json
import socket
from types import SimpleNamespace

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts, Step
from ansible_collections.overcloud.fleet.plugins.module_utils._node.steps import own_name
from ansible_collections.overcloud.fleet.plugins.module_utils._node.writes import Write
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding
from support.describing import described, files, problems


def certificate(name):
    key, subject = Ed25519PrivateKey.generate(), x509.Name.from_rfc4514_string(f"CN={name}")
    start, end = datetime.datetime(2020, 1, 1), datetime.datetime(2040, 1, 1)
    return x509.CertificateBuilder(subject, subject, key.public_key(), 1, start, end).sign(key, None)


ROOT, OTHER = certificate("root"), certificate("other")
ROOT_PEM, OTHER_PEM = (each.public_bytes(Encoding.PEM).decode() for each in (ROOT, OTHER))


def anchors(given, **variables):
    node = described("base", overcloud_ca_certificates=given, **variables)
    return {path: file.content for path, file in files(node).items() if path.endswith(".crt")}


def test_by_default_no_package_or_service_is_touched():
    description = described("base").description
    assert (description.packages, description.units) == ([], [])


@pytest.mark.parametrize(
    ("distribution", "path", "unit"),
    [
        ("debian", "/etc/chrony/chrony.conf", "chrony"),
        ("ubuntu", "/etc/chrony/chrony.conf", "chrony"),
        ("el", "/etc/chrony.conf", "chronyd"),
    ],
)
@pytest.mark.parametrize(
    "servers", ["a.example, [2001:db8::1],b nts", ["a.example", "2001:db8::1", "b  nts", "a.example"]]
)
def test_time_servers(distribution, path, unit, servers):
    node = described("base", facts=Facts(distribution), overcloud_ntp_servers=servers)
    assert files(node)[path].content == "server a.example iburst\nserver 2001:db8::1 iburst\nserver b nts\n"
    assert [(each.name, each.reads) for each in node.description.units] == [(unit, [path])]


@pytest.mark.parametrize("server", ["a.example b.example", "192.0.2.1 192.0.2.2", "a:123", "a\nallow", "ntp://a"])
def test_a_wrong_time_server_is_refused(server):
    assert "overcloud_ntp_servers: " in problems(described("base", overcloud_ntp_servers=[server]))


@pytest.mark.parametrize(
    "content",
    [
        ROOT_PEM.encode(),
        ROOT_PEM.replace("\n", "\r\n").encode("utf-8-sig"),
        f"Subject: root\n{ROOT_PEM}{ROOT_PEM}".encode(),
        ROOT_PEM.replace("\n", " ").encode(),
        ROOT.public_bytes(Encoding.DER),
    ],
    ids=["plain", "windows", "commented", "folded", "der"],
)
def test_a_certificate_file_as_people_save_it(tmp_path, content):
    (tmp_path / "ca").write_bytes(content)
    assert list(anchors("ca", inventory_dir=str(tmp_path)).values()) == [ROOT_PEM]


def test_a_bundle_is_split_and_order_is_of_no_account():
    assert anchors(ROOT_PEM + OTHER_PEM) == anchors([OTHER_PEM, ROOT_PEM])
    assert sorted(anchors(ROOT_PEM + OTHER_PEM).values()) == sorted([ROOT_PEM, OTHER_PEM])


@pytest.mark.parametrize(
    "given", ["missing.pem", ROOT_PEM[:200], [{"content": ROOT_PEM}], [OTHER_PEM + ROOT_PEM[:200]]]
)
def test_a_wrong_certificate_is_refused(given):
    assert "overcloud_ca_certificates: item 1 " in problems(described("base", overcloud_ca_certificates=given))


def test_metadata_is_a_local_fact():
    fact = files(described("base", overcloud_server_metadata={"rack": 7}))["/etc/ansible/facts.d/overcloud.fact"]
    assert json.loads(fact.content) == {"metadata": {"rack": 7}}


def test_hosts_entries_can_be_left_to_dns():
    fleet = {"hosts_entries": "192.0.2.1 c1\n"}
    assert files(described("base", fleet=fleet))["/etc/hosts"].block
    assert "/etc/hosts" not in files(described("base", fleet=fleet, base_manage_hosts=False))


@pytest.mark.parametrize(
    ("before", "after", "registered", "refused"),
    [
        ("", "192.0.2.1 c1", True, True),
        ("", "192.0.2.1 c1", False, False),
        ("", "192.0.2.1 c1.dns c1", True, False),
        ("192.0.2.1 c1.old c1", "192.0.2.1 c1.new c1", True, True),
        ("192.0.2.1 c1.old c1", "192.0.2.9 c1.old c1\n192.0.2.2 c2", True, False),
        ("127.0.1.1 c1", "127.0.1.1 c1\n192.0.2.1 c1.new c1", True, False),
    ],
)
def test_a_hosts_entry_must_not_rename_a_hypervisor(monkeypatch, before, after, registered, refused):
    monkeypatch.setattr(socket, "gethostname", lambda: "c1")
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: [(0, 0, 0, "c1.dns", ())])
    monkeypatch.setattr(own_name, "guests", list)
    node = SimpleNamespace(
        writes={"hosts": Write("hosts", "base", before, after)},
        record=SimpleNamespace(registered_as="c1" if registered else None),
        inherited=set(),
    )
    step = Step("own_name", "host name", "base", spec={"hosts_file": "hosts"})
    assert bool(own_name.OwnName(step, node).refusals()) == refused
