"""The compute parameters that have a structure, or depend on each other."""

import json

import pytest
import yaml
from support.describing import described, files, options, problems


def compute(**parameters):
    return described("compute", **{f"compute_{name}": value for name, value in parameters.items()})


def providers(*entries):
    return {"provider_custom_inventories": list(entries)}


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"libvirt_cpu_models": "Haswell"}, "needs compute_libvirt_cpu_mode to be custom"),
        ({"libvirt_cpu_mode": "custom"}, "compute_libvirt_cpu_models: is required"),
        ({"libvirt_cpu_mode": "host-model", "libvirt_virt_type": "lxc"}, "compute_libvirt_cpu_mode: must be none"),
        ({"libvirt_rx_queue_size": 300}, "must be one of 256, 512, 1024"),
        ({"libvirt_file_backed_memory": 1024}, "needs nova_ram_allocation_ratio to be 1"),
        ({"libvirt_service_name": "libvirt-guests"}, "shuts every guest down"),
        ({"spice_enabled": True}, "cannot be used together with compute_vnc_enabled"),
        ({"cpu_shared_set": "0-4", "cpu_dedicated_set": "4-7"}, "first at CPU 4"),
        ({"cpu_shared_set": "7-4"}, "'7-4' is no CPU"),
        ({"cpu_shared_set": "0-99999999999"}, "is no CPU"),
        ({"cpu_shared_set": "^1"}, "leaves no CPU"),
        ({"reserved_huge_pages": "node:0,size:2048"}, "needs a node, a size and a count"),
        ({"pci_device_specs": [{"vendor_id": 0x8086}]}, "entry 1 needs its vendor_id in quotes"),
        ({"pci_device_specs": yaml.safe_load("[address: 0000:41:10.1]")}, "needs its address in quotes"),
        ({"pci_device_specs": [{"product_id": "intel"}]}, "four hex digits"),
        ({"pci_device_specs": [{"address": "*", "devname": "eth0"}]}, "both an address and a devname"),
        ({"pci_device_specs": "{broken"}, "must be a list of mappings, or JSON"),
        ({"mdev_types": {"a": ["0000:84:00.0"], "b": "0000:84:00.0"}}, "cannot be both a and b"),
        ({"mdev_types": {"a": {}, "b": None}}, "only one type may be without"),
        ({"mdev_types": {"a": {"addresses": []}}}, "a has addresses, which is none of"),
        (providers({"traits": ["FAST"]}), "only names like CUSTOM_A_1"),
        (providers({"inventories": {"CUSTOM_A": {"reserved": 1}}}), "needs a total for CUSTOM_A"),
        (providers({"inventories": {"CUSTOM_A": {"total": 1.5}}}), "needs whole numbers"),
        (providers({"name": "a", "uuid": "b"}), "both a name and a uuid"),
        (providers({}, {"uuid": "$COMPUTE_NODE"}), "entry 2 is for the same provider"),
    ],
)
def test_refusals(parameters, message):
    assert message in problems(compute(**parameters))


def test_cpu_sets_are_compared_after_their_exclusions():
    written = options(compute(cpu_shared_set="0-4, ^4", cpu_dedicated_set=[4, "6-7"]))
    assert (written["compute/cpu_shared_set"], written["compute/cpu_dedicated_set"]) == ("0-4,^4", "4,6-7")


def test_extra_flags_are_dropped_with_a_warning_when_there_is_no_cpu_model():
    node = compute(libvirt_cpu_mode="none", libvirt_cpu_model_extra_flags="pcid")
    assert options(node)["libvirt/cpu_model_extra_flags"] is None
    assert node.warnings == ["compute_libvirt_cpu_model_extra_flags: is ignored, as the CPU mode is none"]


def test_huge_pages_and_numa_affinity():
    written = options(
        compute(
            reserved_huge_pages=["node:0, size:2048, count:64", {"count": 1, "size": "1GB", "node": 1}],
            neutron_physnets_numa_nodes_mapping={"fast": [0, 1]},
        )
    )
    assert written["DEFAULT/reserved_huge_pages"] == ["node:0,size:2048,count:64", "node:1,size:1GB,count:1"]
    assert (written["neutron/physnets"], written["neutron_physnet_fast/numa_nodes"]) == (["fast"], [0, 1])


DEVICE = {"vendor_id": "8086", "trusted": True, "physical_network": None}


@pytest.mark.parametrize("given", [DEVICE, [DEVICE], json.dumps(DEVICE), json.dumps([DEVICE])])
def test_pci_devices_become_one_json_object_a_line(given):
    [line] = options(compute(pci_device_specs=given))["pci/device_spec"]
    assert json.loads(line) == {**DEVICE, "trusted": "true"}


def test_mediated_devices():
    written = options(compute(mdev_types={"nvidia-35": "0000:84:00.0, 0000:85:00.0", "x": {"mdev_class": "CUSTOM_X"}}))
    assert written["devices/enabled_mdev_types"] == ["nvidia-35", "x"]
    assert written["mdev_nvidia-35/device_addresses"] == ["0000:84:00.0", "0000:85:00.0"]
    assert written["mdev_x/mdev_class"] == "CUSTOM_X"


def test_the_provider_file_is_one_that_nova_compute_restarts_for():
    node = compute(**providers({"inventories": {"CUSTOM_A": {"total": "9"}}, "traits": "CUSTOM_B"}))
    path = "/etc/nova/provider_config/provider.yaml"
    assert yaml.safe_load(files(node)[path].content) == {
        "meta": {"schema_version": "1.0"},
        "providers": [
            {
                "identification": {"uuid": "$COMPUTE_NODE"},
                "inventories": {"additional": [{"CUSTOM_A": {"total": 9}}]},
                "traits": {"additional": ["CUSTOM_B"]},
            }
        ],
    }
    assert [unit.name for unit in node.description.units if path in unit.reads] == ["nova-compute"]


def test_libvirt_guests_gets_its_file_and_is_never_a_unit_of_ours():
    node = compute(libvirt_guests_shutdown_timeout=0, libvirt_guests_sync_time=True, libvirt_guests_manage_service=True)
    path = "/etc/default/libvirt-guests"
    assert files(node)[path].content == "SHUTDOWN_TIMEOUT=0\nSYNC_TIME=1\n"
    assert [unit for unit in node.description.units if "guests" in unit.name or path in unit.reads] == []


def test_the_console_url_follows_the_proxys_variables():
    node = described("compute", compute_vncproxy_host="2001:db8::1", controller_vncproxy_protocol="https")
    assert options(node)["vnc/novncproxy_base_url"] == "https://[2001:db8::1]:6080/vnc_auto.html"
