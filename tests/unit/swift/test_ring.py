"""Module swift_ring, with what it writes read back by Swift."""

import json
import time
from collections import Counter

import pytest
from ansible.module_utils.testing import patch_module_args
from ansible_collections.overcloud.fleet.plugins.modules import swift_ring
from hypothesis import given, settings
from hypothesis import strategies as st
from support.playbook import run_tasks
from swift.common.ring import RingBuilder, RingData


def device(number, **fields):
    return {"ip": f"192.0.2.{number}", "port": 6200, "device": "d1", **fields}


THREE = [device(1), device(2), device(3)]
FOUR = [*THREE, device(4)]


class Site:
    def __init__(self, directory, capsys):
        self.builder, self.ring, self.capsys = directory / "object.builder", directory / "object.ring.gz", capsys

    def run(self, devices, check=False, **options):
        arguments = {"path": str(self.builder), "part_power": 6, "devices": devices, "_ansible_check_mode": check}
        with patch_module_args({**arguments, **options}), pytest.raises(SystemExit):
            swift_ring.main()
        return json.loads(self.capsys.readouterr().out)

    def refusal(self, devices, **options):
        before = self.files()
        result = self.run(devices, **options)
        assert result["failed"]
        assert self.files() == before
        return result["msg"]

    def files(self):
        return [path.read_bytes() if path.exists() else None for path in (self.builder, self.ring)]

    def places(self):
        """Each partition's addresses."""
        ring = RingData.load(str(self.ring)).to_dict()
        return [{ring["devs"][dev]["ip"] for dev in devs} for devs in zip(*ring["replica2part2dev_id"], strict=True)]

    def shares(self):
        return Counter(ip for ips in self.places() for ip in ips)


@pytest.fixture
def site(tmp_path, capsys):
    return Site(tmp_path, capsys)


@pytest.fixture
def an_hour_passes(monkeypatch):
    now = [time.time()]
    monkeypatch.setattr("swift.common.ring.builder.time", lambda: now[0])
    return lambda: now.append(now.pop() + 3601)


def test_a_ring_is_made_and_a_second_run_does_not_rebalance(site, monkeypatch, an_hour_passes):
    assert site.run(FOUR)["changed"]
    assert set(site.shares().values()) == {48}
    RingBuilder.load(str(site.builder)).validate()
    an_hour_passes()
    monkeypatch.delattr(RingBuilder, "rebalance")
    assert not site.run(FOUR)["changed"]


def test_a_ring_that_cannot_be_spread_well_is_not_rebalanced_again(site, monkeypatch, an_hour_passes):
    lopsided = [device(1, zone=1, weight=10), *(device(number, zone=2) for number in range(2, 6))]
    result = site.run(lopsided)
    assert result["dispersion"] > 0
    assert result["pending"] == 0
    an_hour_passes()
    monkeypatch.delattr(RingBuilder, "rebalance")
    assert not site.run(lopsided)["changed"]


def test_moves_within_min_part_hours_are_pending_and_made_later(site, an_hour_passes):
    site.run(THREE)
    result = site.run(FOUR)
    assert (result["changed"], result["moved"], result["pending"]) == (True, 0, 48)
    assert 0 < result["pending_seconds"] <= 3600
    again = site.run(FOUR)
    assert (again["changed"], again["pending"]) == (False, 48)
    an_hour_passes()
    result = site.run(FOUR)
    assert (result["changed"], result["moved"], result["pending"]) == (True, 48, 0)
    assert site.shares()["192.0.2.4"] == 48


