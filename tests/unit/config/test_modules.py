"""The two modules through ansible-playbook. One run serves all the tests, as each task costs a process."""

import json
import stat

import pytest
from support.playbook import run_tasks
from unit.config.reader import parsed

ORIGINAL = """\
[DEFAULT]
transport_url = rabbit://nova:CANARY-old-url@mq/
[neutron]
metadata_proxy_shared_secret = CANARY-old
password = CANARY-near
# password = CANARY-comment
"""
SECRETS = {"new": "CANARY-new$x", "url": "rabbit://nova:CANARY-new-url@mq2/"}
WANTED = {
    "DEFAULT": {"debug": True, "transport_url": "{{ url }}"},
    "neutron": {"metadata_proxy_shared_secret": "{{ new }}"},
    "placement/password": "nova",
}


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return tmp_path_factory.mktemp("modules")


@pytest.fixture(scope="module")
def run(directory):
    for name in ("nova.conf", "checked.conf", "refused.conf"):
        (directory / name).write_text(ORIGINAL)
    (directory / "nova-compute.conf").write_text("[libvirt]\nvirt_type = kvm\n")
    (directory / "secrets.json").write_text(json.dumps(SECRETS))

    def task(register, file="nova.conf", module="nova_config", **arguments):
        return {
            f"overcloud.fleet.{module}": {"path": str(directory / file), **arguments},
            "register": register,
            "ignore_errors": True,
        }

    many = {f"mdev_{number}/mdev_class": "VGPU" for number in range(199)}
    tasks = [
        task("first", options=WANTED, backup=True, mode="0600"),
        task("second", options=WANTED, backup=True, mode="0600"),
        {**task("checked", "checked.conf", options=WANTED), "check_mode": True},
        task("refused", "refused.conf", options={**many, "placement/pasword": "{{ new }}"}),
        task("overridden", name="libvirt/virt_type", value="qemu"),
        task("agreed", name="libvirt/virt_type", value="kvm"),
        task("absent", name="libvirt/virt_type", state="absent"),
        task("vendor", "vendor.conf", name="acme/licence", value="{{ new }}", secret=True, validate=False),
        task("neutron", "neutron.conf", options={"ovs": {"local_ip": "192.0.2.1"}}),
        task("no_value", name="DEFAULT/debug"),
        task("purge_all", options={}, purge=True),
        task("info", module="nova_config_info"),
    ]
    done = run_tasks(directory, tasks, "-vvv", "--diff", "-e", f"@{directory / 'secrets.json'}")
    assert done.returncode == 0, done.output
    return done


def test_no_secret_shows_but_the_rest_of_the_diff_does(run):
    assert "CANARY" not in run.output + repr(run.registered)
    assert "+debug = true" in run.output
    assert "+metadata_proxy_shared_secret = ******** (changed)" in run.output
    assert "+transport_url = rabbit://nova:********@mq2/" in run.output


def test_an_edit_happens_once_and_is_backed_up(run, directory):
    first, second = run.registered["first"], run.registered["second"]
    assert (first["changed"], second["changed"]) == (True, False)
    values = parsed((directory / "nova.conf").read_text())
    assert values["neutron", "metadata_proxy_shared_secret"] == ["CANARY-new\\$x"]
    assert stat.S_IMODE((directory / "nova.conf").stat().st_mode) == 0o600
    # The password "nova" must not blank that word in the path.
    assert [(str(path), path.read_text()) for path in directory.glob("*~")] == [(first["backup_file"], ORIGINAL)]


def test_check_mode_tells_the_same_and_writes_nothing(run, directory):
    assert run.registered["checked"]["changes"] == run.registered["first"]["changes"]
    assert (directory / "checked.conf").read_text() == ORIGINAL


def test_one_bad_option_in_two_hundred_writes_nothing(run, directory):
    assert [problem["key"] for problem in run.registered["refused"]["problems"]] == ["pasword"]
    assert (directory / "refused.conf").read_text() == ORIGINAL


def test_a_later_file_is_never_passed_over_in_silence(run):
    assert "nova-compute.conf, line 2 is read later" in run.registered["overridden"]["msg"]
    assert run.registered["agreed"]["changed"]
    assert run.registered["absent"]["changed"]
    assert "libvirt/virt_type is still set in" in run.output


def test_other_files_are_created(run, directory):
    assert (directory / "vendor.conf").read_text() == "[acme]\nlicence = CANARY-new\\$x\n"
    assert (directory / "neutron.conf").read_text() == "[ovs]\nlocal_ip = 192.0.2.1\n"


def test_an_incomplete_task_is_refused(run):
    assert "needs a value" in run.registered["no_value"]["msg"]
    assert "would empty the file" in run.registered["purge_all"]["msg"]


def test_info_names_each_source(run, directory):
    source = run.registered["info"]["options"]["libvirt"]["virt_type"]
    assert source == {"value": "kvm", "secret": False, "file": str(directory / "nova-compute.conf"), "line": 2}
