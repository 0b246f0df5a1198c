"""What a plan's files say, and what it does to its directory."""

import shutil

import pytest
import yaml
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import edit
from ansible_collections.overcloud.fleet.plugins.module_utils._node.options import as_option
from ansible_collections.overcloud.fleet.plugins.plugin_utils._action import Refusal
from ansible_collections.overcloud.fleet.plugins.plugin_utils._plan.directory import PlanDirectory
from ansible_collections.overcloud.fleet.plugins.plugin_utils._plan.items import Item, items_of
from ansible_collections.overcloud.fleet.plugins.plugin_utils._plan.update import Update
from ansible_collections.overcloud.fleet.plugins.plugin_utils._schemas import shipped_schema
from oslo_config import cfg
from support.describing import SITE, described, problems

NOVA_CONF = "c1/etc/nova/nova.conf"
NO_MIGRATION = {"compute_libvirt_migration_support": False}


def plan(root, hosts=("c1",), roles=("compute",), alone=False, **variables):
    directory = PlanDirectory(root)
    update = Update(directory, roles if alone else ())
    for n, host in enumerate(hosts, 1):
        node = described(*roles, **{"inventory_hostname": host, "ansible_host": f"192.0.2.{n}", **variables})
        assert not problems(node)
        update.plan(host, node.description.roles, list(items_of(node)))
    if not directory.in_the_way:
        directory.commit()
    return directory, update.summary()[1:]


