import json

import pytest

UUID = "32e87b4c-c4a7-418e-865b-191684a6883b"
MEMORY = "nova::compute::reserved_host_memory"
# The winner last.
LEVELS = [
    {"NovaReservedHostMemory": 1},
    {"ComputeParameters": {"NovaReservedHostMemory": 2}},
    {"ExtraConfig": {MEMORY: 3}},
    {"ComputeExtraConfig": {MEMORY: 4}},
    {"NodeDataLookup": json.dumps({UUID.upper(): {MEMORY: 5}})},
]
ROLES = """
- name: Compute
  deprecated_param_extraconfig: OldExtraConfig
  ServicesDefault: [OS::TripleO::Services::NovaCompute]
- name: FastHCI
  CountDefault: 1
  RoleParametersDefault: {NovaReservedHostMemory: 7, NovaLibvirtRxQueueSize: 512}
  ServicesDefault: [OS::TripleO::Services::NovaCompute, OS::TripleO::Services::SwiftStorage]
- name: Storage
  ServicesDefault: [OS::TripleO::Services::CephOSD]
"""


def environments(*parameters):
    return [(f"{number}.yaml", json.dumps({"parameter_defaults": each})) for number, each in enumerate(parameters)]


@pytest.mark.parametrize("top", range(1, 6))
def test_each_level_beats_those_below_it_even_from_an_earlier_file(run, top):
    done = run(*environments(*reversed(LEVELS[:top])))
    assert done.options(uuid=UUID)["DEFAULT/reserved_host_memory_mb"] == top
    assert done.options()["DEFAULT/reserved_host_memory_mb"] == min(top, 4)


def test_a_roles_parameter_that_extra_config_beat_is_reported(run):
    assert run(*environments(*LEVELS[1:3])).outcome("NovaReservedHostMemory").startswith("overridden: by ExtraConfig")


@pytest.mark.parametrize(("level", "expected"), [(1, 9), (3, 4)])
def test_a_raw_option_keeps_its_rank_among_parameters(run, level, expected):
    raw = {"ExtraConfig": {"nova::config::nova_config": {"DEFAULT/reserved_host_memory_mb": {"value": 9}}}}
    assert run(*environments(raw, LEVELS[level])).options()["DEFAULT/reserved_host_memory_mb"] == expected


def test_later_files_win_and_extra_config_merges_by_key(run):
    first = {"NovaComputeLibvirtType": "qemu", "Debug": "true", "ExtraConfig": {MEMORY: 1, "nova::report_interval": 5}}
    found = run(*environments(first, {"NovaComputeLibvirtType": "", "ExtraConfig": {MEMORY: 2}})).options()
    names = ("libvirt/virt_type", "DEFAULT/debug", "DEFAULT/reserved_host_memory_mb", "DEFAULT/report_interval")
    assert [found[name] for name in names] == ["kvm", True, 2, 5]


def test_node_data_takes_parameters_that_a_role_works_out(run):
    spec = {"vendor_id": "8086", "product_id": "1572"}
    data = {UUID: {"nova::compute::pci::passthrough": [spec], "swift::storage::disks::args": {"sdb": {}}}}
    done = run(*environments({"NodeDataLookup": data}))
    assert done.options(uuid=UUID)["pci/device_spec"] == [json.dumps(spec)]
    assert "pci/device_spec" not in done.options()


def test_a_machines_variable_that_sets_no_option_is_kept_for_its_host(run):
    done = run(*environments({"NodeDataLookup": {UUID: {"nova::compute::enabled": False}}}))
    assert done.files_with("compute_enabled: false") == [f"host_vars/{UUID}/imported.yml"]
    assert f"Rename host_vars/{UUID}" in done.report


def test_roles_data_gives_the_groups(run):
    parameters = {
        "FastHCIParameters": {"NovaReservedHostMemory": 8},
        "OldExtraConfig": {MEMORY: 6},
        "StorageExtraConfig": {"nova::debug": True},
    }
    off = ("off.yaml", "resource_registry: {OS::TripleO::Services::SwiftStorage: OS::Heat::None}")
    done = run(*environments(parameters), ("roles_data.yaml", ROLES), off)
    assert done.values("fast_hci").variables["group_names"] == ["compute", "fast_hci"]
    found = done.options("fast_hci")
    assert (found["DEFAULT/reserved_host_memory_mb"], found["libvirt/rx_queue_size"]) == (8, 512)
    assert done.options()["DEFAULT/reserved_host_memory_mb"] == 6
    assert done.outcome("nova::debug").startswith("not managed: The role Storage")


def test_a_custom_role_does_not_inherit_the_stock_roles_settings(run):
    stock = {MEMORY: 4, "nova::debug": True, "nova::report_interval": 5, "nova::quota::cores": 1}
    done = run(*environments({"NovaReservedHostMemory": 1, "ComputeExtraConfig": stock, "ComputeSriovParameters": {}}))
    names = ("DEFAULT/reserved_host_memory_mb", "DEFAULT/debug", "DEFAULT/report_interval", "quota/cores")
    assert [done.options("compute").get(name) for name in names] == [4, True, 5, 1]
    assert [done.options("compute_sriov").get(name) for name in names] == [1, False, 10, None]


def test_a_roles_nova_config_hides_the_sites(run):
    site, role = ({"nova::config::nova_config": {name: {"value": 1}}} for name in ("quota/cores", "quota/ram"))
    done = run(*environments({"ExtraConfig": site, "ComputeExtraConfig": role}))
    assert (done.options("compute")["quota/cores"], done.options("controller")["quota/cores"]) == ("<_IMMUTABLE_>", 1)


def test_ceph_keeps_tripleos_defaults(run):
    ceph = {"CephClientKey": f"AQ{'A' * 36}==", "CephClusterFSID": UUID}
    found = run(*environments(ceph)).options()
    assert (found["libvirt/rbd_user"], found.get("libvirt/images_type")) == ("openstack", None)
    assert run(*environments(ceph, {"NovaEnableRbdBackend": True})).options()["libvirt/images_rbd_pool"] == "vms"


def test_other_parameters_are_accounted_for(run):
    networks = {"NovaLibvirtNetwork": "storage", "CinderApiNetwork": "x"}
    done = run(*environments({"ServiceNetMap": networks, "ComputeCount": 3, "HeatWorkers": 1, "RabbitPasword": "x"}))
    assert done.values()["overcloud_service_net_map"] == {"nova_libvirt": "storage"}
    assert done.outcome("ComputeCount").startswith("retired")
    assert done.outcome("HeatWorkers") == "not managed: Heat"
    assert done.outcome("RabbitPasword").startswith("unknown: nearest name: RabbitPassword")
