"""A change that stops a service is undone, and a run that dies at any step is finished by the next."""

import json
import socket
import stat
from itertools import count

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._node import apply
from support.fake_node import FakeNode, Killed


def test_a_fatal_change_is_undone_and_the_service_is_quoted(node):
    good = node.description({"a": 1})
    node.deploy(good)
    bad = node.description({"a": "fatal", "b": 2}, files={"extra": "x"})
    bad.secrets = ["hunter22"]
    error = node.deploy(bad)["error"]
    assert "cannot read a fatal option" in error
    assert "hunter22" not in error
    assert "healthy on them" in error
    assert node.services["service"].state == "active"
    assert node.services["service"].starts[-1] == node.config.read_text() == "[DEFAULT]\na = 1\n"
    assert not (node.root / "extra").exists()
    assert node.differences(good) == []
    kept = [*node.root.glob("state/*/*"), node.root / "state/record.json"]
    assert {stat.S_IMODE(path.stat().st_mode) for path in kept} == {0o600}


def test_an_undo_keeps_what_the_operator_had_running(node):
    node.deploy(node.description({"a": 1}))
    node.config.write_text("[DEFAULT]\na = 1\nmine = 1\n")
    node.start("service")
    node.deploy(node.description({"a": 1, "mine": "fatal"}))
    node.deploy(node.description({"a": 1}))
    assert node.config.read_text() == "[DEFAULT]\na = 1\nmine = 1\n"


def test_an_undo_brings_back_the_services_that_ran_and_no_others(node):
    good = node.description({"a": 1}, units=["service", "dropped"])
    node.deploy(good)
    assert "healthy on them" in node.deploy(node.description({"a": "fatal"}, units=["service", "added"]))["error"]
    running = {name for name, service in node.services.items() if service.state == "active"}
    assert running == {name for name, service in node.services.items() if service.enabled} == {"service", "dropped"}
    assert node.differences(good) == []


def test_a_first_deployment_that_fails_is_not_undone(node):
    assert "did not keep running" in node.deploy(node.description({"a": "fatal"}))["error"]
    assert "fatal" in node.config.read_text()


def _end_state(node):
    record = json.loads((node.root / "state/record.json").read_text())
    kept = json.dumps([record["configs"], record["files"], record["unfinished"], record["untried"]]).replace(
        str(node.root), ""
    )
    files = {path.name: path.read_text() for path in node.root.iterdir() if path.is_file()}
    services = {name: (each.state, each.enabled, each.starts[-1:]) for name, each in node.services.items()}
    return kept, files, services


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param(None, {"a": 1}, id="first deployment"),
        pytest.param({"a": 1, "b": 1}, {"a": 2, "c": 1}, id="change"),
        pytest.param({"a": 1}, {"a": "fatal", "c": 1}, id="change that is undone"),
    ],
)
def test_the_next_run_finishes_one_that_died_at_any_step(tmp_path, before, after):
    def run(steps):
        with pytest.MonkeyPatch.context() as monkeypatch:
            node = FakeNode(tmp_path / str(steps), monkeypatch)
            if before:
                node.deploy(node.description(before, files={"old": "x"}))
            wanted = node.description(after, files={"new": "y"})
            node.steps_left = steps
            try:
                node.deploy(wanted)
            except Killed:
                node.steps_left = None
                node.deploy(wanted)
                return _end_state(node), True
            return _end_state(node), False

    undisturbed, _ = run(None)
    for steps in count():
        state, died = run(steps)
        assert state == undisturbed, f"after dying at step {steps}"
        if not died:
            break
    assert steps > 8


def test_a_run_of_another_role_does_not_cancel_an_owed_health_check(node, monkeypatch):
    def die(*_, **__):
        raise Killed

    node.deploy(node.description({"a": 1}))
    deaf = node.description({"a": "deaf"}, health_timeout=0)
    other = node.description({}, role="snmp", files={"snmp": "x"}, units=())
    other.configs = []
    with socket.socket() as never_listens:
        never_listens.bind(("127.0.0.1", 0))
        deaf.units[0].health = {"kind": "tcp", "host": "127.0.0.1", "port": never_listens.getsockname()[1]}
        with monkeypatch.context() as patch:
            patch.setattr(apply, "await_health", die)
            with pytest.raises(Killed):
                node.deploy(deaf)
        node.deploy(other)
        assert node.differences(other) == []
        assert "healthy on them" in node.deploy(deaf).get("error", "")
    assert node.services["service"].starts[-1] == node.config.read_text() == "[DEFAULT]\na = 1\n"
    assert (node.root / "snmp").exists()
