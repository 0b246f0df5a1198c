from ansible_collections.overcloud.fleet.plugins.plugin_utils._fleet.waves import waves


def host(role="compute", **fields):
    return {
        "pending": True,
        "new": False,
        "harmless": False,
        "leads": False,
        "signature": "a",
        "roles": [role],
        **fields,
    }


def order(nodes, widest=25):
    return [wave["hosts"] for wave in waves(nodes, widest)]


def test_a_change_goes_to_a_canary_and_then_to_growing_batches():
    assert [len(hosts) for hosts in order({f"c{n}": host() for n in range(30)}, widest=8)] == [1, 2, 4, 8, 8, 7]


def test_each_distinct_change_has_a_canary_and_it_is_a_host_that_changes():
    nodes = {
        "clean": host(pending=False),
        "a1": host(),
        "a2": host(),
        "b1": host(signature="b"),
        "b2": host(signature="b"),
    }
    assert order(nodes) == [["a1"], ["b1"], ["a2", "b2"]]


def test_a_first_deployment_goes_at_full_width_once_the_databases_are_synced():
    nodes = {f"c{n}": host(new=True) for n in range(50)}
    nodes |= {f"ctl{n}": host("controller", new=True, leads=True) for n in range(3)}
    assert [(len(wave["hosts"]), wave["vital"]) for wave in waves(nodes, 25)] == [(1, True), (2, True), (50, False)]


def test_running_controllers_and_storage_nodes_go_one_at_a_time():
    nodes = {"s1": host("swift_storage"), "s2": host("swift_storage"), "c1": host()}
    nodes |= {"ctl1": host("controller"), "ctl2": host("controller", leads=True), "ctl3": host("controller")}
    assert order(nodes) == [["ctl2"], ["ctl1"], ["ctl3"], ["c1"], ["s1"], ["s2"]]
