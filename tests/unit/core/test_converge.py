import json
import os
import time

from support.fake_node import Service


def test_a_second_run_finds_nothing(node):
    wanted = node.description({"a": 1}, files={"extra": "text\n"})
    node.deploy(wanted)
    assert node.differences(wanted) == []
    assert node.services["service"].starts == ["[DEFAULT]\na = 1\n"]
    assert node.services["service"].enabled


def test_comparing_writes_nothing(node):
    assert node.differences(node.description({"a": 1}))
    assert list(node.root.iterdir()) == []


def test_what_we_no_longer_want_goes_and_the_operators_own_stays(node):
    (node.root / "theirs").write_text("old\n")
    node.deploy(node.description({"a": 1, "b": 2}, files={"ours": "x", "theirs": "y"}, units=["service", "other"]))
    node.config.write_text(node.config.read_text() + "mine = 3\n")
    node.deploy(node.description({"a": 1}))
    assert node.config.read_text() == "[DEFAULT]\na = 1\nmine = 3\n"
    assert not (node.root / "ours").exists()
    assert (node.root / "theirs").exists()
    assert (node.services["other"].state, node.services["other"].enabled) == ("inactive", False)


def test_a_role_alone_leaves_other_roles_options_and_restarts_their_readers(node):
    node.deploy(node.description({"a": 1}))
    node.deploy(node.description({"b": 2, "a": None}, role="nova", units=[]))
    assert node.services["service"].starts[1:] == ["[DEFAULT]\na = 1\nb = 2\n"]


def test_two_roles_in_a_row_restart_once_and_can_undo_both(node):
    node.deploy(node.description({"a": 1}))
    node.deploy(node.description({"b": "fatal"}, role="nova", units=[], restart_dependents=False))
    assert len(node.services["service"].starts) == 1
    node.deploy(node.description({"a": 2}))
    assert node.services["service"].starts[1:] == ["[DEFAULT]\na = 2\nb = fatal\n", "[DEFAULT]\na = 1\n"]


def test_units_of_one_package_all_stop_before_any_starts(node):
    for value in (1, 2):
        wanted = node.description({"a": value}, units=["api", "conductor"])
        for unit in wanted.units:
            unit.packages = ["python3-nova"]
        node.verbs.clear()
        node.deploy(wanted)
    assert [verb for verb, _ in node.verbs] == ["stop", "stop", "restart", "restart"]


def test_a_file_that_no_service_reads_restarts_nothing(node):
    node.deploy(node.description({"a": 1}))
    node.deploy(node.description({"a": 1}, files={"extra": "text\n"}))
    assert len(node.services["service"].starts) == 1


def test_mending_an_edit_that_the_service_never_read_restarts_nothing(node):
    wanted = node.description({"a": 1})
    node.deploy(wanted)
    node.config.write_text("[DEFAULT]\na = 2\n")
    node.deploy(wanted)
    assert node.services["service"].starts == [node.config.read_text()]


def test_a_service_started_by_hand_owes_a_restart_only_for_a_newer_file(node):
    wanted = node.description({"a": 1})
    node.deploy(wanted)
    node.start("service")
    assert node.differences(wanted) == []
    os.utime(node.config, (time.time() + 5,) * 2)
    assert node.differences(wanted) == [("restart", "service")]


def test_a_node_that_something_else_configured_waits_to_be_adopted(node):
    theirs = "[DEFAULT]\ntransport_url = rabbit://u:CANARY@mq/\na = 1\n"
    node.config.write_text(theirs)
    (refusal,) = node.deploy(node.description({"a": 2, "transport_url": "rabbit://u:CANARY2@mq/"}))["refusals"]
    assert "overcloud_adopt" in refusal
    assert "DEFAULT/a: 1 -> 2" in refusal
    assert "CANARY" not in refusal
    assert node.config.read_text() == theirs

    node.deploy(node.description({"a": 2}, adopt=True))
    node.deploy(node.description({"a": 3}))
    assert "a = 3" in node.config.read_text()
    assert node.deploy(node.description({"b": 1}, role="controller", units=[]))["refusals"]


def test_a_running_puppet_agent_is_refused(node):
    node.services["puppet"] = Service("active")
    assert "Puppet" in node.deploy(node.description({"a": 1}))["refusals"][0]
    assert not node.config.exists()


def test_a_second_run_must_wait_for_the_first(node):
    wanted = node.description({"a": 1})
    node.call("begin", wanted, hold=True)
    assert node.call("apply", wanted, pid=2)["held_by"] == {"pid": 1}
    assert not node.config.exists()
    node.call("release", wanted)
    assert "held_by" not in node.call("apply", wanted, pid=2)


def test_a_removed_node_is_left_alone_until_it_rejoins(node):
    node.deploy(node.description({"a": 1}))
    (node.root / "state/removed").touch()
    assert node.call("apply", node.description({"a": 2}))["removed"]
    assert "a = 1" in node.config.read_text()
    node.deploy(node.description({"a": 2}, rejoin=True))
    assert "a = 2" in node.config.read_text()
    assert not (node.root / "state/removed").exists()


def test_the_config_identifier_changes_exactly_with_the_description(node):
    runs = [({"a": 1}, ""), ({"a": 2}, ""), ({"a": 1}, ""), ({"a": 1}, "x"), ({"a": 1}, "")]
    ids = [node.call("apply", node.description(o, update_identifier=u))["config_identifier"] for o, u in runs]
    assert [ids.index(each) for each in ids] == [0, 1, 0, 3, 3]


def test_a_record_from_a_newer_release_is_refused(node):
    node.deploy(node.description({"a": 1}))
    path = node.root / "state/record.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), "format": 2}))
    assert "newer overcloud.fleet" in node.call("compare", node.description({}))["error"]
