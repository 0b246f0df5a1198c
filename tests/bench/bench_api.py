"""Flavors and aggregates, beside loops over openstack.cloud's modules. Each time is that of a whole playbook."""

import json
import tempfile
from pathlib import Path

import openstack
from harness import Side, compare, playbook

PREFIX = "bench-"
SPECS = {"hw:cpu_policy": "shared", "hw_rng:allowed": "true"}
FLAVORS = [
    {"name": f"{PREFIX}{n}", "ram": 512 * n, "vcpus": n, "disk": 10, "extra_specs": {**SPECS, "size": str(n)}}
    for n in range(1, 51)
]
AGGREGATES = [{"name": f"{PREFIX}{n}", "metadata": {"rack": str(n), "row": "a"}} for n in range(20)]

compute = openstack.connect(cloud="admin").compute


def flavors():
    return [flavor for flavor in compute.flavors() if flavor.name.startswith(PREFIX)]


def aggregates():
    return [aggregate for aggregate in compute.aggregates() if aggregate.name.startswith(PREFIX)]


def flavor_state():
    return {flavor.name: (flavor.ram, flavor.vcpus, flavor.disk, flavor.extra_specs) for flavor in flavors()}


def aggregate_state():
    return {aggregate.name: (aggregate.metadata, sorted(aggregate.hosts)) for aggregate in aggregates()}


def delete_all():
    for flavor in flavors():
        compute.delete_flavor(flavor)
    for aggregate in aggregates():
        for host in aggregate.hosts:
            compute.remove_host_from_aggregate(aggregate, host)
        compute.delete_aggregate(aggregate)


def sides(directory, peer_module, our_module, key, items, state, **options):
    """The peer's module in a loop, and ours with the whole list."""

    def side(name, task, peer):
        path = directory / f"{name}.json"
        path.write_text(json.dumps([{"hosts": "localhost", "gather_facts": False, "tasks": [task]}]))
        return Side(name, lambda: playbook(path, peer=peer), state, **options)

    arguments = {field: f"{{{{ item.{field} }}}}" for field in items[0]}
    return {
        "peer": side(peer_module, {peer_module: {"cloud": "admin", **arguments}, "loop": items}, peer=True),
        "ours": side(our_module, {our_module: {"cloud": "admin", key: items}}, peer=False),
    }


def main(directory):
    of_flavors = ("openstack.cloud.compute_flavor", "overcloud.fleet.nova_flavor", "flavors", FLAVORS, flavor_state)
    compare("50 flavors with 3 extra specs, created", **sides(directory, *of_flavors, prepare=delete_all), target=12)
    compare("50 flavors with 3 extra specs, nothing to change", **sides(directory, *of_flavors), target=20)

    hosts = sorted(service.host for service in compute.services(binary="nova-compute"))[:2]
    items = [{**aggregate, "hosts": hosts} for aggregate in AGGREGATES]
    modules = ("openstack.cloud.host_aggregate", "overcloud.fleet.nova_aggregate")
    of_aggregates = sides(directory, *modules, "aggregates", items, aggregate_state)
    of_aggregates["ours"].run()
    compare("20 aggregates, nothing to change", **of_aggregates, target=10)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        try:
            main(Path(scratch))
        finally:
            delete_all()
