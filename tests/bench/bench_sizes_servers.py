"""The playbooks that deal in servers: `drain`, `remove_compute` and `provision`."""

import sys
import tempfile
from pathlib import Path

from harness import ROOT, Side, by_size, playbook, timed, unchanged

sys.path.append(str(ROOT / "tests"))
from support import lab
from support.own_site import Site

PREFIX = "bench-"
compute = lab.cloud().compute


def servers():
    return list(compute.servers(name=f"^{PREFIX}"))


def delete_servers():
    for server in servers():
        lab.delete_server(server)


def emptying(name, variable, count, *, bring_back):
    """One run, since Nova takes about half a minute to move each guest in the lab."""
    for number in range(len(servers()), count):
        lab.boot_server(f"{PREFIX}{number}", servers()[0].compute_host if number else "compute1")
    (host,) = {server.compute_host for server in servers()}

    def run():
        lab.playbook(name, variables={"overcloud_cloud": "admin", variable: host})

    result = timed(Side(f"{count} running guest{'s' * (count > 1)}", run), runs=1)
    assert host not in {server.compute_host for server in servers()}, f"{host} is not empty"
    bring_back(host)
    return result


def undrain(host):
    lab.playbook("drain", variables={"overcloud_cloud": "admin", "overcloud_undrain": host})


def rejoin(host):
    lab.playbook("deploy", variables={"overcloud_rejoin": True}, limit=host)


def provisioned(directory, count):
    site = Site(directory / str(count))
    site.write("hosts.json", {"compute": {"hosts": {f"{PREFIX}{n}": {} for n in range(count)}}})
    settings = {"cloud": "admin", "flavor": "lab-tiny", "image": "lab-blank", "networks": "lab-net"}
    site.set(**{f"overcloud_server_{name}": value for name, value in settings.items()})

    def run():
        return playbook("overcloud.fleet.provision", "-i", site.directory / "hosts.json", peer=True)

    run()
    return timed(Side(f"{count} server{'s' * (count > 1)}", unchanged(run)))


def main(directory):
    works = {"drain": ("overcloud_drain", undrain), "remove_compute": ("overcloud_remove", rejoin)}
    for name, (variable, back) in works.items():
        by_size(f"`{name}`", *(emptying(name, variable, count, bring_back=back) for count in (1, 4)))
        delete_servers()
    by_size("`provision`, with nothing to change", provisioned(directory, 1), provisioned(directory, 6))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        try:
            main(Path(scratch))
        finally:
            delete_servers()
