import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._fleet.checks import check_fleet
from ansible_collections.overcloud.fleet.plugins.plugin_utils._fleet.inventory import Inventory
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.values import Values

GROUPS = {"controller": ["ctl"], "compute": ["c1", "c2", "c3", "c4"], "object_storage": ["s1", "s2"]}
HOSTS = [host for hosts in GROUPS.values() for host in hosts]
DISKS = {"swift_storage_disks": ["sdb", "sdc"]}
CEPH = {"compute_rbd_libvirt_rbd_user": "openstack", "compute_rbd_libvirt_rbd_secret_uuid": "aa"}


def inventory(site=None, groups=None, run=HOSTS, **hosts):
    hostvars = {
        host: {
            "inventory_hostname": host,
            "ansible_host": f"192.0.2.{n}",
            **DISKS,
            **(site or {}),
            **hosts.get(host, {}),
        }
        for n, host in enumerate(HOSTS, 1)
    }
    variables = {"groups": {"all": HOSTS, **GROUPS, **(groups or {})}, "hostvars": hostvars, "ansible_play_batch": run}
    return Inventory(Values({**(site or {}), **variables}), [])


def laid(service, section, **options):
    return {"overcloud_node_extra_config": {service: {section: options}}}


def test_a_sound_fleet_passes():
    assert check_fleet(inventory({**CEPH, "overcloud_metadata_secret": "x"})) == ([], [])


@pytest.mark.parametrize(
    ("site", "hosts", "expected"),
    [
        ({}, {"c2": {"overcloud_hostname": "C1"}}, "c1, c2 have the same name, c1"),
        ({}, {"c1": {"nova_host": "n"}, "c2": laid("nova", "DEFAULT", host="n")}, "c1, c2 have the same nova_host"),
        ({}, {"s1": {"ansible_host": "192.0.2.2"}}, "c1, s1 have the same address, 192.0.2.2"),
        ({}, {"c2": {"nova_my_ip": "192.0.2.2"}}, "c1, c2 have the same address"),
        (
            {},
            {
                "c1": {"overcloud_networks": {"tenant": "2001:db8::1"}},
                "c2": {"overcloud_networks": {"tenant": "2001:DB8:0::1/64"}},
            },
            "c1, c2 have the same address, 2001:db8::1",
        ),
        (
            {"overcloud_metadata_secret": "hidden-1", "neutron_agent_enable_distributed_routing": "yes"},
            {"c3": {"overcloud_metadata_secret": "hidden-2"}},
            "(overcloud_metadata_secret) is not the same on c3 as on c1, c2, c4 and 1 more",
        ),
        (
            {"overcloud_swift_hash_suffix": "hidden-1"},
            {"s2": laid("swift", "swift-hash", swift_hash_path_suffix="hidden-2")},
            "(overcloud_swift_hash_suffix) is not the same on s2 as on s1",
        ),
        ({}, {"s2": {"swift_storage_hash_path_prefix": "hidden"}}, "hash_prefix) is not the same on s2 as on s1"),
        ({"swift_storage_disks": "sdb"}, {}, "replicas is 3, but the storage nodes have 2 disks"),
        ({"overcloud_swift_removed_disks": ["s1/sdb"]}, {"s2": {"swift_storage_weight": 0}}, "have 1 disk in use"),
        (CEPH, {"c2": laid("nova", "libvirt", rbd_secret_uuid="bb")}, "secret_uuid) is not the same on c2"),
        ({}, {"c4": {"nova_report_interval": "90"}}, "nova_report_interval is 90 on c4"),
        ({}, {"ctl": laid("nova", "DEFAULT", service_down_time=10)}, "which is 10 on ctl"),
    ],
)
def test_a_fault_stops_the_run_and_names_its_hosts(site, hosts, expected):
    (problem,), warnings = check_fleet(inventory(site, **hosts))
    assert expected in problem
    assert "hidden" not in problem
    assert warnings == []


@pytest.mark.parametrize(
    ("site", "hosts"),
    [
        ({}, {"c1": {"nova_report_interval": 90}, "ctl": {"nova_service_down_time": 300}}),
        ({}, {"c1": {"nova_report_interval": 90, **laid("nova", "DEFAULT", report_interval=None)}}),
        ({"nova_my_ip": "$my_block_storage_ip"}, {}),
        (CEPH, {"c1": {"compute_rbd_libvirt_rbd_secret_uuid": "AA"}}),
        (CEPH, {"c1": {"compute_rbd_fsid": "another", "compute_rbd_libvirt_rbd_secret_uuid": "bb"}}),
        ({"overcloud_metadata_secret": "x"}, {"c1": {"overcloud_metadata_secret": "unused"}}),
        ({"overcloud_removed_hosts": ["c2"]}, {"c2": {"ansible_host": "192.0.2.2"}}),
        (
            {"ansible_host": "gateway"},
            {
                host: {"ansible_port": 2200 + n, "overcloud_networks": {"ctlplane": f"192.0.2.{n}"}}
                for n, host in enumerate(HOSTS, 1)
            },
        ),
    ],
)
def test_what_only_looks_like_a_fault_passes(site, hosts):
    assert check_fleet(inventory(site, **hosts)) == ([], [])


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"compute_libvirt_cpu_mode": "custom", "compute_libvirt_cpu_models": "Haswell"}, "custom Haswell on c2"),
        (laid("nova", "libvirt", cpu_mode="host-passthrough"), "host-model on c1, c3, c4; host-passthrough on c2"),
        ({"compute_migration_transport": "tls"}, "tls (SSH port 2022) on c2"),
        ({"compute_migration_client_port": 22}, "ssh (SSH port 22) on c2"),
        ({"overcloud_migration_secret": "another"}, "overcloud_migration_secret is not the same on c2"),
    ],
)
def test_hosts_that_cannot_exchange_guests_are_a_warning(variables, expected):
    problems, (warning,) = check_fleet(inventory({"overcloud_migration_secret": "one"}, c2=variables))
    assert problems == []
    assert expected in warning


def test_groups_of_computes_may_differ_from_each_other_but_not_within():
    groups, own = {"gpu": ["c1", "c2"]}, {"compute_libvirt_cpu_mode": "host-passthrough"}
    assert check_fleet(inventory(groups=groups, c1=own, c2=own)) == ([], [])
    assert "group gpu" in check_fleet(inventory(groups=groups, c1=own))[1][0]


def test_a_fault_stops_only_runs_on_its_hosts_and_no_play_of_the_sites_own():
    twin = {"c2": {"ansible_host": "192.0.2.2"}}
    (problem,), _warnings = check_fleet(inventory(run=["c2"], **twin))
    assert check_fleet(inventory(run=["c3"], **twin)) == ([], [problem])
    assert check_fleet(inventory(**twin), ["snmp"]) == ([], [problem])


def test_another_hosts_bad_value_is_left_to_that_host():
    hosts = inventory(run=["c1"], c2={"nova_report_interval": "soon", "overcloud_extra_config": {"nova": ["x"]}})
    assert check_fleet(hosts) == ([], [])
    assert hosts.problems() == []
