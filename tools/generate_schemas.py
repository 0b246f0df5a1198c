"""Regenerate the schemas that ship with the collection, from services that are installed somewhere.

Give the command that starts a Python in which Nova is installed. Neutron and Ceilometer are taken from it too:

    python3 -m venv /tmp/newest && /tmp/newest/bin/pip install nova neutron ceilometer
    .venv/bin/python tools/generate_schemas.py /tmp/newest/bin/python
    .venv/bin/python tools/generate_schemas.py chroot /path/to/a/debian/root /usr/bin/python3

For a new cycle, add its Nova release to RELEASES in plugins/plugin_utils/_schemas/__init__.py.
"""

import argparse
import json
from typing import Any

from ansible_collections.overcloud.fleet.plugins.module_utils._config.installed import run_extractor
from ansible_collections.overcloud.fleet.plugins.module_utils._config.schema import SERVICES
from ansible_collections.overcloud.fleet.plugins.plugin_utils._schemas import schema_path

# The depth at which each part of a schema holds single options.
_OPTION_DEPTH = {"options": 2, "dynamic": 2, "auth": 1}


def one_option_a_line(value: Any, depth: int) -> str:
    """JSON that stays small and still makes a readable diff."""
    if depth == 0:
        return json.dumps(value, sort_keys=True, separators=(",", ":"))
    members = (f"{json.dumps(key)}:{one_option_a_line(value[key], depth - 1)}" for key in sorted(value))
    return "{\n" + ",\n".join(members) + "\n}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", nargs=argparse.REMAINDER, help="the command that starts the services' Python")
    python = parser.parse_args().python or parser.error("give the command that starts the services' Python")
    schemas = {service: run_extractor(python, service)["schema"] for service in SERVICES}
    for service, schema in schemas.items():
        parts = (f'"{part}":{one_option_a_line(schema[part], _OPTION_DEPTH.get(part, 0))}' for part in schema)
        path = schema_path(service, schemas["nova"]["release"])
        path.write_text("{\n" + ",\n".join(parts) + "\n}\n")
        print(f"{path.name}: {service} {schema['release']}, {sum(map(len, schema['options'].values()))} options")


if __name__ == "__main__":
    main()
