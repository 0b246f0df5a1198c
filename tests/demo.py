"""The end of `make demo`: boots a guest on the lab's cloud, moves it, and says how to look around."""

from support import lab

NAME = "demo"

server = lab.cloud().compute.find_server(NAME)
if server is None:
    print("Booting a QEMU guest on a Neutron network...", flush=True)
    server = lab.boot_server(NAME)
source = lab.cloud().compute.get_server(server.id).compute_host
target = "compute2" if source == "compute1" else "compute1"
print(f"It is ACTIVE on {source}. Migrating it live to {target}...", flush=True)
lab.live_migrate(server, target)
print(f"""It is ACTIVE on {target}, as process {lab.guest_pid(target, server)}.

Look around:
  tests/lab/lab status
  tests/lab/lab ssh {target} virsh list
  tests/lab/lab exec ansible localhost -m overcloud.fleet.nova_service_info -a cloud=admin
  tests/lab/lab exec ansible-playbook overcloud.fleet.deploy --check --diff -e nova_debug=true

Take the lab down:
  tests/lab/lab down""")
