"""import_site on a small and on a large site. It has no peer: no other tool does this."""

import json
import tempfile
import uuid
from pathlib import Path

import yaml
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.table import PARAMETERS
from harness import Side, by_size, playbook, timed

NUMBERS = [each.puppet[0] for each in PARAMETERS.values() if each.puppet and each.options and each.type == "int"]


def site(directory, other_keys, machines):
    """Our keys, each by way of a reference, among other modules' keys; and a TripleO site's data by machine."""
    hiera = {f"value{n}": 512 for n in range(len(NUMBERS))}
    hiera |= {name: f"%{{lookup('value{n}')}}" for n, name in enumerate(NUMBERS)}
    hiera |= {f"module{n % 50}::class{n % 7}::key{n}": f"%{{lookup('value{n % 10}')}}" for n in range(other_keys)}
    data = {str(uuid.UUID(int=n)): {"nova::compute::reserved_host_memory": 1024 + n} for n in range(machines)}
    files = {"common.yaml": hiera, "environment.yaml": {"parameter_defaults": {"NodeDataLookup": data}}}
    for name, content in files.items():
        (directory / name).write_text(yaml.safe_dump(content))
    return [str(directory / name) for name in files], len(hiera) + machines


def importing(directory, other_keys, machines):
    directory.mkdir()
    files, keys = site(directory, other_keys, machines)
    report = directory / "site/report.md"
    variables = json.dumps({"overcloud_import_files": files, "overcloud_import_dir": str(report.parent)})

    def run():
        playbook("overcloud.fleet.import_site", "-i", ",", "-e", variables)
        assert report.read_text().count("\n|") > keys, "the report lacks keys"

    return timed(Side(f"{keys:,} keys, {machines:,} machines", run, prepare=lambda: report.unlink(missing_ok=True)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        by_size(
            "`import_site`", importing(Path(scratch, "small"), 100, 3), importing(Path(scratch, "large"), 20_000, 1000)
        )
