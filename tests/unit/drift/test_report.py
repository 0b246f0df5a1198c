import json
from datetime import UTC, datetime
from html.parser import HTMLParser

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Difference
from ansible_collections.overcloud.fleet.plugins.plugin_utils._drift.formats import as_html, as_json
from ansible_collections.overcloud.fleet.plugins.plugin_utils._drift.report import Report, finding
from support.playbook import ansible_playbook
from support.sites import VARIABLES, paper_hosts, write_inventory

NOW = datetime(2026, 1, 2, tzinfo=UTC)
DEBUG = Difference("option", "DEFAULT/debug", "nova", "true", "false", "/etc/nova/nova.conf")


def compared(*differences, refusals=()):
    return finding({"roles": ["compute"], "differences": [vars(each) for each in differences], "refusals": refusals})


@pytest.mark.parametrize(
    ("found", "state"),
    [
        (compared(), "clean"),
        (compared(DEBUG), "drifted"),
        (compared(refusals=["nova-compute: is masked"]), "drifted"),
        (compared(Difference("record", "description of nova", "nova", None, "recorded")), "clean"),
        (compared(Difference("record", "an unfinished run", "nova", None, "finished")), "drifted"),
        (finding({"unreachable": True, "msg": "no route"}), "unreachable"),
        (finding({"failed": True, "msg": "no Python", "differences": []}), "failed"),
        (finding({"skipped": True}), "failed"),
        (finding({"removed": True, "differences": []}), "removed"),
    ],
)
def test_only_a_comparison_without_differences_is_clean(found, state):
    assert found.state == state


def test_alike_hosts_share_a_line_and_a_group():
    follows = Difference("restart", "nova-compute", "compute", None, "restarted")
    report = Report({**{f"c{n}": compared(DEBUG, follows) for n in range(5)}, "ok": compared()})
    assert report.headline == "6 hosts: 5 drifted, 1 clean"
    assert report.lines() == ["5 computes: DEFAULT/debug is true, should be false (c0, c1, c2 and 2 more)"]
    assert [len(hosts) for _finding, hosts in report.groups()] == [5, 1]
    assert json.loads(as_json(report, NOW))["hosts"]["c3"]["differences"] == [vars(DEBUG)]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _value in attributes]))

    def handle_data(self, data):
        self.text += data


def test_a_nodes_text_stays_text():
    def report(text):
        return Report({text: compared(Difference("option", text, text, text, "x", text), refusals=[text])})

    markup = '"></pre><script>alert(1)</script>{{ 7 * 7 }}'
    page = Page(as_html(report(markup), NOW))
    assert page.tags == Page(as_html(report("plain"), NOW)).tags
    assert markup in page.text
    assert all(line.isprintable() for line in report("\x1b[2J\nclean").lines())


def test_a_fleet_that_is_all_unreachable_gets_its_report_and_fails_the_run(tmp_path):
    groups = {"controller": paper_hosts("ctl", 1, first=9), "compute": paper_hosts("c", 2)}
    inventory = write_inventory(tmp_path / "inventory", groups, {**VARIABLES, "overcloud_drift_dir": str(tmp_path)})
    ssh = tmp_path / "ssh"
    ssh.write_text("#!/bin/sh\necho 'No route to host' >&2\nexit 255\n")
    ssh.chmod(0o755)
    done = ansible_playbook("-i", inventory, "overcloud.fleet.drift", env={"ANSIBLE_SSH_EXECUTABLE": str(ssh)})
    assert done.returncode != 0
    assert "3 hosts: 3 unreachable" in done.stdout
    report = json.loads((tmp_path / "drift.json").read_text())
    assert report["counts"] == {"unreachable": 3, "failed": 0, "drifted": 0, "removed": 0, "clean": 0}
    assert "No route to host" in report["hosts"]["c0001"]["messages"][0]