def test_a_new_zone_within_min_part_hours_is_followed_later(site, an_hour_passes):
    site.run([device(number) for number in range(1, 7)])
    zoned = [device(number, zone=(number + 1) // 2) for number in range(1, 7)]
    assert site.run(zoned)["pending"] > 0
    for _ in range(4):
        an_hour_passes()
        result = site.run(zoned)
    assert (result["pending"], result["dispersion"]) == (0, 0)


def test_check_mode_foretells_the_moves_and_writes_nothing(site):
    assert site.run(THREE, check=True)["changed"]
    assert site.files() == [None, None]
    site.run(THREE, min_part_hours=0)
    before = site.files()
    foretold = site.run(FOUR, check=True, min_part_hours=0)
    assert site.files() == before
    assert foretold["moved_percent"] == 25
    assert site.run(FOUR, min_part_hours=0) == foretold


def test_a_device_is_drained_and_removed_only_by_name(site):
    site.run(FOUR, min_part_hours=0)
    result = site.run(THREE, min_part_hours=0)
    assert (result["changed"], result["unlisted"]) == (False, ["192.0.2.4/d1"])
    site.run([*THREE, device(4, weight=0)], min_part_hours=0)
    assert "192.0.2.4" not in site.shares()
    gone = [*THREE, device(4, state="absent")]
    result = site.run(gone, min_part_hours=0)
    assert (result["changes"], result["moved"]) == (["192.0.2.4/d1: removed"], 0)
    assert not site.run(gone, min_part_hours=0)["changed"]


def test_a_failed_device_is_replaced_within_min_part_hours(site):
    site.run(THREE)
    assert site.run([device(1, state="absent"), *FOUR[1:]])["moved"] == 64
    assert site.shares().keys() == {"192.0.2.2", "192.0.2.3", "192.0.2.4"}


def test_a_named_host_keeps_its_partitions_at_a_new_address(site):
    site.run([*THREE, device(4, host="s4")])
    held = ["192.0.2.4" in ips for ips in site.places()]
    moved = [*THREE, device(4, host="s4", ip="[2001:DB8:0::4]")]
    assert site.run(moved)["moved"] == 0
    assert ["2001:db8::4" in ips for ips in site.places()] == held
    assert RingData.load(str(site.ring)).devs[3]["replication_ip"] == "2001:db8::4"
    assert not site.run(moved)["changed"]


@pytest.mark.parametrize(
    ("devices", "options", "words"),
    [
        (THREE, {"part_power": 7}, "part_power is 7, but the ring has 6"),
        (THREE, {"part_power": 32}, "part_power must be from 1 to 24"),
        (THREE, {"replicas": 2}, "needs allow_fewer_replicas"),
        (THREE, {"replicas": 4}, "4 replicas need as many devices with a weight, not 3"),
        ([device(n, state="absent" if n < 4 else "present") for n in range(1, 7)], {}, "every replica of 64"),
        ([*THREE, device(3)], {}, "192.0.2.3/d1: is listed twice"),
        ([device(4, device="/dev/sdb")], {}, "its name must be a directory's"),
        ([device(400)], {}, "'192.0.2.400' is no address"),
        ([device(4, weight=-1)], {}, "its weight must be 0 or more"),
        ([device(4, port=None)], {}, "needs a port"),
    ],
)
def test_refusals(site, devices, options, words):
    site.run(THREE)
    assert words in site.refusal(devices, **options)


def test_replicas_can_be_lowered_when_asked_for(site):
    site.run(THREE)
    site.run(THREE, replicas=2, allow_fewer_replicas=True)
    assert {len(ips) for ips in site.places()} == {2}


def test_a_ring_needs_the_builder_that_made_it(site):
    site.run(THREE)
    old = site.builder.read_bytes()
    site.run(FOUR)
    site.builder.write_bytes(old)
    assert "made by a later builder" in site.refusal(FOUR)
    site.builder.write_bytes(old[:100])
    assert "is no ring builder" in site.refusal(FOUR)
    site.builder.unlink()
    assert "restore the old one" in site.refusal(FOUR)


def test_no_ring_is_written_if_the_builder_cannot_be(site):
    site.run(THREE)
    # Unlike a mode, this stops root too.
    site.builder.with_name(".object.builder.overcloud-new").mkdir()
    assert "cannot be written" in site.refusal(FOUR)


def test_the_next_run_writes_the_ring_that_a_dead_one_did_not(site):
    site.run(THREE, min_part_hours=0)
    old = site.ring.read_bytes()
    site.run(FOUR, min_part_hours=0)
    finished = site.files()
    site.ring.write_bytes(old)
    assert site.run(FOUR, min_part_hours=0)["changed"]
    assert site.files() == finished


def test_a_builder_that_swift_made_is_taken_as_it_is(site):
    builder = RingBuilder(6, 3, 1)
    for each in FOUR:
        builder.add_dev({**each, "region": 2, "zone": 5, "weight": 7, "meta": "slot 3"})
    builder.rebalance()
    builder.save(str(site.builder))
    builder.get_ring().save(str(site.ring))
    assert not site.run([{**each, "host": each["ip"]} for each in FOUR])["changed"]


def test_any_reweighting_settles_and_moves_one_replica_of_a_partition_at_a_time(tmp_path_factory, capsys):
    weights = st.lists(st.sampled_from([1, 50, 100, 400]), min_size=3, max_size=7)

    @settings(max_examples=15, deadline=None, derandomize=True, database=None)
    @given(weights, weights)
    def check(first, second):
        site = Site(tmp_path_factory.mktemp("ring"), capsys)
        site.run([device(n + 1, weight=weight, zone=n % 3) for n, weight in enumerate(first)], min_part_hours=0)
        wanted = [device(n + 1, weight=weight, zone=n % 2) for n, weight in enumerate(second)]
        for _ in range(20):
            before = site.places()
            result = site.run(wanted, min_part_hours=0)
            assert all(len(old - new) <= 1 for old, new in zip(before, site.places(), strict=True))
            if not result["pending"]:
                break
        assert not site.run(wanted, min_part_hours=0)["changed"]

    check()


def test_in_a_playbook_pending_moves_are_a_warning(tmp_path):
    tasks = [
        {"overcloud.fleet.swift_ring": {"path": str(tmp_path / "o.builder"), "part_power": 6, "devices": devices}}
        for devices in (THREE, FOUR)
    ]
    run = run_tasks(tmp_path, tasks, "--diff")
    assert run.returncode == 0, run.output
    assert "48 moves are pending" in run.output
    assert "192.0.2.4/d1: added to r1z1 with weight 100" in run.output
