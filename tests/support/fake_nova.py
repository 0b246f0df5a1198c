"""A cloud on loopback: as much of Keystone, Nova, Placement and Neutron as the API modules use.

It refuses what Nova 31 refuses, and on request has down cells and moves that fail.
"""

import itertools
import uuid

from support.fake_api import FakeApi, require, route

HOST, TASK, PUBLIC = "OS-EXT-SRV-ATTR:host", "OS-EXT-STS:task_state", "os-flavor-access:is_public"
PASSWORD = "PASSWORD-CANARY"


class FakeCloud(FakeApi):
    def __init__(self):
        super().__init__()
        self.flavors, self.access, self.aggregates, self.servers = {}, {}, {}, {}
        self.services, self.nodes, self.providers, self.allocations, self.agents = {}, {}, {}, {}, {}
        self.migrations, self.projects = [], {"a" * 32: "admin", "b" * 32: "blue", "c" * 32: "green"}
        self.down_cell_hosts = set()
        self.password, self.enforce_scope, self.guards_zones, self.page_size = PASSWORD, True, True, 1000
        self.logins, self.most_moving, self._ids = [], 0, itertools.count(1)

    def credentials(self, system=False, username="admin"):
        scope = {"system_scope": "all"} if system else {"project_name": "admin", "project_domain_name": "Default"}
        user = {"username": username, "password": self.password, "user_domain_name": "Default"}
        return {"auth": {"auth_url": f"{self.url}/identity/v3", **user, **scope}}

    @property
    def writes(self):
        return [line for line in self.requests if not line.startswith("GET") and "/identity" not in line]

    def add_flavor(self, name, projects=(), **fields):
        defaults = {"id": str(uuid.uuid4()), "ram": 512, "vcpus": 1, "disk": 0, "swap": 0, "rxtx_factor": 1.0}
        others = {"OS-FLV-EXT-DATA:ephemeral": 0, PUBLIC: not projects, "description": None, "extra_specs": {}}
        flavor = {"name": name, **defaults, **others, **fields}
        self.flavors[flavor["id"]], self.access[flavor["id"]] = flavor, set(projects)
        return flavor

    def flavor(self, name):
        return next((flavor for flavor in self.flavors.values() if flavor["name"] == name), None)

    def add_aggregate(self, name, zone=None, hosts=(), **metadata):
        number = next(self._ids)
        metadata = {**metadata, **({"availability_zone": zone} if zone else {})}
        self.aggregates[number] = {"id": number, "name": name, "hosts": hosts and list(hosts), "metadata": metadata}
        return self.aggregates[number]

    def layout(self):
        return {a["name"]: (_zone(a), sorted(a["hosts"] or [])) for a in self.aggregates.values()}

    def add_service(self, host, binary="nova-compute", mapped=True, **fields):
        service = {"id": str(uuid.uuid4()), "host": host, "binary": binary, "status": "enabled", "state": "up"}
        service["updated_at"] = "2027-01-01T00:00:00.000000"
        self.services[service["id"]] = {**service, "disabled_reason": None, "forced_down": False, **fields}
        if binary == "nova-compute" and mapped:
            self.map_host(host)
        return self.services[service["id"]]

    def map_host(self, host):
        node = self.nodes[host] = str(uuid.uuid4())
        self.providers[node] = {"uuid": node, "name": f"{host}.example.org", "parent_provider_uuid": None}

    def add_server(self, name, host, status="ACTIVE", **fields):
        """`fails` makes its moves fail with that text; `polls` is how many looks a move lasts."""
        server = {"id": str(uuid.uuid4()), "name": name, HOST: host, TASK: None, "status": status, "polls": 2, **fields}
        self.servers[server["id"]] = server
        return server

    def add_migration(self, server, kind, status, source, destination):
        record = {"instance_uuid": server["id"], "migration_type": kind, "status": status}
        self.migrations.append({**record, "source_compute": source, "dest_compute": destination})
        return self.migrations[-1]

    def line(self, method, path):
        return super().line(method, path.replace("/compute/v2.1", ""))

    def admit(self, path, headers):
        self._version = headers.get("OpenStack-API-Version")
        self._barred = self.enforce_scope and headers.get("X-Auth-Token") == "system"
        gated = not path.startswith("/identity") and path != "/flavors/detail"
        require(not (gated and self._barred), 403, "Policy doesn't allow this to be performed.")

    def headers_for(self, answer):
        return {"X-Subject-Token": "system" if "system" in answer.get("token", {}) else "project"}

    def _page(self, key, items):
        ids = [item["id"] for item in items]
        start = ids.index(self._query["marker"]) + 1 if "marker" in self._query else 0
        page = items[start : start + self.page_size]
        link = {"rel": "next", "href": f"http://behind-a-proxy.invalid/?marker={page and page[-1]['id']}"}
        return {key: page, **({f"{key}_links": [link]} if len(page) == self.page_size else {})}

    @route("GET", "/identity/v3")
    def _identity_version(self):
        links = [{"rel": "self", "href": f"{self.url}/identity/v3"}]
        return {"version": {"id": "v3.14", "status": "stable", "links": links}}

    @route("POST", "/identity/v3/auth/tokens")
    def _log_in(self):
        identity, scope = self._body["auth"]["identity"], self._body["auth"].get("scope", {})
        self.logins.append(self._body["auth"])
        secret = identity.get("application_credential", {}).get("secret") or identity["password"]["user"]["password"]
        require(secret == self.password, 401, "The request you have made requires authentication.")
        paths = {"compute": "compute/v2.1", "identity": "identity/v3", "placement": "placement", "network": "network"}
        catalog = [
            {"type": kind, "endpoints": [{"interface": "public", "region_id": "one", "url": f"{self.url}/{at}"}]}
            for kind, at in paths.items()
        ]
        scoped = {"system": {"all": True}} if "system" in scope else {"project": {"id": "a" * 32}}
        return {"token": {"expires_at": "2999-01-01T00:00:00Z", "methods": ["password"], "catalog": catalog, **scoped}}

    @route("GET", "/identity/v3/projects")
    def _projects_named(self):
        return {"projects": [{"id": id_} for id_, name in self.projects.items() if name == self._query["name"]]}

    @route("GET", "/identity/v3/projects/{}")
    def _project(self, project):
        require(project in self.projects, 404, "Could not find project")
        return {"project": {"id": project}}

    @route("GET", "/flavors/detail")
    def _list_flavors(self):
        hidden = "extra_specs" if self._barred else None
        flavors = [f for f in self.flavors.values() if f[PUBLIC] or self._query.get("is_public") == "None"]
        return self._page("flavors", [{key: value for key, value in f.items() if key != hidden} for f in flavors])

    @route("GET", "/flavors/{}")
    def _flavor(self, flavor):
        require(flavor in self.flavors, 404, "Flavor could not be found.")
        return self.flavors[flavor]

    @route("POST", "/flavors")
    def _create_flavor(self):
        wanted = self._body["flavor"]
        require(not self.flavor(wanted["name"]) and wanted.get("id") not in self.flavors, 409, "Flavor exists.")
        return {"flavor": self.add_flavor(**wanted)}

    @route("PUT", "/flavors/{}")
    def _describe_flavor(self, flavor):
        self._flavor(flavor)["description"] = self._body["flavor"]["description"]

    @route("DELETE", "/flavors/{}")
    def _delete_flavor(self, flavor):
        del self.flavors[self._flavor(flavor)["id"]]

    @route("POST", "/flavors/{}/os-extra_specs")
    def _set_specs(self, flavor):
        specs = self._body["extra_specs"]
        require(all(isinstance(value, str) for value in specs.values()), 400, "Invalid input")
        valid = specs.get("hw:cpu_policy", "shared") in ("shared", "dedicated")
        require(valid or self._version == "compute 2.85", 400, "Validation failed; hw:cpu_policy")
        self._flavor(flavor)["extra_specs"].update(specs)

    @route("DELETE", "/flavors/{}/os-extra_specs/{}")
    def _unset_spec(self, flavor, key):
        require(self._flavor(flavor)["extra_specs"].pop(key, None) is not None, 404, "No such key")

    @route("GET", "/flavors/{}/os-flavor-access")
    def _list_access(self, flavor):
        require(not self._flavor(flavor)[PUBLIC], 404, "Access list not available for public flavors.")
        return {"flavor_access": [{"tenant_id": project} for project in self.access[flavor]]}

    @route("POST", "/flavors/{}/action")
    def _change_access(self, flavor):
        ((action, target),) = self._body.items()
        adding = action == "addTenantAccess"
        require(not self._flavor(flavor)[PUBLIC], 409, "Can not add access to a public flavor.")
        require((target["tenant"] in self.access[flavor]) != adding, 409 if adding else 404, "Access is as asked.")
        self.access[flavor] ^= {target["tenant"]}

    @route("GET", "/os-aggregates")
    def _list_aggregates(self):
        return {"aggregates": [{**a, "availability_zone": _zone(a)} for a in self.aggregates.values()]}

    @route("POST", "/os-aggregates")
    def _create_aggregate(self):
        wanted = self._body["aggregate"]
        require(wanted["name"] not in self.layout(), 409, "Aggregate exists.")
        return {"aggregate": {"id": self.add_aggregate(wanted["name"], wanted.get("availability_zone"))["id"]}}

    @route("PUT", "/os-aggregates/{}")
    def _rezone(self, number):
        aggregate, zone = self.aggregates[int(number)], self._body["aggregate"]["availability_zone"]
        for host in aggregate["hosts"] or []:
            require(self._other_zones(host, aggregate) <= {zone}, 400, "Hosts are already in another zone")
            require(not self._servers_on(host), 400, "One or more hosts contain instances in this zone.")
        aggregate["metadata"]["availability_zone"] = zone

    @route("DELETE", "/os-aggregates/{}")
    def _delete_aggregate(self, number):
        require(not self.aggregates[int(number)]["hosts"], 400, "Host aggregate is not empty")
        del self.aggregates[int(number)]

    @route("POST", "/os-aggregates/{}/action")
    def _change_aggregate(self, number):
        aggregate, ((action, target),) = self.aggregates[int(number)], self._body.items()
        if action == "set_metadata":
            merged = {**aggregate["metadata"], **target["metadata"]}
            aggregate["metadata"] = {key: value for key, value in merged.items() if value is not None}
            return
        host, members, zone = target["host"], set(aggregate["hosts"] or []), _zone(aggregate)
        others = self._other_zones(host, aggregate)
        if action == "add_host":
            require(any(service["host"] == host for service in self.services.values()), 404, "No such host")
            require(host not in members and (not zone or others <= {zone}), 409, "Host is already in a zone")
        else:
            require(host in members, 404, "Not a member")
        stays = not zone or others == {zone} or not self._servers_on(host)
        require(stays or not self.guards_zones, 409, "The availability zone of the host would change")
        aggregate["hosts"] = list(members ^ {host})

    def _other_zones(self, host, aggregate):
        return {_zone(a) for a in self.aggregates.values() if a is not aggregate and host in (a["hosts"] or [])} - {
            None
        }

    def _servers_on(self, host):
        return [server for server in self.servers.values() if server[HOST] == host]

    @route("GET", "/os-services")
    def _list_services(self):
        found = [s for s in self.services.values() if all(s[key] == value for key, value in self._query.items())]
        stubs = [{"host": s["host"], "binary": s["binary"], "status": "UNKNOWN"} for s in found]
        return {
            "services": [stub if s["host"] in self.down_cell_hosts else s for s, stub in zip(found, stubs, strict=True)]
        }

    @route("PUT", "/os-services/{}")
    def _update_service(self, service):
        require(self.services[service]["binary"] == "nova-compute", 400, "Only nova-compute can be updated.")
        self.services[service].update({"disabled_reason": None} if "status" in self._body else {}, **self._body)
        if self._body.get("forced_down"):
            self.services[service]["state"] = "down"

    @route("DELETE", "/os-services/{}")
    def _delete_service(self, service):
        host = self.services[service]["host"]
        if self.services[service]["binary"] == "nova-compute":
            require(not self._servers_on(host), 409, "Unable to delete compute service that is hosting instances.")
            for aggregate in self.aggregates.values():
                aggregate["hosts"] = [member for member in aggregate["hosts"] or [] if member != host]
            node = self.nodes.pop(host, None)
            if not self._consumers(node)["allocations"]:
                self.providers.pop(node, None)
        del self.services[service]

    @route("GET", "/os-hypervisors/detail")
    def _list_nodes(self):
        return self._page("hypervisors", [{"id": node, "service": {"host": h}} for h, node in self.nodes.items()])

    @route("GET", "/servers/detail")
    def _list_servers(self):
        servers = [] if self._query["host"] in self.down_cell_hosts else self._servers_on(self._query["host"])
        return self._page(
            "servers", [s for s in servers if (s["status"] == "SOFT_DELETED") == ("deleted" in self._query)]
        )

    @route("GET", "/servers/{}")
    def _show_server(self, server_id):
        require(server_id in self.servers, 404, "Instance could not be found.")
        server = self.servers[server_id]
        if server.pop("host_lags", False):
            server[HOST], server["migration"]["status"] = server["migration"]["dest_compute"], "done"
        server["polls"] -= bool(server[TASK])
        if server[TASK] and not server["polls"]:
            server[TASK], migration = None, server["migration"]
            if "fails" in server:
                migration["status"] = "error"
            elif migration["migration_type"] == "evacuation":
                # As in Nova, the task ends before the host changes.
                server["host_lags"] = True
            elif migration["migration_type"] == "migration":
                server[HOST], server["status"], migration["status"] = (
                    migration["dest_compute"],
                    "VERIFY_RESIZE",
                    "finished",
                )
            else:
                server[HOST], migration["status"] = migration["dest_compute"], "done"
        return {"server": server}

    @route("POST", "/servers/{}/action")
    def _act_on_server(self, server_id):
        server, (action,) = self.servers[server_id], self._body
        require(not server[TASK], 409, "The instance is busy.")
        if action == "confirmResize":
            server["status"], server["migration"]["status"] = "SHUTOFF", "confirmed"
            return
        computes = [s for s in self.services.values() if (s["binary"], s["status"]) == ("nova-compute", "enabled")]
        kind = {"os-migrateLive": "live-migration", "migrate": "migration", "evacuate": "evacuation"}[action]
        server["migration"] = self.add_migration(server, kind, "running", server[HOST], computes[0]["host"])
        server[TASK], server["action"] = "migrating", action.replace("os-migrateLive", "live-migration")
        self.most_moving = max(self.most_moving, sum(bool(other[TASK]) for other in self.servers.values()))

    @route("GET", "/servers/{}/os-instance-actions")
    def _list_actions(self, server):
        return {"instanceActions": [{"action": self.servers[server]["action"], "request_id": "req-1"}]}

    @route("GET", "/servers/{}/os-instance-actions/req-1")
    def _show_action(self, server):
        return {"instanceAction": {"events": [{"result": "Error", "details": self.servers[server]["fails"]}]}}

    @route("GET", "/os-migrations")
    def _list_migrations(self):
        host = self._query["host"]
        return {"migrations": [m for m in self.migrations if host in (m["source_compute"], m["dest_compute"])]}

    @route("GET", "/placement/resource_providers")
    def _list_providers(self):
        root = self._query.get("in_tree")
        tree = [p for p in self.providers.values() if not root or root in (p["uuid"], p["parent_provider_uuid"])]
        return {"resource_providers": tree}

    @route("GET", "/placement/resource_providers/{}/allocations")
    def _consumers(self, provider):
        return {"allocations": {consumer: {} for consumer, held in self.allocations.items() if provider in held}}

    @route("DELETE", "/placement/resource_providers/{}")
    def _delete_provider(self, provider):
        has_children = any(p["parent_provider_uuid"] == provider for p in self.providers.values())
        require(not has_children and not self._consumers(provider)["allocations"], 409, "Provider is in use.")
        del self.providers[provider]

    @route("GET", "/placement/allocations/{}")
    def _allocations(self, consumer):
        return {"allocations": self.allocations[consumer]}

    @route("PUT", "/placement/allocations/{}")
    def _allocate(self, consumer):
        self.allocations[consumer] = self._body["allocations"]

    @route("GET", "/network/v2.0/agents")
    def _list_agents(self):
        return {"agents": [{"id": id_, **agent} for id_, agent in self.agents.items()]}

    @route("DELETE", "/network/v2.0/agents/{}")
    def _delete_agent(self, agent):
        del self.agents[agent]


def _zone(aggregate):
    return aggregate["metadata"].get("availability_zone")
