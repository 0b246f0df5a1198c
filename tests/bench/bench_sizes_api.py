"""The API modules and the playbook `resources` on few and on many objects, with nothing to change."""

import json
import tempfile
from pathlib import Path

from bench_api import PREFIX, SPECS, delete_all
from harness import Side, by_size, lab, play, playbook, timed, unchanged

# A cloud holds one set at a time, so each size is timed in a block of its own. Nova's pages hold 1,000 flavors.
SIZES = {"flavors": (5, 1200), "aggregates": (2, 200), "services": (2, 1000)}


def flavors(count):
    return [{"name": f"{PREFIX}{n}", "ram": 64 + n, "vcpus": 1, "disk": 1, "extra_specs": SPECS} for n in range(count)]


def aggregates(count):
    return [{"name": f"{PREFIX}{n}", "metadata": {"rack": str(n)}} for n in range(count)]


def hosts(count):
    return [f"{PREFIX}{n}" for n in range(count)]


def set_services(count):
    """Rows in Nova's database stand in for compute hosts, of which the lab cannot hold so many."""
    insert = (
        "INSERT INTO services (created_at, host, `binary`, topic, report_count, disabled, forced_down, deleted, uuid,"
        " version) SELECT NOW(), '{}', `binary`, topic, 0, 0, 0, 0, UUID(), version FROM services"
        " WHERE host = 'compute1' AND deleted = 0;"
    )
    statements = [f"DELETE FROM services WHERE host LIKE '{PREFIX}%';", *map(insert.format, hosts(count))]
    lab("ssh", "services", "mariadb nova", stdin="\n".join(statements))


def works(directory, index):
    """Fill the cloud to the small or the large size, and return a side for each piece of work."""
    count = {kind: sizes[index] for kind, sizes in SIZES.items()}
    resources = {"nova_flavors": flavors(count["flavors"]), "nova_aggregates": aggregates(count["aggregates"])}
    (directory / "resources.json").write_text(json.dumps({"overcloud_cloud": "admin", **resources}))
    apply = ("overcloud.fleet.resources", "-e", f"@{directory}/resources.json")
    playbook(*apply)
    set_services(count["services"])

    calls = {
        "flavor": {"flavors": resources["nova_flavors"]},
        "aggregate": {"aggregates": resources["nova_aggregates"]},
        "service": {"host": hosts(count["services"]), "status": "enabled"},
    }
    sides = {}
    for kind, arguments in calls.items():
        for module, given in ((f"nova_{kind}", arguments), (f"nova_{kind}_info", {})):
            run = play(directory / f"{module}.json", {f"overcloud.fleet.{module}": {"cloud": "admin", **given}})
            sides[f"`{module}`"] = Side(f"{count[kind + 's']:,} {kind}s", unchanged(run))
    size = "{flavors:,} flavors, {aggregates} aggregates".format(**count)
    return sides | {"`resources`": Side(size, unchanged(playbook, *apply))}


def main(directory):
    small, large = ({title: timed(side) for title, side in works(directory, index).items()} for index in (0, 1))
    for title in small:
        by_size(title, small[title], large[title])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        try:
            main(Path(scratch))
        finally:
            set_services(0)
            delete_all()
