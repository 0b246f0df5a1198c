import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.audit import audit
from ansible_collections.overcloud.fleet.plugins.module_utils._config.read_order import read_order
from ansible_collections.overcloud.fleet.plugins.module_utils._config.schema import service_of
from unit.config.reader import NOVA

FIRST = """\
[DEFAULT]
debug = maybe
log_dir = /first
use_syslog = false
use_syslog = true
[placement]
password = CANARY
pasword = CANARY
[pci]
alias = {"name": "a"}
"""
SECOND = '[DEFAULT]\nlogdir = /second\n[pci]\nalias = {"name": "b"}\n'


def test_an_audit_follows_oslos_rules():
    report = audit({"first": FIRST, "second": SECOND}, NOVA)
    found = {
        kind: [(line["file"], line["line"]) for line in lines] for kind, lines in report.items() if kind != "options"
    }
    assert found == {
        "unknown": [("first", 8)],
        "deprecated": [("second", 2)],
        "shadowed": [("first", 3), ("first", 4)],
        "invalid": [("first", 2)],
    }
    assert report["options"]["DEFAULT"]["log_dir"] == {"value": "/second", "secret": False, "file": "second", "line": 2}
    assert report["options"]["pci"]["alias"]["value"] == ['{"name": "a"}', '{"name": "b"}']
    assert report["options"]["placement"]["password"]["secret"]
    assert "CANARY" not in repr(report)


@pytest.mark.parametrize(
    ("others", "order"),
    [
        ([], ["nova/nova.conf", "nova/nova-compute.conf", "nova/nova.conf.d/1.conf", "nova/nova.conf.d/2.conf"]),
        (["init.d/nova-compute"], ["nova/nova.conf.d/1.conf", "nova/nova.conf", "nova/nova-compute.conf"]),
        (["init.d/neutron-x"], ["neutron/plugins/ml2/openvswitch_agent.ini", "neutron/neutron.conf"]),
        (["nova/nova.conf"], ["nova/other.conf"]),
    ],
)
def test_the_order_of_reading(tmp_path, others, order):
    for name in others + order:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    paths = [str(tmp_path / name) for name in order]
    assert read_order(paths[0], service_of(order[0])) == paths
