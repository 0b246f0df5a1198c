"""Faults of the node's steps that the lab does not produce."""

import shutil
from types import SimpleNamespace

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._node import cloud
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Description, Step
from ansible_collections.overcloud.fleet.plugins.module_utils._node.steps import KINDS
from ansible_collections.overcloud.fleet.plugins.module_utils._node.system import NodeError
from ansible_collections.overcloud.fleet.plugins.module_utils._node.writes import Write
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.compute.keys import Authority


def step(kind, state_path="", **spec):
    values = {"/etc/nova/nova.conf": {("DEFAULT", "state_path"): str(state_path)}}
    node = SimpleNamespace(values=values, nova_host="c1", warnings=[], description=Description([]))
    return KINDS[kind](Step(kind, kind, "compute", spec=spec), node)


@pytest.fixture
def written(monkeypatch):
    texts = []
    monkeypatch.setattr(Write, "perform", lambda write: texts.append(write.after))
    return texts


def nova_with(monkeypatch, services, hosts):
    """An API that gives its hypervisors one to a page."""

    def get(path, marker="-1", **_query):
        if path == "/os-services":
            return {"services": services}, 0
        listed = [{"id": str(number), "service": {"host": host}} for number, host in enumerate(hosts)]
        return {"hypervisors": listed[int(marker) + 1 :][:1]}, 0

    monkeypatch.setattr(cloud, "compute_api", lambda _values: SimpleNamespace(get=get))


@pytest.mark.parametrize(("services", "expected"), [([{}], ["2"]), ([], [])])
def test_only_a_known_host_is_given_its_uuid(tmp_path, monkeypatch, written, services, expected):
    nova_with(monkeypatch, services, ["c10", "c11", "c1"])
    step("compute_id", tmp_path, uuid=None).apply()
    assert written == expected


def test_a_service_without_a_hypervisor_is_explained(tmp_path, monkeypatch):
    nova_with(monkeypatch, [{}], ["c10"])
    with pytest.raises(NodeError, match="Set compute_node_uuid"):
        step("compute_id", tmp_path, uuid=None).apply()


def test_an_existing_compute_id_is_never_replaced(tmp_path, written):
    (tmp_path / "compute_id").write_text("AB\n")
    assert not step("compute_id", tmp_path, uuid="ab").refusals()
    other = step("compute_id", tmp_path, uuid="cd")
    other.apply()
    assert other.refusals()
    assert not written


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
@pytest.mark.parametrize(
    ("file", "dialled", "said"),
    [
        ("cert.pem", "c1.example.org", ""),
        ("cert.pem", "192.0.2.11", "Set it to the name in the certificate"),
        ("cert.pem", "c2.example.org", "Set it to the name in the certificate"),
        ("key.pem", "c1.example.org", "is no certificate"),
        ("absent.pem", "c1.example.org", "is missing"),
    ],
)
def test_a_sites_certificate_must_hold_what_peers_dial(tmp_path, file, dialled, said):
    for name, text in zip(("cert.pem", "key.pem"), Authority("s", "test").issue("c1", "c1.example.org"), strict=True):
        (tmp_path / name).write_text(text)
    refusals = step("certificate_name", path=str(tmp_path / file), dialled=dialled).refusals()
    assert [said in each for each in refusals] == ([True] if said else [])