def contents(root):
    return {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def as_oslo_reads(path):
    parser = cfg.ConfigParser(str(path), {})
    parser.parse()
    return {(section, key): values for section, keys in parser.sections.items() for key, values in keys.items()}


def test_oslo_reads_the_same_values_as_from_the_editors_file(tmp_path):
    extra = {
        "DEFAULT": {"instance_name_template": " padded %d ", "default_access_ip_network_name": "two\nlines é"},
        "pci": {"alias": [{"name": "a", "vendor_id": "1"}, {"name": "b"}]},
        "libvirt": {"cpu_model_extra_flags": ["pcid", "ssbd"]},
    }
    plan(tmp_path / "plan", overcloud_extra_config={"nova": extra})
    config = described("compute", ansible_host="192.0.2.1", overcloud_extra_config={"nova": extra}).configs["nova"]
    written = edit("", map(as_option, config.settings), shipped_schema("nova", 31), path="", validate=False).text
    for name, secret in SITE.items():
        if name.endswith("_password"):
            written = written.replace(secret, "********")
    (tmp_path / "written").write_text(written)
    planned = as_oslo_reads(tmp_path / "plan" / NOVA_CONF)
    assert planned == as_oslo_reads(tmp_path / "written")
    assert len(planned["pci", "alias"]) == 2


def test_each_value_names_its_layer_and_variable(tmp_path):
    plan(
        tmp_path,
        compute_reserved_host_memory=1024,
        overcloud_role_extra_config={"nova": {"libvirt": {"cpu_mode": "none", "virt_type": None}}},
        overcloud_node_data={"0a1b2c3d-0000-4000-8000-000000000001": {"nova": {"DEFAULT": {"debug": True}}}},
    )
    text = (tmp_path / NOVA_CONF).read_text()
    assert "# layer 2, role variables: compute_reserved_host_memory\nreserved_host_memory_mb = 1024\n" in text
    assert "# layer 4, overcloud_role_extra_config\ncpu_mode = none\n" in text
    assert "# layer 4, overcloud_role_extra_config\n# virt_type is removed\n" in text
    assert "Only the node knows this: a value that it has already is kept\nhost = <the node's host name>" in text
    assert "overcloud_node_data" in yaml.safe_load((tmp_path / "c1/node.yml").read_text())["only_the_node_knows"]


def test_no_byte_of_a_plan_depends_on_a_secret(tmp_path):
    for name, mark in (("one", "a$b@c"), ("two", "something longer")):
        secrets = {key: value + mark for key, value in SITE.items() if key.endswith(("_password", "_secret"))}
        extra = {
            "nova": {"cinder": {"password": mark}, "DEFAULT": {"instance_name_template": f"{name}-long-enough"}},
            "qemu": {"vnc_password": mark},
        }
        plan(
            tmp_path / name,
            roles=("controller", "compute", "neutron_agent", "ceilometer_agent", "snmp", "swift_storage"),
            overcloud_extra_config=extra,
            overcloud_metadata_secret=mark,
            overcloud_telemetry_secret=mark,
            snmp_password=f"{name}-long-enough",
            ceilometer_agent_password=mark,
            compute_migration_transport="tls",
            compute_rbd_libvirt_rbd_user="openstack",
            compute_rbd_fsid="0a1b2c3d-0000-4000-8000-000000000001",
            compute_rbd_mon_hosts=["192.0.2.15"],
            compute_rbd_libvirt_rbd_secret_key=f"AQ{name * 12}==",
            overcloud_swift_hash_suffix=mark,
            swift_storage_disks=["sdb"],
            **secrets,
        )
    assert contents(tmp_path / "one") == contents(tmp_path / "two")


def test_deployments_are_shown_in_their_order_without_their_secrets(tmp_path):
    script = "#!/bin/sh\ntrue\n"
    config = {"user": "joiner", "phrase": {"get_input": "phrase"}}
    inputs = {"input_values": {"phrase": "hidden-phrase"}, "secret_inputs": ["phrase"]}
    hooks = [
        {"name": "z/first", "stage": "before_services", "script": script, "config": config, **inputs},
        {"name": "a second", "stage": "before_services", "script": script},
    ]
    plan(tmp_path, roles=["base"], overcloud_deployments=hooks)
    assert list(yaml.safe_load((tmp_path / "c1/node.yml").read_text())["deployments"]) == ["z/first", "a second"]
    shown = yaml.safe_load((tmp_path / "c1/deployments/z%2Ffirst.yml").read_text())
    assert shown["config"] == {"user": "joiner", "phrase": "********"}
    assert not [data for data in contents(tmp_path).values() if b"hidden" in data]


def test_a_second_plan_writes_nothing_even_after_git_changed_the_line_ends(tmp_path):
    plan(tmp_path)
    for name, data in contents(tmp_path).items():
        (tmp_path / name).write_bytes(data.replace(b"\n", b"\r\n"))
    directory, summary = plan(tmp_path)
    assert (directory.changed, summary) == (False, [])


def test_the_summary_takes_alike_hosts_together(tmp_path):
    hosts = [f"c{n}" for n in range(1, 6)]
    assert plan(tmp_path, hosts, **NO_MIGRATION)[1] == ["5 computes: new in the plan (c1, c2, c3 and 2 more)"]
    assert plan(tmp_path, hosts, compute_libvirt_cpu_mode="none", **NO_MIGRATION)[1] == [
        "5 computes: libvirt/cpu_mode host-model → none (c1, c2, c3 and 2 more)"
    ]
    moved = plan(tmp_path, hosts, compute_libvirt_cpu_mode="none", nova_my_ip="192.0.2.99", **NO_MIGRATION)[1]
    assert moved == [
        "5 computes: DEFAULT/my_ip, each in its own way, such as 192.0.2.1 → 192.0.2.99 (c1, c2, c3 and 2 more)"
    ]


def test_only_its_own_unchanged_files_are_deleted(tmp_path):
    plan(tmp_path)
    folder = tmp_path / "c1/etc/nova-migration"
    (folder / "notes").write_text("mine")
    (folder / "sshd_config").write_text("mine now")
    directory, _summary = plan(tmp_path, **NO_MIGRATION)
    assert contents(folder) == {"notes": b"mine", "sshd_config": b"mine now"}
    assert directory.kept == [str(folder / "sshd_config")]
    assert not (tmp_path / "c1/etc/systemd/system/nova-migration-sshd.service").exists()
    assert not (tmp_path / "c1/etc/ssh").exists()


def test_a_file_that_it_did_not_write_is_not_replaced(tmp_path):
    (tmp_path / NOVA_CONF).parent.mkdir(parents=True)
    (tmp_path / NOVA_CONF).write_text("mine")
    assert plan(tmp_path)[0].in_the_way == [str(tmp_path / NOVA_CONF)]


def test_nothing_outside_the_directory_is_touched(tmp_path):
    root = tmp_path / "plan"
    plan(root, ["..", "../x", ".records"], **NO_MIGRATION)
    assert [path.name for path in tmp_path.iterdir()] == ["plan"]
    assert PlanDirectory(root).hosts() == ["..", "../x", ".records"]
    with pytest.raises(Refusal, match="may lead out"):
        PlanDirectory(root).stage("c1", [Item("file", "", "/../../victim", "base", "text")], [])
    (root / "c1").symlink_to(tmp_path)
    with pytest.raises(Refusal, match="may lead out"):
        plan(root)


def test_lost_files_come_back_and_a_damaged_record_is_named(tmp_path):
    plan(tmp_path)
    whole = contents(tmp_path)
    shutil.rmtree(tmp_path / "c1/etc")
    plan(tmp_path)
    assert contents(tmp_path) == whole
    (tmp_path / ".records/c1.json").write_text("<<<<<<< HEAD")
    with pytest.raises(Refusal, match=r"c1\.json cannot be read"):
        plan(tmp_path)


def test_roles_planned_one_by_one_add_up_and_stay(tmp_path):
    roles = ("compute", "nova", "neutron_agent")
    plan(tmp_path / "together", roles=roles)
    for role in roles:
        plan(tmp_path / "apart", roles=[role], alone=True)
    assert contents(tmp_path / "apart") == contents(tmp_path / "together")
    assert not any(plan(tmp_path / "apart", roles=[role], alone=True)[0].changed for role in roles)
