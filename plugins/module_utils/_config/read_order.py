"""The files that a service reads, and in which order. Private to the collection."""

from __future__ import annotations

import glob
import os

NOVA_CONF = "/etc/nova/nova.conf"


def read_order(path: str, service: str) -> list[str]:
    """`path` among its existing siblings, the one that wins last. For Nova, it is nova-compute's order."""
    path = os.path.abspath(path)
    directory = os.path.dirname(path)
    if directory.endswith(".conf.d"):
        directory = os.path.dirname(directory)
    elif path.endswith("/plugins/ml2/openvswitch_agent.ini"):
        directory = os.path.dirname(os.path.dirname(directory))

    names = ["nova.conf", "nova-compute.conf"] if service == "nova" else [f"{service}.conf"]
    files = [os.path.join(directory, name) for name in names]
    drop_ins = [drop_in for file in files for drop_in in _drop_ins(f"{file}.d", path)]
    agent = [path] if path.endswith("/openvswitch_agent.ini") else []
    # Debian and Ubuntu start a service from an init script, which names its files. oslo.config then reads
    # the drop-ins before those files, and not after them.
    if glob.glob(os.path.join(glob.escape(os.path.dirname(directory)), "init.d", f"{service}-*")):
        agent_drop_ins = _drop_ins(os.path.join(directory, "agent.conf.d"), path) if agent else []
        order = agent + agent_drop_ins + files if agent_drop_ins else drop_ins + agent + files
    else:
        order = files + agent + drop_ins
    return [file for file in order if file == path or os.path.exists(file)] if path in order else [path]


def _drop_ins(directory: str, path: str) -> list[str]:
    found = set(glob.glob(os.path.join(glob.escape(directory), "*.conf")))
    if os.path.dirname(path) == directory and path.endswith(".conf"):
        found.add(path)
    return sorted(found)
